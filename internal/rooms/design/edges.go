package design

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/must"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/decision"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// ForEdges returns small rooms that, in their four directions, put each decision as near to each edge and
// corner as it was found to go. It starts from some rooms that hold every decision.
func ForEdges(seed uint64, tries int, given []room.Room) []room.Room {
	rng := newRand(seed)
	var found []room.Room
	reached := new(reach)
	try := func(r room.Room) {
		for m := range moments(r) {
			if reached.add(m) {
				found = append(found, m.cropped(r))
			}
		}
	}
	for _, r := range given {
		try(r)
	}
	for range tries {
		a, b := found[rng.IntN(len(found))], found[rng.IntN(len(found))]
		if area(b) > area(a) { // it is for a rarer decision
			a = b
		}
		try(variation(rng, a))
	}

	// Those that were found last are the best, and make most of the others needless.
	slices.Reverse(found)
	for range 2 {
		reached = new(reach)
		found = slices.DeleteFunc(found, func(r room.Room) bool { return !reached.addAll(r) })
		slices.SortStableFunc(found, func(a, b room.Room) int { return area(b) - area(a) })
	}
	return found
}

const edgeRoomSide = 12

// variation returns a room that is built upon another, changed from it, or new.
func variation(rng *rand.Rand, r room.Room) room.Room {
	switch rng.IntN(4) {
	case 0:
		return scattered(rng, edgeRoomSide)
	case 1:
		r = builtUpon(rng, r, edgeRoomSide)
	}
	for range 1 + rng.IntN(6) {
		if changed, err := change(rng, r); err == nil && max(changed.Rows(), changed.Cols()) <= edgeRoomSide {
			r = changed
		}
	}
	return r
}

// A moment is a decision, with how many rows of floor it takes on each side of the robot to bring it about.
type moment struct {
	decision.Decision
	pose   room.Pose
	margin [4]int // by compass heading
}

// moments yields those of a walk. Floor that the robot has not been on matters only if it is beside it.
func moments(r room.Room) iter.Seq[moment] {
	return func(yield func(moment) bool) {
		top, right, bottom, left := r.Rows(), 0, 0, r.Cols()
		for p, d := range decision.Walk(r) {
			top, right, bottom, left = min(top, p.Row), max(right, p.Col), max(bottom, p.Row), min(left, p.Col)
			m := moment{d, p, [4]int{p.Row - top, right - p.Col, bottom - p.Row, p.Col - left}}
			for side, cell := range d.Around {
				if cell != decision.Wall {
					towards := decision.Side(side).From(d.Heading)
					m.margin[towards] = max(m.margin[towards], 1)
				}
			}
			if !yield(m) {
				return
			}
		}
	}
}

// cropped returns as much of the moment's room as it takes.
func (m moment) cropped(r room.Room) room.Room {
	has := marginsIn(r, m.pose)
	return must.Get(r.Pad(m.margin[0]-has[0], m.margin[1]-has[1], m.margin[2]-has[2], m.margin[3]-has[3]))
}

func marginsIn(r room.Room, p room.Pose) [4]int {
	return [4]int{p.Row - 1, r.Cols() - 2 - p.Col, r.Rows() - 2 - p.Row, p.Col - 1}
}

// A reach says of each decision, turned to face north, and of each corner, at which
// distances from that corner's two edges it can be put. The other two edges are far away.
type reach [decision.Indexes][4][edgeRoomSide][edgeRoomSide]bool

// add reports whether a moment can be put where none before could.
func (r *reach) add(m moment) (isNew bool) {
	for corner := range room.Heading(4) {
		edge := (m.Heading + corner) % 4
		places, first, second := &r[northward(m.Decision).Index()][corner], m.margin[edge], m.margin[edge.Right()]
		if places[first][second] {
			continue
		}
		isNew = true
		for i := first; i < edgeRoomSide; i++ {
			for j := second; j < edgeRoomSide; j++ {
				places[i][j] = true
			}
		}
	}
	return isNew
}

// addAll adds the moments of a room that is moved about whole.
func (r *reach) addAll(whole room.Room) (anyIsNew bool) {
	for p, d := range decision.Walk(whole) {
		anyIsNew = r.add(moment{d, p, marginsIn(whole, p)}) || anyIsNew
	}
	return anyIsNew
}

// builtUpon returns a new room that has the inside of a smaller one somewhere in it, start and all.
func builtUpon(rng *rand.Rand, small room.Room, maxSide int) room.Room {
	ground := scattered(rng, maxSide)
	spareRows, spareCols := ground.Rows()-small.Rows(), ground.Cols()-small.Cols()
	if spareRows < 0 || spareCols < 0 {
		return ground
	}
	north, west := rng.IntN(spareRows+1), rng.IntN(spareCols+1)
	start := small.Start()
	start.Row, start.Col = start.Row+north, start.Col+west
	return must.Get(room.Build(ground.Rows(), ground.Cols(), start, func(row, col int) bool {
		if north < row && row < north+small.Rows()-1 && west < col && col < west+small.Cols()-1 {
			return small.IsWall(row-north, col-west)
		}
		return ground.IsWall(row, col)
	}))
}
