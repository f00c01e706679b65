package rapidgen_test

import (
	"flag"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/gen/rapidgen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/testenv"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/fault"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// quiet lets a property fail without failing the test.
type quiet struct{ *testing.T }

func (quiet) Errorf(string, ...any) {}
func (quiet) Logf(string, ...any)   {}
func (quiet) Log(...any)            {}
func (quiet) FailNow()              {}
func (quiet) Failed() bool          { return false }

// shrunk returns the room that rapid reports for a bug.
func shrunk(t *testing.T, seed int, fails func(room.Room) bool) (last room.Room) {
	for name, value := range map[string]string{"rapid.nofailfile": "true", "rapid.seed": strconv.Itoa(seed)} {
		defer flag.Set(name, flag.Lookup(name).Value.String())
		if err := flag.Set(name, value); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(quiet{t}, func(t *rapid.T) {
		if r := rapidgen.Room().Draw(t, "room"); fails(r) {
			last = r
			t.FailNow()
		}
	})
	if !fails(last) {
		t.Fatalf("seed %d: no room fails", seed)
	}
	return last
}

func area(r room.Room) int { return r.Rows() * r.Cols() }

func TestAPlantedBugShrinksToASmallRoom(t *testing.T) {
	for seed := 1; seed <= 8; seed++ {
		if r := shrunk(t, seed, func(r room.Room) bool { return fast.Count(r) >= 6 }); area(r) > 40 {
			t.Errorf("seed %d: shrunk to %d×%d, want at most 40 cells", seed, r.Rows(), r.Cols())
		}
	}
}

func TestTheKnownFaultsShrinkToSmallRooms(t *testing.T) {
	testenv.Slow(t)
	var areas []int
	for i := range fault.All {
		areas = append(areas, area(shrunk(t, 1+i, fault.Forms(&fault.All[i])[0].FailsIn)))
	}
	slices.Sort(areas)
	median, ninthDecile := areas[len(areas)/2], areas[len(areas)*9/10]
	t.Logf("half have at most %d cells, and nine in ten %d", median, ninthDecile)
	if median > 15 || ninthDecile > 40 {
		t.Errorf("got the areas %v, want 15 and 40", areas)
	}
}
