package cleanroom

import (
	"context"
	"fmt"
	"runtime"
	"strconv"
	"strings"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/judge"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A function is a Go function as a [judge.Solution].
type function func(room.Room) int

func (function) Cost() time.Duration { return time.Microsecond }

func (f function) Run(ctx context.Context, run judge.Run) (judge.Outcome, error) {
	if err := ctx.Err(); err != nil {
		return judge.Outcome{}, err
	}
	began, done := time.Now(), make(chan judge.Outcome, 1)
	go func() {
		outcome := judge.Outcome{Status: 2, Stderr: "the function called runtime.Goexit, as t.Fatal does"}
		defer func() {
			if v := recover(); v != nil {
				outcome.Stderr = fmt.Sprintf("panic: %v%s", v, panicSite())
			}
			outcome.Time = time.Since(began)
			done <- outcome
		}()
		outcome = judge.Outcome{Output: strconv.Itoa(f(run.Room))}
	}()
	select {
	case outcome := <-done:
		return outcome, nil
	case <-time.After(run.Deadline):
		return judge.Outcome{Exceeded: judge.Time, Deadline: run.Deadline, Time: run.Deadline}, nil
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
