package design

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/rooms/decision"
)

// A counter is a number that a program may keep.
type counter func(*memory) int

func (c counter) above(bounds ...int) (flags []condition) {
	for _, bound := range bounds {
		flags = append(flags, func(m *memory) bool { return c(m) > bound })
	}
	return flags
}

func (c counter) below(bounds ...int) (flags []condition) {
	for _, bound := range bounds {
		flags = append(flags, func(m *memory) bool { return c(m) < bound })
	}
	return flags
}

func (c counter) equals(values ...int) (flags []condition) {
	for _, value := range values {
		flags = append(flags, func(m *memory) bool { return c(m) == value })
	}
	return flags
}

// remainders returns a flag for each remainder by each divisor.
func (c counter) remainders(divisors ...int) (flags []condition) {
	for _, divisor := range divisors {
		for remainder := range divisor {
			flags = append(flags, func(m *memory) bool { return c(m)%divisor == remainder })
		}
	}
	return flags
}

// tunedFlags returns those for which [ForFlags] searches.
func tunedFlags() []condition {
	var (
		count      counter = func(m *memory) int { return m.Count }
		moves      counter = func(m *memory) int { return m.moves }
		reverses   counter = func(m *memory) int { return m.reverses }
		streak     counter = func(m *memory) int { return m.streak }
		timesMet   counter = func(m *memory) int { return m.timesMet(m.now) }
		visits     counter = (*memory).timesHere
		last       counter = func(m *memory) int { return int(m.last) }
		beforeLast counter = func(m *memory) int { return int(m.beforeLast) }
		diagonal   counter = func(m *memory) int { return m.Pose.Row + m.Pose.Col }
		toBorder   counter = (*memory).toBorder
		fromStart  counter = (*memory).fromStart
	)
	var moveActions []int
	for a := range decision.Stop {
		moveActions = append(moveActions, int(a))
	}
	flags := slices.Concat(
		count.remainders(2, 3, 5), count.above(10, 20, 40, 100, 200), count.below(6, 12),
		moves.remainders(2, 3),
		reverses.remainders(2), reverses.equals(0, 1, 2), reverses.above(5, 20),
		streak.equals(1, 2, 3), streak.above(4),
		timesMet.equals(0, 1, 2), timesMet.above(2),
		visits.equals(1, 2), visits.above(2),
		last.equals(moveActions...), beforeLast.equals(moveActions...),
		diagonal.remainders(2),
		toBorder.equals(1), toBorder.above(1),
		fromStart.equals(0), fromStart.above(0),
	)
	for side := range decision.Ahead + 1 {
		var sawThere counter = func(m *memory) int { return int(m.previous.Around[side]) }
		flags = append(flags, sawThere.equals(int(decision.Wall), int(decision.Dirty), int(decision.Clean))...)
	}
	return flags
}
