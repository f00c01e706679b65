package rules

import (
	"cmp"
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/shape"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// This file judges a program whose walk cannot be seen. Each shape needs one more rule than
// the last, so a wrong count is blamed on that rule only if all the earlier shapes were right.

// A tally asks for rooms, and allows for a count that is always off by the same.
type tally struct {
	Evidence
	offset int
}

// A miss is the first room of some shapes in which a program is not right.
type miss struct {
	trial.Trial
	excess int // over the count that is due; 0 if it gives none
}

// try returns nil if the program is right in all the rooms. One that could not be tried is a miss that says nothing.
func (t tally) try(shapes ...[]room.Room) *miss {
	for _, r := range slices.Concat(shapes...) {
		tried, ok := t.Ask(r)
		if n, answers := t.Answer(tried.Outcome); !ok || !answers {
			return &miss{Trial: tried}
		} else if n-t.offset != tried.Want {
			return &miss{tried, n - t.offset - tried.Want}
		}
	}
	return nil
}

// blamed holds what the shapes of each rule ask, and the likeliest symptom.
var blamed = map[judge.RuleID]struct {
	asks    message.Text
	symptom Symptom
}{
	judge.Start:   {message.AsksStart, WrongHeading},
	judge.Turn:    {message.AsksTurn, WrongSide},
	judge.Reverse: {message.AsksReverse, Unwatched},
	judge.Stop:    {message.AsksStop, GoesOn},
	judge.Size:    {symptom: MixesSizes},
	judge.Count:   {symptom: Miscounts},
}

func (f findings) blame(id judge.RuleID, e Evidence, in trial.Trial) {
	f[id] = broken(e.sceneOf(in), Clue{Symptom: blamed[id].symptom}, blamed[id].asks, message.AnswerIs(in.Want), e.instead(in.Outcome))
}

func (f findings) judgeCounts(e Evidence) {
	t := tally{Evidence: e}
	if !f.judgeBoxed(&t) {
		return
	}
	if m := t.try(shape.Bend); m != nil {
		if m.excess > 0 && t.offset == 0 { // more than there is floor
			f.blame(judge.Count, t.Evidence, m.Trial)
		}
		return
	} else if t.offset != 0 {
		first, _ := e.Ask(shape.Boxed[0])
		f.blame(judge.Count, t.Evidence, first)
	} else if !f.isBroken(judge.Count) {
		f.keep(judge.Count)
	}

	if m := t.try(shape.OffDiagonal); m != nil && m.Want > 0 { // it is the first bend, but for r and c
		f[judge.Start] = broken(e.sceneOf(m.Trial), Clue{Symptom: WrongStart}, message.AsksPlace, message.AnswerIs(m.Want), e.instead(m.Outcome))
		return
	}

	stop, reverse := t.try(shape.Zigzag), t.try(shape.Corridor)
	switch {
	case reverse != nil && reverse.excess > 0:
		f.blame(judge.Count, e, reverse.Trial)
	case reverse == nil && stop != nil && stop.excess > 0:
		f.blame(judge.Stop, e, stop.Trial)
	case stop == nil:
		f.judgeChoices(t, cmp.Or(reverse, t.try(shape.LongCorridor)))
	}
}

// judgeBoxed tries the rooms in which the robot cannot move, and reports whether its counts can be read.
func (f findings) judgeBoxed(t *tally) bool {
	first, ok := t.Ask(shape.Boxed[0])
	n, answers := t.Answer(first.Outcome)
	switch {
	case !ok || first.Failure() == judge.RuntimeError:
		return false
	case !first.Ended():
		f.blame(judge.Stop, t.Evidence, first)
		return false
	case t.holdsCount(first.Outcome, 1) && first.Failed():
		f[judge.Count] = printsMore(t.sceneOf(first), message.AnswerIs(1))
	case !answers:
		f.blame(judge.Count, t.Evidence, first)
	}
	t.offset = n - 1
	return answers && t.try(shape.Apart) == nil
}

// judgeChoices is for a program that stops where it should.
// If it misses both a fork and a corridor, either fault could be the cause of both.
func (f findings) judgeChoices(t tally, reverse *miss) {
	turn := t.try(shape.HookedFork, shape.HookedRightFork)
	switch {
	case turn == nil:
		f.keep(judge.Turn)
	case reverse == nil && turn.excess != 0:
		f.blame(judge.Turn, t.Evidence, turn.Trial)
	}
	switch {
	case reverse == nil:
		f.keep(judge.Reverse)
		f.keep(judge.Stop)
	case turn == nil && reverse.Want > 0:
		f.blame(judge.Reverse, t.Evidence, reverse.Trial)
	}
	if turn != nil {
		return
	} else if start := t.try(shape.HookedCross); start == nil {
		f.keep(judge.Start)
	} else if start.excess != 0 {
		f.blame(judge.Start, t.Evidence, start.Trial)
	}
}
