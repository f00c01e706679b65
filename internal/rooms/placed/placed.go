// Package placed moves small rooms about the largest one, so that the robot meets each decision in each cell where it can.
// That is for solvers whose tricks depend on where the robot is, as those of package fast do.
package placed

import (
	_ "embed"
	"iter"
	"math/rand/v2"
	"sync"

	"github.com/cleanroom-oracle/cleanroom/internal/base/must"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/decision"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/vary"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// Rooms yields them all, in an order that the seed chooses.
func Rooms(seed uint64) iter.Seq[room.Room] {
	return func(yield func(room.Room) bool) {
		next := Deal(seed)
		for r, ok := next(); ok && yield(r); r, ok = next() {
		}
	}
}

// Deal returns a function that gives the next of [Rooms] at each call, and does no work before the first.
// Unlike [iter.Pull], it is safe on a goroutine that a user's solver has since locked to its thread.
func Deal(seed uint64) func() (_ room.Room, ok bool) {
	order := sync.OnceValue(func() []int { return rand.New(rand.NewPCG(seed, 0)).Perm(len(placements())) })
	dealt := 0
	return func() (room.Room, bool) {
		if dealt == len(order()) {
			return room.Room{}, false
		}
		dealt++
		return placements()[order()[dealt-1]].room(), true
	}
}

// A placement is a small room with so many rows of wall to its north, and columns to its west.
type placement struct {
	*piece
	north, west int
}

func (p placement) room() room.Room {
	south, east := room.MaxSize-p.Rows()-p.north, room.MaxSize-p.Cols()-p.west
	return must.Get(p.Pad(p.north, east, south, p.west))
}

// edgeLines holds rooms that put each decision nearer to an edge or a corner than the corpus
// can. To search for them again: go test ./internal/rooms/placed -run Search -update
//
//go:embed edges.txt
var edgeLines string

// placements returns each of the corpus's rooms for the decisions in every place, since
// those catch every slip. The rooms for the edges follow, only where they add something.
var placements = sync.OnceValue(func() (all []placement) {
	met := new(pairs)
	for _, r := range corpus.ForDecisions() {
		for p := range everyPlace(r) {
			met.add(p)
			all = append(all, p)
		}
	}
	for _, r := range vary.InFourDirections(vary.Parse(edgeLines)) {
		for p := range everyPlace(r) {
			if met.add(p) {
				all = append(all, p)
			}
		}
	}
	return all
})

// A piece is a small room with the decisions of its walk.
type piece struct {
	room.Room
	walk []pair
}

// A pair is a decision, by its index, and a cell.
type pair struct{ decision, row, col int }

func everyPlace(r room.Room) iter.Seq[placement] {
	small := &piece{Room: r}
	for pose, d := range decision.Walk(r) {
		small.walk = append(small.walk, pair{d.Index(), pose.Row, pose.Col})
	}
	return func(yield func(placement) bool) {
		for north := range room.MaxSize - r.Rows() + 1 {
			for west := range room.MaxSize - r.Cols() + 1 {
				if !yield(placement{small, north, west}) {
					return
				}
			}
		}
	}
}

// pairs is a set of them, with a bit for each column.
type pairs [decision.Indexes][room.MaxSize]uint64

// add reports whether a placement has any that the set lacked.
func (s *pairs) add(p placement) (anyIsNew bool) {
	for _, at := range p.walk {
		cols, col := &s[at.decision][p.north+at.row], uint64(1)<<(p.west+at.col)
		anyIsNew = anyIsNew || *cols&col == 0
		*cols |= col
	}
	return anyIsNew
}
