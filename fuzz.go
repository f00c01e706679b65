package cleanroom

import (
	"cmp"
	"context"
	"testing"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/fuzzing"
	"github.com/cleanroom-oracle/cleanroom/internal/hunt"
	"github.com/cleanroom-oracle/cleanroom/internal/judge"
	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// Fuzz is a whole fuzz target:
//
//	func FuzzSolve(f *testing.F) { cleanroom.Fuzz(f, solve) }
//
// Under go test -fuzz it draws rooms until one fails, and reports that as [Check]
// would. Under plain go test it tries the corpus and the saved entries, each of
// which stands for the same room in every release. To add a seed of your own,
// call f.Add(gen.ToBytes(r)) first.
//
// Unless -fuzzminimizetime is given, Fuzz sets it to zero: it shrinks rooms itself.
func Fuzz(f *testing.F, solve func(room.Room) int) {
	if solve == nil {
		f.Fatal("cleanroom: the function to fuzz is nil")
	}
	rooms, reported := corpus.Rooms(corpus.BuiltIn()), false
	fuzzing.Rooms(f, rooms, func(t *testing.T, r room.Room) {
		if reported {
			t.Skip("another room has already failed")
		}
		first, _ := function(solve).Run(context.Background(), judge.Run{Room: r, Deadline: defaultLimit})
		if first.Answers(oracle.Count(r)) {
			return
		}
		reported = true
		t.Fatal(explain(t.Context(), solve, r, first, rooms))
	})
}

// explain shrinks and diagnoses a failure that the fuzzer has met.
func explain(ctx context.Context, solve function, r room.Room, first judge.Outcome, corpus []room.Room) error {
	asSeen := judge.Result{Verdict: cmp.Or(first.Failure(), judge.WrongAnswer), Counterexample: &judge.Counterexample{Scene: judge.NewScene(r, first)}}
	if asSeen.Verdict == judge.TimeLimit { // the call is still running
		return newCounterexample(asSeen)
	}
	// The fuzzer gives up on an input after ten seconds, of which one call may take four.
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	if err := run(ctx, solve, hunt.Plan{Own: []room.Room{r}, Corpus: corpus, Seed: 1}, defaultLimit); err != nil {
		return err
	}
	return newCounterexample(asSeen) // which did not repeat
}
