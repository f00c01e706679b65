package fault

import (
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Trace is a prediction with the walk behind it. An endless walk is followed
// until it has repeated itself, and its Round is the cells that it looks at.
type Trace struct {
	Prediction
	judge.Walk
	Stands []judge.Cell // where the robot is, while it loops
	// Ordered is false for a robot that stands for any way of coming to its count.
	Ordered bool
}

// Trace walks the room.
func (b *Robot) Trace(r room.Room) Trace {
	t := Trace{Walk: judge.Walk{Modelled: true}, Ordered: b.stop != stopCountingFloor && b.stop != stopWhenFlooded}
	t.Prediction = b.walk(r, &t)
	return t
}

type use int

const (
	looked use = iota
	entered
	marked
)

func (w *walker) touch(o offset, how use) {
	if w.trace != nil {
		w.trace.add(judge.Cell{Row: o.row, Col: o.col}, how, w)
	}
}

func (t *Trace) add(cell judge.Cell, how use, w *walker) {
	switch {
	case how != looked:
		t.Touches = append(t.Touches, judge.Touch{Cell: cell, Cleans: how == marked})
	case w.Endless:
		t.Round, t.Stands = append(t.Round, judge.Touch{Cell: cell}), append(t.Stands, judge.Cell{Row: w.at.row, Col: w.at.col})
	}
}
