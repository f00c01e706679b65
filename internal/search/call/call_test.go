package call_test

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/search/call"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

const limit = time.Minute

// rooms are the 3×3 room in its four headings, from north to west.
var rooms = slices.Collect(gen.All(3, 3))

// facingSouth returns a right solver that first does something in the third of the rooms.
func facingSouth(do func()) *call.Function {
	return call.Solver(func(r room.Room) int {
		if r.Start().Heading == room.South {
			do()
		}
		return fast.Count(r)
	})
}

// outcomes runs all the rooms, and fails the test if any outcome is handed over with another's room.
func outcomes(t *testing.T, f *call.Function) (all []judge.Outcome, err error) {
	err = f.RunEach(slices.Values(rooms), limit, func(r room.Room, o judge.Outcome) bool {
		if want := rooms[len(all)]; r != want {
			t.Errorf("got the room %#v, want %#v", r, want)
		}
		all = append(all, o)
		return true
	})
	return all, err
}

func TestEachCallHasTheWholeLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const takes = limit - time.Second
		got, err := outcomes(t, call.Solver(func(room.Room) int { time.Sleep(takes); return 7 }))
		want := slices.Repeat([]judge.Outcome{{Output: "7", Time: takes}}, 4)
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("got %+v and %v, want %+v", got, err, want)
		}
	})
}

func TestTheTimeBetweenCallsIsNotCounted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ended := 0
		err := call.Solver(fast.Count).RunEach(slices.Values(rooms), limit, func(_ room.Room, o judge.Outcome) bool {
			time.Sleep(3 * limit)
			if o.Ended() {
				ended++
			}
			return ended < 3
		})
		if err != nil || ended != 3 {
			t.Errorf("got %v after %d calls that ended, want nil after 3", err, ended)
		}
	})
}

func TestACallThatOverrunsIsTheLastEvenIfItReturnsLater(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var calls atomic.Int64
		began := time.Now()
		f := call.Solver(func(room.Room) int {
			if calls.Add(1) == 1 {
				time.Sleep(limit / 2)
			} else {
				time.Sleep(2 * limit)
			}
			return 1
		})
		got, err := outcomes(t, f)
		if want := limit/2 + limit; time.Since(began) != want {
			t.Errorf("it waited %v, want %v", time.Since(began), want)
		}
		time.Sleep(10 * limit)
		if err != nil || len(got) != 2 || got[1].Exceeded != judge.Time || got[1].Deadline != limit {
			t.Errorf("got %+v and %v, want a pass and then the time limit", got, err)
		}
		_, err = f.Run(t.Context(), judge.Run{Deadline: limit})
		if !errors.Is(err, trial.ErrStuck) || calls.Load() != 2 {
			t.Errorf("got %v after %d calls, want ErrStuck after 2", err, calls.Load())
		}
	})
}

func TestACallThatDoesNotReturnEndsItsSeriesAndNoOther(t *testing.T) {
	var noMap map[int]int
	for want, leave := range map[string]func(){
		"panic: lost\nat ":                           func() { panic("lost") },
		"panic: assignment to entry in nil map\nat ": func() { noMap[0]++ },
		"the function called runtime.Goexit":         runtime.Goexit,
	} {
		f := facingSouth(leave)
		got, err := outcomes(t, f)
		if err != nil || len(got) != 3 || got[2].Failure() != judge.RuntimeError ||
			!strings.HasPrefix(got[2].Stderr, want) {
			t.Fatalf("got %+v and %v, want two passes and then %q", got, err, want)
		}
		if text := got[2].Stderr; strings.HasPrefix(text, "panic") && !strings.Contains(text, "call_test.go:") {
			t.Errorf("got %q, want a line of this file", text)
		}
		if o, err := f.Run(t.Context(), judge.Run{Deadline: limit}); err != nil || !o.Answers(1) {
			t.Errorf("the next call gave %+v and %v, want 1", o, err)
		}
	}
}

func TestAPanicOfOursIsNoOutcome(t *testing.T) {
	faulty := func(room.Room, judge.Outcome) bool { panic("ours") }
	err := call.Solver(fast.Count).RunEach(slices.Values(rooms), limit, faulty)
	if !strings.Contains(fmt.Sprint(err), "ours") {
		t.Errorf("got %v, want the panic as an error", err)
	}
}

func TestARunnerGivesAFunctionTheFullLimitEitherWay(t *testing.T) {
	refuted := errors.New("refuted")
	f := call.Property(func(r room.Room) error {
		if r == rooms[1] {
			return refuted
		}
		return nil
	})
	r := trial.NewRunner(t.Context(), trial.Config{Fresh: f, Limit: limit, Jobs: 1})
	attempts := trial.Quick(slices.Values(rooms[:2]), 0)
	for _, got := range [][]trial.Trial{slices.Collect(r.InOrder(attempts)), slices.Collect(r.UntilFailure(attempts))} {
		if len(got) != 2 || !got[0].Passed() || !got[1].IsConfirmedFailure() ||
			got[1].Err != refuted || got[1].Deadline != limit {
			t.Errorf("got %+v, want a pass and a confirmed failure", got)
		}
	}
}
