package room_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/cleanroom-oracle/cleanroom/room"
)

func TestZeroRoomIsTheSmallestRoom(t *testing.T) {
	const text = "3 3\n1 1 0\n1 1 1\n1 0 1\n1 1 1\n"
	if zero := (room.Room{}); zero.String() != text || zero != parse(t, text) {
		t.Errorf("the zero Room is\n%vand should equal the parsed\n%s", zero, text)
	}
}

func TestCellsAreTheCallersOwn(t *testing.T) {
	r := parse(t, clean)
	cells := r.Cells()
	cells[0] = append(cells[0], 7)
	cells[1][1] = 2
	want := [][]int{{1, 1, 1, 1, 1, 7}, {1, 2, 0, 0, 1}, {1, 0, 1, 0, 1}, {1, 1, 1, 1, 1}}
	if diff := cmp.Diff(want, cells); diff != "" {
		t.Error(diff)
	}
	if r.String() != clean {
		t.Errorf("the room changed to\n%v", r)
	}
}

func TestOutsideIsWall(t *testing.T) {
	r := parse(t, clean)
	for _, at := range [][2]int{{-1, 1}, {1, -1}, {4, 1}, {1, 5}, {1, 65}, {99, 1}} {
		if !r.IsWall(at[0], at[1]) {
			t.Errorf("cell %v is not a wall", at)
		}
	}
}

func TestNoInvalidRoomCanBeMade(t *testing.T) {
	r, corner := parse(t, clean), room.Pose{Row: 1, Col: 1}
	errOf := func(_ room.Room, err error) error { return err }
	for name, tt := range map[string]struct {
		err  error
		want string
	}{
		"no cells":         {errOf(room.New(nil, corner)), "the size is 0×0"},
		"ragged":           {errOf(room.New([][]int{{1, 1, 1}, {1, 0}, {1, 1, 1}}, corner)), "row 1 has 2 cells"},
		"open border":      {errOf(room.New([][]int{{1, 1, 1}, {1, 0, 1}, {1, 0, 1}}, corner)), "gap in the border"},
		"too large":        {errOf(room.Build(51, 3, corner, nil)), "the size is 51×3"},
		"negative heading": {errOf(r.WithStart(room.Pose{Row: 1, Col: 1, Heading: -1})), "the heading is -1"},
		"start on border":  {errOf(r.WithStart(room.Pose{})), "is on a wall"},
		"start past east":  {errOf(r.WithStart(room.Pose{Row: 1, Col: 5})), "is outside"},
		"door":             {errOf(r.WithCell(3, 2, false)), "not inside the border"},
		"cell outside":     {errOf(r.WithCell(-1, 2, false)), "not inside the border"},
		"buried robot":     {errOf(r.WithCell(1, 2, true)), "is on a wall"},
		"start cropped":    {errOf(r.Pad(-1, 0, 0, 0)), "is on a wall"},
	} {
		if tt.err == nil || !strings.Contains(tt.err.Error(), tt.want) {
			t.Errorf("%s: got %v, want an error with %q", name, tt.err, tt.want)
		}
	}
}

func TestTransforms(t *testing.T) {
	ok := func(r room.Room, err error) room.Room {
		if err != nil {
			t.Fatal(err)
		}
		return r
	}
	r := parse(t, "4 5 1 1 1 11111 10001 10011 11111")
	wide := parse(t, "3 12 1 1 0 111111111111 100000000001 111111111111")
	for name, tt := range map[string]struct {
		got  room.Room
		want string
	}{
		"rotate":       {r.Rotate(), "5 4 1 2 2 1111 1001 1001 1101 1111"},
		"mirror":       {r.Mirror(), "4 5 1 3 3 11111 10001 11001 11111"},
		"pad":          {ok(r.Pad(1, 0, 2, 1)), "7 6 2 2 1 111111 111111 110001 110011 111111 111111 111111"},
		"crop":         {ok(r.Pad(0, -1, -1, 0)), "3 4 1 1 1 1111 1001 1111"},
		"clear a cell": {ok(r.WithCell(2, 3, false)), "4 5 1 1 1 11111 10001 10001 11111"},
		"same cell":    {ok(r.WithCell(2, 3, true)), "4 5 1 1 1 11111 10001 10011 11111"},
		"far wall":     {ok(wide.WithCell(1, 9, true)), "3 12 1 1 0 111111111111 100000000101 111111111111"},
	} {
		if want := parse(t, tt.want); tt.got != want {
			t.Errorf("%s: got\n%vwant\n%v", name, tt.got, want)
		}
	}
}

func TestPoses(t *testing.T) {
	var got []string
	for h := range room.Heading(4) {
		p := room.Pose{Row: 5, Col: 7, Heading: h}
		got = append(got, fmt.Sprint(p.Ahead(), ", ", p.Behind(), ", ", p.Left().Heading, h.Right()))
	}
	want := []string{
		"(4, 7) facing north, (6, 7) facing north, west east",
		"(5, 8) facing east, (5, 6) facing east, north south",
		"(6, 7) facing south, (4, 7) facing south, east west",
		"(5, 6) facing west, (5, 8) facing west, south north",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if got := room.Heading(4).String(); got != "Heading(4)" {
		t.Errorf("a heading out of range prints as %q", got)
	}
}

func TestMovesCountsBothDirections(t *testing.T) {
	if got := (room.Result{Forward: 5, Reverse: 2}).Moves(); got != 7 {
		t.Errorf("got %d moves, want 7", got)
	}
}

func ExampleParse() {
	r, err := room.Parse(strings.NewReader("예제 입력 1\r\n3 4\r\n1 1 0\r\n1111\r\n1001\r\n1111\r\n"))
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Print(r)
	// Output:
	// 3 4
	// 1 1 0
	// 1 1 1 1
	// 1 0 0 1
	// 1 1 1 1
}

func TestTheLargestRoomIsAllowed(t *testing.T) {
	r, err := room.Build(50, 50, room.Pose{Row: 48, Col: 48}, func(int, int) bool { return false })
	if err != nil || r.Rows() != 50 || r.Cols() != 50 {
		t.Errorf("got %d×%d and %v", r.Rows(), r.Cols(), err)
	}
}

func TestEqualRoomsAreEqualHoweverTheyWereMade(t *testing.T) {
	start := room.Pose{Row: 1, Col: 1}
	built, _ := room.Build(3, 4, start, func(_, col int) bool { return col == 2 })
	open, _ := room.Build(3, 4, start, func(int, int) bool { return false })
	if edited, err := open.WithCell(1, 2, true); err != nil || edited != built {
		t.Errorf("got %#v and %v, want %#v", edited, err, built)
	}
}

func TestReachableFloorIsConnectedByItsSides(t *testing.T) {
	for text, want := range map[string]int{
		"3 3 1 1 0 111 101 111":                   1,
		"3 6 1 1 0 111111 100101 111111":          2,
		"4 4 1 1 0 1111 1011 1101 1111":           1, // a corner does not connect
		"5 5 3 1 0 11111 10001 11101 10001 11111": 7,
	} {
		if got := parse(t, text).Reachable(); got != want {
			t.Errorf("%s: got %d, want %d", text, got, want)
		}
	}
}

func ExampleRoom_Reachable() {
	r, _ := room.Parse(strings.NewReader("3 6  1 1 0  111111 100101 111111"))
	fmt.Println(r.Reachable())
	// Output: 2
}
