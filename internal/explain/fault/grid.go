package fault

import "github.com/cleanroom-oracle/cleanroom/room"

// A grid is the room as a robot has read it.
type grid struct {
	cells  []ground
	size   offset // of the array
	bounds offset // where the robot believes that it ends
	floor  int
}

func (o offset) plus(p offset) offset { return offset{o.row + p.row, o.col + p.col} }

func (o offset) within(size offset) bool {
	return 0 <= o.row && o.row < size.row && 0 <= o.col && o.col < size.col
}

func (w *walker) read(r room.Room) {
	n, m := r.Rows(), r.Cols()
	w.cells = make([]ground, 0, n*m)
	for row := range n {
		for col, floor := 0, r.FloorBits(row); col < m; col, floor = col+1, floor>>1 {
			w.cells = append(w.cells, [2]ground{wall, dirty}[floor&1])
			w.floor += int(floor & 1)
		}
	}
	w.size, w.bounds = offset{n, m}, offset{room.MaxSize + 1, room.MaxSize + 1}
	switch w.sizeRead {
	case sizeReshaped:
		w.size = offset{m, n}
	case sizeMLines:
		w.size, w.Strays = offset{min(n, m), m}, m > n
	case boundsSwapped:
		w.bounds = offset{m, n}
	case boundsNByN:
		w.bounds = offset{n, n}
	case boundsMByM:
		w.bounds = offset{m, m}
	case boundsTight:
		w.bounds = offset{n - 2, m - 2}
	}

	start := r.Start()
	w.at = offset{start.Row + w.startShift, start.Col + w.startShift}
	if w.startSwap {
		w.at = offset{w.at.col, w.at.row}
	}
	w.heading, w.Count = w.headings[start.Heading], w.countFrom
	w.unwrapped = w.heading
}

func (w *walker) holds(o offset) bool { return o.within(w.size) }

// look returns the state of a cell, or none for one that is outside the array.
func (w *walker) look(o offset) ground {
	w.touch(o, looked)
	if !w.holds(o) {
		w.Strays = true
		return 0
	}
	return w.cells[o.row*w.size.col+o.col]
}

func (w *walker) inBounds(o offset) bool { return o.row < w.bounds.row && o.col < w.bounds.col }

func (w *walker) is(o offset, g ground) bool { return w.inBounds(o) && w.look(o)&g != 0 }

// seeksAt is like is, but the robot does not look.
func (w *walker) seeksAt(o offset) bool {
	return w.inBounds(o) && w.holds(o) && w.cells[o.row*w.size.col+o.col]&w.seeks != 0
}

func (w *walker) blocked(o offset) bool {
	if !w.boundsAhead && !w.inBounds(o) {
		return true
	}
	g := w.look(o)
	if g == cleanedWall {
		g = wall
	}
	return g == 0 || g&w.stopsAt != 0
}

func (w *walker) mark(o offset) {
	if !w.holds(o) {
		w.Strays = true
		return
	}
	cell := &w.cells[o.row*w.size.col+o.col]
	switch {
	case *cell == wall && w.has(marksSeparately):
		*cell = cleanedWall
	case *cell == wall, *cell == dirty:
		*cell = clean
	default:
		return
	}
	w.marks++
	w.touch(o, marked)
	for i := o.col; w.marksColumn && i < w.size.row*w.size.col; i += w.size.col {
		if w.cells[i] == dirty {
			w.cells[i] = clean
		}
	}
}
