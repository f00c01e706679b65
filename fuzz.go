package cleanroom

import (
	"context"
	"testing"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/search/call"
	"github.com/cleanroom-oracle/cleanroom/internal/search/fuzzing"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// FuzzAll is a whole fuzz target for a property:
//
//	func FuzzWalk(f *testing.F) { cleanroom.FuzzAll(f, property.SameWalk(walk)) }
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
	fuzzing.Run(f, usualPlan().Rooms(time.Now(), fn.Cost()), fuzzing.Target{
		Try:     func(r room.Room) error { return try(fn, r) },
		Explain: func(r room.Room) error { return search(fn, []Option{Rooms(r), Cases(0)}) },
	})
}

// try makes one call, with none of the cost of a search.
func try(fn *call.Function, r room.Room) error {
	outcome, err := fn.Run(context.Background(), judge.Run{Room: r, Deadline: defaultLimit})
	t := trial.New(trial.Attempt{Room: r}, outcome)
	if err != nil || t.Passed() {
		return err
	}
	return asSeen(t)
}
