package watch

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/must"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/shape"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// The layout is established by experiment. The copy runs in chains of rooms,
// each of which differs from an earlier one in one cell. Where two logs first differ,
// the program has just looked at that cell, so the key that it used stands for it.
var (
	// Room starts each chain.
	Room = shape.Winding

	// near is the cells that the first chain flips: those beside the start, and then beside
	// where a program starts if it is one cell off, or has r and c the wrong way round.
	// Two come twice, as a program may look at them only once the others are walls.
	near = []struct{ Row, Col int }{{2, 5}, {4, 5}, {3, 4}, {3, 6}, {4, 5}, {3, 4}, {4, 3}, {5, 4}, {3, 3}, {2, 3}, {4, 4}, {1, 4}, {5, 6}, {4, 7}, {5, 2}, {6, 3}}
	// far is a second chain, since the first may wall the robot in before it has told a layout from its mirror image.
	far = []struct{ Row, Col int }{{1, 3}, {6, 7}}
)

// SquareRoom takes the place of [Room] for a program that crashes unless N equals M.
var SquareRoom = must.Get(Room.Pad(0, 0, Room.Cols()-Room.Rows(), 0))

// Base returns whichever of the two the record starts from.
func (rec Record) Base() room.Room {
	if rec.IsSquare {
		return SquareRoom
	}
	return Room
}

// shifted has the same walk in other cells, which tells a grid from any other table.
func (rec Record) shifted() room.Room { return must.Get(rec.Base().Pad(2, 0, 0, 2)) }

// Next returns the room in which the copy should run next, until no more can be learnt.
func (rec Record) Next() (_ room.Room, ok bool) {
	for _, r := range []room.Room{rec.Base(), rec.shifted()} {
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
	// swept holds the sites that go through a whole grid, as a loop that reads or prints it does.
	swept map[int]bool
	// grids says of each table that is used in Room whether its keys follow the robot.
	grids map[string]bool
	// looked holds the tables in which, by each layout, a changed cell was looked up.
	looked map[layout][]string

	// layouts holds those that every change so far bears out.
	layouts []layout
	// exact counts how often, by each layout, the changed cell was the very last one looked at.
	exact map[layout]int
	// telling is the weight of the evidence. A change that has made a difference to the log counts as one.
	telling int

	// If the experiment is unfinished, the copy has yet to run in the next room.
	next       room.Room
	unfinished bool
}

const (
	// enoughChanges is more than a wrong layout bears out by chance.
	enoughChanges = 3
	// readingTells is how many changes it is worth to see the input read into a grid, cell by cell.
	readingTells = 2
)

// established reports whether one usual layout is left, on enough evidence.
func (e experiment) established() bool {
	return len(e.layouts) == 1 && e.layouts[0].isUsual() && e.telling >= enoughChanges
}

func (rec Record) experiment() experiment {
	e := experiment{
		Record: rec,
		swept:  sweeps(parse(rec.opening(rec.Base()), rec.sites)),
		grids:  map[string]bool{},
		looked: map[layout][]string{},
		exact:  map[layout]int{},
	}
	moved := e.firstKeys(rec.shifted())
	for table, first := range e.firstKeys(rec.Base()) {
		e.grids[table] = moved[table] != first
		if e.grids[table] {
			e.layouts = slices.Clone(layouts)
		}
	}

	e.narrowByInput()
	e.follow(near)
	if !e.unfinished {
		e.follow(far)
	}
	if !e.unfinished && !e.established() {
		e.settleByStart()
	}
	return e
}

// follow narrows the layouts by a chain of changes to [Room], as far as the copy has been run.
func (e *experiment) follow(changes []struct{ Row, Col int }) {
	base, before := e.Base(), e.accesses(e.opening(e.Base()))
	for _, c := range changes {
		if e.established() || !slices.ContainsFunc(e.layouts, layout.isUsual) {
			break
		} else if base.IsWall(c.Row, c.Col) != e.Base().IsWall(c.Row, c.Col) { // it has told already
			continue
		}
		e.next, _ = base.WithCell(c.Row, c.Col, !base.IsWall(c.Row, c.Col)) // which is inside, and not the start
		if _, ran := e.Runs[e.next]; !ran {
			e.unfinished = true
			break
		}
		after := e.accesses(e.opening(e.next))
		shared, oneEnds := rules.Agreement(before, after), min(len(e.opening(base)), len(e.opening(e.next))) < openingSize
		if shared < min(len(before), len(after)) || oneEnds && len(before) != len(after) {
			e.narrow(before[:shared], judge.Cell(c))
			base, before, e.telling = e.next, after, e.telling+1
			e.preferExact()
		}
	}
}

// narrowByInput keeps the layouts in which some site goes through every cell of
// a grid in the order of the input, if there are any.
func (e *experiment) narrowByInput() {
	keys := map[int][]key{}
	for _, a := range parse(e.opening(e.Base()), e.sites) {
		keys[a.site] = append(keys[a.site], a.key)
	}
	var inOrder []layout
	for _, l := range e.layouts {
		for site, all := range keys {
			fits := len(all) == trial.Area(e.Base()) && e.grids[e.sites[site].table]
			for i, k := range all {
				fits = fits && k.flat == l.flat && l.cell(k, e.Base()) == judge.Cell{Row: i / e.Base().Cols(), Col: i % e.Base().Cols()}
			}
			if fits && !slices.Contains(inOrder, l) {
				inOrder = append(inOrder, l)
			}
		}
	}
	if inOrder != nil {
		e.layouts, e.telling = inOrder, readingTells
	}
}

// settleByStart is for a program that looks at too little of the room for enough changes to tell. It has the plain
// layout if by that it first marks its start, and it either looks at nothing or has ruled out the other usual ones.
// One that leaves its start unmarked first marks a neighbour, and must have ruled out every other layout.
func (e *experiment) settleByStart() {
	all, plain := e.accesses(e.opening(e.Base())), layout{}
	marks := slices.DeleteFunc(slices.Clone(all), func(a access) bool { return !e.sites[a.site].writes || a.key.flat })
	if len(marks) == 0 || !slices.Contains(e.layouts, plain) {
		return
	}
	away := plain.cell(marks[0].key, e.Base()).Distance(judge.CellOf(e.Base().Start()))
	hasRival := slices.ContainsFunc(e.layouts, func(l layout) bool { return l.isUsual() && !l.flat && l != plain })
	isBlind := len(marks) == len(all)
	if away == 0 && (isBlind || !hasRival && e.telling > 0) || away == 1 && len(e.layouts) == 1 && e.telling > 0 {
		e.layouts, e.telling = []layout{plain}, enoughChanges
		e.looked[plain] = append(e.looked[plain], e.sites[marks[0].site].table)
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
			if a.key.flat == l.flat && l.cell(a.key, e.Base()) == changed {
				found, e.looked[l] = true, append(e.looked[l], e.sites[a.site].table)
			}
		}
		if found && l.cell(accesses[len(accesses)-1].key, e.Base()) == changed {
			e.exact[l]++
		}
		return !found
	})
}

// preferExact settles for the one layout, if there is one, in which the program
// has acted at once on each of several changes.
func (e *experiment) preferExact() {
	exact := slices.DeleteFunc(slices.Clone(e.layouts), func(l layout) bool { return e.exact[l] < e.telling })
	if len(exact) == 1 && e.telling >= enoughChanges {
		e.layouts = exact
	}
}

// openingSize is as many bytes of a log as an experiment needs. An endless one has many more.
const openingSize = 36 << 10

func (rec Record) opening(r room.Room) string {
	return rec.Runs[r].Log[:min(len(rec.Runs[r].Log), openingSize)]
}

// accesses returns those in a log that may be part of the walk.
func (e experiment) accesses(log string) []access {
	return slices.DeleteFunc(parse(log, e.sites), e.isAside)
}

// isAside reports whether an access sweeps the grid, or is to some other table.
func (e experiment) isAside(a access) bool {
	isGrid, known := e.grids[e.sites[a.site].table]
	return e.swept[a.site] || known && !isGrid
}

func (e experiment) firstKeys(r room.Room) map[string]key {
	first := map[string]key{}
	for _, a := range slices.Backward(e.accesses(e.opening(r))) {
		first[e.sites[a.site].table] = a.key
	}
	return first
}
