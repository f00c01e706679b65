package cleanroom_test

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cleanroom-oracle/cleanroom"
	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/room"
)

var errTooMany = errors.New("too many cells")

type cellsError struct{ cells int }

func (e cellsError) Error() string { return fmt.Sprint(e.cells, " cells") }

// cleansUnder is a false property, whose error says how false.
func cleansUnder(bound int) func(room.Room) error {
	return func(r room.Room) error {
		if n := fast.Count(r); n >= bound {
			return fmt.Errorf("%w: %w", errTooMany, cellsError{n})
		}
		return nil
	}
}

func TestForAllTriesTheRoomsThatCheckDoes(t *testing.T) {
	var bySolver, byProperty []room.Room
	err := errors.Join(
		cleanroom.Check(func(r room.Room) int { bySolver = append(bySolver, r); return fast.Count(r) }, cleanroom.Cases(600), cleanroom.Seed(3)),
		cleanroom.ForAll(func(r room.Room) error { byProperty = append(byProperty, r); return nil }, cleanroom.Cases(600), cleanroom.Seed(3)),
	)
	if err != nil || len(byProperty) != 600 || !slices.Equal(bySolver, byProperty) {
		t.Errorf("got %v after %d and %d rooms", err, len(bySolver), len(byProperty))
	}
}

func TestForAllWrapsTheErrorOfTheShrunkRoom(t *testing.T) {
	large := gen.FromBytes([]byte{47, 47})
	err := cleanroom.ForAll(cleansUnder(6), cleanroom.Rooms(large))
	c := counterexample(t, err)
	if own, _ := errors.AsType[cellsError](err); !errors.Is(err, errTooMany) || own.cells != 6 {
		t.Errorf("got %v", c.Unwrap())
	}
	if c.Room.Rows()*c.Room.Cols() != 20 || !c.Minimal || c.Verdict != "wrong-answer" || c.Want != 6 || c.Diagnosis != nil {
		t.Errorf("got %#v", c)
	}
	want := fmt.Sprintf("the property fails on this %d×%d room; no smaller room fails\n%vtoo many cells: 6 cells", c.Room.Rows(), c.Room.Cols(), c.Room)
	if err.Error() != want {
		t.Errorf("got\n%v\nwant\n%s", err, want)
	}
}

func TestAPropertyThatDoesNotReturnFailsWithItsRoom(t *testing.T) {
	for _, tt := range []struct {
		leave           func()
		verdict, detail string
	}{
		{func() { panic("lost") }, "runtime-error", "panic: lost\nat "},
		{runtime.Goexit, "runtime-error", "runtime.Goexit"},
		{func() { <-t.Context().Done() }, "time-limit", "no return within 500ms"},
	} {
		c := counterexample(t, cleanroom.ForAll(func(r room.Room) error {
			if r.Cols() >= 5 {
				tt.leave()
			}
			return nil
		}, cleanroom.TimeLimit(500*time.Millisecond)))
		if c.Verdict != tt.verdict || c.Room.Cols() < 5 || !strings.Contains(c.Detail, tt.detail) || c.Unwrap() != nil ||
			!strings.HasPrefix(c.Error(), tt.verdict+" on this") || strings.Contains(c.Error(), "want") {
			t.Errorf("got %v, want %s", c, tt.verdict)
		}
	}
}

func TestAFlakyPropertyIsCalledSoAndNoRoomTheLeast(t *testing.T) {
	calls := 0
	c := counterexample(t, cleanroom.ForAll(func(room.Room) error {
		calls++
		if calls%3 != 1 {
			return errTooMany
		}
		return nil
	}))
	if len(c.Diagnosis) != 1 || c.Diagnosis[0].ID != "flaky" || !strings.Contains(c.Error(), "from one call to the next") || c.Minimal {
		t.Errorf("got %v", c)
	}
}

func TestAnUnrelatedFailureInASmallerRoomIsOnlyMentioned(t *testing.T) {
	err := cleanroom.ForAll(func(r room.Room) error {
		if r == (room.Room{}) {
			panic("lost")
		}
		return cleansUnder(6)(r)
	}, cleanroom.Rooms(gen.FromBytes([]byte{9, 9})))

	c := counterexample(t, err)
	if !errors.Is(err, errTooMany) || c.Room.Rows()*c.Room.Cols() != 20 || c.Minimal {
		t.Errorf("got %v, want the first error in a room of 20 cells, which is not the least to fail", c)
	}
	want := `It fails in another way in the room "3 3 1 1 0 111 101 111": panic: lost at `
	if !strings.Contains(c.Error(), want) {
		t.Errorf("got %v, want it to hold %q", c, want)
	}
}
