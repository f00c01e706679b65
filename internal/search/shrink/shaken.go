package shrink

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// shaken yields smaller rooms: by turns a window on some place in the walk through r, and a new room
// with a winding walk. They lead out of a room of which no simpler version fails.
func shaken(r room.Room) iter.Seq[room.Room] {
	return func(yield func(room.Room) bool) {
		walk, rng := slices.Collect(oracle.Moves(r)), rand.New(rand.NewPCG(uint64(trial.Area(r)), uint64(floorCells(r))))
		offer := func(c room.Room, err error) bool { return err != nil || trial.Area(c) >= trial.Area(r) || yield(c) }
		for range shakenTries {
			if !offer(window(rng, r, walk[rng.IntN(len(walk))])) || !offer(winding(rng), nil) {
				return
			}
		}
	}
}

// winding returns the best of some small rooms, by one of two measures of what is rare in a short walk.
func winding(rng *rand.Rand) (best room.Room) {
	rows, cols, most := 5+rng.IntN(3), 5+rng.IntN(3), -1
	measure := []func([]room.Pose) int{resumptions, leftTurnsInARow}[rng.IntN(2)]
	for i := range 30 {
		r := scattered(rng, rows, cols, 3+i%3)
		if n := measure(slices.Collect(oracle.Moves(r))); n > most {
			best, most = r, n
		}
	}
	return best
}

// resumptions returns how often the robot finds dirt after backing up.
func resumptions(walk []room.Pose) (n int) {
	for i := 2; i < len(walk); i++ {
		if walk[i-1] == walk[i-2].Behind() && walk[i] != walk[i-1].Behind() {
			n++
		}
	}
	return n
}

// leftTurnsInARow returns the longest run of moves forward that each take the first cell looked at.
func leftTurnsInARow(walk []room.Pose) (longest int) {
	run := 0
	for i, p := range walk[1:] {
		if p == walk[i].Left().Ahead() {
			run++
		} else if p != walk[i].Behind() {
			run = 0
		}
		longest = max(longest, run)
	}
	return longest
}

// window returns the part of r around a place, with the robot there and about one cell changed.
func window(rng *rand.Rand, r room.Room, at room.Pose) (room.Room, error) {
	rows, cols := shorter(rng, r.Rows()), shorter(rng, r.Cols())
	start := room.Pose{Row: 1 + rng.IntN(rows-2), Col: 1 + rng.IntN(cols-2), Heading: room.Heading(rng.IntN(4))}
	return room.Build(rows, cols, start, func(row, col int) bool {
		return r.IsWall(at.Row+row-start.Row, at.Col+col-start.Col) != (rng.IntN(rows*cols) == 0)
	})
}

// shorter returns the side of a window.
func shorter(rng *rand.Rand, side int) int {
	const least, most = 4, 10
	if side <= least {
		return side
	}
	return least + rng.IntN(min(side, most)-least+1)
}
