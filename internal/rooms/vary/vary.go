// Package vary draws rooms that put the robot in many situations: variations of
// the record walks, sparse rooms of every size, rooms with any given answer, and
// knots of dead ends in any place.
//
// Saved fuzz entries depend on every choice made here, and on the two files of
// rooms, so none may change. A better way goes beside this one, under a new [Mark].
package vary

import (
	_ "embed"
	"strings"
	"sync"

	"github.com/cleanroom-oracle/cleanroom/internal/base/must"
	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Source supplies choices, of which zero is the simplest.
type Source interface {
	// IntN returns a number from 0 to n-1.
	IntN(n int) int
}

// MaxAnswer is the number of cells inside the largest room.
const MaxAnswer = (side - 2) * (side - 2)

const side = room.MaxSize

// Draw returns a room of any of the kinds.
func Draw(src Source) room.Room {
	switch kind := src.IntN(16); {
	case kind < 4:
		return Sized(src, room.MinSize+src.IntN(side-2), room.MinSize+src.IntN(side-2))
	case kind < 7:
		return WithAnswer(src, 1+src.IntN(MaxAnswer))
	case kind < 8:
		return Sized(src, side, side)
	case kind < 12:
		return Knot(src)
	}
	return Record(src)
}

// Sized returns a room of a size with a few walls, which give walks that are both long and irregular.
func Sized(src Source, rows, cols int) room.Room {
	g := grid{rows: rows, cols: cols}
	g.start = room.Pose{Row: 1 + src.IntN(rows-2), Col: 1 + src.IntN(cols-2), Heading: room.Heading(src.IntN(4))}
	spacing := 2 * (80 >> src.IntN(4))
	for i := spacing - 1 - src.IntN(spacing); i < (rows-2)*(cols-2); i += spacing - src.IntN(spacing) {
		g.walls[1+i/(cols-2)][1+i%(cols-2)] = true
	}
	return g.room()
}

// WithAnswer returns a room with the given answer: the first so many cells of a
// long walk, with all else walled off, anywhere that they fit.
func WithAnswer(src Source, answer int) room.Room {
	w := walks()[src.IntN(longRecords)][src.IntN(4)]
	if len(w.cleaned) < answer {
		w = walks()[open][src.IntN(4)]
	}
	top, left, bottom, right := side, side, 0, 0
	for _, p := range w.cleaned[:answer] {
		top, left, bottom, right = min(top, p.Row), min(left, p.Col), max(bottom, p.Row), max(right, p.Col)
	}
	down, across := 1-top+src.IntN(side-2-bottom+top), 1-left+src.IntN(side-2-right+left)
	g := grid{rows: bottom + down + 2, cols: right + across + 2, start: w.start}
	g.start.Row, g.start.Col = g.start.Row+down, g.start.Col+across
	for row := range g.rows {
		for col := range g.cols {
			g.walls[row][col] = true
		}
	}
	for _, p := range w.cleaned[:answer] {
		g.walls[p.Row+down][p.Col+across] = false
	}
	return g.room()
}

// Knot returns a large room that is all wall but for a small patch, in which the
// robot comes back again and again to its own dead ends. An engine that forgets
// a cell in one place shows it there. The patch is often near an edge.
func Knot(src Source) room.Room {
	knot := knots()[src.IntN(len(knots()))]
	for range src.IntN(4) {
		knot = knot.Rotate()
	}
	place := func(spare int) int {
		switch src.IntN(4) {
		case 0:
			return src.IntN(4)
		case 1:
			return spare - src.IntN(4)
		}
		return src.IntN(spare + 1)
	}
	rows, cols := side-knot.Rows(), side-knot.Cols()
	north, west := place(rows), place(cols)
	return must.Get(knot.Pad(north, cols-west, rows-north, west))
}

// TurnedRecord returns one of the record walks in one of the four directions, and otherwise as it is.
func TurnedRecord(src Source) room.Room {
	w := turnedRecord(src)
	return w.room()
}

func turnedRecord(src Source) walk {
	which := src.IntN(4 * longRecords)
	if which >= open {
		which %= longRecords
	}
	return walks()[which][src.IntN(4)]
}

// Record returns one of the record walks, turned, and then shifted and cropped,
// started elsewhere or changed in a few cells.
func Record(src Source) room.Room {
	w := turnedRecord(src)
	g := w.grid
	switch src.IntN(8) {
	case 0, 1: // A change late in the walk keeps the record, or nearly.
		g.flip(src, w.cleaned[len(w.cleaned)-1-src.IntN(1+len(w.cleaned)/32)])
	case 2, 3:
		for range 1 + src.IntN(3) {
			g.flip(src, w.cleaned[src.IntN(len(w.cleaned))])
		}
	case 4, 5:
		g.start = w.cleaned[src.IntN(len(w.cleaned))]
		g.start.Heading = room.Heading(src.IntN(4))
	case 6:
		g = g.moved(src.IntN(5)-2, src.IntN(5)-2, side, side)
	case 7:
		rows, cols := room.MinSize+src.IntN(side-2), room.MinSize+src.IntN(side-2)
		g = g.moved(-src.IntN(side-rows+1), -src.IntN(side-cols+1), rows, cols)
	}
	return g.room()
}

// A grid is a room being changed.
type grid struct {
	rows, cols int
	start      room.Pose
	walls      [side][side]bool
}

// flip changes a cell at or beside a pose.
func (g *grid) flip(src Source, p room.Pose) {
	row, col := p.Row+src.IntN(3)-1, p.Col+src.IntN(3)-1
	g.walls[row][col] = !g.walls[row][col]
}

// moved returns the grid shifted, and cropped to a size. What comes into view is floor.
func (g *grid) moved(down, across, rows, cols int) grid {
	to := grid{rows: rows, cols: cols, start: g.start}
	to.start.Row, to.start.Col = min(max(g.start.Row+down, 1), rows-2), min(max(g.start.Col+across, 1), cols-2)
	for row := max(0, down+1); row < min(rows, g.rows-1+down); row++ {
		for col := max(0, across+1); col < min(cols, g.cols-1+across); col++ {
			to.walls[row][col] = g.walls[row-down][col-across]
		}
	}
	return to
}

func (g *grid) room() room.Room {
	g.walls[g.start.Row][g.start.Col] = false
	return must.Get(room.Build(g.rows, g.cols, g.start, func(row, col int) bool { return g.walls[row][col] }))
}

// A walk is a room with the cells that are cleaned in it, in order.
type walk struct {
	grid
	cleaned []room.Pose
}

var (
	//go:embed records.txt
	recordLines string
	// The knots were annealed for the number of dead ends that the robot looks at
	// again after it has been two cells away.
	//go:embed knots.txt
	knotLines string

	knots = sync.OnceValue(func() []room.Room { return Parse(knotLines) })
)

// Parse returns the rooms of a built-in list, which has one on each line.
func Parse(lines string) (rooms []room.Room) {
	for line := range strings.Lines(lines) {
		rooms = append(rooms, must.Get(room.Parse(strings.NewReader(line))))
	}
	return rooms
}

// InFourDirections returns each room, followed by itself turned a quarter, a half and three quarters.
func InFourDirections(rooms []room.Room) (turned []room.Room) {
	for _, r := range rooms {
		for range 4 {
			turned, r = append(turned, r), r.Rotate()
		}
	}
	return turned
}

const (
	longRecords = 3 // the first lines of records.txt: the most moves, reverses and turns
	open        = 7 // the room without walls, which follows the last line
)

// walks holds each record, and then the open room, in each of the four directions.
var walks = sync.OnceValue(func() (all [][4]walk) {
	empty := grid{rows: side, cols: side, start: room.Pose{Row: 1, Col: 1}}
	for _, r := range append(Parse(recordLines), empty.room()) {
		var turned [4]walk
		for i := range turned {
			w := walk{grid: grid{rows: side, cols: side, start: r.Start()}}
			for cell := range side * side {
				w.walls[cell/side][cell%side] = r.IsWall(cell/side, cell%side)
			}
			oracle.Trace(r, func(s oracle.Step) {
				if s.Action == oracle.Clean {
					w.cleaned = append(w.cleaned, s.Pose)
				}
			})
			turned[i], r = w, r.Rotate()
		}
		all = append(all, turned)
	}
	return all
})
