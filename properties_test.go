package cleanroom_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/gen/rapidgen"
	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A property is a claim about every room. Rapid and the fuzzer share them.
type property func(t rapid.TB, r room.Room)

var invariants = map[string]property{
	"the wordings walk alike":             wordingsWalkAlike,
	"1 ≤ count ≤ reachable ≤ floor":       countIsBounded,
	"each forward move cleans one cell":   forwardMovesClean,
	"each move is to adjacent floor":      movesAreAdjacent,
	"a reverse backs onto a clean cell":   reversesBackOntoClean,
	"the robot stops only when it must":   stopIsForced,
	"moves ≤ count × the longer side":     movesAreBounded,
	"rotating keeps the count":            rotatingKeepsCount,
	"padding with walls keeps the count":  paddingKeepsCount,
	"floor never cleaned could be a wall": uncleanedFloorIsIdle,
	"FromBytes inverts ToBytes":           fromBytesInvertsToBytes,
	"Parse inverts String":                parseInvertsString,
}

// holdsIn checks a property in one room, which a failure prints in a form that the command reads.
func (p property) holdsIn(t rapid.TB, r room.Room) {
	defer func() {
		if t.Failed() {
			t.Logf("in this room:\n%#v", r)
		}
	}()
	p(t, r)
}

func forAllRooms(p property) func(*testing.T) {
	return func(t *testing.T) {
		rapid.Check(t, func(t *rapid.T) { p.holdsIn(t, rapidgen.Room().Draw(t, "room")) })
	}
}

func TestFastEqualsOracle(t *testing.T) { forAllRooms(fastEqualsOracle)(t) }

// A fault in one place of the largest room takes more rooms than a property draws.
func TestFastEqualsOracleInRareSituations(t *testing.T) {
	left := 20_000
	if testing.Short() {
		left = 1000
	}
	for r := range gen.Rooms(1) {
		property(fastEqualsOracle).holdsIn(t, r)
		if left--; left == 0 {
			break
		}
	}
}

func TestInvariants(t *testing.T) {
	for claim, p := range invariants {
		t.Run(claim, forAllRooms(p))
	}
}

func fastEqualsOracle(t rapid.TB, r room.Room) {
	if want, got := oracle.Run(r), fast.Run(r); got != want || fast.Count(r) != want.Count {
		t.Fatalf("fast gives %+v, and the oracle %+v", got, want)
	}
}

func wordingsWalkAlike(t rapid.TB, r room.Room) {
	sameWalk(t, walk(oracle.Trace, r), walk(oracle.Trace2023, r))
}

func countIsBounded(t rapid.TB, r room.Room) {
	count, within, floor := oracle.Count(r), r.Reachable(), len(floorCells(r))
	if count < 1 || count > within || within > floor {
		t.Fatalf("count %d, reachable %d, floor %d", count, within, floor)
	}
}

func forwardMovesClean(t rapid.TB, r room.Room) {
	if result := oracle.Run(r); result.Forward != result.Count-1 {
		t.Fatalf("%+v", result)
	}
}

func movesAreAdjacent(t rapid.TB, r room.Room) {
	from := r.Start()
	for _, s := range walk(oracle.Trace, r) {
		dr, dc := s.Pose.Row-from.Row, s.Pose.Col-from.Col
		moved := s.Action == oracle.Forward || s.Action == oracle.Reverse
		if moved && dr*dr+dc*dc != 1 || !moved && s.Pose != from || r.IsWall(s.Pose.Row, s.Pose.Col) {
			t.Fatalf("%s from %v to %v", s.Action, from, s.Pose)
		}
		from = s.Pose
	}
}

func reversesBackOntoClean(t rapid.TB, r room.Room) {
	from, clean := r.Start(), map[cell]bool{}
	for _, s := range walk(oracle.Trace, r) {
		if s.Action == oracle.Reverse && (s.Pose.Ahead() != from || !clean[cellOf(s.Pose)]) {
			t.Fatalf("reversed from %v to %v", from, s.Pose)
		}
		from, clean[cellOf(s.Pose)] = s.Pose, true
	}
}

func stopIsForced(t rapid.TB, r room.Room) {
	final, clean := oracle.Run(r).Final, cleaned(r)
	for _, c := range cellOf(final).neighbours() {
		if !r.IsWall(c.row, c.col) && !clean[c] {
			t.Fatalf("stopped at %v beside dirty %v", final, c)
		}
	}
	if behind := final.Behind(); !r.IsWall(behind.Row, behind.Col) {
		t.Fatalf("stopped at %v with floor behind", final)
	}
}

func movesAreBounded(t rapid.TB, r room.Room) {
	if result := oracle.Run(r); result.Moves() > result.Count*max(r.Rows(), r.Cols()) {
		t.Fatalf("%+v", result)
	}
}

func rotatingKeepsCount(t rapid.TB, r room.Room) {
	if before, after := oracle.Count(r), oracle.Count(r.Rotate()); before != after {
		t.Fatalf("%d became %d", before, after)
	}
}

func paddingKeepsCount(t rapid.TB, r room.Room) {
	rows, cols := room.MaxSize-r.Rows(), room.MaxSize-r.Cols()
	padded, err := r.Pad(rows/2, cols/3, rows-rows/2, cols/2)
	if before, after := oracle.Count(r), oracle.Count(padded); err != nil || before != after {
		t.Fatalf("%d became %d (error: %v)", before, after, err)
	}
}

func uncleanedFloorIsIdle(t rapid.TB, r room.Room) {
	clean := cleaned(r)
	walled, err := room.Build(r.Rows(), r.Cols(), r.Start(), func(row, col int) bool { return !clean[cell{row, col}] })
	if err != nil {
		t.Fatal(err)
	}
	sameWalk(t, walk(oracle.Trace, r), walk(oracle.Trace, walled))
	if count, within := oracle.Count(walled), walled.Reachable(); count != within {
		t.Fatalf("count %d, reachable %d", count, within)
	}
}

func fromBytesInvertsToBytes(t rapid.TB, r room.Room) {
	if got := gen.FromBytes(gen.ToBytes(r)); got != r {
		t.Fatalf("got %#v", got)
	}
}

func parseInvertsString(t rapid.TB, r room.Room) {
	text := r.String()
	if got, err := room.Parse(strings.NewReader(text)); err != nil || got != r {
		t.Fatalf("got %#v and the error %v", got, err)
	}
	if got, err := room.Parse(strings.NewReader(r.GoString())); err != nil || got != r {
		t.Fatalf("from one line, got %#v and the error %v", got, err)
	}
	if err := room.Validate(strings.NewReader(text)); err != nil {
		t.Fatal(err)
	}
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
