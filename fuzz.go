package cleanroom

import (
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/fuzzing"
	"github.com/cleanroom-oracle/cleanroom/internal/hunt"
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
	fn := ofSolver(solve)
	if fn == nil {
		f.Fatal("cleanroom: the function to fuzz is nil")
	}
	rooms, reported := corpus.Rooms(corpus.BuiltIn()), false
	fuzzing.Rooms(f, rooms, func(t *testing.T, r room.Room) {
		if reported {
			t.Skip("another room has already failed")
		}
		if err := run(fn, hunt.Plan{Own: []room.Room{r}, Corpus: rooms, Seed: 1}, defaultLimit); err != nil {
			reported = true
			t.Fatal(err)
		}
	})
}
