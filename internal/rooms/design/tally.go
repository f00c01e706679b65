package design

import (
	"math"
	"math/bits"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/decision"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// contexts are ways to tell one moment of a decision from another. The first tells none apart.
var contexts = [...]counter{
	func(*memory) int { return 0 },
	func(m *memory) int { return northward(m.previous).Index() },
	func(m *memory) int { return actions*int(m.beforeLast) + int(m.last) },
	func(m *memory) int { return min(m.streak, 6) },
	func(m *memory) int { return min(m.timesHere(), 4) },
	func(m *memory) int { return min(m.timesMet(m.now), 4) },
	func(m *memory) int { return bits.Len(uint(m.Count)) },
	func(m *memory) int { return bits.Len(uint(m.reverses)) },
	func(m *memory) int { return m.Count % 6 },
	func(m *memory) int { return min(m.toBorder(), 2) },
	func(m *memory) int { return min(m.fromStart(), 2) },
}

const (
	actions = int(decision.Stop) + 1
	// inOneHeading is more than the index of any decision that faces north, and than any value of a context.
	inOneHeading = decision.Indexes / 4
)

// A tally counts the moments in which each slip has shown, by context, decision and the context's value.
type tally [len(contexts)][inOneHeading][inOneHeading]entry

type entry struct {
	credit [actions]uint16
	worth  int32 // of one more moment
}

// The credit that a slip gets for a moment. Even if it would go unseen it gets some, as some always do.
const (
	ifUnseen   = 1
	ifExpected = 3
	ifShown    = 4
)

// credits are those of one moment, by action.
type credits [actions]uint16

// creditsIn gives none to an action that is no slip.
func creditsIn(d decision.Decision, credit func(decision.Action) uint16) (c credits) {
	for a := range decision.Stop + 1 {
		if a != d.Due() && d.Allows(a) {
			c[a] = credit(a)
		}
	}
	return c
}

func newTally() *tally {
	t := new(tally)
	for _, d := range decision.All() {
		least := creditsIn(d, func(decision.Action) uint16 { return ifUnseen })
		for context := range t {
			for value := range inOneHeading {
				e := &t[context][northward(d).Index()][value]
				*e = entry{}
				e.add(context, least)
			}
		}
	}
	return t
}

func (t *tally) clone() *tally { return new(*t) }

// worth returns what a moment would add, if all its slips showed.
func (t *tally) worth(m *memory) (sum int) {
	d := northward(m.now).Index()
	for context, valueOf := range contexts {
		sum += int(t[context][d][valueOf(m)].worth)
	}
	return sum
}

// expect adds a moment of a room that is not finished, so that nobody can tell yet which slips show.
func (t *tally) expect(m *memory) {
	t.add(m, creditsIn(m.now, func(decision.Action) uint16 { return ifExpected }))
}

// addRoom makes each slip once at each moment of a walk. It returns the worth of those that change the count.
func (t *tally) addRoom(r room.Room) (gain int) {
	want := fast.Count(r)
	for m := range byTheRules(r) {
		justNow := func(later *memory) bool { return later.moves == m.moves }
		gain += t.add(m, creditsIn(m.now, func(a decision.Action) uint16 {
			once := flagged{decision.Slip{In: m.now, Does: a}, justNow}
			if countFrom(*m, once.choose) == want {
				return ifUnseen
			}
			return ifShown
		}))
	}
	return gain
}

func (t *tally) add(m *memory, c credits) (gain int) {
	d := northward(m.now).Index()
	for context, valueOf := range contexts {
		gain += t[context][d][valueOf(m)].add(context, c)
	}
	return gain
}

func (e *entry) add(context int, c credits) (gain int) {
	e.worth = 0
	for a, credit := range c {
		if credit == 0 {
			continue
		}
		if credit == ifShown {
			gain += worthAfter(context, e.credit[a])
		}
		e.credit[a] = min(e.credit[a], math.MaxUint16-credit) + credit
		e.worth += int32(worthAfter(context, e.credit[a]))
	}
	return gain
}

// worthAfter returns the worth of a slip that has some credit. Once or twice is enough for any
// one value of a context. But a program may go by something else, so more moments are always better.
func worthAfter(context int, credit uint16) int {
	const scale = 2_000_000
	n := int(credit) + ifShown
	if context == 0 {
		return scale / n
	}
	return scale / (n * n)
}
