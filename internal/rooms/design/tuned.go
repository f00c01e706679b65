package design

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/rooms/decision"
)

// A counter is a number that a program may keep.
type counter func(*Memory) int

func (c counter) above(bounds ...int) (flags []Flag) {
	for _, bound := range bounds {
		flags = append(flags, func(m *Memory) bool { return c(m) > bound })
	}
	return flags
}

func (c counter) below(bounds ...int) (flags []Flag) {
	for _, bound := range bounds {
		flags = append(flags, func(m *Memory) bool { return c(m) < bound })
	}
	return flags
}

func (c counter) equals(values ...int) (flags []Flag) {
	for _, value := range values {
		flags = append(flags, func(m *Memory) bool { return c(m) == value })
	}
	return flags
}

// remainders returns a flag for each remainder by each divisor.
func (c counter) remainders(divisors ...int) (flags []Flag) {
	for _, divisor := range divisors {
		for remainder := range divisor {
			flags = append(flags, func(m *Memory) bool { return c(m)%divisor == remainder })
		}
	}
	return flags
}

// tunedFlags returns those for which [ForFlags] searches.
func tunedFlags() []Flag {
	var (
		count      counter = func(m *Memory) int { return m.Count }
		moves      counter = func(m *Memory) int { return m.Moves }
		reverses   counter = func(m *Memory) int { return m.Reverses }
		streak     counter = func(m *Memory) int { return m.Streak }
		timesMet   counter = func(m *Memory) int { return m.TimesMet(m.Now) }
		visits     counter = (*Memory).Visits
		last       counter = func(m *Memory) int { return int(m.Last) }
		beforeLast counter = func(m *Memory) int { return int(m.BeforeLast) }
		diagonal   counter = func(m *Memory) int { return m.Pose.Row + m.Pose.Col }
		toBorder   counter = (*Memory).toBorder
		fromStart  counter = (*Memory).fromStart
	)
	moveActions := []int{int(decision.GoLeft), int(decision.GoBehind), int(decision.GoRight), int(decision.GoAhead), int(decision.BackUp)}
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
		var sawThere counter = func(m *Memory) int { return int(m.Previous.Around[side]) }
		flags = append(flags, sawThere.equals(int(decision.Wall), int(decision.Dirty), int(decision.Clean))...)
	}
	return flags
}
