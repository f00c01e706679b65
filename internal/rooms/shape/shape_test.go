package shape_test

import (
	"slices"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/rooms/shape"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func TestAShapeIsAsDrawnAndThenTurned(t *testing.T) {
	var got []string
	for _, r := range shape.Bend {
		got = append(got, r.GoString())
	}
	want := []string{
		"5 5 2 2 0 11111 11111 10011 10111 11111",
		"5 5 2 2 1 11111 10011 11011 11111 11111",
		"5 5 2 2 2 11111 11101 11001 11111 11111",
		"5 5 2 2 3 11111 11111 11011 11001 11111",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheWatchedShapesAreSquareAndSmall(t *testing.T) {
	mostFloor := 0
	for _, r := range shape.Watched() {
		mostFloor = max(mostFloor, r.Reachable())
		if r.Rows() != r.Cols() || !slices.Contains(shape.All(), r) {
			t.Errorf("%#v is not square, or not among them all", r)
		}
	}
	if mostFloor != shape.MostFloor {
		t.Errorf("the most floor is %d, want %d", mostFloor, shape.MostFloor)
	}
}

func TestTheLongWalkIsTheLargestOpenRoom(t *testing.T) {
	if got, want := shape.LongWalk().Reachable(), (room.MaxSize-2)*(room.MaxSize-2); got != want {
		t.Errorf("it has %d cells of floor, want %d", got, want)
	}
}
