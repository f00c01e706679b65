package report

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
)

// This file finds where a program's moves part from those of the rules.
// They are not logged, so it goes by the cells that it touches.

// A frame is one of the right walk's, as a page plays it.
type frame struct {
	judge.Cell
	moves, cleans bool
}

// parting returns the frame of the rules and that of the program at which they part, or nil if they never do.
// The program has a frame for each touch, and then one for its end.
func parting(s judge.Scene, rules []frame) []int {
	w := s.Walk
	if w.Departure == "" || w.Departure == judge.Miscounts {
		return nil
	}
	ours := sinceCleaning(len(rules), w.Agreed, func(i int) bool { return rules[i].cleans })
	theirs := sinceCleaning(len(w.Touches)+1, w.Agreed, func(i int) bool {
		return i < len(w.Touches) && w.Touches[i].Cleans
	})
	if len(w.Cleaned()) > w.Agreed {
		return []int{ours.last, theirs.last}
	}

	// It cleans no more. It is taken to keep up with the rules for as long as it only touches cells beside them.
	at := max(0, ours.first-1)
	nextMove := func() int {
		if i := slices.IndexFunc(rules[at+1:ours.last+1], func(f frame) bool { return f.moves }); i >= 0 {
			return at + 1 + i
		}
		return ours.last
	}
	for i := theirs.first; i < len(w.Touches); i++ {
		if w.Touches[i].Distance(rules[at].Cell) <= 1 {
			continue
		}
		next := nextMove()
		if rules[next].cleans || w.Touches[i].Distance(rules[next].Cell) > 1 {
			return []int{next, i}
		}
		at = next
	}
	// A walk that loops is kept to two rounds, of which the second is too many.
	return []int{nextMove(), max(theirs.first, theirs.last-len(w.Round))}
}

// A stretchOfFrames runs from one after a cleaning up to and with the next, or to the end.
type stretchOfFrames struct{ first, last int }

// sinceCleaning returns that which follows so many cleanings.
func sinceCleaning(frames, cleanings int, cleans func(int) bool) (found stretchOfFrames) {
	for i := range frames {
		found.last = i
		if cleans(i) && cleanings == 0 {
			break
		}
		if cleans(i) {
			cleanings, found.first = cleanings-1, i+1
		}
	}
	return found
}
