package rules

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
	w.Agreed = Agreement(w.Cleaned(), due)
	switch {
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

// Agreement returns the length of the start that two walks share.
func Agreement[Step comparable](a, b []Step) (n int) {
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}
