package hunt_test

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/search/call"
	"github.com/cleanroom-oracle/cleanroom/internal/search/hunt"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

var errTooMany, errTooFew = errors.New("too many cells"), errors.New("too few cells")

type cellsError []int // which cannot be compared

func (e cellsError) Error() string { return strings.Repeat("x", len(e)) }

type way = func(room.Room) error

func giving(err error) way { return func(room.Room) error { return err } }

func saying(text string) way { return func(room.Room) error { return errors.New(text) } }

func panicking(r room.Room) error { panic(r.GoString()) }

func exiting(room.Room) error { runtime.Goexit(); return nil }

func wrapping(err error) way {
	return func(r room.Room) error { return fmt.Errorf("in %#v: %w", r, err) }
}

func joining(errs ...error) way { return func(room.Room) error { return errors.Join(errs...) } }

// huntFrom shrinks an open room of 9×9, for a property
// that fails in one way from 6 columns on, and in another below that.
func huntFrom(t *testing.T, wide, narrow way) *hunt.Hunt {
	return huntIn(t, gen.FromBytes([]byte{6, 6}), func(r room.Room) error {
		if r.Cols() >= 6 {
			return wide(r)
		}
		return narrow(r)
	})
}

// huntIn hunts for a property's failure, starting in the given room.
func huntIn(t *testing.T, first room.Room, property way) *hunt.Hunt {
	h, err := hunt.Run(t.Context(), hunt.Config{
		Plan:   hunt.Plan{Own: []room.Room{first}},
		Config: trial.Config{Fresh: call.Property(property), Limit: time.Minute, Jobs: 1},
	})
	if err != nil {
		t.Fatal(err)
	}
	return h
}

func TestShrinkingKeepsToTheFailureThatItFound(t *testing.T) {
	for name, tt := range map[string]struct{ wide, narrow way }{
		"an error and a panic":      {giving(errTooMany), panicking},
		"a panic and an error":      {panicking, giving(errTooMany)},
		"panics at two lines":       {panicking, func(room.Room) error { panic("lost") }},
		"a panic and Goexit":        {panicking, exiting},
		"two sentinels":             {giving(errTooMany), giving(errTooFew)},
		"two wrapped sentinels":     {wrapping(errTooMany), wrapping(errTooFew)},
		"two joined sentinels":      {joining(errTooMany, errTooFew), joining(errTooFew)},
		"two types":                 {giving(cellsError{1}), giving(&room.ParseError{Reason: "x"})},
		"two sentences":             {saying("the count is too high"), saying("the robot is in a wall")},
		"two sentences with a pose": {saying("lost (1, 1) facing north"), saying("stuck (1, 1) heading north")},
	} {
		h := huntFrom(t, tt.wide, tt.narrow)
		if got := h.Result().Counterexample; got.Room.Rows() != 3 || got.Room.Cols() != 6 || got.Minimal {
			t.Errorf("%s: got %#v, and minimal is %t; want a room of 3×6 that is not", name, got.Room, got.Minimal)
		}
		if other, found := h.OtherFailure(); !found || other.Area() != 9 {
			t.Errorf("%s: the other failure is in %#v (found is %t), want 3×3", name, other.Room, found)
		}
	}
}

func TestAFailureWhoseTextVariesWithTheRoomIsStillOne(t *testing.T) {
	for name, fails := range map[string]way{
		"numbers":    func(r room.Room) error { return fmt.Errorf("got %d columns", r.Cols()) },
		"the room":   func(r room.Room) error { return errors.New(r.String()) },
		"a heading":  func(r room.Room) error { return fmt.Errorf("%v", room.Heading(r.Cols()/3)) },
		"a word":     func(r room.Room) error { return fmt.Errorf("wide: %t", r.Cols() > 5) },
		"a type":     func(r room.Room) error { return make(cellsError, r.Cols()) },
		"a wrapping": func(r room.Room) error { return fmt.Errorf("%s: %w", strings.Repeat("x", r.Cols()), errTooMany) },
		"a joining":  func(r room.Room) error { return errors.Join(errTooMany, errors.New(r.String())) },
		"a panic":    panicking,
	} {
		h := huntFrom(t, fails, fails)
		if got := h.Result().Counterexample; trial.Area(got.Room) != 9 || !got.Minimal {
			t.Errorf("%s: got %#v, and minimal is %t; want the least room", name, got.Room, got.Minimal)
		}
		if other, found := h.OtherFailure(); found {
			t.Errorf("%s: got another failure, in %#v", name, other.Room)
		}
	}
}

func TestACallThatNeverReturnsIsTheOtherFailureEvenInALargerRoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		small, large := gen.FromBytes([]byte{0, 0}), gen.FromBytes([]byte{9, 9})
		h := huntIn(t, small, func(r room.Room) error {
			if r == large {
				<-t.Context().Done()
			}
			return errTooMany
		})
		h.Runner().Once(trial.Attempt{Room: large})
		if other, found := h.OtherFailure(); !found || other.Room != large {
			t.Errorf("got %#v, and found is %t; want %#v", other.Room, found, large)
		}
	})
}

func TestASmallerRoomThatLaterFailsAlikeTakesTheFailuresPlace(t *testing.T) {
	first, needle := gen.FromBytes([]byte{20, 20, 3, 5, 1}), gen.FromBytes([]byte{9, 7, 4, 2, 3, 0x41})
	unrelated := gen.FromBytes([]byte{7, 7, 1, 2, 3, 0x12})
	errs := map[room.Room]error{first: errTooMany, needle: errTooMany, unrelated: errTooFew}
	h := huntIn(t, first, func(r room.Room) error { return errs[r] })
	for _, step := range []struct {
		run, want room.Room
		moves     bool
	}{{unrelated, first, false}, {needle, needle, true}, {first, needle, false}} {
		h.Runner().Once(trial.Attempt{Room: step.run})
		moved := h.Reconsider()
		if got, _ := h.Failure(); moved != step.moves || got.Room != step.want {
			t.Errorf("after %#v: got %#v and %t, want %#v and %t", step.run, got.Room, moved, step.want, step.moves)
		}
	}
}
