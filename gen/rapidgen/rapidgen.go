// Package rapidgen draws rooms in [rapid] properties. It stands apart from
// package gen because importing rapid registers global flags.
package rapidgen

import (
	"math/bits"

	"pgregory.net/rapid"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// Room returns a generator of rooms of every shape and size. They shrink
// towards the open 3×3 room.
func Room() *rapid.Generator[room.Room] {
	return rapid.Custom(func(t *rapid.T) room.Room {
		rows, cols := bound(t), bound(t)
		src := &source{t: t}
		r := gen.Draw(src)
		for src.flips < leastFlips {
			src.flip()
		}
		return crop(r, rows, cols)
	})
}

// leastFlips is enough for a small shape. Rapid never shrinks to more choices than
// it has made, so a room that takes fewer could not give way to one.
const leastFlips = 64

var part = rapid.Uint32()

// bound is seldom less than a side. But rapid can lower it step by step, whereas
// a smaller choice of any other kind gives a different room altogether.
func bound(t *rapid.T) int {
	sum := uint64(room.MinSize)
	for range 4 {
		sum += uint64(part.Draw(t, "bound"))
	}
	return int(min(sum, room.MaxSize))
}

// crop cuts a room down to at most a size: from the south and east, as far as the start allows.
func crop(r room.Room, rows, cols int) room.Room {
	tall, wide := max(0, r.Rows()-rows), max(0, r.Cols()-cols)
	south, east := min(tall, r.Rows()-2-r.Start().Row), min(wide, r.Cols()-2-r.Start().Col)
	cropped, err := r.Pad(south-tall, -east, -south, east-wide)
	if err != nil {
		panic("rapidgen: " + err.Error())
	}
	return cropped
}

type source struct {
	t     *rapid.T
	flips int
}

var coin = rapid.Bool()

func (s *source) flip() bool {
	s.flips++
	return coin.Draw(s.t, "bit")
}

// IntN builds a choice from coin flips. Rapid's own integers lean so small
// that large rooms and long walks would hardly ever be drawn.
func (s *source) IntN(n int) int {
	flips, fraction := bits.Len(uint(n-1)), 0
	for range flips {
		fraction <<= 1
		if s.flip() {
			fraction++
		}
	}
	return fraction * n >> flips
}
