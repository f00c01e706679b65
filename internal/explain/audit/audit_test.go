package audit_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/base/must"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/audit"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/fault"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
	"github.com/cleanroom-oracle/cleanroom/room"
)

var ofSize = []string{"recursion-depth", "step-cap", "size-cap", "one-digit-start"}

func TestTheClosingRoomsCloseTheGap(t *testing.T) {
	reference, own := corpus.Rooms(corpus.BuiltIn()), []room.Room{{}}
	before := audit.Of(own, reference)
	if !slices.Contains(before.Caught, "start-counted-twice") || !slices.Contains(before.Missed, "turns-right") || len(before.Caught)+len(before.Missed) != len(fault.All)+len(ofSize) {
		t.Errorf("one cell catches %v and misses %v", before.Caught, before.Missed)
	}
	if want := (audit.Extreme{Name: "most-cells", Reached: 1, Record: 2304}); before.Extremes[0] != want {
		t.Errorf("got %+v, want %+v", before.Extremes[0], want)
	}
	for i, r := range before.Closing {
		const most = 64 + 20 // since each room holds only one of the decisions at the start
		if slices.Index(before.Closing, r) != i || i > most {
			t.Fatalf("closing room %d is a repeat, or one too many", i)
		}
	}
	after := audit.Of(append(own, before.Closing...), reference)
	isComplete := after.Slips == audit.Slips{Caught: 988, Of: 988} && after.Decisions == 280
	if !isComplete || after.Missed != nil || after.Closing != nil || slices.ContainsFunc(after.Extremes, func(e audit.Extreme) bool { return e.Reached != e.Record }) {
		t.Errorf("still %+v", after)
	}
}

func TestTheMissedSlipsAreToldByKind(t *testing.T) {
	// Two cells from west to east: the robot goes ahead, backs up, and stops. Stopping at the start shows, and so does going to and fro.
	got := audit.Of([]room.Room{must.Get(corpus.ParseRoom([]byte("3 4 1 1 1 1111 1001 1111")))}, nil)
	want := audit.Slips{Caught: 2, Of: 988, Missed: [audit.Kinds][3]int{
		audit.StopsEarly:     {60 - 1, 108, 92},
		audit.BacksUpEarly:   {32, 76, 56},
		audit.TakesOtherDirt: {68, 32, 32},
		audit.EntersClean:    {0, 216, 216 - 1},
	}}
	if got.Slips != want || got.Decisions != 3 {
		t.Errorf("got %+v in %d decisions, want %+v in 3", got.Slips, got.Decisions, want)
	}
}

func TestASmallGapIsClosedByNoMoreThanItLacks(t *testing.T) {
	reference := corpus.Rooms(corpus.BuiltIn())
	lost := corpus.ForDecisions()[40:44]
	own := slices.DeleteFunc(slices.Clone(reference), func(r room.Room) bool { return slices.Contains(lost, r) })
	got := audit.Of(own, reference)
	if got.Slips.Caught == got.Slips.Of || len(got.Closing) == 0 || len(got.Closing) > len(lost) {
		t.Errorf("it catches %+v, and closes the gap with %d rooms", got.Slips, len(got.Closing))
	}
}

// open returns a room with no walls but its border.
func open(t *testing.T, rows, cols, r, c int) room.Room {
	edge, inner := strings.Repeat("1", cols), " 1"+strings.Repeat("0", cols-2)+"1"
	parsed, err := corpus.ParseRoom(fmt.Append(nil, rows, cols, r, c, 0, " "+edge, strings.Repeat(inner, rows-2), " "+edge))
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func TestEachFaultOfSizeNeedsItsOwnKindOfRoom(t *testing.T) {
	builtIn := corpus.BuiltIn()
	longWalk := builtIn[slices.IndexFunc(builtIn, func(c corpus.Case) bool { return strings.HasSuffix(c.Name, "record-most-moves") })].Room
	for why, c := range map[string]struct {
		rooms  []room.Room
		fault  string
		caught bool
	}{
		"1,000 cells":                  {[]room.Room{open(t, 27, 42, 1, 1)}, "recursion-depth", false},
		"1,008 cells":                  {[]room.Room{open(t, 26, 44, 1, 1)}, "recursion-depth", true},
		"the largest open room":        {[]room.Room{open(t, 50, 50, 1, 1)}, "step-cap", false},
		"the longest walk":             {[]room.Room{longWalk}, "step-cap", true},
		"49 rows and columns":          {[]room.Room{open(t, 49, 49, 47, 47)}, "size-cap", false},
		"50 rows alone":                {[]room.Room{open(t, 50, 3, 48, 1)}, "size-cap", false},
		"50 columns alone":             {[]room.Room{open(t, 3, 50, 1, 48)}, "size-cap", false},
		"50 rows, and 50 columns":      {[]room.Room{open(t, 50, 3, 48, 1), open(t, 3, 50, 1, 48)}, "size-cap", true},
		"starts of one digit":          {[]room.Room{open(t, 50, 50, 9, 9)}, "one-digit-start", false},
		"a row of two digits alone":    {[]room.Room{open(t, 30, 5, 20, 2)}, "one-digit-start", false},
		"a start that counts the same": {[]room.Room{open(t, 30, 3, 20, 1), open(t, 3, 30, 1, 10)}, "one-digit-start", false},
		"a row and a column of two":    {[]room.Room{open(t, 30, 3, 20, 1), open(t, 3, 30, 1, 20), open(t, 30, 30, 20, 15)}, "one-digit-start", true},
	} {
		if got := audit.Of(c.rooms, nil); slices.Contains(got.Caught, c.fault) != c.caught || slices.Contains(got.Missed, c.fault) == c.caught {
			t.Errorf("%s: want %s caught: %t", why, c.fault, c.caught)
		}
	}
}
