package bound_test

import (
	"iter"
	"slices"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/bound"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/decision"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func first(n int, rooms iter.Seq[room.Room]) (taken []room.Room) {
	for r := range rooms {
		taken = append(taken, r)
		if len(taken) == n {
			break
		}
	}
	return taken
}

func distinct[K comparable](rooms []room.Room, key func(room.Room) K) int {
	seen := map[K]bool{}
	for _, r := range rooms {
		seen[key(r)] = true
	}
	return len(seen)
}

func itself(r room.Room) room.Room { return r }

func sizeOf(r room.Room) bound.Size { return bound.Size{Rows: r.Rows(), Cols: r.Cols()} }

func TestRoomsFitAndHaveEverySizeThatDoes(t *testing.T) {
	for _, tt := range []struct {
		size               bound.Size
		rooms, leastUnique int
	}{
		{bound.Size{Rows: 3, Cols: 3}, 4, 4},
		{bound.Size{Rows: 4, Cols: 6}, 5204, 5204},
		{bound.Size{Rows: 5, Cols: 5}, 10_000, 10_000},
		{bound.Size{Rows: 8, Cols: 8}, 10_000, 8000},
		{bound.Size{Rows: 50, Cols: 4}, 10_000, 8000},
	} {
		rooms := first(10_000, tt.size.Rooms(1))
		fitting := slices.Collect(tt.size.Filter(slices.Values(rooms)))
		if len(rooms) != tt.rooms || len(fitting) != tt.rooms {
			t.Errorf("%v: got %d rooms, of which %d fit; want %d", tt.size, len(rooms), len(fitting), tt.rooms)
		}
		if got := distinct(rooms, itself); got < tt.leastUnique {
			t.Errorf("%v: got %d different rooms, want %d", tt.size, got, tt.leastUnique)
		}
		if got, want := distinct(rooms, sizeOf), (tt.size.Rows-2)*(tt.size.Cols-2); got != want {
			t.Errorf("%v: got %d sizes, want %d", tt.size, got, want)
		}
	}
}

func TestOnlyARoomThatIsTooTallOrTooWideIsFilteredOut(t *testing.T) {
	fits, tall, wide := gen.FromBytes([]byte{1, 2}), gen.FromBytes([]byte{2, 1}), gen.FromBytes([]byte{0, 3})
	got := slices.Collect(sizeOf(fits).Filter(slices.Values([]room.Room{tall, fits, wide, {}})))
	if want := []room.Room{fits, {}}; !slices.Equal(got, want) {
		t.Errorf("got %#v, want %#v", got, want)
	}
}

func TestTheSeedChoosesTheRooms(t *testing.T) {
	for _, size := range []bound.Size{{Rows: 4, Cols: 5}, {Rows: 8, Cols: 8}} {
		one, again, two := first(20, size.Rooms(1)), first(20, size.Rooms(1)), first(20, size.Rooms(2))
		if !slices.Equal(one, again) || slices.Equal(one, two) {
			t.Errorf("%v: seed 1 gave\n%#v and\n%#v, and seed 2\n%#v", size, one, again, two)
		}
	}
}

func TestWithNoBoundTheRoomsAreTheUsualOnes(t *testing.T) {
	for _, size := range []bound.Size{{}, {Rows: 50, Cols: 50}} {
		if got := first(20, size.Filter(size.Rooms(3))); !slices.Equal(got, first(20, gen.Rooms(3))) {
			t.Errorf("%v: got %#v", size, got)
		}
	}
}

func TestRoomsOfAChessboardHoldNearlyEveryDecision(t *testing.T) {
	if met := decision.MetIn(first(20_000, bound.Size{Rows: 8, Cols: 8}.Rooms(1))...); len(met) < 270 {
		t.Errorf("got %d decisions, want 270 or more", len(met))
	}
}
