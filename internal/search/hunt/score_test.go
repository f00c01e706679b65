package hunt_test

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/search/fake"
)

func TestAnEndlessProgramIsScoredInSeconds(t *testing.T) {
	var waited time.Duration
	cfg := config(judge.Func(func(run judge.Run) (judge.Outcome, error) {
		r, limit := run.Room, run.Deadline
		if area(r) <= 15 {
			return fake.Right(r), nil
		}
		waited += limit
		return judge.Outcome{Exceeded: judge.Time}, nil
	}))
	cfg.Jobs, cfg.Limit = 1, 8*time.Second
	want := judge.Score{Of: len(cfg.Plan.Corpus)}
	for _, r := range cfg.Plan.Corpus {
		if area(r) <= 15 {
			want.Passed++
		}
	}
	h := hunted(t, cfg)
	got := scored(t, h)
	if got.Passed != want.Passed || len(got.Failed) != want.Of-want.Passed || waited > cfg.Limit+15*time.Second {
		t.Fatalf("got %v after %v, want %v", got, waited, want)
	}
	if last := got.Failed[len(got.Failed)-1]; last.Verdict != judge.TimeLimit || last.StoppedAt == 0 || last.StoppedAt >= cfg.Limit || h.Usage() != (judge.Usage{}) {
		t.Errorf("got %+v and %+v", last, h.Usage())
	}
}

func TestASlowRoomCostsNoMarks(t *testing.T) {
	cfg := config(judge.Func(func(run judge.Run) (judge.Outcome, error) {
		if area(run.Room) == 2500 && run.Deadline < time.Second {
			return judge.Outcome{Exceeded: judge.Time}, nil
		} else if area(run.Room) == 9 {
			return fake.Prints(0), nil
		}
		return fake.Right(run.Room), nil
	}))
	want := judge.Score{Passed: 54, Of: 55, Failed: []judge.FailedCase{{Name: "17-edge-one-cell", Verdict: judge.WrongAnswer}}}
	if got := scored(t, hunted(t, cfg)); !cmp.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
