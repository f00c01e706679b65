package hunt

import (
	"slices"
	"sync"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
)

// Score counts the fixed rooms of the plan that the solution passes, each in a fresh process. The names are those
// of the rooms. No room is failed for a short deadline: one that misses it is run again with the full limit.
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
	if err := pool.settle(h.runner.Fork(h.ctx), trials); err != nil {
		return nil, err
	}

	for i, t := range trials {
		h.measure(t)
		if t.Exceeded != "" {
			h.gauge.stopped = true
		}
		if t.Passed() {
			score.Passed++
		} else {
			score.Failed = append(score.Failed, judge.FailedCase{Name: names[i], Verdict: t.Verdict()})
		}
	}
	return score, nil
}

// A Pool is all the jobs of a check, which it lends to one solution at a time. Nothing tells an endless run from
// a slow one but to wait, so what keeps an endless program's score affordable is that its rooms wait side by side.
type Pool struct {
	Jobs     int
	Progress func(message.Text) // may be nil

	lent sync.Mutex
}

// sleepersPerJob is how many runs that are asleep may share a job. Should they
// all wake, they are only delayed, as waiting for a processor is not counted.
const sleepersPerJob = 8

// settle replaces each trial that was cut short by one that has had the full limit.
func (p *Pool) settle(r *trial.Runner, trials []trial.Trial) error {
	var asleep, busy []*trial.Trial
	for i, t := range trials {
		if t.Unknown && t.Exceeded == judge.Sleep {
			asleep = append(asleep, &trials[i])
		} else if t.Unknown {
			busy = append(busy, &trials[i])
		}
	}
	if len(asleep)+len(busy) == 0 {
		return nil
	}
	p.lent.Lock()
	defer p.lent.Unlock()
	p.runAgain(r, asleep, p.Jobs*sleepersPerJob)
	p.runAgain(r, busy, p.Jobs)
	return r.Err()
}

func (p *Pool) runAgain(r *trial.Runner, trials []*trial.Trial, atOnce int) {
	var attempts []trial.Attempt
	for _, t := range trials {
		attempt := t.Attempt
		attempt.Wait = trial.Full
		attempts = append(attempts, attempt)
	}
	r.Jobs = atOnce
	done := 0
	for t := range r.InOrder(slices.Values(attempts)) {
		*trials[done] = t
		done++
		if p.Progress != nil {
			p.Progress(message.WaitingOut(done, len(trials)))
		}
	}
}
