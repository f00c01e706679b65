package cleanroom_test

import (
	"errors"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/cleanroom-oracle/cleanroom"
	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func counterexample(t *testing.T, err error) *cleanroom.Counterexample {
	t.Helper()
	c, ok := errors.AsType[*cleanroom.Counterexample](err)
	if !ok {
		t.Fatalf("got %v, want a counterexample", err)
	}
	return c
}

func TestCheckPassesARightFunctionOneCallAtATime(t *testing.T) {
	var calls, running atomic.Int64
	err := cleanroom.Check(func(r room.Room) int {
		calls.Add(1)
		defer running.Add(-1)
		if running.Add(1) > 1 {
			t.Error("two calls at once")
		}
		runtime.Gosched()
		return fast.Count(r)
	}, cleanroom.Cases(700))
	if err != nil || calls.Load() != 700 {
		t.Errorf("got %v after %d calls, want nil after 700", err, calls.Load())
	}
}

func TestCheckSurvivesAPanicAndSaysWhere(t *testing.T) {
	c := counterexample(t, cleanroom.Check(func(r room.Room) int {
		return make([]int, 3)[fast.Count(r)] + fast.Count(r)
	}))
	if c.Verdict != "runtime-error" || c.Room.Rows()*c.Room.Cols() != 15 || !c.Minimal ||
		!strings.Contains(c.Detail, "index out of range") || !strings.Contains(c.Detail, "check_test.go:") {
		t.Errorf("got %v", c)
	}
}

func TestCheckGivesABrokenRuleWhereNoFaultMatches(t *testing.T) {
	t.Parallel()
	c := counterexample(t, cleanroom.Check(func(r room.Room) int {
		if r.Start().Col > 9 {
			return 0
		}
		return fast.Count(r)
	}))
	if want := `it breaks the rule "size" in the room below. Its result changes when a room of 5×12`; c.Diagnosis != nil || !strings.Contains(c.Error(), want) || !strings.Contains(c.Error(), "5 13\n2 10 0\n") {
		t.Errorf("got %v", c)
	}
}

func TestCheckGivesTheBrokenRuleBesideTheName(t *testing.T) {
	t.Parallel()
	for want, wrong := range map[string]func(room.Room) int{
		"start":   func(r room.Room) int { return fast.Count(facingNorth(r)) },
		"turn":    func(r room.Room) int { return fast.Count(r.Mirror()) },
		"reverse": solve,
		"stop":    room.Room.Reachable,
		"count":   func(r room.Room) int { return fast.Count(r) - 1 },
	} {
		c := counterexample(t, cleanroom.Check(wrong))
		if text := c.Error(); c.Diagnosis == nil || strings.Count(text, "breaks the rule") != 1 || !strings.Contains(text, `breaks the rule "`+want+`"`) {
			t.Errorf("want a name, and the rule %q alone; got %v", want, c)
		}
	}
}

func facingNorth(r room.Room) room.Room {
	turned, _ := r.WithStart(room.Pose{Row: r.Start().Row, Col: r.Start().Col})
	return turned
}

func TestARulesRoomIsNotPrintedTwice(t *testing.T) {
	t.Parallel()
	c := counterexample(t, cleanroom.Check(func(r room.Room) int { return min(fast.Count(r), 100) }))
	if text := c.Error(); !strings.Contains(text, `"size" in the room at the top`) || strings.Count(text, c.Room.String()) != 1 {
		t.Errorf("got %v", c)
	}
}

func TestCheckMakesNoCallAfterOneThatNeverReturns(t *testing.T) {
	for name, hangs := range map[string]func(room.Room) bool{
		"while searching":  func(room.Room) bool { return true },
		"while shrinking":  func(r room.Room) bool { return r.Rows() == 3 && r.Cols() == 3 && r.Start().Heading == room.West },
		"while diagnosing": func(r room.Room) bool { return r.Rows() > 20 },
	} {
		var hung atomic.Bool
		err := cleanroom.Check(func(r room.Room) int {
			if hung.Load() {
				t.Errorf("%s: called again", name)
			}
			if hangs(r) {
				hung.Store(true)
				<-t.Context().Done()
			}
			return min(2, fast.Count(r))
		}, cleanroom.TimeLimit(500*time.Millisecond))
		if c := counterexample(t, err); !hung.Load() || hangs(c.Room) != (c.Verdict == "time-limit") {
			t.Errorf("%s: hung is %t, and got %v", name, hung.Load(), c)
		}
	}
}

func TestANilFunctionIsRefused(t *testing.T) {
	for _, err := range []error{cleanroom.Check(nil), cleanroom.ForAll(nil), cleanroom.Compare(room.Room{}, nil)} {
		if err == nil || !strings.Contains(err.Error(), "is nil") {
			t.Errorf("got %v", err)
		}
	}
}

func TestCheckStopsOnceItsTimeHasPassed(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("it takes Check's two seconds")
	}
	calls := 0
	err := cleanroom.Check(func(r room.Room) int {
		calls++
		if calls == 600 {
			time.Sleep(2 * time.Second)
		}
		return fast.Count(r)
	})
	if err != nil || calls < 500 || calls > 600 {
		t.Errorf("got %v after %d calls, want nil after 600 at most", err, calls)
	}
}

// Shrinking cannot find the second room. The diagnosis runs it, as it does all the corpus.
func TestNoRoomThatWasSeenToFailAlikeIsSmallerThanTheOneReturned(t *testing.T) {
	t.Parallel()
	first := gen.FromBytes([]byte{47, 47, 20, 30, 1, 0x40})
	var second room.Room
	for _, r := range cleanroom.Corpus() {
		if area := r.Rows() * r.Cols(); area > 200 && area < 2000 {
			second = r
		}
	}
	c := counterexample(t, cleanroom.Check(func(r room.Room) int {
		if r == first || r == second {
			return 0
		}
		return fast.Count(r)
	}, cleanroom.Rooms(first)))
	if c.Room != second {
		t.Errorf("got a room of %d×%d, want that of %d×%d", c.Room.Rows(), c.Room.Cols(), second.Rows(), second.Cols())
	}
}

// The runtime ends a process in which such a goroutine then resumes a coroutine, as iter.Pull does.
func TestASolverMayKeepItsThread(t *testing.T) {
	t.Parallel()
	err := cleanroom.Check(func(r room.Room) int {
		runtime.LockOSThread()
		return fast.Count(r)
	}, cleanroom.Cases(510))
	if err != nil {
		t.Error(err)
	}
}
