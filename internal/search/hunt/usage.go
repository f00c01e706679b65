package hunt

import (
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
)

// A gauge keeps the worst of those runs of the search and of the score that had a process of their own.
type gauge struct {
	worst        judge.Usage
	longest      trial.Attempt // of their walks
	longestMoves int
	hiddenPeak   bool // some run took too little memory for that to be measured
	stopped      bool // some room of the score was failed at a limit
}

func (h *Hunt) measure(t trial.Trial) {
	if h.cfg.Weighed != nil && t.Fresh && t.Exceeded == "" {
		h.gauge.add(t)
	}
}

func (g *gauge) add(t trial.Trial) {
	g.worst.Runs++
	g.worst.Time = max(g.worst.Time, t.Processor)
	g.worst.Memory = max(g.worst.Memory, t.Peak)
	if t.Peak == 0 {
		g.hiddenPeak = true
	}
	if moves := t.Moves(); moves >= g.longestMoves {
		g.longest, g.longestMoves = t.Attempt, moves
	}
}

// Usage returns the worst time and memory. A run that had to be stopped would have taken
// more than any, by who knows how much, so a solution with such a run has no figures.
func (h *Hunt) Usage() judge.Usage {
	failedAtALimit := h.failure != nil && h.failure.Exceeded != ""
	if failedAtALimit || h.gauge.stopped {
		return judge.Usage{}
	}
	worst := h.gauge.worst
	if h.gauge.hiddenPeak {
		longest := h.gauge.longest
		o, err := h.cfg.Weighed.Run(h.ctx, judge.Run{Room: longest.Room, Seed: longest.Seed, Deadline: h.cfg.Limit})
		if err == nil && o.Exceeded == "" && o.Peak > worst.Memory {
			worst.Memory, worst.OfLongestWalk = o.Peak, true
		}
	}
	return worst
}
