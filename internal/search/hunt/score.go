package hunt

import (
	"slices"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
)

// Score counts the fixed rooms of the plan that the solution passes, each in a fresh process. The names are those
// of the rooms. No room is failed for a short deadline: one that misses it gets the full limit, or is left undecided.
func (h *Hunt) Score(names []string, pool *Pool) (*judge.Score, error) {
	rooms := h.cfg.Plan.Fixed()
	score := &judge.Score{Of: len(rooms)}
	if h.accepted {
		score.Passed = len(rooms)
		return score, nil
	}

	h.progress(message.Scoring)
	trials := slices.Collect(h.runner.InOrder(trial.Fresh(rooms, h.cfg.Plan.Seed, trial.Short)))
	if err := h.runner.Err(); err != nil {
		return nil, err
	}
	if err := pool.settle(h.runner.Fork(h.ctx), trials, h.cfg.Plan.Time); err != nil {
		return nil, err
	}

	for i, t := range trials {
		h.measure(t)
		if t.Exceeded != "" {
			h.gauge.stopped = true
		}
		switch {
		case t.Passed():
			score.Passed++
		case t.Unknown:
			score.Undecided = append(score.Undecided, names[i])
		default:
			score.Failed = append(score.Failed, judge.FailedCase{Name: names[i], Verdict: t.Verdict()})
		}
	}
	if score.Undecided != nil {
		atWorst := h.cfg.Limit * time.Duration(len(rooms)) / time.Duration(pool.Jobs)
		score.TimeToDecide = atWorst.Truncate(time.Minute) + time.Minute
	}
	return score, nil
}
