package call

import (
	"fmt"
	"runtime"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
)

// interrupted returns the outcome of a call that did not return, given what recover gave.
// It is for a deferred function.
func interrupted(cause any) judge.Outcome {
	_, isRuntimeError := cause.(runtime.Error)
	o := judge.Outcome{Status: 2, GaveUp: !isRuntimeError} // with the status of a Go program that panics
	if cause == nil {
		o.Stderr = "the function called runtime.Goexit, as t.Fatal does"
		return o
	}
	o.PanicSite = panicSite()
	o.Stderr = fmt.Sprintf("panic: %v\nat %s", cause, o.PanicSite)
	return o
}

// panicSite returns the file and line that panicked. If a deferred function
// has panicked in its turn, that is the line that did so first.
func panicSite() (site string) {
	var pcs [32]uintptr
	frames := runtime.CallersFrames(pcs[:runtime.Callers(0, pcs[:])])
	wanted := false
	for frame, more := frames.Next(); more; frame, more = frames.Next() {
		if frame.Function == "runtime.gopanic" {
			wanted = true
		} else if wanted && !isOfTheRuntime(frame.Function) {
			site, wanted = fmt.Sprintf("%s:%d", frame.File, frame.Line), false
		}
	}
	return site
}

func isOfTheRuntime(function string) bool {
	return strings.HasPrefix(function, "runtime.") || strings.HasPrefix(function, "internal/runtime/")
}
