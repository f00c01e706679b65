package shrink

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/must"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// Tiniest yields every room of up to 15 cells, the least area first.
func Tiniest() iter.Seq[room.Room] { return roomsUpTo(15) }

// sizesUpTo yields every size of at most the given area, the least area first.
func sizesUpTo(most int) iter.Seq2[int, int] {
	return func(yield func(rows, cols int) bool) {
		for cells := range most + 1 {
			for rows := min(cells/room.MinSize, room.MaxSize); rows >= room.MinSize; rows-- {
				if cells%rows == 0 && cells/rows <= room.MaxSize && !yield(rows, cells/rows) {
					return
				}
			}
		}
	}
}

// roomsUpTo yields every room of at most the given area, the least area first.
func roomsUpTo(most int) iter.Seq[room.Room] {
	return func(yield func(room.Room) bool) {
		for rows, cols := range sizesUpTo(most) {
			for r := range gen.All(rows, cols) {
				if !yield(r) {
					return
				}
			}
		}
	}
}

// countUpTo returns the number of rooms of at most the given area, or some
// number beyond any budget.
func countUpTo(most int) (count int) {
	for rows, cols := range sizesUpTo(min(most, 36)) {
		interior := (rows - 2) * (cols - 2)
		count += 2 * interior << interior
	}
	return count
}

// smallRooms returns a sample of each size from 21 to 60 cells, the least area
// first and none above the given one. It favours long walks, and square rooms.
func smallRooms(most int) (rooms []room.Room) {
	rng := rand.New(rand.NewPCG(1, 1))
	for rows, cols := range sizesUpTo(min(most, 60)) {
		if rows*cols <= trial.Tiny {
			continue
		}
		drawn := make([]room.Room, 200)
		for i := range drawn {
			drawn[i] = scattered(rng, rows, cols, 3+i%8)
		}
		// So many are taken as they come, and as many again for their long walks.
		each := sampleSize(min(rows, cols))
		slices.SortStableFunc(drawn[each:], longestWalkFirst)
		rooms = append(rooms, drawn[:2*each]...)
	}
	return rooms
}

func sampleSize(shorterSide int) int {
	switch shorterSide {
	case 3:
		return 1
	case 4:
		return 4
	}
	return 12
}

func longestWalkFirst(a, b room.Room) int { return fast.Run(b).Moves() - fast.Run(a).Moves() }

// scattered returns a room in which about one cell in so many is a wall.
func scattered(rng *rand.Rand, rows, cols, oneIn int) room.Room {
	start := room.Pose{Row: 1 + rng.IntN(rows-2), Col: 1 + rng.IntN(cols-2), Heading: room.Heading(rng.IntN(4))}
	return must.Get(room.Build(rows, cols, start, func(row, col int) bool {
		return rng.IntN(oneIn) == 0 && (row != start.Row || col != start.Col)
	}))
}
