package shrink

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// simpler yields variations of r that have less area or, failing that, fewer
// walls. The boldest come first.
func simpler(r room.Room) iter.Seq[room.Room] {
	return func(yield func(room.Room) bool) {
		seen, going := map[room.Room]bool{}, true
		offer := func(c room.Room, err error) {
			less := trial.Area(c) < trial.Area(r) || trial.Area(c) == trial.Area(r) && floorCells(c) > floorCells(r)
			if going && err == nil && less && !seen[c] {
				seen[c], going = true, yield(c)
			}
		}
		for _, family := range []func(room.Room, func(room.Room, error)){corridors, opened, cropped, narrowed, cleared} {
			if going {
				family(r, offer)
			}
		}
	}
}

// corridors offers one row of floor that is as wide as r or a cell less, and one column that is as tall.
// They are the smallest rooms for a fault that waits for a far column or row, as in a word of too few bits.
func corridors(r room.Room, offer func(room.Room, error)) {
	for _, less := range []int{1, 0} {
		offer(empty(room.MinSize, r.Cols()-less))
		offer(empty(r.Rows()-less, room.MinSize))
	}
}

// empty returns a room without walls, with the robot in its north-west corner.
func empty(rows, cols int) (room.Room, error) {
	return room.Build(rows, cols, room.Pose{Row: 1, Col: 1}, func(int, int) bool { return false })
}

// opened offers square rooms without walls. From a corner the robot cleans
// them whole, so no room of their area has a much longer walk.
func opened(r room.Room, offer func(room.Room, error)) {
	if floorCells(r) == (r.Rows()-2)*(r.Cols()-2) && r.Start().Row == 1 && r.Start().Col == 1 {
		return
	}
	for side := 5; side*side < trial.Area(r); side += 1 + side/8 {
		offer(empty(side, side))
	}
}

// cropped offers the stretches of the walk that lack one of its ends, each as a room of its own.
func cropped(r room.Room, offer func(room.Room, error)) {
	walk := slices.Collect(oracle.Moves(r))
	for cut := len(walk) / 2; cut > 0; cut /= 2 {
		offer(roomOf(walk[:len(walk)-cut]))
		offer(roomOf(walk[cut:]))
	}
	offer(roomOf(walk))
}

// roomOf returns the room in which the robot starts where a stretch does,
// and all that the stretch does not visit is wall.
func roomOf(stretch []room.Pose) (room.Room, error) {
	var visited [room.MaxSize][room.MaxSize]bool
	start := stretch[0]
	top, left, bottom, right := start.Row, start.Col, start.Row, start.Col
	for _, p := range stretch {
		visited[p.Row][p.Col] = true
		top, left, bottom, right = min(top, p.Row), min(left, p.Col), max(bottom, p.Row), max(right, p.Col)
	}
	start.Row, start.Col = start.Row-top+1, start.Col-left+1
	isWall := func(row, col int) bool { return !visited[row+top-1][col+left-1] }
	return room.Build(bottom-top+3, right-left+3, start, isWall)
}

// narrowed offers r without a band of rows or of columns, the widest first.
func narrowed(r room.Room, offer func(room.Room, error)) {
	for width := 32; width > 0; width /= 2 {
		for end := r.Rows() - 1; end-width >= 1; end -= width {
			offer(without(r, band{end - width, width}, band{}))
		}
		for end := r.Cols() - 1; end-width >= 1; end -= width {
			offer(without(r, band{}, band{end - width, width}))
		}
	}
}

// A band is a run of rows or of columns.
type band struct{ first, width int }

// before maps an index in what is left to the index that it had before the cut.
func (b band) before(i int) int {
	if i >= b.first {
		return i + b.width
	}
	return i
}

// after maps the other way. What lay in the band goes to its edge.
func (b band) after(i int) int {
	if i >= b.first {
		return max(i-b.width, b.first-1, 1)
	}
	return i
}

func without(r room.Room, rows, cols band) (room.Room, error) {
	start := r.Start()
	start.Row, start.Col = rows.after(start.Row), cols.after(start.Col)
	return room.Build(r.Rows()-rows.width, r.Cols()-cols.width, start, func(row, col int) bool {
		return r.IsWall(rows.before(row), cols.before(col))
	})
}

// cleared offers r with the walls gone from a run of cells, the longest first.
func cleared(r room.Room, offer func(room.Room, error)) {
	for run := trial.Area(r); run > 0 && run >= trial.Area(r)/64; run /= 2 {
		for first := 0; first < trial.Area(r); first += run {
			offer(room.Build(r.Rows(), r.Cols(), r.Start(), func(row, col int) bool {
				i := row*r.Cols() + col
				return r.IsWall(row, col) && (i < first || i >= first+run)
			}))
		}
	}
}

func floorCells(r room.Room) (n int) {
	for row := range r.Rows() {
		n += bits.OnesCount64(r.FloorBits(row))
	}
	return n
}
