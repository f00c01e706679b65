package design

import (
	"iter"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/decision"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A family is each slip under each of some flags. Its robots face north, and stand for those of all four
// headings: a room that catches one in any heading is used in all four directions, and so catches all.
type family []*wanted

// A wanted robot has a price, which is what it adds to the worth of a room that catches it.
type wanted struct {
	flagged
	price int
}

const firstPrice = 1000

func newFamily(flags ...condition) (f family) {
	for _, s := range decision.Slips() {
		if s.In.Heading != room.North {
			continue
		}
		for _, flag := range flags {
			f = append(f, &wanted{flagged{s, flag}, firstPrice})
		}
	}
	return f
}

// A quarry is the robots that are still to be caught, listed by the index of their decision.
type quarry struct {
	family
	byDecision [decision.Indexes][]int
}

// escaping returns the robots that none of the rooms catches.
func (f family) escaping(rooms ...room.Room) *quarry {
	q := newQuarry(f)
	for _, r := range rooms {
		var left family
		for i, result := range q.try(r) {
			if result != isCaught {
				left = append(left, q.family[i])
			}
		}
		q = newQuarry(left)
	}
	return q
}

func newQuarry(f family) *quarry {
	q := &quarry{family: f}
	for i, robot := range f {
		q.byDecision[robot.In.Index()] = append(q.byDecision[robot.In.Index()], i)
	}
	return q
}

// A firstSlip is the moment at which a robot of the quarry, turned to some heading, first leaves the rules.
type firstSlip struct {
	robot int
	at    *memory
}

// firstSlips yields them all for a room. Until then the robots walk alike, so that part is walked once.
func (q *quarry) firstSlips(r room.Room) iter.Seq[firstSlip] {
	return func(yield func(firstSlip) bool) {
		slipped := make([][4]bool, len(q.family)) // by heading
		for m := range byTheRules(r) {
			for _, i := range q.byDecision[northward(m.now).Index()] {
				if slipped[i][m.now.Heading] || !q.family[i].when(m) {
					continue
				}
				slipped[i][m.now.Heading] = true
				if !yield(firstSlip{i, m}) {
					return
				}
			}
		}
	}
}

// A result is what comes of a robot in a room, in the heading in which it fares worst.
type result uint8

const (
	keepsTheRules result = iota
	slipsUnseen
	isCaught
)

func (q *quarry) try(r room.Room) []result {
	results, want := make([]result, len(q.family)), fast.Count(r)
	for first := range q.firstSlips(r) {
		if results[first.robot] == isCaught {
			continue
		}
		turned := q.family[first.robot].flagged
		turned.In = first.at.now
		results[first.robot] = slipsUnseen
		if countFrom(*first.at, turned.choose) != want {
			results[first.robot] = isCaught
		}
	}
	return results
}

// worth adds up the prices of the robots that a room catches. One that slips unseen is a step towards that.
func (q *quarry) worth(r room.Room) (sum int) {
	for i, result := range q.try(r) {
		switch result {
		case isCaught:
			sum += q.family[i].price
		case slipsUnseen:
			sum += q.family[i].price / 20
		}
	}
	return sum
}

// promise is the worth that a room would have if it caught every robot that slips. That takes far less time to find.
func (q *quarry) promise(r room.Room) (sum int) {
	counted := make([]bool, len(q.family))
	for first := range q.firstSlips(r) {
		if !counted[first.robot] {
			sum += q.family[first.robot].price
		}
		counted[first.robot] = true
	}
	return sum
}
