package cleanroom

import (
	"context"
	"testing"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/search/call"
	"github.com/cleanroom-oracle/cleanroom/internal/search/fuzzing"
	"github.com/cleanroom-oracle/cleanroom/internal/search/hunt"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// FuzzAll is a whole fuzz target for a property:
//
//	func FuzzWalk(f *testing.F) { cleanroom.FuzzAll(f, property.SameMoves(moves)) }
//
// Under go test -fuzz it draws rooms until one fails. Go saves that entry, and
// then the failure is shrunk and reported as by [ForAll], however long that takes.
// Under plain go test it tries the first 500 rooms of [ForAll] and the saved
// entries. An entry stands for the same room in every release. To add a
// seed of your own, call f.Add(gen.ToBytes(r)) first.
//
// It shrinks rooms itself, so -fuzzminimizetime has no effect.
func FuzzAll(f *testing.F, holds func(room.Room) error) {
	f.Helper()
	fuzz(f, call.Property(holds))
}

// Fuzz is [FuzzAll] for the property that solve gives the oracle's answer. It reports a failure as [Check] does.
//
//	func FuzzSolve(f *testing.F) { cleanroom.Fuzz(f, solve) }
func Fuzz(f *testing.F, solve func(room.Room) int) {
	f.Helper()
	fuzz(f, call.Solver(solve))
}

func fuzz(f *testing.F, fn *call.Function) {
	f.Helper()
	if fn == nil {
		f.Fatal("cleanroom: the function to fuzz is nil")
	}
	z := &fuzzed{fn: fn}
	fuzzing.Run(f, usualPlan().Rooms(time.Now(), fn.Cost()), fuzzing.Target{Try: z.try, Explain: z.explain})
}

// A fuzzed is a function under a fuzz target.
type fuzzed struct {
	fn *call.Function
	// These are all that there is to go by once a call has not returned.
	passed []trial.Trial // the first few hundred
	stuck  *trial.Trial
}

// try makes one call, with none of the cost of a search.
func (z *fuzzed) try(r room.Room) error {
	outcome, err := z.fn.Run(context.Background(), judge.Run{Room: r, Deadline: defaultLimit})
	if err != nil {
		return err
	}
	t := trial.New(trial.Attempt{Room: r, Fresh: true}, outcome)
	if t.Passed() {
		if len(z.passed) < hunt.DefaultCases {
			z.passed = append(z.passed, t)
		}
		return nil
	}
	if t.Exceeded != "" {
		z.stuck = &t
	}
	return asSeen(t)
}

// explain shrinks and diagnoses a room that has failed.
func (z *fuzzed) explain(r room.Room) error {
	s := settings{Plan: usualPlan(), limit: defaultLimit}
	s.Own, s.Cases = []room.Room{r}, 0
	if z.stuck != nil {
		s.known = append(z.passed, *z.stuck)
	}
	return run(z.fn, s)
}
