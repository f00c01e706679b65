package hunt

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/fault"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A lineup holds the suspects that explain every trial so far, the simplest first.
type lineup []suspect

// A suspect is a robot, and the place in the output where it puts its answer.
type suspect struct {
	fault.Suspect
	read reading // nil for anywhere
}

func newLineup(evidence []trial) (l lineup) {
	readings := []reading{wholeOutput}
	noisy := slices.ContainsFunc(evidence, trial.noisy)
	if noisy {
		readings = []reading{lastNumber, firstNumber}
	}
	slices.SortStableFunc(evidence, func(a, b trial) int { return area(a.room) - area(b.room) })
	consider := func(s suspect) {
		i := slices.IndexFunc(evidence, func(t trial) bool { return !s.explains(t, noisy) })
		if i < 0 {
			l = append(l, s)
		} else if area(evidence[i].room) <= 2*certainArea {
			// What ruled out this suspect will likely rule out the next.
			t := evidence[i]
			copy(evidence[1:i+1], evidence)
			evidence[0] = t
		}
	}
	// The right robot stands in line too: it may only be noisy, or recurse too deep.
	right := fault.Suspect{Robot: fault.Right()}
	for _, read := range readings {
		consider(suspect{right, read})
	}
	for s := range fault.Suspects() {
		for _, read := range readings {
			consider(suspect{s, read})
		}
	}
	if noisy {
		consider(suspect{right, nil})
	}
	return l
}

// deepEnough is the least walk, in moves and turns, that is blamed for a stack
// overflow. On a shorter one the recursion must be endless.
const deepEnough = 100

// explains reports whether a program built like s could have given t.
func (s *suspect) explains(t trial, noisy bool) bool {
	p := s.Predict(t.room)
	switch {
	case t.ended() && s.read == nil:
		return t.right || t.mentions
	case t.ended():
		got, ok := s.read(t.Output)
		return ok && !p.Endless && got == p.Count
	case t.overflowed():
		return p.Endless || p.Depth >= deepEnough
	case t.Failure == RuntimeError:
		return p.Strays || p.Endless && strings.Contains(t.Detail, "SIGSEGV")
	}
	return p.Endless || noisy && isLarge(t.room)
}

// keep drops the suspects that do not explain t.
func (l *lineup) keep(t trial) {
	*l = slices.DeleteFunc(*l, func(s suspect) bool { return !s.explains(t, false) })
}

// prune drops each suspect whose faults include all those of a simpler one.
func (l *lineup) prune() {
	var kept lineup
	for _, s := range *l {
		if !slices.ContainsFunc(kept, func(k suspect) bool { return len(k.Faults) < len(s.Faults) && includes(s, k) }) {
			kept = append(kept, s)
		}
	}
	*l = kept
}

func includes(s, part suspect) bool {
	return !slices.ContainsFunc(part.Faults, func(f *fault.Fault) bool { return !slices.Contains(s.Faults, f) })
}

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

func (l lineup) mayHang(r room.Room) bool { return len(l) == 0 || l[0].Predict(r).Endless }

// name puts the first suspect's faults in result, if it is safe to.
func (l lineup) name(result *Result, evidence []trial) bool {
	// A program that all but never ends is like many a wrong robot, and like much else.
	const enoughEnded = 5
	if len(l) == 0 || len(filter(evidence, trial.ended)) < enoughEnded {
		return false
	}
	s := l[0]
	var found []Finding
	for i, f := range s.Faults {
		lead := "Your program behaves exactly like a robot that"
		if i > 0 {
			lead = "That robot also"
		}
		found = append(found, Finding{f.ID, fmt.Sprintf("%s %s. %s", lead, f.Meaning, f.Advice)})
	}
	if rivals := l.rivals(); len(s.Faults) == 1 && len(rivals) > 1 {
		found = []Finding{SeveralFit.Says(strings.Join(rivals, " "))}
		result.Ties = l.ties()
	} else if len(s.Faults) > 0 {
		result.Robot, result.Ties = &s.Robot, l.ties()[1:]
	}
	if moves, ok := s.overflowsFrom(evidence); ok {
		found = append(found, RecursionDepth.Says(strconv.Itoa(moves)))
	}
	if slices.ContainsFunc(evidence, trial.noisy) {
		found = append(found, ExtraOutput.Says())
		if len(s.Faults) > 0 {
			found[len(found)-1].Message = "Your program also prints more than the number. Remove the debug prints, or send them to standard error."
		}
	}
	result.Diagnosis = found
	return len(found) > 0
}

// overflowsFrom returns the fewest moves of a finite walk that overflowed the
// stack, unless a walk that is longer in every way did not.
func (s *suspect) overflowsFrom(evidence []trial) (moves int, ok bool) {
	var least fault.Prediction
	for _, t := range filter(evidence, trial.overflowed) {
		if p := s.Predict(t.room); !p.Endless && (!ok || p.Moves < least.Moves) {
			least, ok = p, true
		}
	}
	longer := func(t trial) bool {
		p := s.Predict(t.room)
		return t.ended() && 2*p.Moves > 3*least.Moves && 2*p.Depth > 3*least.Depth && 2*p.Count > 3*least.Count
	}
	return least.Moves, ok && !slices.ContainsFunc(evidence, longer)
}

// rivals describes each single fault in the lineup. If there are several,
// naming one would be a guess.
func (l lineup) rivals() (texts []string) {
	told := map[*fault.Fault]bool{}
	for _, s := range l {
		if len(s.Faults) == 1 && !told[s.Faults[0]] {
			f := s.Faults[0]
			told[f], texts = true, append(texts, fmt.Sprintf("(%d) One that %s. %s", len(texts)+1, f.Meaning, f.Advice))
		}
	}
	return texts
}

// ties returns the sets of faults in the lineup.
func (l lineup) ties() [][]string {
	var sets [][]string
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

func filter(trials []trial, keep func(trial) bool) (kept []trial) {
	for _, t := range trials {
		if keep(t) {
			kept = append(kept, t)
		}
	}
	return kept
}
