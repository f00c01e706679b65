package diagnose

import (
	"slices"
	"sync/atomic"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/search/fake"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func TestAFlakyProgramGetsNoName(t *testing.T) {
	var calls atomic.Int64
	e := gathered(fake.Program(func(r room.Room) judge.Outcome { return fake.Prints(fast.Count(r) + 1 + int(calls.Add(1)%2)) }).Runner())
	got := judge.Result{Counterexample: &judge.Counterexample{Minimal: true}}
	Explain(e, nil).AddTo(&got)
	if c := got.Counterexample; ids(got.Findings) != Flaky || !c.Flaky || c.Minimal {
		t.Errorf("got %v in %+v, want it to be flaky, in a room that is not called the least", got.Findings, c)
	}
}

func TestAHostThatDriftsCostsNoName(t *testing.T) {
	var calls atomic.Int64
	r := fake.Program(fake.OneTooMany).Runner()
	r.Warm = fake.Program(func(r room.Room) judge.Outcome { return fake.Prints(fast.Count(r) + 1 + int(calls.Add(1)/50)) }).Solution()
	if got := Explain(gathered(r), nil); ids(got.Findings) != "start-counted-twice" || r.IsWarm() {
		t.Errorf("got %+v", got.Diagnosis)
	}
}

func TestALargerRoomIsDrawnOnlyIfItShowsMore(t *testing.T) {
	walk := func(d judge.Departure, agreed int) *judge.Walk {
		w := walkOf(make([][2]int, agreed), nil)
		w.Departure, w.Agreed = d, agreed
		return w
	}
	for why, c := range map[string]struct {
		want        int
		here, there *judge.Walk
		drawn       bool
	}{
		"unseen here":           {3, nil, walk(judge.Stuck, 2), true},
		"no departure here":     {3, walk("", 3), walk(judge.Stuck, 2), true},
		"astray only there":     {3, walk(judge.Stuck, 2), walk(judge.GoesOn, 2), true},
		"it moves only there":   {1, walk(judge.Stuck, 1), walk(judge.Stuck, 2), true},
		"it marks only there":   {3, walk(judge.StopsEarly, 0), walk(judge.StopsEarly, 1), true},
		"astray in both":        {3, walk(judge.StopsEarly, 2), walk(judge.WrongCell, 2), false},
		"stuck in both":         {3, walk(judge.Stuck, 2), walk(judge.Stuck, 9), false},
		"it moves in neither":   {1, walk(judge.Stuck, 1), walk(judge.Stuck, 1), false},
		"no departure in there": {3, nil, walk("", 9), false},
	} {
		if _, larger := chooseScenes([]judge.Scene{{Want: c.want, Walk: c.here}, {Room: corridor, Walk: c.there}}, nil); (larger != nil) != c.drawn {
			t.Errorf("%s: got %+v", why, larger)
		}
	}
}

func TestARobotsWalkStandsInOnlyIfItShowsTheFault(t *testing.T) {
	for id, want := range map[string]bool{"never-moves": true, "turns-right": true, "counts-all-floor": false, "flood-fill": false, "reverses-once": false} {
		if got := modelledWalk(&robot(id).Robot, judge.NewScene(corridor, judge.Outcome{})); (got != nil) != want {
			t.Errorf("%s: got %+v", id, got)
		}
	}
}

func TestAnExpectedFailureGivesWayToTheTrueOne(t *testing.T) {
	trials := fake.Always(fake.Late).On(room.Room{}, corridor)
	e, asleep := Evidence{Failure: trials[1], Trials: slices.Clone(trials)}, trials[1]
	asleep.Exceeded = judge.Sleep
	e.Confirm(asleep)
	if want := []trial.Trial{trials[0], asleep}; e.Failure != asleep || !slices.Equal(e.Trials, want) {
		t.Errorf("got the failure %+v among %+v, want the second of %+v", e.Failure, e.Trials, want)
	}
}

func TestNothingIsGatheredByARunnerThatHasBeenStopped(t *testing.T) {
	r := fake.Program(func(room.Room) judge.Outcome { panic("ours") }).Runner()
	r.Once(trial.Attempt{})
	got := Explain(Gather(r, fake.Always(fake.Crash).On(corridor)[0], Scope{Corpus: builtIn}, nil), nil)
	if got.Observations != nil || got.BrokenRules() != nil || got.Scene.Room != corridor {
		t.Errorf("got %+v, want only the scene of the failure", got)
	}
}
