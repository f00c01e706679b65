package property

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom"
	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/must"
	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
)

var quick = cleanroom.Cases(500)

func TestTheOracleKeepsTheInvariantsAndSoDoesARobotThatTurnsRight(t *testing.T) {
	for _, solve := range []func(room.Room) int{oracle.Count, func(r room.Room) int { return fast.Count(r.Mirror()) }} {
		if err := cleanroom.ForAll(Invariants(solve), quick); err != nil {
			t.Error(err)
		}
	}
}

// caughtByOne has a wrong solver for each of the invariants, in their order.
var caughtByOne = []struct {
	bug, report string
	solve       func(room.Room) int
}{
	{"does not count its start", "the count is 0, but the robot always cleans its start", func(r room.Room) int { return fast.Count(r) - 1 }},
	{"counts its start twice", "the count is 2, but the floor that can be reached is only 1", func(r room.Room) int { return fast.Count(r) + 1 }},
	{"always sets out facing north", "rotating the room", func(r room.Room) int {
		return fast.Count(must.Get(r.WithStart(room.Pose{Row: r.Start().Row, Col: r.Start().Col})))
	}},
	{"has an array of 2,048 cells", "padding the room with walls on the north and the west", func(r room.Room) int {
		if r.Rows()*r.Cols() > 2048 {
			return 1
		}
		return fast.Count(r)
	}},
	{"takes off the dirt that it cannot get to", "the floor that", func(r room.Room) int {
		_, grid, _ := strings.Cut(r.String(), "\n")
		_, grid, _ = strings.Cut(grid, "\n")
		return max(1, fast.Count(r)-(strings.Count(grid, "0")-r.Reachable()))
	}},
}

func TestEachInvariantAloneCatchesAWrongSolver(t *testing.T) {
	if len(caughtByOne) != len(invariants) {
		t.Fatalf("%d solvers for %d invariants", len(caughtByOne), len(invariants))
	}
	for i, wrong := range caughtByOne {
		t.Run(wrong.bug, func(t *testing.T) {
			for j, invariant := range invariants {
				err := cleanroom.ForAll(func(r room.Room) error { return invariant(answer{wrong.solve, r, wrong.solve(r)}) }, quick)
				if caught := err != nil; caught != (i == j) {
					t.Errorf("invariant %d gives %v", j, err)
				}
			}
			if err := cleanroom.ForAll(Invariants(wrong.solve), quick); !strings.Contains(fmt.Sprint(err), wrong.report) {
				t.Errorf("got %v, want %q", err, wrong.report)
			}
		})
	}
}

func TestEachVariantIsTheRoomThatItsWordsSay(t *testing.T) {
	parse := func(text string) room.Room { return must.Get(room.Parse(strings.NewReader(text))) }
	r := parse("4 6 1 1 1 111111 100101 111111 111111")
	for change, variant := range map[string]room.Room{
		"a quarter turn clockwise":         parse("6 4 1 2 2 1111 1101 1101 1111 1101 1111"),
		"a half turn":                      parse("4 6 2 4 3 111111 111111 101001 111111"),
		"a quarter turn counter-clockwise": parse("6 4 4 1 0 1111 1011 1111 1011 1011 1111"),
		"on the east, to 50 columns,":      must.Get(r.Pad(0, 44, 0, 0)),
		"on the south, to 50 rows,":        must.Get(r.Pad(0, 0, 46, 0)),
		"north and the west, to 50×50,":    must.Get(r.Pad(46, 0, 0, 44)),
		"floor that cannot be reached":     parse("4 6 1 1 1 111111 100111 111111 111111"),
		"would still be out of reach":      parse("4 6 1 1 1 111111 100101 111001 111111"),
	} {
		err := Invariants(func(in room.Room) int {
			if in == variant {
				return 1
			}
			return 2
		})(r)
		text, isLarge := fmt.Sprint(err), variant.Rows()*variant.Cols() > 100
		if !strings.Contains(text, change+" changes the count from 2 to 1") || strings.HasSuffix(text, variant.GoString()) == isLarge {
			t.Errorf("%s: got %v", change, err)
		}
	}
}

func TestARoomThatAChangeLeavesAsItIsIsSolvedOnce(t *testing.T) {
	calls, largest := 0, gen.FromBytes([]byte{47, 47})
	if err := Invariants(func(room.Room) int { calls++; return 1 })(largest); err != nil || calls != 4 {
		t.Errorf("got %v after %d calls, want one for each way round", err, calls)
	}
}

func TestAPanicInAVariantSaysWhichAndKeepsItsLine(t *testing.T) {
	err := cleanroom.ForAll(Invariants(func(r room.Room) int { return make([]int, 20)[r.Start().Row] + fast.Count(r) }))
	c, ok := errors.AsType[*cleanroom.Counterexample](err)
	if !ok || c.Verdict != "runtime-error" || !strings.Contains(c.Detail, "to 50×50, makes the solver panic: runtime error") || !strings.Contains(c.Detail, "invariants_test.go:") {
		t.Errorf("got %v", err)
	}
}
