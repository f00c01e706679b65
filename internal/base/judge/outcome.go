// Package judge holds the words that the other packages share, as plain data:
// a solution, what it does with a room, and what is made of that.
package judge

import (
	"context"
	"strconv"
	"strings"
	"time"

	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Solution is a program under test.
type Solution interface {
	// Run gives it one room. An error means that it could not be run, and says
	// nothing of whether it is right.
	Run(context.Context, Run) (Outcome, error)
	// Cost is roughly how long a run takes on a tiny room.
	Cost() time.Duration
}

// A Func is a Go function that stands in for a program. It says itself how long it took.
type Func func(Run) (Outcome, error)

// Run calls f.
func (f Func) Run(_ context.Context, run Run) (Outcome, error) { return f(run) }

// Cost is that of a small compiled program.
func (Func) Cost() time.Duration { return time.Millisecond }

// A Run is what a solution is given.
type Run struct {
	Room     room.Room
	Deadline time.Duration
	Seed     uint64 // for what its runtime would leave to chance, such as Python's hash order
	LogLines int    // that a build which logs may write. Then it exits
}

// A Verdict is the judgement on a solution.
type Verdict string

// The verdicts.
const (
	Accepted     Verdict = "accepted"
	WrongAnswer  Verdict = "wrong-answer"
	RuntimeError Verdict = "runtime-error"
	TimeLimit    Verdict = "time-limit"
	MemoryLimit  Verdict = "memory-limit"
	OutputLimit  Verdict = "output-limit"
	CompileError Verdict = "compile-error"
	NotChecked   Verdict = "not-checked"
	PassedOver   Verdict = "skipped" // which stands in a report for a [Skipped], and is the verdict of no result
)

// IsUnchecked reports whether the verdict says nothing of whether a program is right.
func (v Verdict) IsUnchecked() bool { return v == NotChecked || v == PassedOver }

// A Limit is a reason for stopping a program.
type Limit string

// The limits.
const (
	Time   Limit = "time"  // on a processor
	Sleep  Limit = "sleep" // time, counting that spent asleep
	Memory Limit = "memory"
	Heap   Limit = "heap" // its runtime was refused more than it could ever have
	Output Limit = "output"
	Tasks  Limit = "tasks"
)

// Limits that are the same for every program.
const (
	MaxOutput = 1 << 20 // bytes of standard output
	MaxTasks  = 256     // processes and threads
)

// An Outcome is what a solution did with one room.
type Outcome struct {
	Output, Stderr string
	Status         int
	Signal         string        // such as "SIGSEGV", if one ended it
	Exceeded       Limit         // empty if it kept within all
	Deadline       time.Duration // that it was given
	Memory         int64         // that it was allowed, in bytes
	Time           time.Duration // on a processor or asleep, but not waiting for a busy machine

	// These are measured only in a process of its own that has ended by itself.
	Processor time.Duration
	Peak      int64 // of resident memory, in bytes; 0 if it could not be told from ours

	// What its runtime says in Stderr.
	Line      int    // of the source, at which it died
	Overflow  bool   // the stack ran out
	Undefined string // the first report of a sanitized build

	Log     string // of a build that logs
	LogFull bool

	// Of a Go function that did not return.
	PanicSite string // the file and line at which it panicked
	GaveUp    bool   // it chose to, as at a cap on moves; the runtime found no error

	// A property in Go judges the room itself, and prints no count.
	IsProperty bool
	Err        error // that it returned
}

// Failure returns nothing if the program ran to its end, whatever it printed.
func (o Outcome) Failure() Verdict {
	switch o.Exceeded {
	case Time, Sleep:
		return TimeLimit
	case Memory, Heap:
		return MemoryLimit
	case Output:
		return OutputLimit
	}
	if o.Exceeded == Tasks || o.Status != 0 || o.Signal != "" {
		return RuntimeError
	}
	return ""
}

// Ended reports whether the program ran to its end.
func (o Outcome) Ended() bool { return o.Failure() == "" }

// ChoseItsStatus reports whether the program ended with a status other than 0, and with no sign of a crash.
func (o Outcome) ChoseItsStatus() bool {
	wasStopped := o.Exceeded != "" || o.Signal != ""
	complained := o.Line != 0 || o.Stderr != ""
	printed := o.Output != ""
	return o.Status != 0 && printed && !wasStopped && !complained
}

// Number returns the output, if that is one number. The judge forgave white
// space after it, and nothing else.
func (o Outcome) Number() (n int, ok bool) {
	text := strings.TrimRight(o.Output, " \t\r\n")
	n, err := strconv.Atoi(text)
	return n, err == nil && strconv.Itoa(n) == text
}

// Answers reports whether the program ended well and printed want.
func (o Outcome) Answers(want int) bool {
	got, ok := o.Number()
	return o.Ended() && ok && got == want
}
