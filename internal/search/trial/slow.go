package trial

import (
	"cmp"
	"slices"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
)

// A Slowdown is two passed trials that show a program's time to climb with the length of the walk.
type Slowdown struct {
	Half    Trial // whose walk is at most half as long as the other's
	Slowest Trial
}

// FindSlowdown reports whether a missed deadline is that of a program which is right wherever it ends,
// and whose time climbs towards the deadline as walks get longer. One that loops is quick wherever it does not.
func FindSlowdown(missed Trial, trials []Trial) (_ Slowdown, found bool) {
	if missed.Exceeded != judge.Time {
		return Slowdown{}, false
	}
	var passed []Trial
	for _, t := range trials {
		if t.Passed() {
			passed = append(passed, t)
		} else if t.Exceeded != judge.Time || t.Area() <= Small {
			return Slowdown{}, false
		}
	}
	if len(passed) == 0 {
		return Slowdown{}, false
	}

	slowest := slices.MaxFunc(passed, byTime)
	longWalk, startUp := slowest.Moves(), slowest.Time
	var halfAsLong []Trial
	for _, t := range passed {
		if walk := t.Moves(); 2*walk <= longWalk && longWalk <= 5*walk {
			halfAsLong = append(halfAsLong, t)
		}
		if t.Fresh == slowest.Fresh {
			startUp = min(startUp, t.Time)
		}
	}
	if len(halfAsLong) == 0 {
		return Slowdown{}, false
	}

	half := slices.MaxFunc(halfAsLong, byTime)
	climbs := slowest.Time >= half.Time*3/2
	nearsDeadline := slowest.Time-startUp >= missed.Deadline/10
	return Slowdown{half, slowest}, climbs && nearsDeadline
}

// IsSlow reports whether [FindSlowdown] finds one in the runner's evidence.
func (r *Runner) IsSlow(missed Trial) bool {
	_, found := FindSlowdown(missed, r.Evidence())
	return found
}

// Moves returns how many the rules make in the room.
func (t Trial) Moves() int { return fast.Run(t.Room).Moves() }

func byTime(a, b Trial) int { return cmp.Compare(a.Time, b.Time) }
