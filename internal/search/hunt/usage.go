package hunt

import (
	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
)

// A gauge keeps the worst of the runs of the search and of the score that had a process of their own.
type gauge struct {
	worst        judge.Usage
	longest      trial.Attempt // of their walks
	longestMoves int
	hiddenPeak   bool // some run took too little memory for that to be measured
	stopped      bool // some room of the score was failed at a limit
}

func (h *hunt) measure(t trial.Trial) {
	if h.Weighed == nil || !t.Fresh || t.Exceeded != "" {
		return
	}
	g := &h.gauge
	g.worst.Runs++
	g.worst.Time, g.worst.Memory = max(g.worst.Time, t.Processor), max(g.worst.Memory, t.Peak)
	g.hiddenPeak = g.hiddenPeak || t.Peak == 0
	if moves := fast.Run(t.Room).Moves(); moves >= g.longestMoves {
		g.longest, g.longestMoves = t.Attempt, moves
	}
}

// usage returns the worst time and memory. A run that had to be stopped would have taken more
// than any, by who knows how much, so a result with one has no figures.
func (h *hunt) usage(r judge.Result) judge.Usage {
	if r.Counterexample != nil && r.Counterexample.Outcome.Exceeded != "" || h.gauge.stopped {
		return judge.Usage{}
	}
	worst := h.gauge.worst
	if h.gauge.hiddenPeak {
		o, err := h.Weighed.Run(h.ctx, judge.Run{Room: h.gauge.longest.Room, Seed: h.gauge.longest.Seed, Deadline: h.Limit})
		if err == nil && o.Exceeded == "" && o.Peak > worst.Memory {
			worst.Memory, worst.OfLongestWalk = o.Peak, true
		}
	}
	return worst
}
