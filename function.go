package cleanroom

import (
	"context"
	"fmt"
	"runtime"
	"strconv"
	"strings"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A function is a solver or a property, as a [judge.Solution] that takes one room at a time.
type function struct {
	call       func(room.Room) judge.Outcome
	isProperty bool
	overran    bool // a call may still be running
}

// ofSolver returns a function whose count the oracle is to judge, or nil for nil.
func ofSolver(solve func(room.Room) int) *function {
	if solve == nil {
		return nil
	}
	return &function{call: func(r room.Room) judge.Outcome { return judge.Outcome{Output: strconv.Itoa(solve(r))} }}
}

// ofProperty returns a function that judges for itself, or nil for nil.
func ofProperty(holds func(room.Room) error) *function {
	if holds == nil {
		return nil
	}
	return &function{isProperty: true, call: func(r room.Room) judge.Outcome {
		if err := holds(r); err != nil {
			return judge.Outcome{Err: err, Stderr: fmt.Sprint(err)}
		}
		return judge.Outcome{}
	}}
}

func (*function) Cost() time.Duration { return time.Microsecond }

func (f *function) Run(_ context.Context, run judge.Run) (outcome judge.Outcome, _ error) {
	if f.overran {
		return outcome, trial.ErrStuck
	}
	done := make(chan judge.Outcome, 1)
	go f.guardedCall(run.Room, done)
	select {
	case outcome = <-done:
	case <-time.After(run.Deadline):
		outcome = judge.Outcome{Exceeded: judge.Time, Deadline: run.Deadline, Time: run.Deadline}
		f.overran = true
	}
	outcome.IsProperty = f.isProperty
	return outcome, nil
}

// guardedCall sends an outcome, however the call ends.
func (f *function) guardedCall(r room.Room, done chan<- judge.Outcome) {
	began := time.Now()
	outcome := judge.Outcome{Status: 2, Stderr: "the function called runtime.Goexit, as t.Fatal does"}
	defer func() {
		if v := recover(); v != nil {
			outcome.Stderr = fmt.Sprintf("panic: %v%s", v, panicSite())
		}
		outcome.Time = time.Since(began)
		done <- outcome
	}()
	outcome = f.call(r)
}

// panicSite, called while panicking, returns the line that panicked. If a deferred
// function has panicked in its turn, that is the line that did so first.
func panicSite() (site string) {
	var pcs [32]uintptr
	frames, wanted := runtime.CallersFrames(pcs[:runtime.Callers(0, pcs[:])]), false
	for frame, more := frames.Next(); more; frame, more = frames.Next() {
		if frame.Function == "runtime.gopanic" {
			wanted = true
		} else if wanted && !strings.HasPrefix(frame.Function, "runtime.") {
			site, wanted = fmt.Sprintf("\nat %s:%d", frame.File, frame.Line), false
		}
	}
	return site
}
