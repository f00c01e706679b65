package hunt_test

import (
	"errors"
	"math/rand/v2"
	"sync/atomic"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/testenv"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/diagnose"
	"github.com/cleanroom-oracle/cleanroom/internal/search/fake"
	"github.com/cleanroom-oracle/cleanroom/internal/search/hunt"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// An unruly solution is slow, wrong, hangs, wavers or breaks, and keeps a record of what it has shown.
type unruly struct {
	cost, costIfLarge       time.Duration
	wrongFrom, endlessFrom  int // answers; 0 for never
	hangsOneIn, waversOneIn int
	breaksAfter             int // runs
	panics                  bool

	limit        time.Duration
	chance       *rand.Rand
	runs         int
	failed       bool          // in a fresh process, and not for want of time short of the limit
	sinceFailure time.Duration // the time of its runs after that
}

var errBroken = errors.New("broken")

func (u *unruly) as(fresh bool) judge.Func {
	return judge.Func(func(run judge.Run) (judge.Outcome, error) {
		r, deadline := run.Room, run.Deadline
		u.runs++
		if u.breaksAfter > 0 && u.runs > u.breaksAfter {
			if u.panics {
				panic(errBroken)
			}
			return judge.Outcome{}, errBroken
		}
		sometimes := func(oneIn int) bool { return oneIn > 0 && u.chance.IntN(oneIn) == 0 }
		answer, cost := fast.Count(r), u.cost+time.Duration(min(area(r)/400, 1))*u.costIfLarge
		o := fake.Right(r)
		o.Time = cost
		switch {
		case cost > deadline, sometimes(u.hangsOneIn), u.endlessFrom > 0 && answer >= u.endlessFrom:
			o = judge.Outcome{Exceeded: judge.Time, Time: deadline}
		case sometimes(u.waversOneIn), u.wrongFrom > 0 && answer >= u.wrongFrom:
			o.Output = "0"
		}
		if u.failed {
			u.sinceFailure += o.Time
		}
		u.failed = u.failed || fresh && !o.Answers(answer) && (o.Ended() || deadline == u.limit)
		return o, nil
	})
}

func TestTheHuntKeepsItsPromises(t *testing.T) { checkPromises(t, func(*hunt.Hunt, hunt.Plan) {}) }

// Above all, the diagnosis too is over within the minute.
func TestThePromisesHoldThroughADiagnosis(t *testing.T) {
	testenv.Slow(t)
	checkPromises(t, func(h *hunt.Hunt, plan hunt.Plan) {
		if failure, failed := h.Failure(); failed {
			diagnose.Gather(h.Runner(), failure, diagnose.Scope{Corpus: plan.Corpus}, nil)
		}
	})
}

// checkPromises hunts in unruly solutions. Whatever is done afterwards counts towards their time.
func checkPromises(t *testing.T, afterwards func(*hunt.Hunt, hunt.Plan)) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		pick := func(label string, values ...int) int { return rapid.SampledFrom(values).Draw(t, label) }
		u := &unruly{
			cost:        time.Duration(pick("milliseconds", 0, 1, 90, 500, 1500)) * time.Millisecond,
			costIfLarge: time.Duration(pick("more if large", 0, 0, 250, 3000)) * time.Millisecond,
			wrongFrom:   pick("wrong from", 0, 0, 1, 4, 700), endlessFrom: pick("endless from", 0, 0, 0, 2, 50),
			hangsOneIn: pick("hangs one in", 0, 0, 2, 40), waversOneIn: pick("wavers one in", 0, 0, 3, 100),
			breaksAfter: pick("breaks after", 0, 0, 0, 1, 3, 30, 200), panics: rapid.Bool().Draw(t, "panics"),
			limit: 2 * time.Second, chance: rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)),
		}
		cfg := config(u.as(true))
		cfg.Jobs, cfg.Limit, cfg.Plan.Cases = 1, u.limit, pick("cases", 60, 1, 200)
		cfg.Plan.Own = cfg.Plan.Corpus[:pick("own rooms", 0, 3)]
		if rapid.Bool().Draw(t, "warm") {
			cfg.Warm = u.as(false)
		}

		h, err := hunt.Run(t.Context(), cfg)
		got := h.Result()
		hadFailed := u.failed
		afterwards(h, cfg.Plan)
		switch {
		case hadFailed != (got.Counterexample != nil):
			t.Fatalf("it has failed: %t, but the verdict is %s, with the error %v", hadFailed, got.Verdict, err)
		case hadFailed && (got.Verdict == judge.Accepted || got.Counterexample.Outcome.Answers(got.Counterexample.Want)):
			t.Fatalf("%s on a room that it passes", got.Verdict)
		case !hadFailed && (err != nil) != (got.Verdict == judge.NotChecked), err != nil && u.breaksAfter == 0:
			t.Fatalf("%s with the error %v", got.Verdict, err)
		case u.sinceFailure > time.Minute:
			t.Fatalf("it ran for %v after its first failure", u.sinceFailure)
		}
	})
}

func TestOneHangInFortyIsNeverAccepted(t *testing.T) {
	for seed := range uint64(6) {
		u := &unruly{hangsOneIn: 40, limit: 2 * time.Second, chance: rand.New(rand.NewPCG(seed, 0))}
		cfg := config(u.as(true))
		cfg.Jobs = 1
		if seed%2 == 1 {
			cfg.Warm = u.as(false)
		}
		if got := run(t, cfg); got.Verdict != judge.TimeLimit || !got.Counterexample.Flaky {
			t.Errorf("seed %d: got %s in %+v, want a flaky time-limit", seed, got.Verdict, got.Counterexample)
		}
	}
}

func TestAFailureIsKeptThatAWorkerMetAheadOfAFalseAlarm(t *testing.T) {
	cfg := config(nil)
	var alarmed, failed atomic.Bool
	ahead := make(chan struct{})
	cfg.Fresh = behaving(func(r room.Room) judge.Outcome {
		switch {
		case r == cfg.Plan.Corpus[0] && !alarmed.Swap(true):
			<-ahead
			return judge.Outcome{Exceeded: judge.Time}
		case r == cfg.Plan.Corpus[1] && !failed.Swap(true):
			close(ahead)
			return fake.Prints(0)
		}
		return fake.Right(r)
	})
	if got := run(t, cfg); got.Verdict != judge.WrongAnswer || !got.Counterexample.Flaky {
		t.Errorf("got %s in %+v, want a flaky wrong-answer", got.Verdict, got.Counterexample)
	}
}

func TestAPanicOfOursBlamesNobody(t *testing.T) {
	runs := 0
	cfg := config(behaving(func(r room.Room) judge.Outcome {
		runs++
		if runs == 1 {
			return judge.Outcome{Exceeded: judge.Time}
		} else if runs > 2 {
			panic(errBroken)
		}
		return fake.Right(r)
	}))
	cfg.Jobs = 1
	h, err := hunt.Run(t.Context(), cfg)
	if got := h.Result().Verdict; got != judge.NotChecked || err == nil {
		t.Errorf("got %s and %v, want not-checked and an error", got, err)
	}
}
