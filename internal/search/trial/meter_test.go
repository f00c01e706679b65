package trial

import (
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
)

func TestAMeterStopsAllItsSolutionsOnceTheirRunsAndBuildsHaveSpentItsTime(t *testing.T) {
	m, runs := NewMeter(Rebuild), 0
	slow := judge.Func(func(judge.Run) (judge.Outcome, error) {
		runs++
		return judge.Outcome{Time: 5 * time.Second}, nil
	})
	m.Charge(5 * time.Second)
	var err error
	for range 10 {
		_, err = m.Metered(slow).Run(t.Context(), judge.Run{})
	}
	if runs != 4 || !errors.Is(err, ErrSpent) || m.Err() != err {
		t.Errorf("got %d runs and then %v, want 4 and %v", runs, err, ErrSpent)
	}
	if got := m.Metered(nil); got != nil {
		t.Errorf("Metered(nil) = %v, want nil", got)
	}
}

func TestEachStepHasTheTimeOfItsPhase(t *testing.T) {
	r := runner(t, taking(time.Second), nil)
	for _, p := range []Phase{Confirm, Shrink, Shrink, Sample, Isolate, Prove, Rebuild} {
		m := NewMeter(p)
		got, want := len(slices.Collect(r.Try(m, many(100)))), 1+int(p.running/time.Second)
		if got != want || r.Finished(m) {
			t.Errorf("%+v: ran %d rooms and finished is %t, want %d and false", p, got, r.Finished(m), want)
		}
	}
}

func TestARuntimeThatIsSlowToStartCostsNoNameAndNoPatch(t *testing.T) {
	slowToStart := taking(slowestStart * judge.Func(right).Cost())
	for p, want := range map[Phase]bool{Sample: true, Isolate: true, Prove: true, Shrink: false, Confirm: false} {
		r, m := runner(t, slowToStart, nil), NewMeter(p)
		r.TryAll(m, many(2000))
		if got := r.Finished(m); got != want {
			t.Errorf("%+v: finished is %t, want %t", p, got, want)
		}
	}
	proof := NewMeter(Prove).Metered(slowToStart)
	for i := range 5000 {
		if _, err := proof.Run(t.Context(), judge.Run{}); err != nil {
			t.Fatalf("run %d of a proof: %v", i, err)
		}
	}
}

func TestFewRunsAreWaitedFor(t *testing.T) {
	for p, want := range map[Phase]int{Confirm: 1, Sample: 4, Shrink: 7} {
		if got := len(slices.Collect(runner(t, endless, nil).Try(NewMeter(p), many(100)))); got != want {
			t.Errorf("%+v: waited for %d runs, want %d", p, got, want)
		}
	}
}

func TestFewCallsThatGiveUpAreSampled(t *testing.T) {
	givesUp := judge.Func(func(judge.Run) (judge.Outcome, error) { return judge.Outcome{Status: 2, GaveUp: true}, nil })
	for p, want := range map[Phase]int{Sample: 51, Shrink: 200} {
		if got := len(slices.Collect(runner(t, givesUp, nil).Try(NewMeter(p), many(200)))); got != want {
			t.Errorf("%+v: ran %d rooms, want %d", p, got, want)
		}
	}
}
