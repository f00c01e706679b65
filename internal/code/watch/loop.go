package watch

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
)

// sinceLastMark returns the touches after the last cell is cleaned.
func sinceLastMark(touches []judge.Touch) []judge.Touch {
	i := len(touches)
	for i > 0 && !touches[i-1].Cleans {
		i--
	}
	return touches[i:]
}

// findLoop reports whether a walk ends by doing the same again and again. If
// so it notes the loop, and cuts the walk to its first two rounds.
func findLoop(w *judge.Walk) bool {
	const leastTouches, leastRounds = 100, 4 // which no walk that ends comes near
	tail := sinceLastMark(w.Touches)
	if len(tail) < 2*leastTouches {
		return false
	}
	settled := tail[len(tail)/2:]
	for period := 1; period <= len(settled)/leastRounds; period++ {
		if !slices.Equal(settled[period:], settled[:len(settled)-period]) {
			continue
		}
		from := len(tail) / 2
		for from > 0 && tail[from-1] == tail[from-1+period] {
			from--
		}
		w.Round, w.Touches = tail[from:from+period], w.Touches[:len(w.Touches)-len(tail)+from+2*period]
		return true
	}
	return false
}

// endsInTests reports whether the later half of a long course touches no cell.
func endsInTests(w *judge.Walk) bool {
	const long = 2_000
	return len(w.Course) >= long && !slices.ContainsFunc(w.Course[len(w.Course)/2:], func(e judge.Event) bool { return !e.Tests })
}
