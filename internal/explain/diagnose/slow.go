package diagnose

import (
	"cmp"
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
)

// IsSlow reports whether a missed deadline is that of a program which is right, but slow.
func IsSlow(late trial.Trial, trials []trial.Trial) bool { return slowness(late, trials) != nil }

// slowness names a program that is right wherever it ends, and whose time climbs towards
// the limit as walks get longer. One that loops is quick wherever it does not.
func slowness(failure trial.Trial, trials []trial.Trial) []judge.Finding {
	passed := filter(trials, trial.Trial.Passed)
	onlyLate := every(trials, func(t trial.Trial) bool { return t.Passed() || t.Exceeded == judge.Time && t.Area() > trial.Small })
	if failure.Exceeded != judge.Time || !onlyLate || len(passed) == 0 {
		return nil
	}
	byTime := func(a, b trial.Trial) int { return cmp.Compare(a.Time, b.Time) }
	slowest := slices.MaxFunc(passed, byTime)
	halfAsLong := filter(passed, func(t trial.Trial) bool { return 2*moves(t) <= moves(slowest) && moves(slowest) <= 5*moves(t) })
	if len(halfAsLong) == 0 {
		return nil
	}
	half, starting := slices.MaxFunc(halfAsLong, byTime), slices.MinFunc(filter(passed, func(t trial.Trial) bool { return t.Fresh == slowest.Fresh }), byTime)
	if nearsLimit := slowest.Time-starting.Time >= failure.Deadline/10; !nearsLimit || slowest.Time < half.Time*3/2 {
		return nil
	}
	takes := func(t trial.Trial) message.Text {
		return message.Takes(message.Duration(t.Time), moves(t))
	}
	return finding(TooSlow, message.TooSlow(takes(half), takes(slowest)))
}
