package cleanroom_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/cleanroom-oracle/cleanroom"
	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/gen/rapidgen"
	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/property"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// Each property is a function of a room that returns nil if it holds there.
// Rapid, ForAll, the fuzzer and the corpus all supply rooms for the same ones.

func fastEqualsOracle(r room.Room) error {
	if count, result := fast.Count(r), fast.Run(r); count != result.Count {
		return fmt.Errorf("fast.Count gives %d, but fast.Run %+v", count, result)
	}
	return property.SameResult(fast.Run)(r)
}

var invariants = map[string]func(room.Room) error{
	"the oracle keeps the public invariants": property.Invariants(oracle.Count),
	"the engine keeps them too":              property.Invariants(fast.Count),
	"the wordings walk alike":                property.SameWalk(walkBy(oracle.Trace2023)),
	"the wordings end alike":                 property.SameResult(run2023),
	"each forward move cleans one cell":      forwardMovesClean,
	"each move is to adjacent floor":         movesAreAdjacent,
	"a reverse backs onto a clean cell":      reversesBackOntoClean,
	"the robot stops only when it must":      stopIsForced,
	"moves ≤ count × the longer side":        movesAreBounded,
	"floor never cleaned could be a wall":    uncleanedFloorIsIdle,
	"FromBytes inverts ToBytes":              fromBytesInvertsToBytes,
	"Parse inverts String":                   parseInvertsString,
}

func allInvariants(r room.Room) error {
	for claim, holds := range invariants {
		if err := holds(r); err != nil {
			return fmt.Errorf("%s: %w", claim, err)
		}
	}
	return nil
}

// withRapid checks a property in the rooms that rapid draws. A failure prints its room in a form that the command reads.
func withRapid(t *testing.T, holds func(room.Room) error) {
	rapid.Check(t, func(t *rapid.T) {
		if err := holds(rapidgen.Room().Draw(t, "room")); err != nil {
			t.Fatal(err)
		}
	})
}

func TestFastEqualsOracle(t *testing.T) { withRapid(t, fastEqualsOracle) }

// A fault in one place of the largest room takes more rooms than rapid draws.
func TestFastEqualsOracleInRareSituations(t *testing.T) {
	cases := 20_500
	if testing.Short() {
		cases = 1500
	}
	if err := cleanroom.ForAll(fastEqualsOracle, cleanroom.Cases(cases)); err != nil {
		t.Fatal(err)
	}
}

func TestInvariants(t *testing.T) {
	for claim, holds := range invariants {
		t.Run(claim, func(t *testing.T) { withRapid(t, holds) })
	}
}

func forwardMovesClean(r room.Room) error {
	if result := oracle.Run(r); result.Forward != result.Count-1 {
		return fmt.Errorf("got %+v", result)
	}
	return nil
}

func movesAreAdjacent(r room.Room) error {
	from := r.Start()
	for _, s := range steps(r) {
		dr, dc := s.Pose.Row-from.Row, s.Pose.Col-from.Col
		if isMove(s) && dr*dr+dc*dc != 1 || !isMove(s) && s.Pose != from || r.IsWall(s.Pose.Row, s.Pose.Col) {
			return fmt.Errorf("%s from %v to %v", s.Action, from, s.Pose)
		}
		from = s.Pose
	}
	return nil
}

func reversesBackOntoClean(r room.Room) error {
	from, clean := r.Start(), map[cell]bool{}
	for _, s := range steps(r) {
		if s.Action == oracle.Reverse && (s.Pose.Ahead() != from || !clean[cellOf(s.Pose)]) {
			return fmt.Errorf("reversed from %v to %v", from, s.Pose)
		}
		from, clean[cellOf(s.Pose)] = s.Pose, true
	}
	return nil
}

func stopIsForced(r room.Room) error {
	final, clean := oracle.Run(r).Final, cleaned(r)
	for _, c := range cellOf(final).neighbours() {
		if !r.IsWall(c.row, c.col) && !clean[c] {
			return fmt.Errorf("stopped at %v beside dirty %v", final, c)
		}
	}
	if behind := final.Behind(); !r.IsWall(behind.Row, behind.Col) {
		return fmt.Errorf("stopped at %v with floor behind", final)
	}
	return nil
}

func movesAreBounded(r room.Room) error {
	if result := oracle.Run(r); result.Moves() > result.Count*max(r.Rows(), r.Cols()) {
		return fmt.Errorf("got %+v", result)
	}
	return nil
}

func uncleanedFloorIsIdle(r room.Room) error {
	clean := cleaned(r)
	walled, err := room.Build(r.Rows(), r.Cols(), r.Start(), func(row, col int) bool { return !clean[cell{row, col}] })
	if err != nil {
		return err
	} else if count := oracle.Count(walled); count != walled.Reachable() {
		return fmt.Errorf("the count is %d, of %d that can be reached", count, walled.Reachable())
	}
	return property.SameWalk(func(room.Room) []room.Pose { return walkBy(oracle.Trace)(walled) })(r)
}

func fromBytesInvertsToBytes(r room.Room) error { return sameRoom(r, gen.FromBytes(gen.ToBytes(r))) }

func parseInvertsString(r room.Room) error {
	for _, text := range []string{r.String(), r.GoString()} {
		got, err := room.Parse(strings.NewReader(text))
		if err := errors.Join(err, sameRoom(r, got)); err != nil {
			return fmt.Errorf("from %q: %w", text, err)
		}
	}
	return room.Validate(strings.NewReader(r.String()))
}

func sameRoom(want, got room.Room) error {
	if got != want {
		return fmt.Errorf("got another room (-want +got):\n%s", cmp.Diff(want.String(), got.String()))
	}
	return nil
}

// Each claim fails on its witness, and holds in every room of less area.
func TestTemptingClaimsAreFalse(t *testing.T) {
	for claim, tt := range map[string]struct {
		holds   func(room.Room) bool
		witness string
	}{
		"mirroring keeps the count": {
			func(r room.Room) bool { return oracle.Count(r) == oracle.Count(r.Mirror()) },
			"4 5 1 1 2 11111 10001 10001 11111",
		},
		"the robot cleans all that it can reach": {
			func(r room.Room) bool { return oracle.Count(r) == r.Reachable() },
			"4 5 1 1 2 11111 10001 10001 11111",
		},
		"removing a wall never lowers the count": {
			func(r room.Room) bool {
				for i := range r.Rows() * r.Cols() {
					if opened, err := r.WithCell(i/r.Cols(), i%r.Cols(), false); err == nil && oracle.Count(opened) < oracle.Count(r) {
						return false
					}
				}
				return true
			},
			"4 5 2 2 0 11111 11101 10001 11111",
		},
	} {
		t.Run(claim, func(t *testing.T) {
			witness, err := room.Parse(strings.NewReader(tt.witness))
			if err != nil || tt.holds(witness) {
				t.Fatalf("no witness (error: %v)", err)
			}
			area := witness.Rows() * witness.Cols()
			for rows := room.MinSize; rows < area; rows++ {
				for cols := room.MinSize; rows*cols < area; cols++ {
					for r := range gen.All(rows, cols) {
						if !tt.holds(r) {
							t.Fatalf("a smaller witness:\n%v", r)
						}
					}
				}
			}
		})
	}
}
