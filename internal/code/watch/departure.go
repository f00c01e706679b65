package watch

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
)

// An Ending is how a walk came to its end.
type Ending struct {
	Endless, Crashed bool
	Line             int // of a crash, if the runtime gives it
	Printed          int
	HasAnswer        bool // Printed is what it gives as its answer
}

// Depart fills in where a walk first leaves the rules, which clean the cells that are due.
func Depart(w *judge.Walk, due []judge.Cell, end Ending) {
	marks := slices.DeleteFunc(slices.Clone(w.Touches), func(t judge.Touch) bool { return !t.Cleans })
	last := judge.LinesOf(w.Touches[max(0, len(w.Touches)-1):]...)
	switch w.Agreed = agreement(w.Cleaned(), due); {
	case w.Agreed < min(len(marks), len(due)):
		w.Departure, w.Lines = judge.WrongCell, judge.LinesOf(marks[w.Agreed])
	case w.Agreed < len(marks):
		w.Departure, w.Lines = judge.GoesOn, judge.LinesOf(marks[w.Agreed])
	case end.Endless && len(w.Round) > 0:
		w.Departure, w.Lines = judge.Stuck, judge.LinesOf(w.Round...)
	case end.Endless:
		w.Departure, w.Lines = judge.Stuck, last
	case end.Crashed && end.Line > 0:
		w.Departure, w.Lines = judge.Crashes, []int{end.Line}
	case end.Crashed:
		w.Departure, w.Lines = judge.Crashes, last
	case w.Agreed < len(due):
		w.Departure, w.Lines = judge.StopsEarly, last
	case end.HasAnswer && end.Printed != len(due):
		w.Departure, w.Lines, w.Printed = judge.Miscounts, judge.LinesOf(marks...), end.Printed
	}
}

// agreement returns the length of the start that two walks share.
func agreement[T judge.Cell | access](a, b []T) (n int) {
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}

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
