// Package call runs a Go function in this process as a solution. Go cannot stop a
// call, so one that overruns its limit is left running, and is the last to be made.
package call

import (
	"context"
	"fmt"
	"iter"
	"runtime"
	"slices"
	"strconv"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Function is a solver or a property, as a [trial.Function]. It takes one room at a time.
type Function struct {
	call       func(room.Room) judge.Outcome
	isProperty bool
	overran    bool // a call may still be running
}

var _ trial.Function = (*Function)(nil) // or a runner would take it for a program

// Solver returns a function whose count the oracle is to judge, or nil for nil.
func Solver(solve func(room.Room) int) *Function {
	if solve == nil {
		return nil
	}
	return &Function{call: func(r room.Room) judge.Outcome {
		return judge.Outcome{Output: strconv.Itoa(solve(r))}
	}}
}

// Property returns a function that judges for itself, or nil for nil.
func Property(holds func(room.Room) error) *Function {
	if holds == nil {
		return nil
	}
	return &Function{isProperty: true, call: func(r room.Room) judge.Outcome {
		if err := holds(r); err != nil {
			return judge.Outcome{Err: err, Stderr: fmt.Sprint(err)}
		}
		return judge.Outcome{}
	}}
}

// Cost is that of a mere call.
func (*Function) Cost() time.Duration { return time.Microsecond }

// Run makes one call.
func (f *Function) Run(_ context.Context, run judge.Run) (outcome judge.Outcome, err error) {
	err = f.RunEach(slices.Values([]room.Room{run.Room}), run.Deadline, func(_ room.Room, o judge.Outcome) bool {
		outcome = o
		return true
	})
	return outcome, err
}

// RunEach is that of [trial.Function]. Its own goroutine only keeps the time, while another makes the calls.
func (f *Function) RunEach(rooms iter.Seq[room.Room], limit time.Duration, next trial.Receiver) error {
	if f.overran {
		return trial.ErrStuck
	}
	s := newSeries(f, next)
	go s.callEach(rooms)

	timer := time.NewTimer(limit)
	defer timer.Stop()
	for {
		select {
		case err := <-s.done:
			s.note.Close()
			return err
		case <-timer.C:
			left := s.abandonIfOver(limit)
			if left > 0 {
				timer.Reset(left)
				continue
			}
			f.overran = true
			if !isMemoryHigh() { // or else the call may yet end the process, before its failure is printed
				s.note.Close()
			}
			s.report(judge.Outcome{Exceeded: judge.Time, Deadline: limit, Time: limit})
			return nil
		}
	}
}

// isMemoryHigh reports whether the process holds far more than a check of a right solver takes.
func isMemoryHigh() bool {
	const high = 256 << 20
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.HeapInuse+stats.StackInuse > high
}
