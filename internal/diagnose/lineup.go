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

func (r reading) clue(t trial.Trial) *clue {
	n, ok := r.answer(t.Outcome)
	return &clue{t, n, ok}
}

func newLineup(trials []trial.Trial, read reading) (l lineup) {
	var evidence []*clue
	for _, t := range trials {
		evidence = append(evidence, read.clue(t))
	}
	slices.SortStableFunc(evidence, func(a, b *clue) int { return a.Area() - b.Area() })
	fits := func(s suspect) bool {
		i := slices.IndexFunc(evidence, func(t *clue) bool { return !s.explains(t) })
		if i > 0 && evidence[i].Area() <= 100 {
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
	// A fault that fits alone stands for every pair that has it.
	alone := map[*fault.Fault]bool{}
	for s := range fault.Suspects() {
		if pair := len(s.Faults) == 2; (!pair || !alone[s.Faults[0]] && !alone[s.Faults[1]]) && fits(suspect{s}) {
			l, alone[s.Faults[0]] = append(l, suspect{s}), !pair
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

// singles counts the suspects that have no more than one fault.
func (l lineup) singles() int {
	if i := slices.IndexFunc(l, func(s suspect) bool { return len(s.Faults) > 1 }); i >= 0 {
		return i
	}
	return len(l)
}

// splits reports whether r would tell the first suspect from another.
func (l lineup) splits(r room.Room) bool {
	p := l[0].Predict(r)
	return slices.ContainsFunc(l[1:], func(s suspect) bool {
		q := s.Predict(r)
		return p.Endless != q.Endless || !p.Endless && p.Count != q.Count
	})
}

func (l *lineup) mayHang(r room.Room) bool { return len(*l) == 0 || (*l)[0].Predict(r).Endless }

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

// walksLike reports whether a robot cleans the floor in the order that was
// watched and, if it loops, does so in the same place.
func (s *suspect) walksLike(w watched) bool {
	trace := s.Trace(w.Room)
	if !trace.Ordered {
		return true
	}
	floor := func(cells []judge.Cell) []judge.Cell {
		return slices.DeleteFunc(slices.Clone(cells), func(c judge.Cell) bool { return w.Room.IsWall(c.Row, c.Col) })
	}
	seen, modelled := floor(w.walk.Cleaned()), floor(trace.Cleaned())
	if unmarkedStart := w.walk.Touches[0].Line == 0; unmarkedStart && len(modelled) < len(seen) {
		seen = seen[1:]
	}
	if !slices.Equal(seen, modelled) {
		return false
	}
	// A program may look at more than the robot needs to, but only from where that stands.
	unseen := func(c judge.Cell) bool { return !slices.Contains(w.walk.Loop, c) }
	outOfReach := func(c judge.Cell) bool {
		return !slices.Contains(trace.Loop, c) && !slices.ContainsFunc(trace.Stands, func(at judge.Cell) bool { return at.Distance(c) <= 1 })
	}
	return len(w.walk.Loop) == 0 || !slices.ContainsFunc(floor(trace.Loop), unseen) && !slices.ContainsFunc(w.walk.Loop, outOfReach)
}
