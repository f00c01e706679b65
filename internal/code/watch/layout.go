package watch

import (
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A layout is how a program's keys stand for the cells of a room.
type layout struct {
	transposed, upsideDown, mirrored bool
	rowPad, colPad                   int // how many come before the room's first

	flat   bool
	stride int // of a flat array; a small one is added to the room's own width
}

// isUsual reports whether people keep a grid this way.
func (l layout) isUsual() bool {
	if l.upsideDown {
		return l == layout{upsideDown: true}
	}
	return !l.mirrored && (l.rowPad == 0 || l.rowPad == 1) && (l.colPad == 0 || l.colPad == 1)
}

// layouts holds the usual ones, and decoys all round them. A program that fits none
// is then taken for a decoy if for anything, and is shown no walk.
var layouts = func() (all []layout) {
	for i := range 16 {
		l := layout{rowPad: i/4 - 1, colPad: i%4 - 1}
		for flips := range 8 {
			all = append(all, layout{transposed: flips&1 > 0, upsideDown: flips&2 > 0, mirrored: flips&4 > 0, rowPad: l.rowPad, colPad: l.colPad})
		}
		for _, l.stride = range []int{0, 1, 2, 50, 51, 52, 53, 54, 55, 60, 64, 100, 101, 128, 1000} {
			for _, l.transposed = range []bool{false, true} {
				l.flat = true
				all = append(all, l)
			}
		}
	}
	return all
}()

func (l layout) cell(k key, r room.Room) judge.Cell {
	if stride := l.stride; l.flat {
		if stride < room.MaxSize && l.transposed {
			stride += r.Rows()
		} else if stride < room.MaxSize {
			stride += r.Cols()
		}
		k.a, k.b = k.a/stride, k.a%stride
	}
	if l.transposed {
		k.a, k.b = k.b, k.a
	}
	if l.upsideDown {
		k.a = r.Rows() - 1 - k.a
	}
	if l.mirrored {
		k.b = r.Cols() - 1 - k.b
	}
	return judge.Cell{Row: k.a - l.rowPad, Col: k.b - l.colPad}
}
