// Package bound keeps rooms within a size, for a solver that is meant only for small boards.
package bound

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/must"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Size is the most rows and columns that a room may have. The zero Size allows every room.
type Size struct{ Rows, Cols int }

// AllowsAll reports whether even the largest room fits.
func (s Size) AllowsAll() bool { return s == Size{} || min(s.Rows, s.Cols) >= room.MaxSize }

// Allows reports whether a room fits.
func (s Size) Allows(r room.Room) bool {
	return s == Size{} || r.Rows() <= s.Rows && r.Cols() <= s.Cols
}

// AllowsFew reports whether all the rooms that fit can be tried in a moment.
func (s Size) AllowsFew() bool {
	const fewCells = 12 // inside the border, as in 5×6, which allows 113,540 rooms
	return s != Size{} && (s.Rows-2)*(s.Cols-2) <= fewCells
}

// Filter yields those of some rooms that fit.
func (s Size) Filter(rooms iter.Seq[room.Room]) iter.Seq[room.Room] {
	return func(yield func(room.Room) bool) {
		for r := range rooms {
			if s.Allows(r) && !yield(r) {
				return
			}
		}
	}
}

// Rooms is [gen.Rooms] for rooms that fit. If they are few it yields each once, and otherwise it is endless.
func (s Size) Rooms(seed uint64) iter.Seq[room.Room] {
	switch {
	case s.AllowsAll():
		return gen.Rooms(seed)
	case s.AllowsFew():
		return s.shuffled(seed)
	}
	return s.drawn(seed)
}

// All yields every room that fits.
func (s Size) All() iter.Seq[room.Room] {
	return func(yield func(room.Room) bool) {
		for rows := room.MinSize; rows <= s.Rows; rows++ {
			for cols := room.MinSize; cols <= s.Cols; cols++ {
				for r := range gen.All(rows, cols) {
					if !yield(r) {
						return
					}
				}
			}
		}
	}
}

func (s Size) shuffled(seed uint64) iter.Seq[room.Room] {
	return func(yield func(room.Room) bool) {
		all := slices.Collect(s.All())
		for _, i := range rand.New(rand.NewPCG(seed, 0)).Perm(len(all)) {
			if !yield(all[i]) {
				return
			}
		}
	}
}

func (s Size) drawn(seed uint64) iter.Seq[room.Room] {
	return func(yield func(room.Room) bool) {
		rng := rand.New(rand.NewPCG(seed, 0))
		for yield(s.draw(rng)) {
		}
	}
}

// draw returns a room in one of the shapes, with some cells changed, since a small shape has few forms.
func (s Size) draw(rng *rand.Rand) room.Room {
	spec := gen.Spec{Rows: drawSide(rng, s.Rows), Cols: drawSide(rng, s.Cols)}
	var shape room.Room
	for shape = range must.Get(spec.Rooms(rng.Uint64())) {
		break
	}
	start, oneIn := shape.Start(), 4<<rng.IntN(5)
	return must.Get(room.Build(spec.Rows, spec.Cols, start, func(row, col int) bool {
		isStart := row == start.Row && col == start.Col
		isChanged := !isStart && rng.IntN(oneIn) == 0
		return shape.IsWall(row, col) != isChanged
	}))
}

// drawSide favours the longest, since the last row and column are where a small board goes wrong.
func drawSide(rng *rand.Rand, most int) int {
	if rng.IntN(3) > 0 {
		return most
	}
	return room.MinSize + rng.IntN(most-room.MinSize+1)
}
