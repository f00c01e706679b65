package call

import (
	"fmt"
	"runtime"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
)

// interrupted returns the outcome of a call that did not return, given what recover gave. It is for a deferred function.
func interrupted(cause any) judge.Outcome {
	const status = 2 // that of a Go program that panics
	if cause == nil {
		return judge.Outcome{Status: status, Stderr: "the function called runtime.Goexit, as t.Fatal does"}
	}
	site := panicSite()
	return judge.Outcome{Status: status, Stderr: fmt.Sprintf("panic: %v\nat %s", cause, site), PanicSite: site}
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
