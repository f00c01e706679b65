package hunt_test

import (
	"testing"
	"time"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/search/fake"
)

// taking is right, and takes a microsecond and a byte for each move. As with a real process, a small peak is hidden.
func taking(hiddenBelow int64, change func(judge.Run, *judge.Outcome)) judge.Func {
	return func(run judge.Run) (judge.Outcome, error) {
		o, moves := fake.Right(run.Room), fast.Run(run.Room).Moves()
		o.Processor = time.Duration(moves) * time.Microsecond
		if int64(moves) >= hiddenBelow {
			o.Peak = int64(moves)
		}
		change(run, &o)
		return o, nil
	}
}

func TestUsageIsOfWhatWasTrulyMeasured(t *testing.T) {
	const never = 1 << 20
	longest := 0
	for _, r := range config(nil).Plan.Corpus {
		longest = max(longest, fast.Run(r).Moves())
	}
	worst, peak := time.Duration(longest)*time.Microsecond, int64(longest)
	asItIs := func(judge.Run, *judge.Outcome) {}
	scales := taking(0, asItIs)
	for why, c := range map[string]struct {
		fresh, warm, weighed judge.Solution
		want                 judge.Usage
	}{
		"a large program":                {taking(0, asItIs), nil, scales, judge.Usage{Runs: len(names), Time: worst, Memory: peak}},
		"a small one":                    {taking(never, asItIs), nil, scales, judge.Usage{Runs: len(names), Time: worst, Memory: peak, OfLongestWalk: true}},
		"one that cannot be weighed":     {taking(never, asItIs), nil, taking(never, asItIs), judge.Usage{Runs: len(names), Time: worst}},
		"a host is no measure":           {taking(0, asItIs), taking(0, func(_ judge.Run, o *judge.Outcome) { o.Processor, o.Peak = time.Hour, never }), scales, judge.Usage{Runs: 3, Time: worst, Memory: peak}},
		"a wrong answer is measured too": {taking(0, func(_ judge.Run, o *judge.Outcome) { o.Output = "0" }), nil, scales, judge.Usage{Runs: 1 + len(names), Time: worst, Memory: peak}},
		"a room of the score is stopped": {taking(0, func(run judge.Run, o *judge.Outcome) {
			o.Output = "0"
			if area(run.Room) == 2500 {
				o.Exceeded = judge.Memory
			}
		}), nil, scales, judge.Usage{}},
	} {
		cfg := config(c.fresh)
		cfg.Warm, cfg.Weighed, cfg.Plan.Cases = c.warm, c.weighed, len(names)
		h := hunted(t, cfg)
		scored(t, h)
		if got := h.Usage(); got != c.want {
			t.Errorf("%s: got %+v, want %+v", why, got, c.want)
		}
	}
}
