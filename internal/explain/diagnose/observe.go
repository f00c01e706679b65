package diagnose

import (
	"math"
	"slices"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// whyUnnamed says why a program has no name. ruledOut says that no known fault is left untested.
func whyUnnamed(ruledOut bool) message.Text {
	if ruledOut {
		return message.NoKnownFault
	}
	return message.NotCompared
}

// observe says what was seen of a program for which there is no finding.
func observe(trials, sample, challengers []trial.Trial) (said []message.Text) {
	if shared, ok := sharedTrait(trials, sample); ok {
		stands := every(challengers, func(t trial.Trial) bool { return t.Passed() && !shared.holdsIn(t.Room) })
		if stands && len(challengers) >= enoughChallengers {
			said = append(said, shared.says(shared.least))
		}
	}

	const several = 10
	known := filter(trials, isKnown)
	failed := filter(known, trial.Trial.Failed)
	if len(failed) >= several && len(failed) == len(known) {
		said = append(said, message.FailsEverywhere(len(failed)))
	}
	answersThenFails := func(t trial.Trial) bool {
		return t.Failure() == judge.RuntimeError && (judge.Outcome{Output: t.Output}).Answers(t.Want)
	}
	if len(failed) > 0 && every(failed, answersThenFails) {
		said = append(said, message.AnswersThenFails)
	}
	if len(failed) >= several {
		first, _ := failed[0].Number()
		if off := first - failed[0].Want; every(failed, func(t trial.Trial) bool { return t.Answers(t.Want + off) }) {
			said = append(said, message.AlwaysOffBy(len(failed), off))
		}
	}
	return said
}

// enoughChallengers is how many rooms that lack a trait must pass before it is reported.
const enoughChallengers = 300

// A trait is something true of the rooms whose measure is at least some bound.
type trait struct {
	measure func(room.Room) int
	says    func(least int) message.Text
	least   int
}

func (t trait) holdsIn(r room.Room) bool { return t.measure(r) >= t.least }

// either returns the trait that a room has or lacks, as a measure of 1 or 0.
func either(holds func(room.Room) bool, text message.Text) trait {
	measure := func(r room.Room) int {
		if holds(r) {
			return 1
		}
		return 0
	}
	return trait{measure: measure, says: func(int) message.Text { return text }}
}

func facing(headings ...room.Heading) func(room.Room) bool {
	return func(r room.Room) bool { return slices.Contains(headings, r.Start().Heading) }
}

var traits = []trait{
	either(facing(room.North), message.OnlyFacing(message.Facing[0])), either(facing(room.East), message.OnlyFacing(message.Facing[1])),
	either(facing(room.South), message.OnlyFacing(message.Facing[2])), either(facing(room.West), message.OnlyFacing(message.Facing[3])),
	either(facing(room.North, room.South), message.OnlyNorthOrSouth), either(facing(room.East, room.West), message.OnlyEastOrWest),
	either(func(r room.Room) bool { return r.Rows() > r.Cols() }, message.OnlyWhere("N > M")),
	either(func(r room.Room) bool { return r.Rows() < r.Cols() }, message.OnlyWhere("N < M")),
	either(func(r room.Room) bool { return r.Rows() != r.Cols() }, message.OnlyWhere("N ≠ M")),
	either(func(r room.Room) bool { return r.Rows() == r.Cols() }, message.OnlyWhere("N = M")),
	{measure: func(r room.Room) int { return fast.Run(r).Moves() }, says: message.OnlyFromMoves},
	{measure: fast.Count, says: message.OnlyFromAnswer},
	{measure: room.Room.Rows, says: message.OnlyFromRows},
	{measure: room.Room.Cols, says: message.OnlyFromCols},
}

// sharedTrait returns the narrowest trait of every failure, if the fair sample
// shows that to be no accident. A broader one would mostly repeat it.
func sharedTrait(trials, sample []trial.Trial) (narrowest trait, ok bool) {
	failed, sampledFailures := filter(trials, trial.Trial.Failed), len(filter(sample, trial.Trial.Failed))
	fewest := len(sample) * 9 / 10 // since one that nearly every room has says nothing
	for _, tr := range traits {
		tr.least = math.MaxInt
		for _, t := range failed {
			tr.least = min(tr.least, tr.measure(t.Room))
		}
		having := len(filter(sample, func(t trial.Trial) bool { return tr.holdsIn(t.Room) }))
		byChance := math.Pow(float64(having)/float64(len(sample)), float64(sampledFailures)) >= 1e-3
		// A shrunk room is at the edge of what fails, so a low bound may be no more than its smallness.
		merelySmall := 1 < tr.least && tr.least <= 10
		if having < fewest && !byChance && !merelySmall {
			narrowest, fewest, ok = tr, having, true
		}
	}
	return narrowest, ok
}
