package watch

import (
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A layout is how a program's keys stand for the cells of a room.
type layout struct {
	transposed, upsideDown bool
	rowPad, colPad         int // how many come before the room's first

	flat   bool
	stride int // of a flat array; a small one is added to the room's own width
}

// layouts lists all that can be told apart.
var layouts = func() (all []layout) {
	for _, l := range []layout{{}, {rowPad: 1, colPad: 1}, {rowPad: 1}, {colPad: 1}, {rowPad: -1, colPad: -1}, {upsideDown: true}} {
		for _, l.transposed = range []bool{false, true} {
			all = append(all, l)
		}
		l.transposed, l.flat = false, true
		for _, l.stride = range []int{0, 1, 2, 50, 51, 52, 53, 54, 55, 60, 64, 100, 101, 128, 1000} {
			all = append(all, l)
		}
	}
	return all
}()

func (l layout) cell(k key, r room.Room) judge.Cell {
	if stride := l.stride; l.flat {
		if stride < room.MaxSize {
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
	return judge.Cell{Row: k.a - l.rowPad, Col: k.b - l.colPad}
}

// The layout is established by experiment. The copy runs in a chain of rooms,
// each of which differs from an earlier one in one cell. Where two logs first differ,
// the program has just looked at that cell, so the key that it used stands for it.
var (
	// Room starts the chain, and shows much of any walk. It is not square, its walk reverses
	// in every direction and leaves dirt behind, and nearly every known fault changes its count.
	Room, _ = room.Parse(strings.NewReader("8 9  3 5 1  111111111 111101001 100000011 100010001 100000001 110010101 101010001 111111111"))

	// changes are the cells that the chain flips: those beside the start, and then beside
	// where a program starts if it is one cell off, or has r and c the wrong way round.
	changes = []struct{ Row, Col int }{{2, 5}, {3, 6}, {4, 5}, {3, 4}, {4, 3}, {5, 4}, {3, 3}, {2, 3}, {4, 4}, {1, 4}, {5, 6}, {4, 7}, {5, 2}, {6, 3}}

	// shifted has the walk of Room in other cells, which tells a grid from any other table.
	shifted, _ = Room.Pad(2, 0, 0, 2)
)

// Next returns the room in which the copy should run next, until no more can be learnt.
func (rec Record) Next() (_ room.Room, ok bool) {
	for _, r := range []room.Room{Room, shifted} {
		if _, ran := rec.Runs[r]; !ran {
			return r, true
		}
	}
	e := rec.experiment()
	return e.next, e.unfinished
}

// An experiment is what the runs so far show of how a program keeps its room.
type experiment struct {
	Record
	swept map[int]bool // sites
	// grids says of each table that is used in Room whether its keys follow the robot.
	grids map[string]bool
	// looked holds the tables in which a changed cell was seen to be looked up.
	looked map[string]bool

	layouts    []layout // that every change bears out
	telling    int      // changes that made a difference, and two for a reading of the input
	next       room.Room
	unfinished bool
}

// established reports whether one layout is left, on more evidence than chance gives.
func (e experiment) established() bool { return len(e.layouts) == 1 && e.telling >= 3 }

func (rec Record) experiment() experiment {
	e := experiment{Record: rec, swept: sweeps(parse(rec.Runs[Room].Log, rec.sites)), grids: map[string]bool{}, looked: map[string]bool{}}
	moved := e.firstKeys(shifted)
	for table, first := range e.firstKeys(Room) {
		if e.grids[table] = moved[table] != first; e.grids[table] {
			e.layouts = slices.Clone(layouts)
		}
	}

	e.narrowByInput()
	base, before := Room, e.accesses(Room)
	for _, c := range changes {
		if e.established() || len(e.layouts) == 0 {
			break
		}
		e.next, _ = base.WithCell(c.Row, c.Col, !base.IsWall(c.Row, c.Col)) // which is inside, and not the start
		if _, ran := rec.Runs[e.next]; !ran {
			e.unfinished = true
			break
		}
		if after := e.accesses(e.next); !slices.Equal(before, after) {
			e.narrow(before[:agreement(before, after)], judge.Cell(c))
			base, before, e.telling = e.next, after, e.telling+1
		}
	}
	return e
}

// narrowByInput keeps the layouts in which some site goes through every cell of
// a grid in the order of the input, if there are any.
func (e *experiment) narrowByInput() {
	keys := map[int][]key{}
	for _, a := range parse(e.Runs[Room].Log, e.sites) {
		keys[a.site] = append(keys[a.site], a.key)
	}
	var inOrder []layout
	for _, l := range e.layouts {
		for site, all := range keys {
			fits := len(all) == trial.Area(Room) && e.grids[e.sites[site].table]
			for i, k := range all {
				fits = fits && k.flat == l.flat && l.cell(k, Room) == judge.Cell{Row: i / Room.Cols(), Col: i % Room.Cols()}
			}
			if fits && !slices.Contains(inOrder, l) {
				inOrder = append(inOrder, l)
			}
		}
	}
	if inOrder != nil {
		e.layouts, e.telling = inOrder, 2
	}
}

// narrow keeps the layouts in which a cell is among the last looked at. A
// program may look at all four neighbours and its own cell before it acts.
func (e *experiment) narrow(accesses []access, changed judge.Cell) {
	const lastKeys = 5
	keys, first := map[key]bool{}, len(accesses)
	for first > 0 && (len(keys) < lastKeys || keys[accesses[first-1].key]) {
		first--
		keys[accesses[first].key] = true
	}
	e.layouts = slices.DeleteFunc(e.layouts, func(l layout) bool {
		found := false
		for _, a := range accesses[first:] {
			if a.key.flat == l.flat && l.cell(a.key, Room) == changed {
				found, e.looked[e.sites[a.site].table] = true, true
			}
		}
		return !found
	})
}

// accesses returns those of a run that may be part of the walk.
func (e experiment) accesses(r room.Room) []access {
	return slices.DeleteFunc(parse(e.Runs[r].Log, e.sites), func(a access) bool {
		isGrid, known := e.grids[e.sites[a.site].table]
		return e.swept[a.site] || known && !isGrid
	})
}

func (e experiment) firstKeys(r room.Room) map[string]key {
	first := map[string]key{}
	for _, a := range slices.Backward(e.accesses(r)) {
		first[e.sites[a.site].table] = a.key
	}
	return first
}
