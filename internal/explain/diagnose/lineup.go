package diagnose

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/fault"
	"github.com/cleanroom-oracle/cleanroom/internal/search/answer"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A lineup holds the robots that explain every trial so far, the simplest first.
type lineup []fault.Suspect

// A clue is a trial whose answer has been read, once for all the suspects.
type clue struct {
	trial.Trial
	answer    int
	hasAnswer bool
}

func newClue(t trial.Trial, place answer.Place) *clue {
	n, ok := place.Read(t.Outcome)
	return &clue{t, n, ok}
}

func newLineup(trials []trial.Trial, place answer.Place) (l lineup) {
	evidence := newClues(trials, place)
	// The right robot stands in line too: it may only be noisy, or recurse too deep.
	if right := evidence.fitting(); right != nil {
		return right[:1]
	}
	var unfit []*fault.Fault // a fault that fits alone stands for every pair that has it
	for i := range fault.All {
		found := evidence.fitting(&fault.All[i])
		l = append(l, found...)
		if found == nil {
			unfit = append(unfit, &fault.All[i])
		}
	}
	for i, second := range unfit {
		for _, first := range unfit[:i] {
			if first.Combines(second) {
				l = append(l, evidence.fitting(first, second)...)
			}
		}
	}
	return l
}

// clues are in the order in which to try them.
type clues []*clue

func newClues(trials []trial.Trial, place answer.Place) (all clues) {
	for _, t := range trials {
		all = append(all, newClue(t, place))
	}
	slices.SortStableFunc(all, func(a, b *clue) int { return a.Area() - b.Area() })
	return all
}

// fitting returns the robots with some faults that explain every clue.
func (all clues) fitting(faults ...*fault.Fault) (l lineup) {
	for _, plain := range fault.Forms(faults...) {
		for s := range plain.WithHabits() {
			if p, refuted := all.refute(&s.Robot); !refuted {
				l = append(l, s)
			} else if !p.ByHabit {
				break
			}
		}
	}
	return l
}

// refute returns a prediction of the robot's that does not fit its clue, if there is one.
func (all clues) refute(robot *fault.Robot) (_ fault.Prediction, refuted bool) {
	for i, c := range all {
		if p := robot.Predict(c.Room); !c.fits(p) {
			if c.Area() <= trial.Small { // what has ruled out this robot will likely rule out the next
				copy(all[1:i+1], all)
				all[0] = c
			}
			return p, true
		}
	}
	return fault.Prediction{}, false
}

// deepEnough is the least walk, in moves and turns, that is blamed for a stack
// overflow. On a shorter one the recursion must be endless.
const deepEnough = 100

// fits reports whether a program that does as predicted could have given the clue.
func (t *clue) fits(p fault.Prediction) bool {
	switch {
	case t.Unknown: // a missed short deadline is no evidence either way
		return true
	case t.Overflow && t.Failed():
		return p.Endless || p.Depth >= deepEnough
	case t.Ended():
		return t.hasAnswer && !p.Endless && !p.Crashes && t.answer == p.Count
	case t.Failure() == judge.RuntimeError:
		return p.Strays || p.Crashes || p.Endless && (t.GaveUp || t.Signal == "SIGSEGV")
	}
	return p.Endless || t.Exceeded == judge.Output && trial.IsLarge(t.Room)
}

// hasSingle reports whether some suspect has no more than one fault.
func (l lineup) hasSingle() bool { return len(l) > 0 && len(l[0].Faults) < 2 }

// splits reports whether r would tell the first suspect from another.
func (l lineup) splits(r room.Room) bool {
	if len(l) < 2 {
		return false
	}
	p := l[0].Predict(r)
	return slices.ContainsFunc(l[1:], func(s fault.Suspect) bool {
		q := s.Predict(r)
		return p.Endless != q.Endless || !p.Endless && p.Count != q.Count
	})
}

// explaining returns the suspects that could have given a trial. It reuses l.
func (l lineup) explaining(t trial.Trial, place answer.Place) lineup {
	c := newClue(t, place)
	return slices.DeleteFunc(l, func(s fault.Suspect) bool { return !c.fits(s.Predict(t.Room)) })
}

// loopingIn returns the suspects that never stop wherever the program has missed a deadline.
func (l lineup) loopingIn(trials []trial.Trial) lineup {
	missed := filter(trials, func(t trial.Trial) bool { return t.Unknown })
	return filter(l, func(s fault.Suspect) bool {
		return every(missed, func(t trial.Trial) bool { return s.Predict(t.Room).Endless })
	})
}

// faults returns the sets of faults in the lineup, by their IDs.
func (l lineup) faults() (sets [][]string) {
	for _, s := range l {
		var ids []string
		for _, f := range s.Faults {
			ids = append(ids, f.ID)
		}
		if len(ids) > 0 && !slices.ContainsFunc(sets, func(set []string) bool { return slices.Equal(set, ids) }) {
			sets = append(sets, ids)
		}
	}
	return sets
}
