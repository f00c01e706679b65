// Package hunt looks for a room that breaks a solution, shrinks it, and names
// the bug. It knows a solution only as something that turns a room into an
// outcome, and returns plain data.
package hunt

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Solution is a program under test.
type Solution interface {
	// Run gives it one room. An error means that it could not be run, and says
	// nothing of whether it is right.
	Run(ctx context.Context, r room.Room, limit time.Duration) (Outcome, error)
	// Cost is roughly how long a run takes on a tiny room. Budgets are counted
	// in it rather than on a clock, so that results repeat.
	Cost() time.Duration
}

// A Config says what to hunt in and how hard.
type Config struct {
	Plan  Plan
	Fresh Solution // decides every verdict
	Warm  Solution // a quicker stand-in, or nil
	Limit time.Duration
	Jobs  int
	// Unkillable is for a function in this process: it gets the full limit on
	// every call, and no further call once it has overrun it.
	Unkillable bool
	// Passed, if set, is called for each room of the plan that passes.
	Passed func()
}

// Run carries out a hunt. If it is cut short before a failure is confirmed,
// the verdict is [NotChecked] and the error says why.
func Run(ctx context.Context, cfg Config) (Result, error) {
	var warnings []string
	if cfg.Warm != nil && !cfg.Plan.Only {
		result, err := newHunter(ctx, cfg, cfg.Warm).hunt()
		if err == nil || ctx.Err() != nil {
			return result, err
		}
		warnings = []string{WentCold(err)}
	}
	cfg.Warm = nil
	result, err := newHunter(ctx, cfg, cfg.Fresh).hunt()
	result.Warnings = append(warnings, result.Warnings...)
	return result, err
}

// WentCold is the warning for a solution whose warm host could not be used.
func WentCold(cause error) string {
	return fmt.Sprintf("every room ran in a fresh process, which is slower: %v", cause)
}

var errDisagree = errors.New("the program behaves differently when kept warm")

func (h *hunter) hunt() (Result, error) {
	for from, alarms := 0, 0; ; alarms++ {
		at, first, err := h.search(from)
		if err != nil {
			return Result{Verdict: NotChecked, Cases: at}, err
		}
		if first == nil {
			return Result{Verdict: Accepted, Cases: at}, nil
		}
		result, err := h.pursue(*first)
		result.Cases = at + 1
		if err != nil || result.Verdict != Accepted {
			return result, err
		}
		// The program was slow, not stuck, and the deadline has been raised.
		if h.Warm != nil && alarms == 2 {
			return Result{Verdict: NotChecked, Cases: at}, errDisagree
		}
		from = at
	}
}

// pursue confirms, shrinks and diagnoses a failure. It returns [Accepted] if
// there was none after all.
func (h *hunter) pursue(first trial) (Result, error) {
	if h.stuck() {
		return failure(first, false), nil
	}
	// A time-out is confirmed only once, after shrinking: that takes the full limit.
	fallback := Result{Verdict: NotChecked}
	if first.verdict() != TimeLimit {
		again, err := h.confirm(first)
		if err != nil {
			return fallback, err
		}
		if fallback = failure(again, false); again.passed() {
			return flaky(first), nil
		}
	}

	best, minimal, err := first, false, error(nil)
	if !h.Plan.Only {
		best, minimal, err = h.shrink(first)
	}
	if h.stuck() {
		return failure(best, minimal), nil
	}
	final := best
	if err == nil {
		final, err = h.confirm(best)
	}
	switch {
	case err != nil && h.ctx.Err() != nil && fallback.Counterexample != nil:
		fallback.Warnings = []string{"interrupted before the room was shrunk"}
		return fallback, nil
	case err != nil:
		return Result{Verdict: NotChecked}, err
	case final.passed() && best.verdict() == TimeLimit:
		h.clear(final)
		return Result{Verdict: Accepted}, nil
	case final.passed():
		return flaky(best), nil
	}

	result := failure(final, minimal)
	if !h.Plan.Only && !h.wavered {
		if err := h.diagnose(&result, final); err != nil {
			if h.Warm != nil && h.ctx.Err() == nil {
				return result, err
			}
			result.Warnings = append(result.Warnings, fmt.Sprintf("the diagnosis was cut short: %v", err))
		}
	}
	switch {
	case h.wavered && h.Warm != nil: // which may be the host's doing
		return Result{Verdict: NotChecked}, errDisagree
	case h.wavered:
		return flaky(final), nil
	}
	return result, nil
}

// confirm runs a failing room again, in a fresh process and at the full limit.
func (h *hunter) confirm(t trial) (trial, error) {
	again, err := h.run(h.Fresh, t.room, h.Limit)
	switch {
	case err != nil || t.verdict() == TimeLimit:
	case h.Warm != nil && !again.same(t):
		err = errDisagree
	case !again.same(t):
		h.wavered = true
	}
	return again, err
}

func failure(t trial, minimal bool) Result {
	return Result{Verdict: t.verdict(), Counterexample: &Counterexample{t.room, t.want, t.Outcome, minimal}}
}

// flaky reports a failure that was seen but does not repeat exactly. A pass
// proves nothing of such a program, so the room is not called minimal.
func flaky(t trial) Result {
	result := failure(t, false)
	result.Diagnosis = []Finding{Flaky.Says()}
	return result
}
