package design

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/rooms/decision"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// ForFlags returns n rooms to be used in their four directions. Each is the one found to catch most
// of the flagged robots that escape those before it, and some rooms that are given.
//
// The rarest decisions hardly ever come about by chance, so it builds upon some small rooms that hold them.
func ForFlags(seed uint64, n, tries int, given, small []room.Room) (rooms []room.Room) {
	const maxSide = 22
	rng := newRand(seed)
	draw := func() room.Room { return builtUpon(rng, small[rng.IntN(len(small))], maxSide) }
	q := newFamily(tunedFlags()...).withoutTheIdle(draw).escaping(given...)

	for range n {
		rough, exact := climb{rng, maxSide, q.promise}, climb{rng, maxSide, q.worth}
		promising := rough.from(rough.bestOf(tries/4, draw), tries, 4*firstPrice)
		// An exact try costs a walk for each robot that slips.
		exactTries := min(tries/10, tries*firstPrice/(1+promising.worth))
		best := exact.from(exact.rate(promising.room), exactTries, firstPrice)
		for i, result := range q.try(best.room) {
			if result == slipsUnseen { // as some always do
				q.family[i].price /= 2
			}
		}
		rooms = append(rooms, best.room)
		q = q.escaping(best.room)
	}
	return rooms
}

// withoutTheIdle leaves out the robots whose flag seems never to be up in their
// decision, though that is a common one. They would take most of the search's time.
func (f family) withoutTheIdle(draw func() room.Room) family {
	const rooms, common = 5000, 300
	var met [decision.Indexes]int
	q, slips := newQuarry(f), map[*wanted]bool{}
	for range rooms {
		r := draw()
		for _, d := range decision.Walk(r) {
			met[northward(d).Index()]++
		}
		for first := range q.firstSlips(r) {
			slips[f[first.robot]] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(f), func(w *wanted) bool {
		return !slips[w] && (met[w.In.Index()] >= common || w.In.Arrival == decision.Started)
	})
}
