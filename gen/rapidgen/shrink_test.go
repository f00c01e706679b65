package rapidgen_test

import (
	"flag"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/gen/rapidgen"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// quiet lets a property fail without failing the test.
type quiet struct{ *testing.T }

func (quiet) Errorf(string, ...any) {}
func (quiet) Logf(string, ...any)   {}
func (quiet) Log(...any)            {}
func (quiet) FailNow()              {}
func (quiet) Failed() bool          { return false }

func TestAPlantedBugShrinksToASmallRoom(t *testing.T) {
	set := func(name, value string) {
		old := flag.Lookup(name).Value.String()
		t.Cleanup(func() { flag.Set(name, old) })
		if err := flag.Set(name, value); err != nil {
			t.Fatal(err)
		}
	}
	set("rapid.nofailfile", "true")
	for seed := range 8 {
		set("rapid.seed", strconv.Itoa(1+seed))
		var last room.Room // to fail, which is what rapid reports
		rapid.Check(quiet{t}, func(t *rapid.T) {
			if r := rapidgen.Room().Draw(t, "room"); fast.Count(r) >= 6 {
				last = r
				t.FailNow()
			}
		})
		if area := last.Rows() * last.Cols(); fast.Count(last) < 6 || area > 40 {
			t.Errorf("seed %d: shrunk to %d×%d, want six cells to clean in at most 40", seed, last.Rows(), last.Cols())
		}
	}
}
