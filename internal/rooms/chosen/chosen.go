// Package chosen holds rooms for programs that go by more than the decision, such as a flag or a counter.
// Half have long walks that are full of rare decisions. The others were searched for what those still miss.
package chosen

import (
	_ "embed"
	"math/rand/v2"
	"sync"

	"github.com/cleanroom-oracle/cleanroom/internal/base/must"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/vary"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// To search for the rooms again: go test ./internal/rooms/chosen -run Search -update -timeout 0
//
//go:embed rooms.txt
var lines string

var stored = sync.OnceValue(func() []room.Room { return vary.InFourDirections(vary.Parse(lines)) })

// Rooms returns them, each in its four directions. A program may go by its row or column too, so
// the seed chooses about half of them to be moved south and east, often as far as they can go.
func Rooms(seed uint64) (rooms []room.Room) {
	rng := rand.New(rand.NewPCG(seed, 0))
	wallsBefore := func(side int) int {
		spare := room.MaxSize - side
		if rng.IntN(2) == 0 {
			return spare - rng.IntN(4)
		}
		return rng.IntN(spare + 1)
	}
	for _, r := range stored() {
		if rng.IntN(2) == 0 {
			r = must.Get(r.Pad(wallsBefore(r.Rows()), 0, 0, wallsBefore(r.Cols())))
		}
		rooms = append(rooms, r)
	}
	return rooms
}
