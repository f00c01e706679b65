package diagnose

import (
	"cmp"
	"math"
	"slices"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/internal/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/message"
	"github.com/cleanroom-oracle/cleanroom/internal/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// observe says what was seen of a program of which nothing else is known.
func (c *Case) observe() error {
	if len(c.Findings) > 0 {
		return nil
	}
	note := func(text message.Text) { c.Observations = append(c.Observations, text) }
	note(message.NoKnownFault)
	if !c.departs() {
		// This runs more rooms, so it comes before anything is counted.
		if text, err := c.sharedTrait(); err != nil {
			return err
		} else if text != (message.Text{}) {
			note(text)
		}
	}

	evidence := filter(c.runner.Evidence(), func(t trial.Trial) bool { return !t.Unknown })
	failed := filter(evidence, trial.Trial.Failed)
	errorOf := func(t trial.Trial) int {
		n, _ := t.Number()
		return n - t.Want
	}
	const several = 10
	if len(failed) == len(evidence) && len(failed) >= several {
		note(message.FailsEverywhere(len(failed)))
	}
	if len(failed) > 0 && every(failed, func(t trial.Trial) bool {
		return t.Failure() == judge.RuntimeError && (judge.Outcome{Output: t.Output}).Answers(t.Want)
	}) {
		note(message.AnswersThenFails)
	}
	if len(failed) >= several && every(failed, func(t trial.Trial) bool {
		return t.Ended() && !noisy(t) && t.Output != "" && errorOf(t) == errorOf(failed[0])
	}) {
		note(message.AlwaysOffBy(len(failed), errorOf(failed[0])))
	}
	return nil
}

// A trait is something true of the rooms whose measure is at least some bound.
type trait struct {
	measure func(room.Room) int
	says    func(least int) message.Text
}

func either(holds func(room.Room) bool, text message.Text) trait {
	return trait{func(r room.Room) int { return map[bool]int{true: 1}[holds(r)] }, func(int) message.Text { return text }}
}

func facing(headings ...room.Heading) func(room.Room) bool {
	return func(r room.Room) bool { return slices.Contains(headings, r.Start().Heading) }
}

var traits = []trait{
	either(facing(room.North), message.OnlyFacing[0]), either(facing(room.East), message.OnlyFacing[1]),
	either(facing(room.South), message.OnlyFacing[2]), either(facing(room.West), message.OnlyFacing[3]),
	either(facing(room.North, room.South), message.OnlyNorthOrSouth), either(facing(room.East, room.West), message.OnlyEastOrWest),
	either(func(r room.Room) bool { return r.Rows() > r.Cols() }, message.OnlyWhere("N > M")),
	either(func(r room.Room) bool { return r.Rows() < r.Cols() }, message.OnlyWhere("N < M")),
	either(func(r room.Room) bool { return r.Rows() != r.Cols() }, message.OnlyWhere("N ≠ M")),
	either(func(r room.Room) bool { return r.Rows() == r.Cols() }, message.OnlyWhere("N = M")),
	{func(r room.Room) int { return fast.Run(r).Moves() }, message.OnlyFromMoves},
	{fast.Count, message.OnlyFromAnswer},
	{room.Room.Rows, message.OnlyFromRows},
	{room.Room.Cols, message.OnlyFromCols},
}

// sharedTrait returns the narrowest trait of every failure, if the fair sample
// shows that to be no accident and it stands up to an attempt at refuting it.
// A broader one would mostly repeat it.
func (c *Case) sharedTrait() (message.Text, error) {
	failedProbes := len(filter(c.probes, trial.Trial.Failed))
	const rounds = 3
	for round := range uint64(rounds) {
		failed := filter(c.runner.Evidence(), trial.Trial.Failed)
		best, bound, fewest := trait{}, 0, len(c.probes)*9/10 // one that nearly every room has says nothing
		for _, tr := range traits {
			least := math.MaxInt
			for _, t := range failed {
				least = min(least, tr.measure(t.Room))
			}
			having := len(filter(c.probes, func(t trial.Trial) bool { return tr.measure(t.Room) >= least }))
			chance := math.Pow(float64(having)/float64(len(c.probes)), float64(failedProbes))
			// A shrunk room is at the edge of what fails, so a low bound may be no more than its smallness.
			if having < fewest && chance < 1e-3 && (least == 1 || least > 10) {
				best, bound, fewest = tr, least, having
			}
		}
		if best.measure == nil {
			break
		}
		if refuted, err := c.refute(best, bound, round); err != nil {
			return message.Text{}, err
		} else if !refuted {
			return best.says(bound), nil
		}
	}
	return message.Text{}, nil
}

// refute seeks a failure among the rooms that most nearly have a trait. If the
// budget does not reach to them all, the trait counts as refuted.
func (c *Case) refute(tr trait, bound int, salt uint64) (bool, error) {
	const drawn, tried = 1500, 300
	rooms := c.generated(drawn, 2+salt, func(r room.Room) bool { return tr.measure(r) < bound })
	slices.SortStableFunc(rooms, func(a, b room.Room) int { return cmp.Compare(tr.measure(b), tr.measure(a)) })
	passed := 0
	for t, err := range c.runner.Try(slices.Values(rooms[:min(len(rooms), tried)]), lastShare) {
		if err != nil || t.Failed() {
			return true, err
		}
		passed++
	}
	return passed < tried, nil
}
