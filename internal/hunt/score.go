package hunt

import (
	"github.com/cleanroom-oracle/cleanroom/internal/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/trial"
)

// score counts the fixed rooms of the plan that the solution passes, each in a
// fresh process. Once it has missed the full limit on any room, a room that
// misses a shorter deadline counts as failed.
func (h *hunt) score(result *judge.Result) error {
	rooms := h.Plan.Fixed()
	if result.Verdict == judge.Accepted {
		result.Score = &judge.Score{Passed: len(rooms), Of: len(rooms)}
		return nil
	}
	h.progress(Scoring, 0)
	attempts := func(yield func(trial.Attempt) bool) {
		for i, r := range rooms {
			if !yield(trial.Attempt{Room: r, Seed: h.Plan.Seed + uint64(i), Fresh: true}) {
				return
			}
		}
	}
	score, endless := judge.Score{Of: len(rooms)}, result.Verdict == judge.TimeLimit
	longerTries := 4 // that may be in vain
	for t, err := range h.runner.InOrder(attempts) {
		if err == nil && t.Unknown && (!endless || longerTries > 0) {
			if t.Wait = trial.Long; !endless {
				t.Wait = trial.Full
			}
			if t, err = h.runner.Once(t.Attempt); t.Failure() == judge.TimeLimit {
				endless, longerTries = true, longerTries-1
			}
		}
		if err != nil {
			return err
		}
		if t.Passed() {
			score.Passed++
		}
	}
	result.Score = &score
	return nil
}
