package design

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/room"
)

// ForSlips returns small rooms that, each in its four directions, catch every slip. The smallest come first.
func ForSlips(seed uint64) []room.Room {
	// No fewer than 15 could do, since the robot has so many starts in
	// which it can slip. With 16, the search goes on for minutes.
	const n, maxSide = 18, 10
	rng := newRand(seed)
	draw := func() room.Room { return scattered(rng, maxSide) }
	slips := newFamily(func(*memory) bool { return true })

	// Each room in turn is changed to catch what the others miss. The price of what all miss goes up.
	rooms := make([]room.Room, n)
	for i := 0; len(slips.escaping(rooms...).family) > 0; i = (i + 1) % n {
		c := climb{rng, maxSide, slips.escaping(without(rooms, i)...).worth}
		rooms[i] = better(c.from(c.rate(rooms[i]), 2000, firstPrice), c.from(c.bestOf(200, draw), 2000, firstPrice)).room
		for _, robot := range slips.escaping(rooms...).family {
			robot.price += firstPrice / 2
		}
	}

	// Then each is made as small as it can be without letting one go.
	for i := range rooms {
		own := slips.escaping(without(rooms, i)...)
		c := climb{rng, maxSide, func(r room.Room) int { return -area(r) - firstPrice*len(own.escaping(r).family) }}
		rooms[i] = c.from(c.rate(rooms[i]), 10_000, maxSide).room
	}
	slices.SortStableFunc(rooms, func(a, b room.Room) int { return area(a) - area(b) })
	return rooms
}

func without(rooms []room.Room, i int) []room.Room { return slices.Concat(rooms[:i], rooms[i+1:]) }
