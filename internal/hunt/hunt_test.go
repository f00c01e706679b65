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
	"github.com/cleanroom-oracle/cleanroom/internal/fault"
	"github.com/cleanroom-oracle/cleanroom/internal/hunt"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A fake is a solution that says how it fared, so that a time-out takes no time.
type fake struct {
	run func(r room.Room, limit time.Duration) (hunt.Outcome, error)
}

func (*fake) Cost() time.Duration { return time.Millisecond }

func (f *fake) Run(_ context.Context, r room.Room, limit time.Duration) (hunt.Outcome, error) {
	return f.run(r, limit)
}

func behaving(f func(room.Room) hunt.Outcome) *fake {
	return &fake{func(r room.Room, _ time.Duration) (hunt.Outcome, error) { return f(r), nil }}
}

func prints(n int) hunt.Outcome { return hunt.Outcome{Output: fmt.Sprintln(n)} }

func right(r room.Room) hunt.Outcome { return prints(fast.Count(r)) }

// wrongIf is one too high in some rooms.
func wrongIf(broken func(room.Room) bool) *fake {
	return behaving(func(r room.Room) hunt.Outcome {
		if broken(r) {
			return prints(fast.Count(r) + 1)
		}
		return right(r)
	})
}

func config(s hunt.Solution) hunt.Config {
	cfg := hunt.Config{Fresh: s, Limit: 2 * time.Second, Jobs: 2, Plan: hunt.Plan{Seed: 1}}
	for _, r := range cleanroom.Corpus() {
		cfg.Plan.Corpus = append(cfg.Plan.Corpus, r)
	}
	return cfg
}

func run(t *testing.T, cfg hunt.Config) hunt.Result {
	t.Helper()
	result, err := hunt.Run(t.Context(), cfg)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func ids(r hunt.Result) (names []string) {
	for _, f := range r.Diagnosis {
		names = append(names, f.ID)
	}
	return names
}

func area(r room.Room) int { return r.Rows() * r.Cols() }

func TestARightSolutionPassesAsManyRoomsAsAskedFor(t *testing.T) {
	for cases, want := range map[int]int{0: hunt.DefaultCases, 3: 3, 2000: 2000} {
		cfg := config(behaving(right))
		cfg.Plan.Cases = cases
		if got := run(t, cfg); got.Verdict != hunt.Accepted || got.Cases != want {
			t.Errorf("got %s on %d rooms, want accepted on %d", got.Verdict, got.Cases, want)
		}
	}
}

func TestOnlyWhiteSpaceMayFollowTheAnswer(t *testing.T) {
	for output, want := range map[string]bool{
		"7": true, "7 \t\r\n\n": true, " 7": false, "\n7": false, "07": false, "+7": false, "7.0": false, "7\n7": false, "": false,
	} {
		if got := (hunt.Outcome{Output: output}).Answers(7); got != want {
			t.Errorf("%q: got %t", output, got)
		}
	}
}

func TestShrinkingFindsTheKnownLeastRoom(t *testing.T) {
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
	if diff := cmp.Diff(want, run(t, cfg), cmp.Comparer(func(a, b room.Room) bool { return a == b })); diff != "" || want.Counterexample == nil {
		t.Errorf("with one job %s, and with seven:\n%s", want.Verdict, diff)
	}
}

func TestEachFaultIsNamed(t *testing.T) {
	// Each of these is endless as soon as there is dirt to move to.
	alike := []string{"never-marks-clean", "never-moves", "turns-round-to-reverse", "reverses-on-the-spot"}
	done := map[string]bool{"turn-counter-always-reset": true} // which never ends, and so is only hinted at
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
			got := run(t, config(behaving(func(r room.Room) hunt.Outcome {
				if p := s.Predict(r); !p.Endless {
					return prints(p.Count)
				}
				return hunt.Outcome{Failure: hunt.TimeLimit}
			})))
			want := id
			if slices.Contains(alike, id) {
				want = hunt.SeveralFit.ID
			}
			if !slices.Equal(ids(got), []string{want}) || !strings.Contains(got.Diagnosis[0].Message, s.Faults[0].Meaning) {
				t.Errorf("got %v, want %s", got.Diagnosis, want)
			}
		})
	}
}

func TestFaultsOutsideTheModelAreDescribedAndNotNamed(t *testing.T) {
	for observation, broken := range map[string]func(room.Room) bool{
		"only when it starts facing east or west": func(r room.Room) bool { return r.Start().Heading%2 == 1 },
		"only when N ≠ M":                         func(r room.Room) bool { return r.Rows() != r.Cols() },
		"only once the robot has to reverse":      func(r room.Room) bool { return fast.Run(r).Reverse > 0 },
		"only on walks of 300 moves or more":      func(r room.Room) bool { return fast.Run(r).Moves() >= 300 },
		"always off by +1":                        func(r room.Room) bool { return fast.Count(r) != 7 },
	} {
		got := run(t, config(wrongIf(broken)))
		if said := strings.Join(got.Remarks(), " "); got.Diagnosis != nil || !strings.Contains(said, observation) {
			t.Errorf("got %v and %q, want no name and %q", ids(got), said, observation)
		}
	}
}

func TestARightAnswerBeforeABadExitIsPointedOut(t *testing.T) {
	got := run(t, config(behaving(func(r room.Room) hunt.Outcome {
		return hunt.Outcome{Failure: hunt.RuntimeError, Output: right(r).Output}
	})))
	if said := strings.Join(got.Remarks(), " "); got.Verdict != hunt.RuntimeError || !strings.Contains(said, "status 0") {
		t.Errorf("got %s and %q", got.Verdict, said)
	}
}

func TestSymptoms(t *testing.T) {
	var calls atomic.Int64
	crash := func(detail string, when func(room.Room) bool) func(room.Room) hunt.Outcome {
		return func(r room.Room) hunt.Outcome {
			if when(r) {
				return hunt.Outcome{Failure: hunt.RuntimeError, Detail: detail}
			}
			return right(r)
		}
	}
	for _, c := range []struct {
		symptom hunt.Symptom
		says    string
		behave  func(room.Room) hunt.Outcome
	}{
		{hunt.NoOutput, "", func(room.Room) hunt.Outcome { return hunt.Outcome{} }},
		{hunt.IgnoresInput, `"57"`, func(room.Room) hunt.Outcome { return prints(57) }},
		{hunt.NotReturned, "None", func(room.Room) hunt.Outcome { return hunt.Outcome{Output: "None\n"} }},
		{hunt.ExtraOutput, "in there", func(r room.Room) hunt.Outcome { return hunt.Outcome{Output: fmt.Sprint("0 0\n", fast.Count(r), "\n0")} }},
		{hunt.StepCap, "500 cells", func(r room.Room) hunt.Outcome { return prints(min(500, fast.Count(r))) }},
		{hunt.SizeCap, "more than 49", crash("IndexError", func(r room.Room) bool { return max(r.Rows(), r.Cols()) == 50 })},
		{hunt.RecursionDepth, "about 1000 moves", crash("RecursionError", func(r room.Room) bool { return fast.Run(r).Moves() >= 1000 })},
		{hunt.Flaky, "", func(r room.Room) hunt.Outcome { return prints(fast.Count(r) + int(calls.Add(1)%3)) }},
	} {
		got := run(t, config(behaving(c.behave)))
		if !slices.Equal(ids(got), []string{c.symptom.ID}) || !strings.Contains(got.Diagnosis[0].Message, c.says) {
			t.Errorf("got %v, want %s saying %q", got.Diagnosis, c.symptom.ID, c.says)
		}
	}
}

func TestASlowSolutionIsNotATimeOut(t *testing.T) {
	got := run(t, config(&fake{func(r room.Room, limit time.Duration) (hunt.Outcome, error) {
		o := right(r)
		if o.Time = time.Duration(area(r)) * 700 * time.Microsecond; o.Time > limit {
			o = hunt.Outcome{Failure: hunt.TimeLimit}
		}
		return o, nil
	}}))
	if got.Verdict != hunt.Accepted || got.Cases != hunt.DefaultCases {
		t.Errorf("got %s on %d rooms", got.Verdict, got.Cases)
	}
}

func TestAnEndlessLoopCostsTheLimitAndUnderFiveSeconds(t *testing.T) {
	for _, from := range []int{1, 2, 6, 1000} {
		var waited time.Duration
		cfg := config(&fake{func(r room.Room, limit time.Duration) (hunt.Outcome, error) {
			if fast.Count(r) < from {
				return right(r), nil
			}
			waited += limit
			return hunt.Outcome{Failure: hunt.TimeLimit}, nil
		}})
		cfg.Jobs = 1
		if got := run(t, cfg); got.Verdict != hunt.TimeLimit || waited < cfg.Limit || waited > cfg.Limit+4*time.Second {
			t.Errorf("endless from %d cells: %s after deadlines of %v in all", from, got.Verdict, waited)
		}
	}
}

func TestFreshProcessesDecide(t *testing.T) {
	deep := wrongIf(func(r room.Room) bool { return fast.Run(r).Moves() > 4000 })
	for name, c := range map[string]struct {
		fresh, warm *fake
		want        hunt.Verdict
	}{
		"the host is wrong": {behaving(right), wrongIf(func(r room.Room) bool { return area(r) > 20 }), hunt.Accepted},
		"the host hangs":    {behaving(right), behaving(func(room.Room) hunt.Outcome { return hunt.Outcome{Failure: hunt.TimeLimit} }), hunt.Accepted},
		"the host dies": {behaving(right), &fake{func(room.Room, time.Duration) (hunt.Outcome, error) {
			return hunt.Outcome{}, errors.New("gone")
		}}, hunt.Accepted},
		"the host hides a deep failure": {deep, behaving(right), hunt.WrongAnswer},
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
	cfg.Warm = behaving(func(r room.Room) hunt.Outcome { return prints(fast.Count(r) + 1 + int(calls.Add(1)/50)) })
	if got := ids(run(t, cfg)); !slices.Equal(got, []string{"start-counted-twice"}) {
		t.Errorf("got %v", got)
	}
}

func TestAHuntCutShortIsNoPass(t *testing.T) {
	cut := errors.New("cut")
	got, err := hunt.Run(t.Context(), config(&fake{func(r room.Room, _ time.Duration) (hunt.Outcome, error) {
		if area(r) > 100 {
			return hunt.Outcome{}, cut
		}
		return right(r), nil
	}}))
	if got.Verdict != hunt.NotChecked || !errors.Is(err, cut) {
		t.Errorf("got %s and %v", got.Verdict, err)
	}
}
