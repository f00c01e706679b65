package hunt

import (
	"context"
	"slices"
	"sync"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// retry runs a suspect's room again, and dismisses a false alarm. Otherwise it returns the trial
// to go on from, which is a confirmed failure or else a deadline that a fresh process has missed.
func (h *Hunt) retry(suspect trial.Trial) (_ trial.Trial, failsAgain bool) {
	h.progress(message.Confirming)
	h.runner.Record(suspect)
	second, ran := h.runner.Once(h.secondAttempt(suspect))
	if h.runner.IsFunction() {
		h.failsAlike = failingLike(suspect, second)
	}
	switch {
	case suspect.IsConfirmedFailure(): // which no later pass takes back
		return suspect, true
	case !ran:
		return trial.Trial{}, false
	case second.Failed():
		return second, true
	}

	// Either the machine or the host faltered, or the solution fails only now and then.
	isMerelySlow := suspect.Unknown && second.Time > suspect.Deadline/2
	if !isMerelySlow && h.falseAlarms == 0 {
		if failure, failed := h.repeatUntilItFails(suspect); failed {
			return failure, true
		}
	}
	h.dismiss(suspect, second)
	return trial.Trial{}, false
}

// secondAttempt says how to run a suspect's room again. One that is not yet confirmed needs a fresh
// process. One that is goes to the warm host, which shows whether that can be trusted with shrinking.
func (h *Hunt) secondAttempt(suspect trial.Trial) trial.Attempt {
	a := trial.Attempt{Room: suspect.Room, Seed: suspect.Seed}
	a.Fresh = !suspect.IsConfirmedFailure() || h.cfg.Plan.Only

	late := suspect.Failure() == judge.TimeLimit
	switch {
	case late && suspect.Area() <= trial.Tiny: // where a program is hardly ever merely slow
		a.Wait = trial.Short
	case suspect.Unknown && h.runner.IsSlow(suspect): // so only the full limit can tell
		a.Wait = trial.Full
	case late || !a.Fresh:
		a.Wait = trial.Long
	default:
		a.Wait = trial.Full
	}
	return a
}

// repeatUntilItFails gives a room many more runs as the judge would.
func (h *Hunt) repeatUntilItFails(suspect trial.Trial) (_ trial.Trial, failed bool) {
	const times = 1000
	attempts := trial.Fresh(slices.Repeat([]room.Room{suspect.Room}, times), suspect.Seed+1, trial.Full)
	for t := range h.runner.Try(trial.NewMeter(trial.Confirm), attempts) {
		if t.Failed() {
			return t, true
		}
	}
	return trial.Trial{}, false
}

// runAsTheJudge runs a suspect's room in a fresh process with the full limit, so that any failure is confirmed.
func (h *Hunt) runAsTheJudge(suspect trial.Trial) (_ trial.Trial, ran bool) {
	h.progress(message.Confirming)
	attempt := trial.Attempt{Room: suspect.Room, Seed: suspect.Seed, Fresh: true, Wait: trial.Full}
	if !suspect.Unknown || h.cfg.Meanwhile == nil || h.cfg.Jobs == 1 {
		return h.runner.Once(attempt)
	}

	ctx, cancel := context.WithCancel(h.ctx)
	defer cancel()
	expected := suspect
	expected.Attempt, expected.Deadline, expected.Unknown = attempt, h.cfg.Limit, false
	fork := h.runner.Fork(ctx)
	fork.Record(expected)
	var meanwhile sync.WaitGroup
	meanwhile.Go(func() { h.cfg.Meanwhile(ctx, fork, expected) })

	final, ran := h.runner.Once(attempt)
	if final.Failure() != judge.TimeLimit {
		cancel()
	}
	meanwhile.Wait()
	return final, ran
}

// dismiss notes a false alarm: a suspect whose room has since passed in a fresh process.
// A warm host that gave a wrong result is given up, and so is one that is often late.
func (h *Hunt) dismiss(suspect, passed trial.Trial) {
	h.falseAlarms++
	if suspect.Unknown {
		h.runner.ExcuseMiss(suspect, passed)
	}
	const tolerated = 2
	wasWrong := !suspect.Unknown
	isOftenLate := h.falseAlarms > tolerated && passed.Time < suspect.Deadline
	if !suspect.Fresh && (wasWrong || isOftenLate) {
		h.runner.GoCold(message.DiffersWarm)
	}
}
