package hunt

import (
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
)

// Score counts the fixed rooms of the plan that the solution passes, each in a fresh process.
// The names are those of the rooms.
func (h *Hunt) Score(names []string) (*judge.Score, error) {
	rooms := h.cfg.Plan.Fixed()
	score := &judge.Score{Of: len(rooms)}
	if h.accepted {
		score.Passed = len(rooms)
		return score, nil
	}

	h.progress(message.Scoring)
	chances := h.newSecondChances()
	for t := range h.runner.InOrder(trial.Fresh(rooms, h.cfg.Plan.Seed, trial.Short)) {
		if t.Unknown {
			t = chances.give(t)
		}
		h.measure(t)
		if t.Exceeded != "" {
			h.gauge.stopped = true
		}
		if t.Passed() {
			score.Passed++
		} else {
			name := names[score.Passed+len(score.Failed)]
			score.Failed = append(score.Failed, failedCase(name, t))
		}
	}
	if err := h.runner.Err(); err != nil {
		return nil, err
	}
	return score, nil
}

func failedCase(name string, t trial.Trial) judge.FailedCase {
	failed := judge.FailedCase{Name: name, Verdict: t.Verdict()}
	if t.Unknown {
		failed.StoppedAt = t.Deadline
	}
	return failed
}

// secondChances are for the rooms of a score that miss their short deadline. They get the full
// limit, until the solution has missed that. From then on they get less, and only a few more may miss.
type secondChances struct {
	runner     *trial.Runner
	wait       trial.Wait
	missesLeft int
}

func (h *Hunt) newSecondChances() *secondChances {
	c := &secondChances{runner: h.runner, wait: trial.Full, missesLeft: 4}
	if h.failure.Verdict() == judge.TimeLimit {
		c.wait = trial.Long
	}
	return c
}

// give returns the trial that is to count for a room which has missed its deadline.
func (c *secondChances) give(missed trial.Trial) trial.Trial {
	if c.missesLeft == 0 {
		return missed
	}
	attempt := missed.Attempt
	attempt.Wait = c.wait
	second, _ := c.runner.Once(attempt) // if it cannot be run, there is no score
	if second.Failure() == judge.TimeLimit {
		c.wait = trial.Long
		c.missesLeft--
	}
	return second
}
