package cleanroom_test

import (
	"strings"
	"testing"
	"time"

	"github.com/cleanroom-oracle/cleanroom"
	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/testenv"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// neverReversing returns a solver whose robot stays where it is when it should reverse, and so loops.
func neverReversing(loop func()) func(room.Room) int {
	return func(r room.Room) int {
		if fast.Run(r).Reverse > 0 {
			loop()
		}
		return fast.Count(r)
	}
}

func wantText(t *testing.T, c *cleanroom.Counterexample, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(c.Error(), part) {
			t.Errorf("got %v\nwant it to hold %q", c, part)
		}
	}
}

func TestACountThatNeverReturnsGetsTheFaultsThatFit(t *testing.T) {
	t.Parallel()
	hangs := neverReversing(func() { <-t.Context().Done() })
	c := counterexample(t, cleanroom.Check(hangs, cleanroom.TimeLimit(500*time.Millisecond)))
	wantText(t, c, "time-limit on this 4×3 room", "several-faults-fit: These are", "\n  reverses-on-the-spot: ",
		"The diagnosis rests on 6 rooms", "If the robot never stops, give its walk to property.SameMoves")
}

func TestACountThatPanicsAtACapGetsTheFaultsThatFit(t *testing.T) {
	t.Parallel()
	c := counterexample(t, cleanroom.Check(neverReversing(func() { panic("too many moves") })))
	wantText(t, c, "runtime-error on this 4×3 room", "\n  reverses-on-the-spot: ",
		"The diagnosis allows that a panic is a cap on moves", "If that is a cap on moves")
}

func TestAnErrorOfTheRuntimeIsNoCap(t *testing.T) {
	t.Parallel()
	var none []int
	c := counterexample(t, cleanroom.Check(neverReversing(func() { none[0]++ })))
	if c.Diagnosis != nil || strings.Contains(c.Error(), "cap on moves") {
		t.Errorf("got %v, want no diagnosis and no word of a cap", c)
	}
}

func TestACountThatAlwaysPanicsIsNotBlamedOnTime(t *testing.T) {
	t.Parallel()
	c := counterexample(t, cleanroom.Check(func(room.Room) int { panic("not written yet") }))
	wantText(t, c, "too few of its runs ended well", "It failed in all ")
	if c.Diagnosis != nil || strings.Contains(c.Error(), "set aside") || strings.Contains(c.Error(), "The diagnosis") {
		t.Errorf("got %v, want no diagnosis and no word of time", c)
	}
}

func TestCompareSaysHowToGetASmallRoomForAnEndlessCount(t *testing.T) {
	testenv.Slow(t) // since its limit cannot be set
	t.Parallel()
	err := cleanroom.Compare(gen.FromBytes([]byte{9, 9}), neverReversing(func() { <-t.Context().Done() }))
	wantText(t, counterexample(t, err), "use Check", "property.SameMoves")
}
