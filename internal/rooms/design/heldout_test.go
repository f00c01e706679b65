package design

import (
	"slices"
	"testing"
	"time"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/testenv"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/decision"
	"github.com/cleanroom-oracle/cleanroom/internal/search/hunt"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// No search knows of the robots in this file. Keep it so, or they measure nothing.

// A wrongRobot has one or more slips, which it makes while a flag is up.
type wrongRobot struct {
	slips []decision.Slip
	when  condition
}

func (w *wrongRobot) choose(m *memory) decision.Action {
	for _, s := range w.slips {
		if m.now == s.In && w.when(m) {
			return s.Does
		}
	}
	return m.now.Due()
}

func eachSlipUnder(flags ...condition) (robots []*wrongRobot) {
	for _, flag := range flags {
		for _, s := range decision.Slips() {
			robots = append(robots, &wrongRobot{[]decision.Slip{s}, flag})
		}
	}
	return robots
}

func withSeveralSlips() (robots []*wrongRobot) {
	rng, all := newRand(1), decision.Slips()
	always := func(*memory) bool { return true }
	for _, s := range all {
		opposite := s
		opposite.In.Heading = s.In.Heading.Right().Right()
		robots = append(robots,
			&wrongRobot{[]decision.Slip{s, opposite}, always},
			&wrongRobot{[]decision.Slip{s, all[rng.IntN(len(all))]}, always})
	}
	return robots
}

func withAFlag() []*wrongRobot {
	walls := func(d decision.Decision) (n int) {
		for _, cell := range d.Around {
			if cell == decision.Wall {
				n++
			}
		}
		return n
	}
	return eachSlipUnder(
		func(m *memory) bool { return m.moves > 0 && walls(m.previous) >= 2 },
		func(m *memory) bool { return m.moves > 1 && m.last != m.beforeLast },
		func(m *memory) bool { return m.last == decision.GoLeft || m.beforeLast == decision.GoLeft },
		func(m *memory) bool { return m.last != decision.GoAhead && m.beforeLast != decision.GoRight },
		func(m *memory) bool { return m.Pose.Heading == m.Room.Start().Heading.Left() },
		func(m *memory) bool { return m.Room.Start().Heading%2 == 1 },
		func(m *memory) bool { return m.Pose.Col < m.Room.Start().Col },
		func(m *memory) bool { return m.previous.Arrival == decision.MovedForward },
	)
}

func withACounter() []*wrongRobot {
	return eachSlipUnder(
		func(m *memory) bool { return m.turns%3 == 1 },
		func(m *memory) bool { return m.turns > 60 },
		func(m *memory) bool { return m.moves%4 == 1 },
		func(m *memory) bool { return m.moves >= 25 && m.moves < 128 },
		func(m *memory) bool { return m.Count%7 < 2 },
		func(m *memory) bool { return m.Count >= 128 },
		func(m *memory) bool { return m.reverses%4 >= 2 },
		func(m *memory) bool { return 3*m.reverses > m.Count },
		func(m *memory) bool { return m.streak%2 == 0 },
		func(m *memory) bool { return m.timesMet(m.now)%2 == 1 },
	)
}

// armedByAnother slips only once it has met one other decision.
func armedByAnother() (robots []*wrongRobot) {
	rng, all := newRand(2), decision.All()
	for _, s := range slices.Repeat(decision.Slips(), 3) {
		arming := all[rng.IntN(len(all))]
		robots = append(robots, &wrongRobot{[]decision.Slip{s}, func(m *memory) bool { return m.timesMet(arming) > 0 }})
	}
	return robots
}

func inSomePlaces() []*wrongRobot {
	return eachSlipUnder(
		func(m *memory) bool { return m.Pose.Row%3 == 0 },
		func(m *memory) bool { return m.Pose.Col >= 20 },
		func(m *memory) bool { return m.Pose.Row < 6 },
		func(m *memory) bool { return m.Room.Cols() > m.Room.Rows() },
	)
}

// caughtIn returns the robots that fail in some room.
func caughtIn(rooms []room.Room, robots []*wrongRobot) map[*wrongRobot]bool {
	var waiting [decision.Indexes][]*wrongRobot
	for _, w := range robots {
		for _, s := range w.slips {
			waiting[s.In.Index()] = append(waiting[s.In.Index()], w)
		}
	}
	caught := map[*wrongRobot]bool{}
	for _, r := range rooms {
		want, tried := fast.Count(r), map[*wrongRobot]bool{}
		for m := range byTheRules(r) {
			waiting[m.now.Index()] = slices.DeleteFunc(waiting[m.now.Index()], func(w *wrongRobot) bool {
				if !w.when(m) || tried[w] {
					return false
				}
				tried[w] = true
				if countFrom(*m, w.choose) != want {
					caught[w] = true
				}
				return caught[w]
			})
		}
	}
	return caught
}

// Many of the robots are never wrong, so only those count that fail in a large pool of rooms which were not designed.
func TestTheDefaultCheckCatchesRobotsThatItWasNotTunedTo(t *testing.T) {
	testenv.Slow(t)
	rng := newRand(3)
	var pool []room.Room
	for r := range gen.Rooms(3) {
		pool = append(pool, r)
		if len(pool) == 2000 {
			break
		}
	}
	for range 20_000 {
		pool = append(pool, scattered(rng, 16))
	}
	plan := hunt.Plan{Corpus: corpus.Rooms(corpus.BuiltIn()), Seed: 1, Cases: hunt.DefaultCases}
	check := slices.Collect(plan.Rooms(time.Now(), time.Millisecond))

	for _, family := range []struct {
		name    string
		robots  []*wrongRobot
		percent int
	}{
		{"two slips", withSeveralSlips(), 100},
		{"a flag", withAFlag(), 97},
		{"a counter", withACounter(), 97},
		{"armed by another decision", armedByAnother(), 90},
		{"in some places", inSomePlaces(), 97},
	} {
		wrong, caught, both := caughtIn(pool, family.robots), caughtIn(check, family.robots), 0
		for w := range wrong {
			if caught[w] {
				both++
			}
		}
		t.Logf("%s: %d of %d, %.1f%%", family.name, both, len(wrong), 100*float64(both)/float64(len(wrong)))
		if 100*both < family.percent*len(wrong) {
			t.Errorf("%s: want %d%%", family.name, family.percent)
		}
	}
}
