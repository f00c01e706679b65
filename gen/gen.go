// Package gen makes rooms: in shapes and as variations of the record walks,
// every room of a size in order, from a fuzzer's bytes, and by searching for extreme walks.
package gen

import (
	"cmp"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/rooms/vary"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Source supplies the choices that make a room. A [*rand.Rand] is one.
// Smaller choices make simpler rooms, so that shrinking them shrinks the room.
type Source interface {
	// IntN returns a number from 0 to n-1.
	IntN(n int) int
}

// A Spec narrows the rooms that are drawn. What it leaves zero is drawn too.
type Spec struct {
	Shape      string // one of [Shapes]
	Rows, Cols int
}

// Shapes returns the names of the shapes.
func Shapes() []string {
	names := make([]string, len(shapes))
	for i, s := range shapes {
		names[i] = s.name
	}
	return names
}

// Rooms returns an endless sequence of rooms, the same for the same seed. Between
// shapes and variations of the records it works through every size and every
// answer, so that any 6,912 rooms in a row hold them all.
func Rooms(seed uint64) iter.Seq[room.Room] {
	return func(yield func(room.Room) bool) {
		const sides = room.MaxSize - room.MinSize + 1
		src := rand.New(rand.NewPCG(seed, 0))
		sizes, answers := src.Perm(sides*sides), src.Perm(vary.MaxAnswer)
		// The extremes come first.
		for i, extreme := range []int{0, sides - 1, sides * (sides - 1), sides*sides - 1} {
			j := slices.Index(sizes, extreme)
			sizes[i], sizes[j] = sizes[j], sizes[i]
		}
		shape := func(src vary.Source) room.Room { return Spec{}.draw(src) }
		others := []func(vary.Source) room.Room{shape, vary.Record, vary.Knot, shape, vary.Record}
		for i := 0; ; i++ {
			size, answer := sizes[i%len(sizes)], 1+answers[i%len(answers)]
			rooms := []room.Room{
				others[i%len(others)](src),
				vary.Sized(src, room.MinSize+size/sides, room.MinSize+size%sides),
				vary.WithAnswer(src, answer),
			}
			for _, r := range rooms {
				if !yield(r) {
					return
				}
			}
		}
	}
}

// Rooms is like the function [Rooms], for the rooms that s allows. It fails if
// there are none.
func (s Spec) Rooms(seed uint64) (iter.Seq[room.Room], error) {
	if s.Shape != "" && !slices.Contains(Shapes(), s.Shape) {
		return nil, fmt.Errorf("unknown shape %q, want one of: %s", s.Shape, strings.Join(Shapes(), ", "))
	}
	for _, n := range []int{s.Rows, s.Cols} {
		if n != 0 && (n < room.MinSize || n > room.MaxSize) {
			return nil, fmt.Errorf("a side of %d is out of range, want %d to %d", n, room.MinSize, room.MaxSize)
		}
	}
	if s == (Spec{}) {
		return Rooms(seed), nil
	}
	return s.rooms(seed), nil
}

func (s Spec) rooms(seed uint64) iter.Seq[room.Room] {
	return func(yield func(room.Room) bool) {
		src := rand.New(rand.NewPCG(seed, 0))
		for {
			if !yield(s.draw(src)) {
				return
			}
		}
	}
}

func (s Spec) draw(src Source) room.Room {
	c := canvas{src: src}
	c.rows, c.cols = drawSize(src)
	c.rows, c.cols = cmp.Or(s.Rows, c.rows), cmp.Or(s.Cols, c.cols)
	// A shape is written one way round, and transposed half the time.
	c.transposed = src.IntN(2) == 1
	if c.transposed {
		c.rows, c.cols = c.cols, c.rows
	}
	c.start = room.Pose{Row: drawPlace(src, c.rows), Col: drawPlace(src, c.cols), Heading: room.Heading(src.IntN(4))}
	drawShape(src, s.Shape).paint(&c)
	return c.room()
}

// drawSize favours what uniform sizes seldom give: tiny, largest and thinnest.
func drawSize(src Source) (rows, cols int) {
	between := func(lo, hi int) int { return lo + src.IntN(hi-lo+1) }
	const least, most = room.MinSize, room.MaxSize
	switch src.IntN(16) {
	case 0, 1, 2:
		return between(least, 8), between(least, 8)
	case 3, 4, 5:
		return between(5, 16), between(5, 16)
	case 6:
		side := between(least, most)
		return side, side
	case 7:
		thin := between(least, 5)
		if src.IntN(2) == 0 {
			return thin, most
		}
		return most, thin
	case 8, 9:
		return between(most-5, most), between(most-5, most)
	case 10:
		return most, most
	}
	return between(least, most), between(least, most)
}

// drawPlace returns an interior row or column, often the first or the last.
func drawPlace(src Source, side int) int {
	switch src.IntN(8) {
	case 0:
		return 1
	case 1:
		return side - 2
	}
	return 1 + src.IntN(side-2)
}
