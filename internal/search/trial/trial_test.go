package trial

import (
	"errors"
	"fmt"
	"iter"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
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

func many(n int) iter.Seq[room.Room] { return slices.Values(slices.Repeat([]room.Room{one}, n)) }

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
	r.Excuse(missed, passed)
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
		_, ranBeside := r.OnceWhile(Attempt{}, func() {})
		if ran || ranBeside || slices.Collect(r.Try(Sample, many(3))) != nil || calls != 1 || r.Finished(Split) || !strings.Contains(r.Err().Error(), "broken") {
			t.Errorf("%d calls, and the error %v", calls, r.Err())
		}
	}
}

func TestWhatCannotBeStoppedGetsTheFullLimit(t *testing.T) {
	r := runner(t, right, nil)
	r.Unkillable = true
	if got, _ := r.Once(Attempt{}); got.Deadline != r.Limit {
		t.Errorf("got %v, want %v", got.Deadline, r.Limit)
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
		attempts, wanted := FreshAttempts(slices.Collect(many(100)), 5, Short), rapid.IntRange(1, 100).Draw(rt, "wanted")
		var got []Attempt
		for t := range r.InOrder(slices.Values(attempts)) {
			if got = append(got, t.Attempt); len(got) == wanted {
				break
			}
		}
		if !slices.Equal(got, attempts[:wanted]) || got[0].Seed != 5 {
			rt.Fatalf("got %v", got)
		}
	})
}

func TestEachPhaseHasAnAllowanceOfItsOwn(t *testing.T) {
	r := runner(t, taking(time.Second), nil)
	for p := range phases {
		if got, want := len(slices.Collect(r.Try(p, many(100)))), 1+int(allowances[p].running/time.Second); got != want || want < 3 || r.Finished(p) {
			t.Errorf("phase %d ran %d rooms, want %d and no finish", p, got, want)
		}
	}
	if r.Pursue(Trial{Unknown: true}); r.Finished(Sample) {
		t.Error("a missed deadline renews the time for running")
	}
	r.Pursue(Trial{Attempt: Attempt{Seed: 7}})
	if got := slices.Collect(r.Try(Sample, many(2))); len(got) != 2 || got[0].Seed != 7 || !r.Finished(Sample) {
		t.Errorf("after a new failure, got %+v", got)
	}
	others := 0
	for ok := true; ok && others < 100; others++ {
		_, ok = r.TryOther(Watch, taking(3*time.Second), judge.Run{})
	}
	if others != 4 {
		t.Errorf("another build was asked %d times", others)
	}
}

func TestARuntimeThatIsSlowToStartCostsNoName(t *testing.T) {
	start := slowestStart * judge.Func(right).Cost()
	for p, want := range map[Phase]bool{Sample: true, ProbeSmall: true, ProbeLarge: true, Enumerate: false} {
		r := runner(t, taking(start), nil)
		if ran := len(slices.Collect(r.Try(p, many(1000)))); r.Finished(p) != want {
			t.Errorf("phase %d ran %d rooms; finished is due to be %v", p, ran, want)
		}
	}
}

func TestFewRunsAreWaitedFor(t *testing.T) {
	for p, want := range map[Phase]int{Enumerate: 1, Sample: 4, Reshape: 7} {
		if got := len(slices.Collect(runner(t, endless, nil).TryFresh(p, slices.Collect(many(100)), 0, Short))); got != want {
			t.Errorf("phase %d waited for %d runs, want %d", p, got, want)
		}
	}
}

func TestWorkBesideARunIsCutShortIfThatEndsInTime(t *testing.T) {
	for jobs := 1; jobs <= 2; jobs++ {
		for late, f := range map[bool]judge.Func{true: endless, false: right} {
			r, finished := runner(t, f, nil), false
			r.Jobs = jobs
			got, ran := r.OnceWhile(Attempt{Wait: Full}, func() {
				for !late && r.Finished(Sample) {
					runtime.Gosched()
				}
				finished = r.Finished(Sample) && r.FreeJobs() == 1
			})
			if !ran || got.Failed() != late || finished != late || !r.Finished(Sample) || r.FreeJobs() != jobs || len(r.Evidence()) != 1 {
				t.Errorf("%d jobs, late %t: got %+v, and the work finished: %t", jobs, late, got, finished)
			}
		}
	}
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

func TestAnotherBuildRunsInBatchesUntilOneGoesWrong(t *testing.T) {
	var runs []judge.Run
	for i := range 10 {
		runs = append(runs, judge.Run{Room: gen.FromBytes([]byte{0, byte(i)})})
	}
	from := func(answer int, then judge.Func) judge.Func {
		return func(run judge.Run) (judge.Outcome, error) {
			if fast.Count(run.Room) >= answer {
				return then(run)
			}
			return right(run)
		}
	}
	for want, other := range map[string]judge.Func{
		"1 2 3 4 5 6 7 8 9 10": right,
		"1 2 3 4 5 6 7":        from(8, endless),
		"1 2 3 4":              from(6, func(judge.Run) (judge.Outcome, error) { panic("ours") }),
		"1 2 3 4 5 6 7 8":      taking(1500 * time.Millisecond),
	} {
		r, got := runner(t, right, nil), ""
		for _, o := range r.TryOthers(WatchRules, other, runs) {
			got += o.Output + " "
		}
		if strings.TrimSpace(got) != want || len(r.Evidence()) > 0 {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
