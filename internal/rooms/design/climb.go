// Package design holds the seeded searches that find our stored rooms. Only tests import it, and they write
// what it finds. It uses whole numbers alone, so that a search gives the same rooms on every machine.
package design

import (
	"math/rand/v2"

	"github.com/cleanroom-oracle/cleanroom/internal/base/must"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A climb looks for a room of great worth by small changes.
type climb struct {
	rng     *rand.Rand
	maxSide int
	worth   func(room.Room) int
}

// A find is a room with its worth.
type find struct {
	room  room.Room
	worth int
}

// better returns the one of more worth, or else the first.
func better(a, b find) find {
	if b.worth > a.worth {
		return b
	}
	return a
}

func (c climb) rate(r room.Room) find { return find{r, c.worth(r)} }

// from returns the best room that it comes to. It takes a loss of up to slack at first, and none at the end.
func (c climb) from(start find, tries, slack int) find {
	current, best := start, start
	for left := tries; left > 0; left-- {
		r, err := change(c.rng, current.room)
		if err != nil || max(r.Rows(), r.Cols()) > c.maxSide {
			continue
		}
		next := c.rate(r)
		if next.worth >= current.worth-c.rng.IntN(1+slack*left/tries) {
			current = next
		}
		best = better(best, current)
	}
	return best
}

// change moves the start, moves one side of the room, or flips a few cells that lie together. It may give no room.
func change(rng *rand.Rand, r room.Room) (room.Room, error) {
	at := anyPose(rng, r.Rows(), r.Cols())
	switch rng.IntN(16) {
	case 0:
		return r.WithStart(at)
	case 1, 2:
		var by [4]int
		by[rng.IntN(4)] = 2*rng.IntN(2) - 1
		return r.Pad(by[0], by[1], by[2], by[3])
	}
	for range 1 + rng.IntN(3) {
		flipped, err := r.WithCell(at.Row, at.Col, !r.IsWall(at.Row, at.Col))
		if err != nil {
			break
		}
		r = flipped
		at.Row, at.Col = at.Row+rng.IntN(3)-1, at.Col+rng.IntN(3)-1
	}
	return r, nil
}

func anyPose(rng *rand.Rand, rows, cols int) room.Pose {
	return room.Pose{Row: 1 + rng.IntN(rows-2), Col: 1 + rng.IntN(cols-2), Heading: room.Heading(rng.IntN(4))}
}

// scattered returns a room of up to some size, of which a third to a seventh is wall.
func scattered(rng *rand.Rand, maxSide int) room.Room {
	side := func() int { return room.MinSize + rng.IntN(maxSide-room.MinSize+1) }
	rows, cols := max(side(), side()), max(side(), side())
	start, oneIn := anyPose(rng, rows, cols), 3+rng.IntN(5)
	return must.Get(room.Build(rows, cols, start, func(row, col int) bool {
		return rng.IntN(oneIn) == 0 && (row != start.Row || col != start.Col)
	}))
}

func area(r room.Room) int { return r.Rows() * r.Cols() }

// bestOf returns the best of so many rooms.
func (c climb) bestOf(draws int, draw func() room.Room) find {
	best := c.rate(room.Room{})
	for range draws {
		best = better(best, c.rate(draw()))
	}
	return best
}

func newRand(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }
