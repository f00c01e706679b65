package hunt_test

import (
	"errors"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/search/fake"
	"github.com/cleanroom-oracle/cleanroom/internal/search/hunt"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// wrongIf is one too high in some rooms.
func wrongIf(broken func(room.Room) bool) judge.Func {
	return fake.Unless(broken, fake.OneTooMany).Solution()
}

func behaving(p fake.Program) judge.Func { return p.Solution() }

var names = corpus.Names("", corpus.BuiltIn())

func config(s judge.Solution) hunt.Config {
	cfg := hunt.Config{Config: trial.Config{Fresh: s, Limit: 2 * time.Second, Jobs: 2}, Plan: hunt.Plan{Seed: 1, Cases: hunt.DefaultCases}}
	cfg.Plan.Corpus = corpus.Rooms(corpus.BuiltIn())
	return cfg
}

func hunted(t *testing.T, cfg hunt.Config) *hunt.Hunt {
	t.Helper()
	h, err := hunt.Run(t.Context(), cfg)
	if err != nil {
		t.Fatal(err)
	}
	return h
}

func run(t *testing.T, cfg hunt.Config) judge.Result {
	t.Helper()
	return hunted(t, cfg).Result()
}

func scored(t *testing.T, h *hunt.Hunt) judge.Score {
	t.Helper()
	score, err := h.Score(names, &hunt.Pool{Jobs: 2})
	if err != nil {
		t.Fatal(err)
	}
	return *score
}

func area(r room.Room) int { return r.Rows() * r.Cols() }

func TestARightSolutionPassesAsManyRoomsAsAskedFor(t *testing.T) {
	for cases, want := range map[int]int{3: 3, 2000: 2000} {
		cfg := config(behaving(fake.Right))
		cfg.Plan.Cases = cases
		if got := run(t, cfg); got.Verdict != judge.Accepted || got.Cases != want {
			t.Errorf("got %s on %d rooms, want accepted on %d", got.Verdict, got.Cases, want)
		}
	}
}

func TestJobsDoNotChangeTheResult(t *testing.T) {
	cfg := config(wrongIf(func(r room.Room) bool { return fast.Count(r) == 9 }))
	cfg.Jobs = 1
	want := run(t, cfg)
	cfg.Jobs = 7
	if diff := cmp.Diff(want, run(t, cfg), cmp.Comparer(func(a, b room.Room) bool { return a == b }), cmp.Transformer("English", message.Text.Error)); diff != "" || want.Counterexample == nil {
		t.Errorf("with one job %s, and with seven:\n%s", want.Verdict, diff)
	}
}

func TestASlowSolutionIsNotATimeOut(t *testing.T) {
	got := run(t, config(judge.Func(func(run judge.Run) (judge.Outcome, error) {
		r, limit := run.Room, run.Deadline
		o := fake.Right(r)
		o.Time = time.Duration(area(r)) * 700 * time.Microsecond
		if o.Time > limit {
			o = judge.Outcome{Exceeded: judge.Time}
		}
		return o, nil
	})))
	if got.Verdict != judge.Accepted || got.Cases != hunt.DefaultCases {
		t.Errorf("got %s on %d rooms", got.Verdict, got.Cases)
	}
}

func TestAnEndlessLoopCostsTheLimitAndUnderFiveSeconds(t *testing.T) {
	for _, from := range []int{1, 2, 6, 1000} {
		var waited time.Duration
		cfg := config(judge.Func(func(run judge.Run) (judge.Outcome, error) {
			r, limit := run.Room, run.Deadline
			if fast.Count(r) < from {
				return fake.Right(r), nil
			}
			waited += limit
			return judge.Outcome{Exceeded: judge.Time}, nil
		}))
		cfg.Jobs = 1
		if got := run(t, cfg); got.Verdict != judge.TimeLimit || waited < cfg.Limit || waited > cfg.Limit+4*time.Second {
			t.Errorf("endless from %d cells: %s after deadlines of %v in all", from, got.Verdict, waited)
		}
	}
}

func TestFreshProcessesDecide(t *testing.T) {
	deep := wrongIf(func(r room.Room) bool { return fast.Run(r).Moves() > 4000 })
	for name, c := range map[string]struct {
		fresh, warm judge.Func
		want        judge.Verdict
	}{
		"the host is wrong": {behaving(fake.Right), wrongIf(func(r room.Room) bool { return area(r) > 20 }), judge.Accepted},
		"the host hangs":    {behaving(fake.Right), behaving(func(room.Room) judge.Outcome { return judge.Outcome{Exceeded: judge.Time} }), judge.Accepted},
		"the host dies": {behaving(fake.Right), judge.Func(func(judge.Run) (judge.Outcome, error) {
			return judge.Outcome{}, errors.New("gone")
		}), judge.Accepted},
		"the host hides a deep failure": {deep, behaving(fake.Right), judge.WrongAnswer},
	} {
		cfg := config(c.fresh)
		cfg.Warm = c.warm
		h := hunted(t, cfg)
		if got := h.Result().Verdict; got != c.want || h.Runner().IsWarm() {
			t.Errorf("%s: got %s and the host is kept: %t, want %s and false", name, got, h.Runner().IsWarm(), c.want)
		}
	}
}

func TestAHuntCutShortIsNoPass(t *testing.T) {
	cut := errors.New("cut")
	h, err := hunt.Run(t.Context(), config(judge.Func(func(run judge.Run) (judge.Outcome, error) {
		r := run.Room
		if area(r) > 100 {
			return judge.Outcome{}, cut
		}
		return fake.Right(r), nil
	})))
	if got := h.Result().Verdict; got != judge.NotChecked || !errors.Is(err, cut) {
		t.Errorf("got %s and %v, want not-checked and %v", got, err, cut)
	}
}

func TestNoPassRestsOnAWarmHostAlone(t *testing.T) {
	for _, cases := range []int{1, 10} {
		cfg := config(behaving(func(room.Room) judge.Outcome { return judge.Outcome{Status: 1} }))
		cfg.Warm, cfg.Plan.Cases = behaving(fake.Right), cases
		if got := run(t, cfg); got.Verdict != judge.RuntimeError {
			t.Errorf("with %d cases: got %s", cases, got.Verdict)
		}
	}
}

func TestMostRoomsAreLeftToTheHost(t *testing.T) {
	var fresh atomic.Int64
	cfg := config(behaving(func(r room.Room) judge.Outcome { fresh.Add(1); return fake.Right(r) }))
	cfg.Warm, cfg.FreshRooms = behaving(fake.Right), 5
	if cold := hunted(t, cfg).Runner().WentCold(); cold != nil || fresh.Load() < 10 || fresh.Load() > 12 {
		t.Errorf("%d rooms ran fresh, want 10 to 12; the host was given up for %v", fresh.Load(), cold)
	}
}

func TestWithOnlyOneRoomNoOtherIsTried(t *testing.T) {
	cfg := config(nil)
	only := cfg.Plan.Corpus[0]
	cfg.Plan, cfg.Warm = hunt.Plan{Own: []room.Room{only}, Only: true}, behaving(fake.Right)
	cfg.Fresh = behaving(func(r room.Room) judge.Outcome {
		if r != only {
			t.Errorf("it is given %#v", r)
		}
		return judge.Outcome{Output: "a b"}
	})
	if got := run(t, cfg); got.Verdict != judge.WrongAnswer || got.Cases != 1 || got.Counterexample.Minimal {
		t.Errorf("got %+v", got)
	}
}

func TestAFailureStandsThoughTheHuntIsThenCutShort(t *testing.T) {
	full, runs := errors.New("disk full"), 0
	cfg := config(judge.Func(func(judge.Run) (judge.Outcome, error) {
		runs++
		if runs > 1 {
			return judge.Outcome{}, full
		}
		return fake.Prints(0), nil
	}))
	cfg.Jobs = 1
	h, err := hunt.Run(t.Context(), cfg)
	if got := h.Result().Verdict; got != judge.WrongAnswer || err != full {
		t.Errorf("got %s and %v, want wrong-answer and %v", got, err, full)
	}
	if score, err := h.Score(names, &hunt.Pool{Jobs: 2}); score != nil || err != full {
		t.Errorf("got the score %v and %v, want none and %v", score, err, full)
	}
}

func TestAHostThatIsLateOnlyOnceIsKept(t *testing.T) {
	var calls atomic.Int64
	cfg := config(behaving(fake.Right))
	cfg.Warm = behaving(func(r room.Room) judge.Outcome {
		if calls.Add(1) == 30 {
			return judge.Outcome{Exceeded: judge.Time}
		}
		return fake.Right(r)
	})
	h := hunted(t, cfg)
	if got := h.Result().Verdict; got != judge.Accepted || !h.Runner().IsWarm() {
		t.Errorf("got %s and the host is kept: %t, want accepted and true", got, h.Runner().IsWarm())
	}
}

// Each program misses its deadline in its first run, and never again.
func TestAMissIsRecheckedUnlessTheProgramIsMerelySlow(t *testing.T) {
	for took, rechecked := range map[time.Duration]bool{0: true, 90 * time.Millisecond: false} {
		runs := 0
		cfg := config(behaving(func(r room.Room) judge.Outcome {
			o := fake.Right(r)
			o.Time, runs = took, runs+1
			if runs == 1 {
				return judge.Outcome{Exceeded: judge.Time}
			}
			return o
		}))
		cfg.Jobs, cfg.Plan.Cases = 1, 1
		if got := run(t, cfg); got.Verdict != judge.Accepted || (runs > 100) != rechecked {
			t.Errorf("taking %v: %s after %d runs", took, got.Verdict, runs)
		}
	}
}

func TestAMissGetsLongerOnlyInALargeRoom(t *testing.T) {
	for size, longer := range map[byte]bool{0: false, 9: true} {
		var deadlines []time.Duration
		cfg := config(judge.Func(func(run judge.Run) (judge.Outcome, error) {
			deadlines = append(deadlines, run.Deadline)
			return judge.Outcome{Exceeded: judge.Time}, nil
		}))
		cfg.Jobs, cfg.Plan.Own = 1, []room.Room{gen.FromBytes([]byte{size, size})}
		run(t, cfg)
		if (deadlines[1] > deadlines[0]) != longer {
			t.Errorf("the first deadlines are %v", deadlines[:2])
		}
	}
}

func TestARoomThatPassedIsNotRunAgain(t *testing.T) {
	runs := map[room.Room]int{}
	cfg := config(wrongIf(func(r room.Room) bool { runs[r]++; return area(r) == 2500 }))
	cfg.Jobs = 1
	run(t, cfg)
	if runs[cfg.Plan.Corpus[0]] != 1 {
		t.Errorf("the first room ran %d times", runs[cfg.Plan.Corpus[0]])
	}
}
