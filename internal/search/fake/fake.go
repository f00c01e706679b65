// Package fake has programs for tests that need no compiler and no clock.
package fake

import (
	"context"
	"fmt"
	"time"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Program is what a solution does with a room. It says itself how long it takes.
type Program func(room.Room) judge.Outcome

// Ways for a run to fail.
var (
	Crash    = judge.Outcome{Status: 1}
	Overflow = judge.Outcome{Status: 1, Overflow: true}
	Late     = judge.Outcome{Exceeded: judge.Time}
)

// Prints returns the outcome of a run that prints, as [fmt.Sprint] does, and ends.
func Prints(parts ...any) judge.Outcome { return judge.Outcome{Output: fmt.Sprint(parts...)} }

// Right is a right program.
func Right(r room.Room) judge.Outcome { return Prints(fast.Count(r), "\n") }

// OneTooMany is wrong in every room.
func OneTooMany(r room.Room) judge.Outcome { return Prints(fast.Count(r) + 1) }

// Always returns a program that does the same in every room.
func Always(o judge.Outcome) Program { return func(room.Room) judge.Outcome { return o } }

// Unless returns a program that is right, but does otherwise in the rooms that break it.
func Unless(breaks func(room.Room) bool, otherwise Program) Program {
	return func(r room.Room) judge.Outcome {
		if breaks(r) {
			return otherwise(r)
		}
		return Right(r)
	}
}

// Solution returns the program as one that is stopped at its deadline.
func (p Program) Solution() judge.Func {
	return func(run judge.Run) (judge.Outcome, error) {
		o := p(run.Room)
		if o.Time > run.Deadline {
			o = judge.Outcome{Exceeded: judge.Time, Time: run.Deadline}
		}
		return o, nil
	}
}

// Runner returns one with two jobs and a limit of two seconds.
func (p Program) Runner() *trial.Runner {
	return trial.NewRunner(context.Background(), trial.Config{Fresh: p.Solution(), Limit: 2 * time.Second, Jobs: 2})
}

// On returns its trials in some rooms, each as in a fresh process.
func (p Program) On(rooms ...room.Room) (trials []trial.Trial) {
	for _, r := range rooms {
		trials = append(trials, trial.New(trial.Attempt{Room: r, Fresh: true}, p(r)))
	}
	return trials
}
