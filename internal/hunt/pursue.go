package hunt

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/message"
	"github.com/cleanroom-oracle/cleanroom/internal/shrink"
	"github.com/cleanroom-oracle/cleanroom/internal/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A failure is the best trial so far that condemns the solution, if there is one.
type failure struct {
	trial.Trial
	minimal bool
}

// shrinkingShare is how much of the budget shrinking may spend. Diagnosis has the rest.
const shrinkingShare = 0.5

// pursue confirms and shrinks what may be a failure. Each trial that condemns
// the solution goes into found at once, where no later error can lose it.
func (h *hunt) pursue(suspect trial.Trial, found *failure) error {
	keep := func(t trial.Trial, minimal bool) {
		if t.Condemns() {
			*found = failure{t, minimal}
		}
	}
	keep(suspect, false)
	from, err := h.confirm(suspect)
	keep(from, false)

	for round := 0; err == nil && from.Failed() && !h.Plan.Only && !h.runner.Wavered(); round++ {
		h.progress(Shrinking, 0)
		warm := h.runner.IsWarm()
		best, minimal, shrinkErr := shrink.Room(h.runner, from, trial.Trial.Failed, shrinkingShare)
		if keep(best, minimal); best.Condemns() || shrinkErr != nil {
			return shrinkErr
		}
		// A missed deadline is confirmed only now, and once, as that takes the full limit.
		h.progress(Confirming, 0)
		final, err := h.runner.Once(trial.Attempt{Room: best.Room, Seed: best.Seed, Fresh: true, Wait: trial.Full})
		if keep(final, minimal && warm == h.runner.IsWarm()); err != nil || final.Failed() {
			return err
		}
		h.excuse(best, final)
		if found.Condemns() && round == 2 {
			return nil
		} else if from = found.Trial; !found.Condemns() {
			return h.pursueAnother(found)
		}
	}
	if err == nil && found.Condemns() && h.runner.Wavered() && !h.Plan.Only {
		return h.shrinkFlaky(found)
	}
	return err
}

// shrinkFlaky gives the tiniest rooms many chances, since one pass says nothing of such a program.
func (h *hunt) shrinkFlaky(found *failure) error {
	const rounds, share = 4, 0.3
	tiny := slices.DeleteFunc(slices.Collect(shrink.Tiniest()), func(r room.Room) bool { return trial.Area(r) >= found.Area() })
	var attempts []trial.Attempt
	for i, r := range slices.Repeat(tiny, rounds) {
		attempts = append(attempts, trial.Attempt{Room: r, Seed: h.Plan.Seed + uint64(i), Fresh: true, Wait: trial.Full})
	}
	h.progress(Shrinking, 0)
	for t, err := range h.runner.TryEach(slices.Values(attempts), share) {
		if err != nil {
			return err
		} else if t.Condemns() {
			found.Trial = t
			break
		}
	}
	return nil
}

// pursueAnother takes up a failure that shrinking passed by on its way to a false alarm.
func (h *hunt) pursueAnother(found *failure) error {
	evidence := h.runner.Evidence()
	if i := slices.IndexFunc(evidence, trial.Trial.Failed); i >= 0 {
		return h.pursue(evidence[i], found)
	}
	return nil
}

// confirm runs a suspect room a second time, and returns the trial to go on from.
func (h *hunt) confirm(suspect trial.Trial) (trial.Trial, error) {
	h.progress(Confirming, 0)
	// If the first run was fresh, the second shows whether the host can be used for shrinking.
	a := trial.Attempt{Room: suspect.Room, Seed: suspect.Seed, Fresh: !suspect.Condemns() || h.Plan.Only, Wait: trial.Full}
	if suspect.Failure() == judge.TimeLimit || !a.Fresh {
		a.Wait = trial.Long
	}
	again, err := h.runner.Once(a)
	if suspect.Condemns() || err != nil {
		return suspect, err
	} else if again.Failed() {
		return again, nil
	}

	// Either the machine or the host faltered, or the solution fails only now and then.
	if merelySlow := suspect.Unknown && again.Time > suspect.Deadline/2; !merelySlow && h.alarms == 0 {
		const times, share = 1000, 0.08
		a.Wait = trial.Full
		for t, err := range h.runner.TryEach(trial.Repeat(a, times), share) {
			if err != nil || t.Failed() {
				return t, err
			}
		}
	}
	h.excuse(suspect, again)
	return again, nil
}

// excuse notes a false alarm. A host that raises several is given up.
func (h *hunt) excuse(alarm, passed trial.Trial) {
	const tolerated = 2
	if h.alarms++; alarm.Unknown {
		h.runner.Excuse(alarm, passed)
	}
	if !alarm.Fresh && (!alarm.Unknown || h.alarms > tolerated && passed.Time < alarm.Deadline) {
		h.runner.GoCold(message.DiffersWarm)
	}
}
