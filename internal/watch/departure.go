package watch

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/judge"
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
	var marks []judge.Touch
	var last []int // the line that last touches a cell
	for _, t := range w.Touches {
		if t.Cleans {
			marks = append(marks, t)
		}
		last = append(last[:0], t.Line)
	}
	switch w.Agreed = agreement(w.Cleaned(), due); {
	case w.Agreed < min(len(marks), len(due)):
		w.Departure, w.Lines = judge.WrongCell, []int{marks[w.Agreed].Line}
	case w.Agreed < len(marks):
		w.Departure, w.Lines = judge.GoesOn, []int{marks[w.Agreed].Line}
	case end.Endless && len(w.Loop) > 0:
		w.Departure, w.Lines = judge.Stuck, slices.Clone(w.LoopLines)
	case end.Endless:
		w.Departure, w.Lines = judge.Stuck, last
	case end.Crashed && end.Line > 0:
		w.Departure, w.Lines = judge.Crashes, []int{end.Line}
	case end.Crashed:
		w.Departure, w.Lines = judge.Crashes, last
	case w.Agreed < len(due):
		w.Departure, w.Lines = judge.StopsEarly, last
	case end.HasAnswer && end.Printed != len(due):
		w.Departure, w.Lines, w.Printed = judge.Miscounts, linesOf(marks), end.Printed
	}
	w.Lines = slices.DeleteFunc(w.Lines, func(line int) bool { return line == 0 })
}

func linesOf(touches []judge.Touch) (lines []int) {
	for _, t := range touches {
		lines = append(lines, t.Line)
	}
	slices.Sort(lines)
	return slices.Compact(lines)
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
		round := tail[from : from+period]
		for _, t := range round {
			if !slices.Contains(w.Loop, t.Cell) {
				w.Loop = append(w.Loop, t.Cell)
			}
		}
		w.LoopLines, w.Touches = linesOf(round), w.Touches[:len(w.Touches)-len(tail)+from+2*period]
		return true
	}
	return false
}
