package property

import (
	"fmt"

	"github.com/cleanroom-oracle/cleanroom/internal/base/must"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/flood"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// Invariants is the property that solve keeps what follows from the rules
// without walking them:
//
//   - the count is at least 1, and at most [room.Room.Reachable];
//   - rotating the room and the heading together changes nothing;
//   - nor does padding the room with walls;
//   - nor does changing floor that cannot be reached.
//
// It calls solve up to nine times for a room. A robot that keeps them all may
// still be wrong, as one that turns right does.
func Invariants(solve func(room.Room) int) func(room.Room) error {
	return func(r room.Room) error {
		seen := answer{solve, r, solve(r)}
		for _, holds := range invariants {
			if err := holds(seen); err != nil {
				return err
			}
		}
		return nil
	}
}

var invariants = []func(answer) error{
	answer.cleansTheStart,
	answer.cleansOnlyWhatItReaches,
	answer.survivesRotating,
	answer.survivesPadding,
	answer.ignoresWhatItCannotReach,
}

// An answer is what a solver gives in one room.
type answer struct {
	solve func(room.Room) int
	room  room.Room
	count int
}

func (a answer) cleansTheStart() error {
	if a.count < 1 {
		return fmt.Errorf("the count is %d, but the robot always cleans its start", a.count)
	}
	return nil
}

func (a answer) cleansOnlyWhatItReaches() error {
	if reachable := a.room.Reachable(); a.count > reachable {
		return fmt.Errorf("the count is %d, but the floor that can be reached is only %d", a.count, reachable)
	}
	return nil
}

func (a answer) survivesRotating() error {
	quarter := a.room.Rotate()
	half := quarter.Rotate()
	return a.isSameIn(
		variant{quarter, "rotating the room and the heading a quarter turn clockwise"},
		variant{half, "rotating the room and the heading a half turn"},
		variant{half.Rotate(), "rotating the room and the heading a quarter turn counter-clockwise"},
	)
}

func (a answer) survivesPadding() error {
	rows, cols := room.MaxSize-a.room.Rows(), room.MaxSize-a.room.Cols()
	pad := func(north, east, south, west int) room.Room { return must.Get(a.room.Pad(north, east, south, west)) }
	return a.isSameIn(
		variant{pad(0, cols, 0, 0), "padding the room with walls on the east, to 50 columns,"},
		variant{pad(0, 0, rows, 0), "padding the room with walls on the south, to 50 rows,"},
		variant{pad(rows, 0, 0, cols), "padding the room with walls on the north and the west, to 50×50,"},
	)
}

func (a answer) ignoresWhatItCannotReach() error {
	rows, cols, start := a.room.Rows(), a.room.Cols(), a.room.Start()
	reached := flood.Fill(rows, a.room.FloorBits, start.Row, start.Col)
	beyond := func(row, col int) bool { return !reached.Has(row, col) }
	fence := func(row, col int) bool { return beyond(row, col) && reached.Touches(row, col) }
	walledUp := must.Get(room.Build(rows, cols, start, beyond))
	openedUp := must.Get(room.Build(rows, cols, start, fence))
	return a.isSameIn(
		variant{walledUp, "walling up the floor that cannot be reached"},
		variant{openedUp, "adding all the floor that would still be out of reach"},
	)
}

// A variant is a room whose answer must be that of the room it was made from.
type variant struct {
	room   room.Room
	change string // that made it
}

func (a answer) isSameIn(variants ...variant) error {
	for _, v := range variants {
		if v.room == a.room {
			continue
		}
		if count := v.solveBy(a.solve); count != a.count {
			return fmt.Errorf("%s changes the count from %d to %d%s", v.change, a.count, count, v.shown())
		}
	}
	return nil
}

// shown gives the room on a line of its own, unless it is so large that the change says it better.
func (v variant) shown() string {
	const most = 100 // cells
	if v.room.Rows()*v.room.Cols() > most {
		return ""
	}
	return fmt.Sprintf("\nThat room is: %#v", v.room)
}

// solveBy adds the change to a panic, which would otherwise seem to come from the room that is reported.
func (v variant) solveBy(solve func(room.Room) int) int {
	defer func() {
		if cause := recover(); cause != nil {
			panic(fmt.Sprintf("%s makes the solver panic: %v", v.change, cause))
		}
	}()
	return solve(v.room)
}
