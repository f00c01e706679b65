package gen_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/cleanroom-oracle/cleanroom"
	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/gen/rapidgen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/testenv"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/vary"
	"github.com/cleanroom-oracle/cleanroom/internal/search/hunt"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A moment is a textbook solver about to look round.
type moment struct {
	room.Pose
	moves, reverses, retreat, visits int
}

// A rareFault is right nearly everywhere. Any of its parts may be nil.
type rareFault struct {
	name      string
	skipsLeft func(moment) bool
	stops     func(moment) bool // in place of a reverse
	miscounts func(r room.Room, count int) bool
}

func (f rareFault) solve(r room.Room) int {
	var visits [room.MaxSize][room.MaxSize]int
	m, count := moment{Pose: r.Start()}, 1
	for {
		visits[m.Row][m.Col]++
		m.visits = visits[m.Row][m.Col]
		next, found := m.Pose, false
		for turn := 0; turn < 4 && !found; turn++ {
			next = next.Left()
			to := next.Ahead()
			found = !r.IsWall(to.Row, to.Col) && visits[to.Row][to.Col] == 0 && (turn > 0 || f.skipsLeft == nil || !f.skipsLeft(m))
		}
		switch behind := m.Behind(); {
		case found:
			m.Pose, m.retreat, count = next.Ahead(), 0, count+1
		case !r.IsWall(behind.Row, behind.Col) && (f.stops == nil || !f.stops(m)):
			m.Pose, m.retreat, m.reverses = behind, m.retreat+1, m.reverses+1
		case f.miscounts != nil && f.miscounts(r, count):
			return count + 1
		default:
			return count
		}
		m.moves++
	}
}

// rareFaults are each tied to one cell and heading, one row, one size, one answer, or a guard.
func rareFaults() (all []rareFault) {
	rng := rand.New(rand.NewPCG(14503, 0))
	for range 20 {
		// The robot cannot come to the edge of the largest room from outside it.
		at := func() room.Pose {
			return room.Pose{Row: 2 + rng.IntN(46), Col: 2 + rng.IntN(46), Heading: room.Heading(rng.IntN(4))}
		}
		a, b := at(), at()
		all = append(all,
			rareFault{name: fmt.Sprint("skips the left at ", a), skipsLeft: func(m moment) bool { return m.Pose == a }},
			rareFault{name: fmt.Sprint("does not reverse at ", b), stops: func(m moment) bool { return m.Pose == b }})
	}
	for range 10 {
		row, heading, rows, cols, answer := 2+rng.IntN(46), room.Heading(rng.IntN(4)), 3+rng.IntN(48), 3+rng.IntN(48), 1+rng.IntN(vary.MaxAnswer)
		all = append(all,
			rareFault{name: fmt.Sprintf("does not reverse a third time in row %d facing %v", row, heading), stops: func(m moment) bool { return m.Row == row && m.Heading == heading && m.retreat == 2 }},
			rareFault{name: fmt.Sprintf("miscounts at %d×%d", rows, cols), miscounts: func(r room.Room, _ int) bool { return r.Rows() == rows && r.Cols() == cols }},
			rareFault{name: fmt.Sprint("miscounts ", answer), miscounts: func(_ room.Room, count int) bool { return count == answer }})
	}
	guard := func(name string, of func(moment) int, bounds ...int) {
		for _, bound := range bounds {
			all = append(all, rareFault{name: fmt.Sprintf("gives up after %d %s", bound, name), stops: func(m moment) bool { return of(m) > bound }})
		}
	}
	guard("moves", func(m moment) int { return m.moves }, 3500, 4096, 4800)
	guard("reverses", func(m moment) int { return m.reverses }, 2048, 2500, 3000)
	guard("reverses in a row", func(m moment) int { return m.retreat }, 32, 43)
	guard("visits", func(m moment) int { return m.visits }, 5, 7)
	return all
}

// Each route is given as many rooms as it gets through on a slow machine: Check
// in two seconds, and the fuzzer in a third of its fifteen.
func TestRareFaultsAreCaught(t *testing.T) {
	testenv.Slow(t)
	builtIn := corpus.Rooms(corpus.BuiltIn())
	planned := func(cases int, cost time.Duration) []room.Room {
		return slices.Collect(hunt.Plan{Corpus: builtIn, Seed: 1, Cases: cases}.Rooms(time.Now(), cost))
	}
	var fuzzed, drawn []room.Room
	for i := range 15_000 {
		fuzzed = append(fuzzed, corpus.FuzzRoom(fmt.Append([]byte(vary.Mark), i)))
	}
	for seed := range 100 {
		drawn = append(drawn, rapidgen.Room().Example(seed))
	}
	faults := rareFaults()
	for _, route := range []struct {
		name    string
		rooms   []room.Room
		percent int
	}{
		{"the corpus", builtIn, 30},
		{"the command", planned(hunt.DefaultCases, time.Millisecond), 60},
		{"Check", planned(14_500, 0), 95},
		{"Fuzz", fuzzed, 90},
		{"rapid", drawn, 70},
	} {
		var missed []string
		for _, f := range faults {
			if !slices.ContainsFunc(route.rooms, func(r room.Room) bool { return f.solve(r) != fast.Count(r) }) {
				missed = append(missed, f.name)
			}
		}
		caught := len(faults) - len(missed)
		t.Logf("%s: %d of %d", route.name, caught, len(faults))
		if 100*caught < route.percent*len(faults) {
			t.Errorf("%s: want %d%%; missed %q", route.name, route.percent, missed)
		}
	}
}

func TestTheBatterysSolverIsOtherwiseRight(t *testing.T) {
	if err := cleanroom.Check(rareFault{}.solve, cleanroom.Cases(500)); err != nil {
		t.Error(err)
	}
}
