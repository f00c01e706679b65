package cleanroom_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/cleanroom-oracle/cleanroom"
	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/gen/rapidgen"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/placed"
	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/property"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// Each property is a function of a room that returns nil if it holds there.
// Rapid, ForAll, the fuzzer and the corpus all supply rooms for the same ones.

// fastEqualsOracle is the main one: the engine gives the oracle's count, moves and final pose.
func fastEqualsOracle(r room.Room) error {
	if count, result := fast.Count(r), fast.Run(r); count != result.Count {
		return fmt.Errorf("fast.Count gives %d, but fast.Run %+v", count, result)
	}
	return property.SameResult(fast.Run)(r)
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

// The engine's tricks with bits depend on where the robot is. These rooms have each decision in each cell.
func TestFastEqualsOracleInEveryPlace(t *testing.T) {
	for r := range placed.Rooms(1) {
		if err := fastEqualsOracle(r); err != nil {
			t.Fatalf("%v\n%v", err, r)
		}
	}
}

// A fault that waits for one size, one answer or a long walk takes more rooms than rapid draws.
func TestFastEqualsOracleInRareSituations(t *testing.T) {
	cases := 20_500
	if testing.Short() {
		cases = 1500
	}
	var tried cleanroom.Summary
	if err := cleanroom.ForAll(fastEqualsOracle, cleanroom.Cases(cases), cleanroom.Summarize(&tried)); err != nil {
		t.Fatal(err)
	}
	t.Log(tried)
}

// An invariant is a claim that holds in every room.
type invariant struct {
	claim string
	holds func(room.Room) error
}

// invariants returns them all, always in the same order.
func invariants() []invariant {
	all := []invariant{
		// Among these is that 1 ≤ count ≤ reachable floor.
		{"the oracle keeps the public invariants", property.Invariants(oracle.Count)},
		{"the engine keeps them too", property.Invariants(fast.Count)},
		{"the wordings walk alike", property.SameWalk(walker(oracle.Trace2023).poses)},
		{"the wordings end alike", property.SameResult(walker(oracle.Trace2023).run)},
		{"FromBytes inverts ToBytes", fromBytesInvertsToBytes},
		{"Parse inverts String", parseInvertsString},
	}
	for _, w := range walkInvariants {
		all = append(all, invariant{w.claim, func(r room.Room) error { return w.holds(oracle.Trace, r) }})
	}
	return all
}

// walkInvariants hold of any right walk. Each comes with a wrong robot that it catches.
var walkInvariants = []struct {
	claim   string
	holds   func(walker, room.Room) error
	catches slip
}{
	{"each forward move cleans one cell", forwardMovesClean, movesOntoClean},
	{"each move is to adjacent floor", movesAreAdjacent, reversesTwoCells},
	{"a reverse backs onto a clean cell", reversesBackOntoClean, turnsAsItReverses},
	{"the robot stops only when it must", stopIsForced, neverReverses},
	{"moves ≤ count × the longer side", movesAreBounded, reversesOnTheSpot},
	{"floor never cleaned could be a wall", uncleanedFloorIsIdle, stopsOnceAllIsClean},
}

// allInvariants returns the error of the first that does not hold.
func allInvariants(r room.Room) error {
	for _, inv := range invariants() {
		if err := inv.holds(r); err != nil {
			return fmt.Errorf("%s: %w", inv.claim, err)
		}
	}
	return nil
}

func TestInvariants(t *testing.T) {
	for _, inv := range invariants() {
		t.Run(inv.claim, func(t *testing.T) { withRapid(t, inv.holds) })
	}
}

func TestEachInvariantOfAWalkCatchesAWrongRobot(t *testing.T) {
	for _, inv := range walkInvariants {
		t.Run(inv.claim, func(t *testing.T) {
			for r := range gen.All(4, 5) {
				if err := inv.holds(inv.catches.walk, r); err != nil {
					t.Logf("it catches the robot that %s: %v\n%v", inv.catches, err, r)
					return
				}
			}
			t.Errorf("the robot that %s passes in every 4×5 room", inv.catches)
		})
	}
}

func forwardMovesClean(w walker, r room.Room) error {
	if result := w.run(r); result.Forward != result.Count-1 {
		return fmt.Errorf("%d moves forward clean %d cells beside the start", result.Forward, result.Count-1)
	}
	return nil
}

func movesAreAdjacent(w walker, r room.Room) error {
	from := r.Start()
	for _, s := range w.steps(r) {
		isInReach := s.Pose == from
		if isMove(s) {
			isInReach = slices.Contains(cellOf(from).neighbours(), cellOf(s.Pose))
		}
		if !isInReach || r.IsWall(s.Pose.Row, s.Pose.Col) {
			return fmt.Errorf("%s from %v to %v", s.Action, from, s.Pose)
		}
		from = s.Pose
	}
	return nil
}

func reversesBackOntoClean(w walker, r room.Room) error {
	from, clean := r.Start(), map[cell]bool{}
	for _, s := range w.steps(r) {
		if s.Action == oracle.Reverse && (s.Pose.Ahead() != from || !clean[cellOf(s.Pose)]) {
			return fmt.Errorf("reversed from %v to %v", from, s.Pose)
		}
		from = s.Pose
		clean[cellOf(s.Pose)] = true
	}
	return nil
}

func stopIsForced(w walker, r room.Room) error {
	final, clean := w.run(r).Final, w.cleaned(r)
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

func movesAreBounded(w walker, r room.Room) error {
	result := w.run(r)
	if most := result.Count * max(r.Rows(), r.Cols()); result.Moves() > most {
		return fmt.Errorf("got %d moves, want at most %d", result.Moves(), most)
	}
	return nil
}

func uncleanedFloorIsIdle(w walker, r room.Room) error {
	clean := w.cleaned(r)
	walled, err := room.Build(r.Rows(), r.Cols(), r.Start(), func(row, col int) bool { return !clean[cell{row, col}] })
	if err != nil {
		return err
	}
	if count := w.run(walled).Count; count != walled.Reachable() {
		return fmt.Errorf("with that floor walled up it cleans %d of the %d cells left", count, walled.Reachable())
	}
	if before, after := w.poses(r), w.poses(walled); !slices.Equal(before, after) {
		return fmt.Errorf("walling up that floor changes the walk (-before +after):\n%s", cmp.Diff(before, after))
	}
	return nil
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
			noWallRaisesTheCount,
			"4 5 2 2 0 11111 11101 10001 11111",
		},
	} {
		t.Run(claim, func(t *testing.T) {
			witness, err := room.Parse(strings.NewReader(tt.witness))
			if err != nil || tt.holds(witness) {
				t.Fatalf("it holds in its witness, or that is no room: %v", err)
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

func noWallRaisesTheCount(r room.Room) bool {
	for row := range r.Rows() {
		for col := range r.Cols() {
			opened, err := r.WithCell(row, col, false)
			if err == nil && oracle.Count(opened) < oracle.Count(r) {
				return false
			}
		}
	}
	return true
}
