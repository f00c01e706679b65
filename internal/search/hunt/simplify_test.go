package hunt_test

import (
	"context"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/fault"
	"github.com/cleanroom-oracle/cleanroom/internal/search/fake"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func robot(t *testing.T, id string) *fault.Suspect {
	for _, s := range fault.Singles() {
		if s.Faults[0].ID == id {
			return &s
		}
	}
	t.Fatalf("there is no fault %s", id)
	return nil
}

func TestPrintsDoNotHideASecondBug(t *testing.T) {
	withPrints := func(p fake.Program) fake.Program {
		return func(r room.Room) judge.Outcome {
			o := p(r)
			o.Output = fmt.Sprintln(r.Start()) + strings.TrimSpace(o.Output) + "\n" + r.String()
			return o
		}
	}
	stopsEarly := robot(t, "never-reverses")
	isNotSmall := func(r room.Room) bool { return area(r) > trial.Small }
	for _, c := range []struct {
		why     string
		program fake.Program
		verdict judge.Verdict
		area    int // of the room that is shown
	}{
		{"a wrong count", fake.Unless(stopsEarly.FailsIn, fake.OneTooMany), judge.WrongAnswer, 15},
		{"a loop", fake.Unless(robot(t, "never-moves").FailsIn, fake.Always(fake.Late)), judge.TimeLimit, 12},
		{"no other bug", fake.Right, judge.WrongAnswer, 9},
		{"too many prints", fake.Unless(isNotSmall, fake.Always(judge.Outcome{Exceeded: judge.Output})), judge.WrongAnswer, 9},
		{"it shows in the least room", fake.OneTooMany, judge.WrongAnswer, 9},
	} {
		got := run(t, config(behaving(withPrints(c.program))))
		shown := got.Counterexample
		if got.Verdict != c.verdict || area(shown.Room) != c.area || shown.Minimal != (c.area == 9) {
			t.Errorf("%s: got %s in %#v, called the least: %t; want %s in %d cells", c.why, got.Verdict, shown.Room, shown.Minimal, c.verdict, c.area)
		}
	}
}

func TestIdleJobsAreLentWhileTheFullLimitIsWaitedOut(t *testing.T) {
	for jobs, wantLent := range map[int]int{1: 0, 2: 1} {
		cfg := config(behaving(fake.Unless(robot(t, "turn-counter-kept").FailsIn, fake.Always(fake.Late))))
		cfg.Jobs = jobs
		var expected []trial.Trial
		cfg.Meanwhile = func(_ context.Context, fork *trial.Runner, failure trial.Trial) {
			expected = append(expected, failure)
			if known, _ := fork.Known(failure.Room); known != failure {
				t.Errorf("the fork knows of %+v, want %+v", known, failure)
			}
		}
		h := hunted(t, cfg)
		failure, _ := h.Failure()
		if failure.Verdict() != judge.TimeLimit || failure.Deadline != cfg.Limit || !h.Result().Counterexample.Minimal {
			t.Errorf("with %d jobs: got %+v, want the full limit to be missed in the least room", jobs, failure)
		}
		if len(expected) != wantLent || wantLent > 0 && expected[0] != failure {
			t.Errorf("with %d jobs: %+v was expected, want the failure %d times", jobs, expected, wantLent)
		}
	}
}

func TestWhatIsSeenMeanwhileHasNoSayInTheVerdict(t *testing.T) {
	unplanned, lent := gen.FromBytes([]byte{31, 17, 3}), 0
	cfg := config(behaving(func(r room.Room) judge.Outcome {
		o := fake.Right(r)
		o.Time = time.Second
		if r == unplanned {
			return fake.Crash
		}
		return o
	}))
	cfg.Plan.Cases = 3
	cfg.Meanwhile = func(ctx context.Context, fork *trial.Runner, _ trial.Trial) {
		lent++
		fork.Once(trial.Attempt{Room: unplanned, Fresh: true})
		<-ctx.Done() // as the run ends in time
	}
	if got := run(t, cfg).Verdict; got != judge.Accepted || lent != 1 {
		t.Errorf("got %s after lending jobs %d times, want accepted and once", got, lent)
	}
}

func TestAMissThatEndsInTimeIsJudgedByHowItEnds(t *testing.T) {
	got := run(t, config(judge.Func(func(run judge.Run) (judge.Outcome, error) {
		if run.Deadline < time.Second {
			return judge.Outcome{Exceeded: judge.Time}, nil
		}
		return judge.Outcome{Output: "None", Time: time.Second}, nil
	})))
	if got.Verdict != judge.WrongAnswer || got.Counterexample.Outcome.Output != "None" || !got.Counterexample.Minimal {
		t.Errorf("got %+v", got)
	}
}

func TestAFalseAlarmInASmallRoomDoesNotHideTheTrueFailure(t *testing.T) {
	cfg := config(wrongIf(func(r room.Room) bool { return area(r) >= 16 }))
	cfg.Warm = wrongIf(func(r room.Room) bool { return area(r) >= 12 })
	h := hunted(t, cfg)
	if got := h.Result().Counterexample; area(got.Room) != 16 || !got.Minimal || h.Runner().IsWarm() {
		t.Errorf("got %+v and the host is kept: %t, want the least room, of 16 cells, and false", got, h.Runner().IsWarm())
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
