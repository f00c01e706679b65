package hunt_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/cleanroom-oracle/cleanroom"
	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/internal/diagnose"
	"github.com/cleanroom-oracle/cleanroom/internal/fault"
	"github.com/cleanroom-oracle/cleanroom/internal/hunt"
	"github.com/cleanroom-oracle/cleanroom/internal/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/message"
	"github.com/cleanroom-oracle/cleanroom/internal/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A fake is a solution that says how it fared, so that a time-out takes no time.
type fake struct {
	run func(r room.Room, limit time.Duration) (judge.Outcome, error)
}

func (*fake) Cost() time.Duration { return time.Millisecond }

func (f *fake) Run(_ context.Context, run judge.Run) (judge.Outcome, error) {
	return f.run(run.Room, run.Deadline)
}

func behaving(f func(room.Room) judge.Outcome) *fake {
	return &fake{func(r room.Room, _ time.Duration) (judge.Outcome, error) { return f(r), nil }}
}

func prints(n int) judge.Outcome { return judge.Outcome{Output: fmt.Sprintln(n)} }

func right(r room.Room) judge.Outcome { return prints(fast.Count(r)) }

// wrongIf is one too high in some rooms.
func wrongIf(broken func(room.Room) bool) *fake {
	return behaving(func(r room.Room) judge.Outcome {
		if broken(r) {
			return prints(fast.Count(r) + 1)
		}
		return right(r)
	})
}

func config(s judge.Solution) hunt.Config {
	cfg := hunt.Config{Config: trial.Config{Fresh: s, Limit: 2 * time.Second, Jobs: 2}, Plan: hunt.Plan{Seed: 1, Cases: hunt.DefaultCases}}
	for _, r := range cleanroom.Corpus() {
		cfg.Plan.Corpus = append(cfg.Plan.Corpus, r)
	}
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

func TestOnlyWhiteSpaceMayFollowTheAnswer(t *testing.T) {
	for output, want := range map[string]bool{
		"7": true, "7 \t\r\n\n": true, " 7": false, "\n7": false, "07": false, "+7": false, "7.0": false, "7\n7": false, "": false,
	} {
		if got := (judge.Outcome{Output: output}).Answers(7); got != want {
			t.Errorf("%q: got %t", output, got)
		}
	}
}

func TestShrinkingFindsTheKnownLeastRoom(t *testing.T) {
	if testing.Short() {
		t.Skip("it diagnoses several long walks")
	}
	for _, c := range []struct {
		name    string
		broken  func(room.Room) bool
		area    int
		minimal bool
	}{
		{"always", func(room.Room) bool { return true }, 9, true},
		{"four cells fit in 4×4", func(r room.Room) bool { return fast.Count(r) >= 4 }, 16, true},
		{"six cells fit in 4×5", func(r room.Room) bool { return fast.Count(r) >= 6 }, 20, true},
		{"a lone tiny room beside large ones", func(r room.Room) bool {
			return area(r) > 600 || r.Rows() == 5 && r.Cols() == 4 && r.Start() == room.Pose{Row: 3, Col: 2, Heading: room.West} && fast.Count(r) == 5
		}, 20, true},
		{"a hundred cells fit in 12×12", func(r room.Room) bool { return fast.Count(r) >= 100 }, 144, false},
		{"forty columns fit in 3×40", func(r room.Room) bool { return r.Cols() >= 40 }, 120, false},
	} {
		got := run(t, config(wrongIf(c.broken))).Counterexample
		if got == nil || !c.broken(got.Room) || area(got.Room) != c.area || got.Minimal != c.minimal {
			t.Errorf("%s: got %+v, want area %d and minimal %t", c.name, got, c.area, c.minimal)
		}
	}
}

func TestJobsDoNotChangeTheResult(t *testing.T) {
	cfg := config(wrongIf(func(r room.Room) bool { return fast.Count(r)%97 == 60 }))
	cfg.Jobs = 1
	want := run(t, cfg)
	cfg.Jobs = 7
	if diff := cmp.Diff(want, run(t, cfg), cmp.Comparer(func(a, b room.Room) bool { return a == b }), cmp.Transformer("English", message.Text.Error)); diff != "" || want.Counterexample == nil {
		t.Errorf("with one job %s, and with seven:\n%s", want.Verdict, diff)
	}
}

func TestEachFaultIsNamed(t *testing.T) {
	// Each of these is endless as soon as there is dirt to move to.
	alike := []string{"never-marks-clean", "never-moves", "turns-round-to-reverse", "reverses-on-the-spot"}
	done := map[string]bool{"turn-counter-always-reset": true} // which never ends, and so is like too much else
	for s := range fault.Suspects() {
		id := s.Faults[0].ID
		if len(s.Faults) > 1 || testing.Short() && len(done) > 5 {
			break
		} else if done[id] {
			continue
		}
		done[id] = true
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			got := run(t, config(behaving(func(r room.Room) judge.Outcome {
				if p := s.Predict(r); p.Crashes {
					return judge.Outcome{Status: 1}
				} else if !p.Endless {
					return prints(p.Count)
				}
				return judge.Outcome{Exceeded: judge.Time}
			})))
			want := id
			if slices.Contains(alike, id) {
				want = diagnose.SeveralFit
			}
			if !slices.Equal(ids(got), []string{want}) || !strings.Contains(got.Findings[0].Text.Error(), message.Faults[id].Error()) {
				t.Errorf("got %v, want %s", got.Findings, want)
			}
		})
	}
}

func TestFaultsOutsideTheModelAreDescribedAndNotNamed(t *testing.T) {
	if testing.Short() {
		t.Skip("it diagnoses several long walks")
	}
	for observation, broken := range map[string]func(room.Room) bool{
		"started facing east or west":    func(r room.Room) bool { return r.Start().Heading%2 == 1 },
		"had N ≠ M":                      func(r room.Room) bool { return r.Rows() != r.Cols() },
		"on a walk of 300 moves or more": func(r room.Room) bool { return fast.Run(r).Moves() >= 300 },
		"was off by +1":                  func(r room.Room) bool { return fast.Count(r) != 7 },
	} {
		got := run(t, config(wrongIf(broken)))
		if said := fmt.Sprint(got.Observations); got.Findings != nil || !strings.Contains(said, observation) {
			t.Errorf("got %v and %q, want no name and %q", ids(got), said, observation)
		}
	}
}

func TestARightAnswerBeforeABadExitIsPointedOut(t *testing.T) {
	got := run(t, config(behaving(func(r room.Room) judge.Outcome {
		return judge.Outcome{Status: 1, Output: right(r).Output}
	})))
	if said := fmt.Sprint(got.Observations); got.Verdict != judge.RuntimeError || !strings.Contains(said, "status 0") {
		t.Errorf("got %s and %q", got.Verdict, said)
	}
}

func TestSymptoms(t *testing.T) {
	if testing.Short() {
		t.Skip("it diagnoses several long walks")
	}
	var calls atomic.Int64
	crash := func(overflow bool, when func(room.Room) bool) func(room.Room) judge.Outcome {
		return func(r room.Room) judge.Outcome {
			if when(r) {
				return judge.Outcome{Status: 1, Overflow: overflow}
			}
			return right(r)
		}
	}
	for _, c := range []struct {
		symptom string
		says    string
		behave  func(room.Room) judge.Outcome
	}{
		{diagnose.NoOutput, "", func(room.Room) judge.Outcome { return judge.Outcome{} }},
		{diagnose.IgnoresInput, `"57"`, func(room.Room) judge.Outcome { return prints(57) }},
		{diagnose.NotReturned, "None", func(room.Room) judge.Outcome { return judge.Outcome{Output: "None\n"} }},
		{diagnose.ExtraOutput, "in there", func(r room.Room) judge.Outcome {
			return judge.Outcome{Output: fmt.Sprint("0 0\n", fast.Count(r), "\n0 0")}
		}},
		{diagnose.ExtraOutput, "more than once", func(r room.Room) judge.Outcome {
			return judge.Outcome{Output: fmt.Sprint(fast.Count(r), "\n", 1, "\n")}
		}},
		{diagnose.NotAnInteger, "1.0", func(r room.Room) judge.Outcome { return judge.Outcome{Output: fmt.Sprint(fast.Count(r), ".0")} }},
		{diagnose.PrintsCharacter, "code 1", func(r room.Room) judge.Outcome { return judge.Outcome{Output: string(rune(fast.Count(r)))} }},
		{diagnose.StepCap, "500 cells", func(r room.Room) judge.Outcome { return prints(min(500, fast.Count(r))) }},
		{diagnose.SizeCap, "more than 49", crash(false, func(r room.Room) bool { return max(r.Rows(), r.Cols()) == 50 })},
		{diagnose.RecursionDepth, "take 1015 moves", crash(true, func(r room.Room) bool { return fast.Run(r).Moves() >= 1000 })},
		{diagnose.Flaky, "", func(r room.Room) judge.Outcome { return prints(fast.Count(r) + int(calls.Add(1)%3)) }},
	} {
		got := run(t, config(behaving(c.behave)))
		if !slices.Equal(ids(got), []string{c.symptom}) || !strings.Contains(got.Findings[0].Text.Error(), c.says) {
			t.Errorf("got %v, want %s saying %q", got.Findings, c.symptom, c.says)
		}
	}
}

func TestASlowSolutionIsNotATimeOut(t *testing.T) {
	got := run(t, config(&fake{func(r room.Room, limit time.Duration) (judge.Outcome, error) {
		o := right(r)
		if o.Time = time.Duration(area(r)) * 700 * time.Microsecond; o.Time > limit {
			o = judge.Outcome{Exceeded: judge.Time}
		}
		return o, nil
	}}))
	if got.Verdict != judge.Accepted || got.Cases != hunt.DefaultCases {
		t.Errorf("got %s on %d rooms", got.Verdict, got.Cases)
	}
}

func TestAnEndlessLoopCostsTheLimitAndUnderFiveSeconds(t *testing.T) {
	for _, from := range []int{1, 2, 6, 1000} {
		var waited time.Duration
		cfg := config(&fake{func(r room.Room, limit time.Duration) (judge.Outcome, error) {
			if fast.Count(r) < from {
				return right(r), nil
			}
			waited += limit
			return judge.Outcome{Exceeded: judge.Time}, nil
		}})
		cfg.Jobs = 1
		if got := run(t, cfg); got.Verdict != judge.TimeLimit || waited < cfg.Limit || waited > cfg.Limit+4*time.Second {
			t.Errorf("endless from %d cells: %s after deadlines of %v in all", from, got.Verdict, waited)
		}
	}
}

func TestFreshProcessesDecide(t *testing.T) {
	deep := wrongIf(func(r room.Room) bool { return fast.Run(r).Moves() > 4000 })
	for name, c := range map[string]struct {
		fresh, warm *fake
		want        judge.Verdict
	}{
		"the host is wrong": {behaving(right), wrongIf(func(r room.Room) bool { return area(r) > 20 }), judge.Accepted},
		"the host hangs":    {behaving(right), behaving(func(room.Room) judge.Outcome { return judge.Outcome{Exceeded: judge.Time} }), judge.Accepted},
		"the host dies": {behaving(right), &fake{func(room.Room, time.Duration) (judge.Outcome, error) {
			return judge.Outcome{}, errors.New("gone")
		}}, judge.Accepted},
		"the host hides a deep failure": {deep, behaving(right), judge.WrongAnswer},
	} {
		cfg := config(c.fresh)
		cfg.Warm = c.warm
		if got := run(t, cfg); got.Verdict != c.want || len(got.Warnings) != 1 {
			t.Errorf("%s: got %s with warnings %q, want %s and one", name, got.Verdict, got.Warnings, c.want)
		}
	}
}

func TestAFlakyHostDoesNotMakeTheSolutionFlaky(t *testing.T) {
	var calls atomic.Int64
	cfg := config(wrongIf(func(room.Room) bool { return true }))
	cfg.Warm = behaving(func(r room.Room) judge.Outcome { return prints(fast.Count(r) + 1 + int(calls.Add(1)/50)) })
	if got := ids(run(t, cfg)); !slices.Equal(got, []string{"start-counted-twice"}) {
		t.Errorf("got %v", got)
	}
}

func TestAHuntCutShortIsNoPass(t *testing.T) {
	cut := errors.New("cut")
	got, err := hunt.Run(t.Context(), config(&fake{func(r room.Room, _ time.Duration) (judge.Outcome, error) {
		if area(r) > 100 {
			return judge.Outcome{}, cut
		}
		return right(r), nil
	}}))
	if got.Verdict != judge.NotChecked || !errors.Is(err, cut) {
		t.Errorf("got %s and %v", got.Verdict, err)
	}
}

func robot(t *testing.T, id string) fault.Suspect {
	for s := range fault.Singles() {
		if s.Faults[0].ID == id {
			return s
		}
	}
	t.Fatalf("there is no fault %s", id)
	return fault.Suspect{}
}

// taking makes a solution need some time for each room.
func taking(cost func(room.Room) time.Duration, behave func(room.Room) judge.Outcome) *fake {
	return &fake{func(r room.Room, limit time.Duration) (judge.Outcome, error) {
		o := behave(r)
		if o.Time = cost(r); o.Time > limit {
			o = judge.Outcome{Exceeded: judge.Time, Time: limit}
		}
		return o, nil
	}}
}

func TestASlowLargeRoomCostsNoName(t *testing.T) {
	s := robot(t, "east-west-swapped")
	slowIfLarge := func(r room.Room) time.Duration { return time.Duration(min(area(r)/300, 1)) * 250 * time.Millisecond }
	got := run(t, config(taking(slowIfLarge, func(r room.Room) judge.Outcome { return prints(s.Predict(r).Count) })))
	if !slices.Equal(ids(got), []string{"east-west-swapped"}) {
		t.Errorf("got %v", ids(got))
	}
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

func TestNothingIsSaidThatIsNotSo(t *testing.T) {
	if testing.Short() {
		t.Skip("it diagnoses several long walks")
	}
	for falsehood, behave := range map[string]func(room.Room) judge.Outcome{
		diagnose.IgnoresInput: func(r room.Room) judge.Outcome { return judge.Outcome{Output: "0", Status: min(r.Rows()%4, 1)} },
		"Every failure seen": func(r room.Room) judge.Outcome { // mostly in long walks, but not only
			if fast.Run(r).Moves() >= 300 || fast.Run(r).Moves() >= 30 && fast.Count(r)%8 == 3 {
				return prints(0)
			}
			return right(r)
		},
	} {
		got := run(t, config(behaving(behave)))
		said := fmt.Sprint(ids(got), got.Observations)
		if least := fast.Run(got.Counterexample.Room).Moves(); strings.Contains(said, falsehood) && (least > 40 || falsehood == diagnose.IgnoresInput) {
			t.Errorf("got %s", said)
		}
	}
}

func TestShrinkingTriesSmallRoomsOfAnotherCharacter(t *testing.T) {
	winds := func(r room.Room) bool {
		walk := fast.Run(r)
		return area(r) > 1000 || area(r) <= 30 && walk.Reverse >= 7 && walk.Count >= 8
	}
	if got := run(t, config(wrongIf(winds))).Counterexample; area(got.Room) > 30 {
		t.Errorf("shrunk only to %d×%d", got.Room.Rows(), got.Room.Cols())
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

func TestAnEndlessProgramIsScoredInSeconds(t *testing.T) {
	var waited time.Duration
	cfg := config(&fake{func(r room.Room, limit time.Duration) (judge.Outcome, error) {
		if area(r) <= 15 {
			return right(r), nil
		}
		waited += limit
		return judge.Outcome{Exceeded: judge.Time}, nil
	}})
	cfg.Jobs, cfg.Score, cfg.Limit = 1, true, 8*time.Second
	want := judge.Score{Of: len(cfg.Plan.Corpus)}
	for _, r := range cfg.Plan.Corpus {
		if area(r) <= 15 {
			want.Passed++
		}
	}
	if got := run(t, cfg); *got.Score != want || waited > cfg.Limit+15*time.Second {
		t.Errorf("got %v after %v, want %v", got.Score, waited, want)
	}
}
