package gen

import (
	"iter"

	"github.com/cleanroom-oracle/cleanroom/internal/base/must"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// All returns every room of a size: each layout of the interior, from open
// floor onwards, with each floor cell as the start and each heading. A room
// with k interior cells has 2k·2ᵏ of them. A size out of range has none.
func All(rows, cols int) iter.Seq[room.Room] {
	return func(yield func(room.Room) bool) {
		if min(rows, cols) < room.MinSize || max(rows, cols) > room.MaxSize {
			return
		}
		width := cols - 2
		walls := make([]bool, (rows-2)*width)
		isWall := func(row, col int) bool { return walls[(row-1)*width+col-1] }
		for more := true; more; more = increment(walls) {
			for i, wall := range walls {
				if wall {
					continue
				}
				start := room.Pose{Row: 1 + i/width, Col: 1 + i%width}
				r := must.Get(room.Build(rows, cols, start, isWall))
				for start.Heading = range room.Heading(4) {
					if !yield(must.Get(r.WithStart(start))) {
						return
					}
				}
			}
		}
	}
}

// increment adds one to a binary number, and reports whether the sum fits.
func increment(bits []bool) bool {
	for i := range bits {
		bits[i] = !bits[i]
		if bits[i] {
			return true
		}
	}
	return false
}
