package diagnose

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/fault"
	"github.com/cleanroom-oracle/cleanroom/internal/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A lineup holds the robots that explain every trial so far, the simplest first.
type lineup []suspect

type suspect struct{ fault.Suspect }

// A clue is a trial whose answer has been read, once for all the suspects.
type clue struct {
	trial.Trial
	answer    int
	hasAnswer bool
}

func newClue(t trial.Trial, place answerPlace) *clue {
	n, ok := place.answer(t.Outcome)
	return &clue{t, n, ok}
}

func newLineup(trials []trial.Trial, place answerPlace) (l lineup) {
	var evidence []*clue
	for _, t := range trials {
		evidence = append(evidence, newClue(t, place))
	}
	slices.SortStableFunc(evidence, func(a, b *clue) int { return a.Area() - b.Area() })
	hopeless := false // the last robot was ruled out in a room where no habit counts
	fits := func(s suspect) bool {
		if hopeless && s.HasHabits() {
			return false
		}
		i := slices.IndexFunc(evidence, func(t *clue) bool { return !s.explains(t) })
		hopeless = i >= 0 && !s.Predict(evidence[i].Room).ByHabit
		if i > 0 && evidence[i].Area() <= trial.Small {
			// What ruled out this suspect will likely rule out the next.
			t := evidence[i]
			copy(evidence[1:i+1], evidence)
			evidence[0] = t
		}
		return i < 0
	}
	// The right robot stands in line too: it may only be noisy, or recurse too deep.
	if right := (suspect{fault.Suspect{Robot: fault.Right()}}); fits(right) {
		return lineup{right}
	}
	alone := map[*fault.Fault]bool{}
	for s := range fault.Singles() {
		if fits(suspect{s}) {
			l, alone[s.Faults[0]] = append(l, suspect{s}), true
		}
	}
	// A fault that fits alone stands for every pair that has it.
	for s := range fault.Pairs() {
		if !alone[s.Faults[0]] && !alone[s.Faults[1]] && fits(suspect{s}) {
			l = append(l, suspect{s})
		}
	}
	return l
}

// deepEnough is the least walk, in moves and turns, that is blamed for a stack
// overflow. On a shorter one the recursion must be endless.
const deepEnough = 100

// explains reports whether a program built like s could have given t. A missed
// short deadline is no evidence either way.
func (s *suspect) explains(t *clue) bool {
	if t.Unknown {
		return true
	}
	p := s.Predict(t.Room)
	switch {
	case t.Overflow && t.Failed():
		return p.Endless || p.Depth >= deepEnough
	case t.Ended():
		return t.hasAnswer && !p.Endless && !p.Crashes && t.answer == p.Count
	case t.Failure() == judge.RuntimeError:
		return p.Strays || p.Crashes || p.Endless && t.Signal == "SIGSEGV"
	}
	return p.Endless || t.Exceeded == judge.Output && isLarge(t.Room)
}

// hasSingle reports whether some suspect has no more than one fault.
func (l lineup) hasSingle() bool { return len(l) > 0 && len(l[0].Faults) < 2 }

// splits reports whether r would tell the first suspect from another.
func (l lineup) splits(r room.Room) bool {
	if len(l) < 2 {
		return false
	}
	p := l[0].Predict(r)
	return slices.ContainsFunc(l[1:], func(s suspect) bool {
		q := s.Predict(r)
		return p.Endless != q.Endless || !p.Endless && p.Count != q.Count
	})
}

// loopingIn returns the suspects that never stop wherever the program has missed a deadline.
func (l lineup) loopingIn(trials []trial.Trial) lineup {
	missed := filter(trials, func(t trial.Trial) bool { return t.Unknown })
	return filter(l, func(s suspect) bool {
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
