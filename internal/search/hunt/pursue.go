package hunt

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/diagnose"
	"github.com/cleanroom-oracle/cleanroom/internal/search/shrink"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// keep makes a trial the failure to report, if it is a confirmed one. It does so
// at once, where no later error can lose it.
func (h *hunt) keep(t trial.Trial, minimal bool) bool {
	if t.IsConfirmedFailure() {
		h.found = &diagnose.Evidence{Failure: t, Minimal: minimal, Flaky: h.runner.IsFlaky(), Source: h.Source}
	}
	return t.IsConfirmedFailure()
}

// pursue confirms and shrinks what may be a failure.
func (h *hunt) pursue(suspect trial.Trial) {
	h.keep(suspect, false)
	from, stillFails := h.confirm(suspect)
	if !stillFails {
		return
	}
	// For a program that is merely slow, a smaller room would fail only by a hair, and cost the limit to try.
	if h.keep(from, false); h.Plan.Only || from.IsConfirmedFailure() && diagnose.IsSlow(from, h.runner.Evidence()) {
		return
	}
	const rounds = 3 // of shrinking that may each end in a false alarm
	for range rounds {
		if h.runner.IsFlaky() && h.found != nil {
			h.shrinkFlaky()
			return
		} else if h.shrink(from, trial.Trial.Failed) {
			return
		} else if h.found == nil {
			// Shrinking may have passed a true failure by, on its way to the false alarm.
			evidence := h.runner.Evidence()
			if i := slices.IndexFunc(evidence, trial.Trial.Failed); i >= 0 {
				h.pursue(evidence[i])
			}
			return
		}
		from = h.found.Failure
	}
}

// confirm runs a suspect room a second time, and returns the failure to go on from, if there is one.
func (h *hunt) confirm(suspect trial.Trial) (_ trial.Trial, stillFails bool) {
	h.progress(message.Confirming)
	// If the first run was fresh, the second shows whether the host can be used for shrinking.
	a := trial.Attempt{Room: suspect.Room, Seed: suspect.Seed, Fresh: !suspect.IsConfirmedFailure() || h.Plan.Only, Wait: trial.Full}
	switch late := suspect.Failure() == judge.TimeLimit; {
	case late && suspect.Area() <= trial.Tiny: // where a program is hardly ever merely slow
		a.Wait = trial.Short
	case suspect.Unknown && diagnose.IsSlow(suspect, h.runner.Evidence()): // so only the full limit can tell
	case late || !a.Fresh:
		a.Wait = trial.Long
	}
	again, ran := h.runner.Once(a)
	if suspect.IsConfirmedFailure() || !ran {
		return suspect, ran
	} else if again.Failed() {
		return again, true
	}

	// Either the machine or the host faltered, or the solution fails only now and then.
	if merelySlow := suspect.Unknown && again.Time > suspect.Deadline/2; !merelySlow && h.alarms == 0 {
		const times = 1000
		for t := range h.runner.TryFresh(trial.Recheck, slices.Repeat([]room.Room{a.Room}, times), a.Seed, trial.Full) {
			if t.Failed() {
				return t, true
			}
		}
	}
	h.excuse(suspect, again)
	return again, false
}

// shrink keeps the simplest failing room that it finds. It returns false if that
// room passes after all, in a fresh process and with the full limit.
func (h *hunt) shrink(from trial.Trial, fails func(trial.Trial) bool) bool {
	h.progress(message.Shrinking)
	wasWarm := h.runner.IsWarm()
	best, minimal := shrink.Room(h.runner, from, fails)
	if h.keep(best, minimal) {
		return true
	}

	// A missed deadline is confirmed only now, and once. As that takes the full
	// limit, the evidence is gathered meanwhile.
	h.progress(message.Confirming)
	early := &diagnose.Evidence{Failure: best, Source: h.Source}
	early.Failure.Unknown = false
	final, ran := h.runner.OnceWhile(trial.Attempt{Room: best.Room, Seed: best.Seed, Fresh: true, Wait: trial.Full}, func() {
		if best.Unknown {
			h.gather(early)
		}
	})
	switch minimal = minimal && wasWarm == h.runner.IsWarm(); {
	case !ran:
	case !fails(final):
		h.excuse(best, final)
		return false
	case best.Unknown && final.Failure() == judge.TimeLimit:
		early.Failure, early.Minimal, early.Trials = final, minimal, h.runner.Evidence()
		h.found, h.gathered = early, true
	default:
		h.keep(final, minimal)
		h.runner.Pursue(final)
	}
	return true
}

// lookPastPrints moves to a room in which a program with debug prints shows another bug, if it has one.
func (h *hunt) lookPastPrints() {
	first := *h.found
	if from, wrongAnyway := diagnose.PastPrints(h.runner, first.Failure, h.Plan.Corpus); wrongAnyway != nil {
		h.runner.Pursue(from)
		h.shrink(from, wrongAnyway)
		h.found.Minimal = first.Minimal && h.found.Failure.Area() == first.Failure.Area()
	}
}

// shrinkFlaky gives the tiniest rooms many chances, since one pass says nothing of such a program.
func (h *hunt) shrinkFlaky() {
	const chances = 4
	h.progress(message.Shrinking)
	tiny := slices.DeleteFunc(slices.Collect(shrink.Tiniest()), func(r room.Room) bool { return trial.Area(r) >= h.found.Failure.Area() })
	for t := range h.runner.TryFresh(trial.ShrinkFlaky, slices.Repeat(tiny, chances), h.Plan.Seed, trial.Full) {
		if h.keep(t, false) {
			return
		}
	}
}

// excuse notes a false alarm. A warm host that gave a wrong result is given up,
// and so is one that often misses a deadline which a fresh process meets.
func (h *hunt) excuse(alarm, passed trial.Trial) {
	const tolerated = 2
	if h.alarms++; alarm.Unknown {
		h.runner.Excuse(alarm, passed)
	}
	oftenLate := h.alarms > tolerated && passed.Time < alarm.Deadline
	if !alarm.Fresh && (!alarm.Unknown || oftenLate) {
		h.runner.GoCold(message.DiffersWarm)
	}
}
