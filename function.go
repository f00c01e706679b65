package cleanroom

import (
	"context"
	"fmt"
	"runtime"
	"strconv"
	"strings"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/hunt"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A function is a Go function as a [hunt.Solution].
type function func(room.Room) int

func (function) Cost() time.Duration { return time.Microsecond }

func (f function) Run(_ context.Context, r room.Room, limit time.Duration) (hunt.Outcome, error) {
	done := make(chan hunt.Outcome, 1)
	go func() {
		outcome := hunt.Outcome{Failure: hunt.RuntimeError, Detail: "the function called runtime.Goexit, as t.Fatal does"}
		defer func() {
			if v := recover(); v != nil {
				outcome.Detail = fmt.Sprintf("panic: %v%s", v, panicSite())
			}
			done <- outcome
		}()
		outcome = hunt.Outcome{Output: strconv.Itoa(f(r))}
	}()
	select {
	case outcome := <-done:
		return outcome, nil
	case <-time.After(limit):
		return hunt.Outcome{Failure: hunt.TimeLimit, Detail: fmt.Sprintf("no return within %v", limit)}, nil
	}
}

// panicSite, called while panicking, returns the line that panicked.
func panicSite() string {
	const skip = 3 // Callers, panicSite and the deferred function
	var pcs [16]uintptr
	frames := runtime.CallersFrames(pcs[:runtime.Callers(skip, pcs[:])])
	for frame, more := frames.Next(); more; frame, more = frames.Next() {
		if !strings.HasPrefix(frame.Function, "runtime.") {
			return fmt.Sprintf("\nat %s:%d", frame.File, frame.Line)
		}
	}
	return ""
}
