package check

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/diagnose"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/fault"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/search/fake"
	"github.com/cleanroom-oracle/cleanroom/internal/search/hunt"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func examining(s judge.Solution) *examination {
	x := &examination{score: corpus.Names("", corpus.BuiltIn()), pool: &hunt.Pool{Jobs: 1}}
	x.Config.Config = trial.Config{Fresh: s, Limit: 2 * time.Second, Jobs: 2}
	x.Plan = hunt.Plan{Corpus: corpus.Rooms(corpus.BuiltIn()), Seed: 1, Cases: len(x.score)}
	return x
}

// loopsInACorridor is endless where the count of turns has to be reset.
func loopsInACorridor() fake.Program {
	singles := fault.Singles()
	i := slices.IndexFunc(singles, func(s fault.Suspect) bool { return s.Faults[0].ID == "turn-counter-kept" })
	return fake.Unless(singles[i].FailsIn, fake.Always(fake.Late))
}

func TestAnEndlessProgramIsExplainedAlikeWithOneJobOrTwo(t *testing.T) {
	var results []judge.Result
	for jobs := 1; jobs <= 2; jobs++ {
		x := examining(loopsInACorridor().Solution())
		x.Jobs = jobs
		result, err := x.run(t.Context())
		if err != nil || result.Verdict != judge.TimeLimit || result.Observations == nil {
			t.Fatalf("with %d jobs: got %+v and %v, want a time-limit with observations", jobs, result, err)
		}
		if wasEarly := x.early != nil; wasEarly != (jobs > 1) {
			t.Errorf("with %d jobs, the evidence was gathered early: %t", jobs, wasEarly)
		}
		results = append(results, result)
	}
	sameRoom := cmp.Comparer(func(a, b room.Room) bool { return a == b })
	if diff := cmp.Diff(results[0], results[1], sameRoom, cmp.Transformer("English", message.Text.Error)); diff != "" {
		t.Errorf("-one job +two jobs:\n%s", diff)
	}
}

func TestAScoreWithUndecidedRoomsSaysHowToDecideThem(t *testing.T) {
	got, err := examining(fake.Always(fake.Late).Solution()).run(t.Context())
	warnings := fmt.Sprint(got.Warnings)
	if err != nil || !strings.Contains(warnings, "the rest (99) were left undecided") || !strings.Contains(warnings, "--time 5m") {
		t.Errorf("got the warnings %s and the error %v", warnings, err)
	}
}

func TestEarlyEvidenceIsDroppedIfTheRunEndsInTime(t *testing.T) {
	slowAndWrong := fake.Always(judge.Outcome{Output: "None", Time: time.Second})
	got, err := examining(slowAndWrong.Solution()).run(t.Context())
	if err != nil || got.Verdict != judge.WrongAnswer || len(got.Findings) != 1 || got.Findings[0].ID != diagnose.NotReturned {
		t.Errorf("got %s with %v and %v, want wrong-answer with %s", got.Verdict, got.Findings, err, diagnose.NotReturned)
	}
}

func TestAnErrorAfterTheFailureOnlyCutsTheReportShort(t *testing.T) {
	// The hunt is over within a hundred runs, and the diagnosis is not.
	for _, lastRun := range []int64{1, 100} {
		var runs atomic.Int64
		got, err := examining(judge.Func(func(judge.Run) (judge.Outcome, error) {
			if runs.Add(1) > lastRun {
				return judge.Outcome{}, errors.New("disk full")
			}
			return fake.Prints(0), nil
		})).run(t.Context())
		if err != nil || got.Verdict != judge.WrongAnswer || got.Score != nil {
			t.Errorf("after %d runs: got %s, the score %v and %v; want wrong-answer alone", lastRun, got.Verdict, got.Score, err)
		}
		if want := "cut short: disk full"; !strings.Contains(fmt.Sprint(got.Warnings), want) {
			t.Errorf("after %d runs: got the warnings %v, want %q", lastRun, got.Warnings, want)
		}
	}
}

func TestAHostThatIsGivenUpIsWarnedOf(t *testing.T) {
	x := examining(fake.Program(fake.Right).Solution())
	x.Warm = fake.Program(fake.OneTooMany).Solution()
	got, err := x.run(t.Context())
	want := message.WentCold(message.DiffersWarm).Error()
	if err != nil || got.Verdict != judge.Accepted || len(got.Warnings) != 1 || got.Warnings[0].Error() != want {
		t.Errorf("got %s with %v and %v, want accepted with %q", got.Verdict, got.Warnings, err, want)
	}
}

func TestEarlyEvidenceIsTakenOnlyForTheFailureThatWasExpected(t *testing.T) {
	crashes, wide := fake.Always(fake.Crash), gen.FromBytes([]byte{0, 5})
	late := fake.Always(fake.Late).On(room.Room{}, wide)
	isEarly := errors.New("the mark of the early evidence")
	for why, c := range map[string]struct {
		failure trial.Trial
		want    error
	}{
		"the same room and verdict": {late[0], isEarly},
		"another room":              {late[1], nil},
		"another verdict":           {crashes.On(room.Room{})[0], nil},
	} {
		x := examining(crashes.Solution())
		x.Plan.Only, x.early = true, &earlyEvidence{err: isEarly}
		x.early.Failure = late[0]
		if _, got := x.evidenceOf(t.Context(), crashes.Runner(), c.failure); got != c.want {
			t.Errorf("%s: got %v, want %v", why, got, c.want)
		}
	}
}
