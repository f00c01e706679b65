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
	return rapid.Custom(func(t *rapid.T) room.Room { return gen.Draw(source{t}) })
}

type source struct{ t *rapid.T }

var coin = rapid.Bool()

// IntN builds a choice from coin flips. Rapid's own integers lean so small
// that large rooms and long walks would hardly ever be drawn.
func (s source) IntN(n int) int {
	flips, fraction := bits.Len(uint(n-1)), 0
	for range flips {
		fraction <<= 1
		if coin.Draw(s.t, "bit") {
			fraction++
		}
	}
	return fraction * n >> flips
}
