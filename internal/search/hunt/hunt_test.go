package hunt_test

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/diagnose"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/fault"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/search/hunt"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func behaving(f func(room.Room) judge.Outcome) judge.Func {
	return judge.Func(func(run judge.Run) (judge.Outcome, error) { return f(run.Room), nil })
}

func prints(n int) judge.Outcome { return judge.Outcome{Output: fmt.Sprintln(n)} }

func right(r room.Room) judge.Outcome { return prints(fast.Count(r)) }

// wrongIf is one too high in some rooms.
func wrongIf(broken func(room.Room) bool) judge.Func {
	return behaving(func(r room.Room) judge.Outcome {
		if broken(r) {
			return prints(fast.Count(r) + 1)
		}
		return right(r)
	})
}

var names = corpus.Names("", corpus.BuiltIn())

func config(s judge.Solution) hunt.Config {
	cfg := hunt.Config{Config: trial.Config{Fresh: s, Limit: 2 * time.Second, Jobs: 2}, Plan: hunt.Plan{Seed: 1, Cases: hunt.DefaultCases}}
	cfg.Plan.Corpus = corpus.Rooms(corpus.BuiltIn())
	return cfg
}

func run(t *testing.T, cfg hunt.Config) judge.Result {
	t.Helper()
	result, err := hunt.Run(t.Context(), cfg)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func ids(r judge.Result) (names []string) {
	for _, f := range r.Findings {
		names = append(names, f.ID)
	}
	return names
}

func area(r room.Room) int { return r.Rows() * r.Cols() }

func TestARightSolutionPassesAsManyRoomsAsAskedFor(t *testing.T) {
	for cases, want := range map[int]int{3: 3, 2000: 2000} {
		cfg := config(behaving(right))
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
		o := right(r)
		if o.Time = time.Duration(area(r)) * 700 * time.Microsecond; o.Time > limit {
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
				return right(r), nil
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
		"the host is wrong": {behaving(right), wrongIf(func(r room.Room) bool { return area(r) > 20 }), judge.Accepted},
		"the host hangs":    {behaving(right), behaving(func(room.Room) judge.Outcome { return judge.Outcome{Exceeded: judge.Time} }), judge.Accepted},
		"the host dies": {behaving(right), judge.Func(func(judge.Run) (judge.Outcome, error) {
			return judge.Outcome{}, errors.New("gone")
		}), judge.Accepted},
		"the host hides a deep failure": {deep, behaving(right), judge.WrongAnswer},
	} {
		cfg := config(c.fresh)
		cfg.Warm = c.warm
		if got := run(t, cfg); got.Verdict != c.want || len(got.Warnings) != 1 {
			t.Errorf("%s: got %s with warnings %q, want %s and one", name, got.Verdict, got.Warnings, c.want)
		}
	}
}

func TestAHuntCutShortIsNoPass(t *testing.T) {
	cut := errors.New("cut")
	got, err := hunt.Run(t.Context(), config(judge.Func(func(run judge.Run) (judge.Outcome, error) {
		r := run.Room
		if area(r) > 100 {
			return judge.Outcome{}, cut
		}
		return right(r), nil
	})))
	if got.Verdict != judge.NotChecked || !errors.Is(err, cut) {
		t.Errorf("got %s and %v", got.Verdict, err)
	}
}

func robot(t *testing.T, id string) fault.Suspect {
	for _, s := range fault.Singles() {
		if s.Faults[0].ID == id {
			return s
		}
	}
	t.Fatalf("there is no fault %s", id)
	return fault.Suspect{}
}

func TestPrintsDoNotHideTheRealBug(t *testing.T) {
	s := robot(t, "never-reverses")
	got := run(t, config(behaving(func(r room.Room) judge.Outcome {
		return judge.Outcome{Output: fmt.Sprintln(r.Start()) + fmt.Sprintln(s.Predict(r).Count) + r.String()}
	})))
	c := got.Counterexample
	if !slices.Equal(ids(got), []string{"never-reverses", diagnose.ExtraOutput}) || !s.FailsIn(c.Room) || area(c.Room) != 15 || c.Minimal {
		t.Errorf("got %v on %#v, and minimal is %t", ids(got), c.Room, c.Minimal)
	}
}

func TestNoPassRestsOnAWarmHostAlone(t *testing.T) {
	for _, cases := range []int{1, 10} {
		cfg := config(behaving(func(room.Room) judge.Outcome { return judge.Outcome{Status: 1} }))
		cfg.Warm, cfg.Plan.Cases = behaving(right), cases
		if got := run(t, cfg); got.Verdict != judge.RuntimeError {
			t.Errorf("with %d cases: got %s", cases, got.Verdict)
		}
	}
}

func TestThePlan(t *testing.T) {
	plan := config(nil).Plan
	plan.Own = []room.Room{{}}
	rooms, answers := slices.Collect(plan.Rooms(time.Now(), time.Millisecond)), map[int]bool{}
	for i, r := range rooms[1:] {
		if answers[fast.Count(r)] = true; area(r) <= 20 && slices.Index(rooms[1:], r) != i {
			t.Errorf("%#v comes twice", r)
		}
	}
	for answer := 1; answer <= 64; answer++ {
		if !answers[answer] {
			t.Errorf("no default room has the answer %d", answer)
		}
	}
	if len(rooms) != 1+hunt.DefaultCases || !slices.Equal(rooms[:len(plan.Fixed())], plan.Fixed()) {
		t.Errorf("there are %d rooms, or the fixed ones do not come first", len(rooms))
	}

	plan.Cases, plan.Time = 700, time.Hour
	for want, start := range map[int]time.Time{701: time.Now(), 501: time.Now().Add(-time.Hour)} {
		if got := len(slices.Collect(plan.Rooms(start, 0))); got != want {
			t.Errorf("got %d rooms, want %d", got, want)
		}
	}
	short := hunt.Plan{Cases: 1, Last: []iter.Seq[room.Room]{gen.All(3, 3), gen.All(3, 4)}}
	if got := slices.Collect(short.Rooms(time.Now(), 0)); len(got) != 1+4+16 || got[len(got)-1].Cols() != 4 {
		t.Errorf("got %d rooms, want one and then all that are to come last", len(got))
	}
	long := func(rooms []room.Room) int {
		return len(slices.DeleteFunc(rooms[250:500], func(r room.Room) bool { return fast.Run(r).Moves() <= 1200 }))
	}
	if process, function := long(rooms), long(slices.Collect(plan.Rooms(time.Now(), 0))); process == 0 || 2*process > function {
		t.Errorf("a process gets %d long walks, and a function %d", process, function)
	}
}

func TestMostRoomsAreLeftToTheHost(t *testing.T) {
	var fresh atomic.Int64
	cfg := config(behaving(func(r room.Room) judge.Outcome { fresh.Add(1); return right(r) }))
	cfg.Warm, cfg.FreshRooms = behaving(right), 5
	if got := run(t, cfg); got.Warnings != nil || fresh.Load() < 10 || fresh.Load() > 12 {
		t.Errorf("%d rooms ran fresh, with the warnings %v", fresh.Load(), got.Warnings)
	}
}

func TestWithOnlyOneRoomNoOtherIsTried(t *testing.T) {
	cfg := config(nil)
	only := cfg.Plan.Corpus[0]
	cfg.Plan, cfg.Warm = hunt.Plan{Own: []room.Room{only}, Only: true}, behaving(right)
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

func TestAnEndlessProgramIsShrunkAndDiagnosedBesideItsLastRun(t *testing.T) {
	s := robot(t, "turn-counter-kept")
	for jobs := 1; jobs <= 2; jobs++ {
		cfg := config(behaving(func(r room.Room) judge.Outcome {
			if s.FailsIn(r) {
				return judge.Outcome{Exceeded: judge.Time}
			}
			return right(r)
		}))
		cfg.Jobs = jobs
		if got := run(t, cfg); got.Verdict != judge.TimeLimit || !got.Counterexample.Minimal || got.Counterexample.Outcome.Deadline != cfg.Limit || got.Observations == nil {
			t.Errorf("with %d jobs, got %+v", jobs, got)
		}
	}
}

func TestAnErrorAfterTheFailureOnlyCutsTheReportShort(t *testing.T) {
	var runs atomic.Int64
	cfg := config(judge.Func(func(judge.Run) (judge.Outcome, error) {
		if runs.Add(1) > 1 {
			return judge.Outcome{}, errors.New("disk full")
		}
		return prints(0), nil
	}))
	cfg.Jobs, cfg.Score = 1, names
	if got := run(t, cfg); got.Verdict != judge.WrongAnswer || got.Score != nil || !strings.Contains(fmt.Sprint(got.Warnings), "cut short: disk full") {
		t.Errorf("got %+v", got)
	}
}

func TestAHostThatIsLateOnlyOnceIsKept(t *testing.T) {
	var calls atomic.Int64
	cfg := config(behaving(right))
	cfg.Warm = behaving(func(r room.Room) judge.Outcome {
		if calls.Add(1) == 30 {
			return judge.Outcome{Exceeded: judge.Time}
		}
		return right(r)
	})
	if got := run(t, cfg); got.Verdict != judge.Accepted || got.Warnings != nil {
		t.Errorf("got %+v", got)
	}
}

// Each program misses its deadline in its first run, and never again.
func TestAMissIsRecheckedUnlessTheProgramIsMerelySlow(t *testing.T) {
	for took, rechecked := range map[time.Duration]bool{0: true, 90 * time.Millisecond: false} {
		runs := 0
		cfg := config(behaving(func(r room.Room) judge.Outcome {
			o := right(r)
			if o.Time, runs = took, runs+1; runs == 1 {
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
		if run(t, cfg); (deadlines[1] > deadlines[0]) != longer {
			t.Errorf("the first deadlines are %v", deadlines[:2])
		}
	}
}

func TestAMissThatEndsInTimeIsJudgedByHowItEnds(t *testing.T) {
	got := run(t, config(judge.Func(func(run judge.Run) (judge.Outcome, error) {
		if run.Deadline < time.Second {
			return judge.Outcome{Exceeded: judge.Time}, nil
		}
		return judge.Outcome{Output: "None", Time: time.Second}, nil
	})))
	if got.Verdict != judge.WrongAnswer || !slices.Equal(ids(got), []string{diagnose.NotReturned}) || !got.Counterexample.Minimal {
		t.Errorf("got %+v", got)
	}
}

func TestAFalseAlarmInASmallRoomDoesNotHideTheTrueFailure(t *testing.T) {
	cfg := config(wrongIf(func(r room.Room) bool { return area(r) >= 16 }))
	cfg.Warm = wrongIf(func(r room.Room) bool { return area(r) >= 12 })
	if got := run(t, cfg); area(got.Counterexample.Room) != 16 || !got.Counterexample.Minimal || len(got.Warnings) != 1 {
		t.Errorf("got %+v with %v", got.Counterexample, got.Warnings)
	}
}

func TestAFlakyProgramIsShownATinyRoom(t *testing.T) {
	var calls atomic.Int64
	cfg := config(wrongIf(func(room.Room) bool { return calls.Add(1)%2 == 1 }))
	cfg.Jobs = 1
	if got := run(t, cfg).Counterexample; area(got.Room) != 9 || !got.Flaky {
		t.Errorf("got %+v", got)
	}
}

func TestARoomThatPassedIsNotRunAgain(t *testing.T) {
	runs := map[room.Room]int{}
	cfg := config(wrongIf(func(r room.Room) bool { runs[r]++; return area(r) == 2500 }))
	cfg.Jobs = 1
	if run(t, cfg); runs[cfg.Plan.Corpus[0]] != 1 {
		t.Errorf("the first room ran %d times", runs[cfg.Plan.Corpus[0]])
	}
}
