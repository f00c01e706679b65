package hunt

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
)

// score counts the fixed rooms of the plan that the solution passes, each in a
// fresh process. A room that misses its short deadline gets the full limit, until
// the solution has missed that. From then on only a few rooms get a second try.
func (h *hunt) score(verdict judge.Verdict) (*judge.Score, error) {
	rooms := h.Plan.Fixed()
	if verdict == judge.Accepted {
		return &judge.Score{Passed: len(rooms), Of: len(rooms)}, nil
	}
	h.progress(message.Scoring)
	score, secondWait, missesLeft := &judge.Score{Of: len(rooms)}, trial.Full, 4
	if verdict == judge.TimeLimit {
		secondWait = trial.Long
	}
	for t := range h.runner.InOrder(slices.Values(trial.FreshAttempts(rooms, h.Plan.Seed, trial.Short))) {
		if t.Unknown && missesLeft > 0 {
			t.Wait = secondWait
			if t, _ = h.runner.Once(t.Attempt); t.Failure() == judge.TimeLimit {
				secondWait, missesLeft = trial.Long, missesLeft-1
			}
		}
		h.measure(t)
		if h.gauge.stopped = h.gauge.stopped || t.Exceeded != ""; t.Passed() {
			score.Passed++
			continue
		}
		failed := judge.FailedCase{Name: h.Score[score.Passed+len(score.Failed)], Verdict: t.Verdict()}
		if t.Unknown {
			failed.StoppedAt = t.Deadline
		}
		score.Failed = append(score.Failed, failed)
	}
	if err := h.runner.Err(); err != nil {
		return nil, err
	}
	return score, nil
}
