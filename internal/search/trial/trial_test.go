package trial

import (
	"errors"
	"fmt"
	"iter"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/room"
)

var one, two = room.Room{}, gen.FromBytes([]byte{0, 1}) // by their answers

func right(run judge.Run) (judge.Outcome, error) {
	return judge.Outcome{Output: fmt.Sprint(fast.Count(run.Room))}, nil
}

func endless(run judge.Run) (judge.Outcome, error) {
	return judge.Outcome{Exceeded: judge.Time, Time: run.Deadline}, nil
}

func taking(d time.Duration) judge.Func {
	return func(run judge.Run) (judge.Outcome, error) {
		o, _ := right(run)
		o.Time = d
		return o, nil
	}
}

func runner(t *testing.T, fresh judge.Func, warm judge.Solution) *Runner {
	return NewRunner(t.Context(), Config{Fresh: fresh, Warm: warm, Limit: 5 * time.Second, Jobs: 1})
}

func many(n int) iter.Seq[Attempt] { return Fresh(slices.Repeat([]room.Room{one}, n), 5, Short) }

func TestVerdictsOnOneRoom(t *testing.T) {
	for o, want := range map[judge.Outcome]judge.Verdict{
		{Output: "1"}: judge.Accepted, {Output: "1" + strings.Repeat(" ", 5000)}: judge.Accepted,
		{Output: "1" + strings.Repeat(" ", 5000) + "2"}: judge.WrongAnswer, {Output: "1", Status: 1}: judge.RuntimeError,
	} {
		got := New(Attempt{Fresh: true}, o)
		if got.Verdict() != want || got.IsConfirmedFailure() != (want != judge.Accepted) || len(got.Output) > 1100 || strings.Contains(o.Output, "2") != strings.HasSuffix(got.Output, "2") {
			t.Errorf("%.20q: got %s, keeping %d bytes", o.Output, got.Verdict(), len(got.Output))
		}
	}
}

func TestOnlyAFreshProcessAtTheFullLimitConfirmsATimeOut(t *testing.T) {
	for a, want := range map[Attempt]time.Duration{
		{Fresh: true}: 104 * time.Millisecond, {Fresh: true, Wait: Long}: 704 * time.Millisecond, {Fresh: true, Wait: Full}: 5 * time.Second, {Wait: Full}: 5 * time.Second,
	} {
		r := runner(t, endless, judge.Func(endless))
		got, _ := r.Once(a)
		if confirms := a.Fresh && a.Wait == Full; got.Deadline != want || got.Unknown == confirms || got.IsConfirmedFailure() != confirms || (r.FirstFailure() != nil) != confirms {
			t.Errorf("%+v: got %+v", a, got)
		}
	}
}

func TestDeadlinesGrowWithTheProgramAndAfterAFalseAlarm(t *testing.T) {
	r := runner(t, taking(300*time.Millisecond), judge.Func(endless))
	passed, _ := r.Once(Attempt{Room: two, Fresh: true})
	missed, _ := r.Once(Attempt{})
	if next, _ := r.Once(Attempt{Room: two, Fresh: true}); next.Deadline != 900*time.Millisecond || missed.Deadline != 104*time.Millisecond {
		t.Errorf("the deadlines are %v when fresh, and %v when warm", next.Deadline, missed.Deadline)
	}
	r.ExcuseMiss(missed, passed)
	if left := r.Evidence(); len(left) != 1 || left[0].Room != two {
		t.Errorf("the evidence is %+v", left)
	}
	if next, _ := r.Once(Attempt{}); next.Deadline != 900*time.Millisecond || len(r.Evidence()) != 2 {
		t.Errorf("then the deadline is %v", next.Deadline)
	}
}

func TestTwoTrialsOfOneRoom(t *testing.T) {
	fresh := func(output string) Trial { return New(Attempt{Fresh: true}, judge.Outcome{Output: output}) }
	warm := func(output string, seed uint64) Trial { return New(Attempt{Seed: seed}, judge.Outcome{Output: output}) }
	late, crashed := Trial{Attempt: Attempt{Fresh: true}, Outcome: judge.Outcome{Exceeded: judge.Time}, Unknown: true}, fresh("2")
	crashed.Status = 1
	crashedLater := crashed
	crashedLater.Output = "3"
	for why, c := range map[string]struct {
		first, second, kept Trial
		flaky, cold         bool
	}{
		"two numbers":                 {fresh("2"), fresh("3"), fresh("2"), true, false},
		"a number, and text":          {fresh("2"), fresh("x"), fresh("2"), true, false},
		"a crash, and none":           {crashed, fresh("2"), crashed, true, false},
		"two crashes":                 {crashed, crashedLater, crashed, false, false},
		"prints that hold an address": {fresh("at 1"), fresh("at 2"), fresh("at 1"), false, false},
		"a miss says less":            {late, fresh("1"), fresh("1"), false, false},
		"a miss takes nothing back":   {warm("1", 0), late, warm("1", 0), false, false},
		"fresh says more":             {warm("1", 0), fresh("1"), fresh("1"), false, false},
		"warm says no more":           {fresh("1"), warm("1", 0), fresh("1"), false, false},
		"the host was wrong":          {warm("2", 0), fresh("1"), fresh("1"), false, true},
		"the host is wrong":           {fresh("1"), warm("2", 0), fresh("1"), false, true},
		"the seeds differ":            {fresh("1"), warm("2", 7), fresh("1"), false, false},
	} {
		r := runner(t, right, judge.Func(right))
		r.Record(c.first)
		r.Record(c.second)
		if got := r.Evidence(); !slices.Equal(got, []Trial{c.kept}) || r.IsFlaky() != c.flaky || r.IsWarm() == c.cold {
			t.Errorf("%s: kept %+v; flaky %t, warm %t", why, got, r.IsFlaky(), r.IsWarm())
		}
	}
}

func TestAHostThatBreaksIsGivenUpWithAllThatItSaw(t *testing.T) {
	r := runner(t, right, judge.Func(func(run judge.Run) (judge.Outcome, error) {
		if run.Room == two {
			return judge.Outcome{}, errors.New("gone")
		}
		return right(run)
	}))
	first, _ := r.Once(Attempt{Room: one})
	second, _ := r.Once(Attempt{Room: two})
	if first.Fresh || !second.Fresh || !slices.Equal(r.Evidence(), []Trial{second}) || r.Err() != nil || r.WentCold().Error() != "gone" {
		t.Errorf("got %+v and %v", r.Evidence(), r.Err())
	}
}

func TestAnErrorOrAPanicStopsTheRunner(t *testing.T) {
	for _, breaks := range []func() error{func() error { return errors.New("broken") }, func() error { panic("broken") }} {
		calls := 0
		r := runner(t, func(judge.Run) (judge.Outcome, error) { calls++; return judge.Outcome{}, breaks() }, nil)
		_, ran := r.Once(Attempt{})
		m := NewMeter(Sample)
		later := slices.Collect(r.Try(m, many(3)))
		if ran || later != nil || calls != 1 {
			t.Errorf("it ran (%t) and then tried %d rooms, in %d calls; want one call and no trial", ran, len(later), calls)
		}
		if r.Finished(m) || !strings.Contains(fmt.Sprint(r.Err()), "broken") {
			t.Errorf("finished is %t with the error %v, want false and the solution's", r.Finished(m), r.Err())
		}
	}
}

func TestAPropertyJudgesItself(t *testing.T) {
	for want, o := range map[judge.Verdict]judge.Outcome{
		judge.Accepted: {}, judge.WrongAnswer: {Err: errors.New("refuted")}, judge.RuntimeError: {Status: 2}, judge.TimeLimit: {Exceeded: judge.Time},
	} {
		o.IsProperty = true
		if got := New(Attempt{}, o); got.Verdict() != want || got.Passed() != (want == judge.Accepted) {
			t.Errorf("got %s, want %s", got.Verdict(), want)
		}
	}
}

func TestTrialsComeInOrderWithAnyNumberOfJobs(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		r := runner(t, func(run judge.Run) (judge.Outcome, error) { runtime.Gosched(); return right(run) }, nil)
		r.Jobs = rapid.IntRange(1, 9).Draw(rt, "jobs")
		attempts, wanted := slices.Collect(many(100)), rapid.IntRange(1, 100).Draw(rt, "wanted")
		var got []Attempt
		for t := range r.InOrder(slices.Values(attempts)) {
			got = append(got, t.Attempt)
			if len(got) == wanted {
				break
			}
		}
		if !slices.Equal(got, attempts[:wanted]) || got[0].Seed != 5 {
			rt.Fatalf("got %v", got)
		}
	})
}

func TestAProgramThatOnlyJustMissesTheLimitIsNotFlaky(t *testing.T) {
	late := New(Attempt{Fresh: true}, judge.Outcome{Exceeded: judge.Time, Deadline: 2 * time.Second})
	for took, flaky := range map[time.Duration]bool{time.Second: true, time.Second + 1: false} {
		inTime := New(Attempt{Fresh: true}, judge.Outcome{Output: "1", Time: took})
		if late.contradicts(inTime) != flaky || inTime.contradicts(late) != flaky {
			t.Errorf("after %v, want flaky to be %t", took, flaky)
		}
	}
}

func TestAForkKnowsWhatItsRunnerDidButTellsItNothing(t *testing.T) {
	r := runner(t, endless, judge.Func(right))
	r.Jobs = 3
	r.Once(Attempt{Room: one})
	fork := r.Fork(t.Context())
	fork.Once(Attempt{Room: two, Fresh: true, Wait: Full})
	if got := len(fork.Evidence()); got != 2 || fork.FirstFailure() == nil || fork.Jobs != 2 {
		t.Errorf("the fork has %d trials, the failure %v and %d jobs, want 2, one and 2", got, fork.FirstFailure(), fork.Jobs)
	}
	if got := len(r.Evidence()); got != 1 || r.FirstFailure() != nil {
		t.Errorf("the runner has %d trials and the failure %v, want 1 and none", got, r.FirstFailure())
	}
	fork.GoCold(message.DiffersWarm)
	if r.IsWarm() {
		t.Error("the runner keeps a host that its fork has given up")
	}
}

func TestCallsInParallelGiveTheirResultsInOrderOrTheFirstError(t *testing.T) {
	numbers := []string{"1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11"}
	got, err := InParallel(2, numbers, strconv.Atoi)
	if want := []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}; !slices.Equal(got, want) || err != nil {
		t.Errorf("got %v and %v, want %v", got, err, want)
	}
	if got, err := InParallel(2, []string{"1", "x", "y"}, strconv.Atoi); got != nil || !strings.Contains(fmt.Sprint(err), `"x"`) {
		t.Errorf("got %v and %v, want only the error for x", got, err)
	}
}
