package hunt_test

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/search/fake"
	"github.com/cleanroom-oracle/cleanroom/internal/search/hunt"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func TestAScoreIsWhatTheFullLimitWouldGiveInEveryRoom(t *testing.T) {
	slow := func(r room.Room) judge.Outcome {
		o := fake.Right(r)
		o.Time = 1900 * time.Millisecond
		return o
	}
	asleep := fake.Always(judge.Outcome{Exceeded: judge.Sleep})
	ways := []fake.Program{fake.Right, slow, fake.Always(fake.Late), asleep, fake.OneTooMany}
	verdicts := []judge.Verdict{judge.Accepted, judge.Accepted, judge.TimeLimit, judge.TimeLimit, judge.WrongAnswer}

	rapid.Check(t, func(rt *rapid.T) {
		rooms, wayIn := config(nil).Plan.Corpus[:40], map[room.Room]fake.Program{}
		want := judge.Score{Of: len(rooms)}
		for i, r := range rooms {
			way := rapid.IntRange(0, len(ways)-1).Draw(rt, "way")
			wayIn[r] = ways[way]
			if verdicts[way] == judge.Accepted {
				want.Passed++
			} else {
				want.Failed = append(want.Failed, judge.FailedCase{Name: names[i], Verdict: verdicts[way]})
			}
		}
		cfg := config(behaving(func(r room.Room) judge.Outcome { return wayIn[r](r) }))
		cfg.Plan = hunt.Plan{Own: rooms, Only: true}
		if diff := cmp.Diff(want, scored(t, hunted(t, cfg))); diff != "" {
			rt.Fatalf("(-want +got):\n%s", diff)
		}
	})
}

// Each run with the full limit waits here until so many have begun, so with fewer at once the test would fail.
func TestTheRoomsOfAnEndlessProgramWaitSideBySide(t *testing.T) {
	for limit, atOnce := range map[judge.Limit]int32{judge.Time: 3, judge.Sleep: 24} {
		var scoring atomic.Bool
		var running, most atomic.Int32
		crowded, isCrowded := context.WithTimeout(t.Context(), time.Minute)
		defer isCrowded()
		var mu sync.Mutex
		cfg := config(judge.Func(func(run judge.Run) (judge.Outcome, error) {
			if scoring.Load() && run.Deadline == 2*time.Second {
				defer running.Add(-1)
				mu.Lock()
				most.Store(max(most.Load(), running.Add(1)))
				mu.Unlock()
				if most.Load() >= atOnce {
					isCrowded()
				}
				<-crowded.Done()
			}
			return judge.Outcome{Exceeded: limit}, nil
		}))
		cfg.Jobs = 1 // its share in a class
		h := hunted(t, cfg)
		scoring.Store(true)
		score, err := h.Score(names, &hunt.Pool{Jobs: 3})
		if err != nil || score.Passed != 0 || most.Load() != atOnce || h.Usage() != (judge.Usage{}) {
			t.Errorf("%s: got %+v, %v and %+v, with %d rooms at once; want %d", limit, score, err, h.Usage(), most.Load(), atOnce)
		}
	}
}

// spinning returns a program that has 8 s, and is endless but for the rooms in which it is only slow.
func spinning(isSlow func(room.Room) bool, waited *atomic.Int64) hunt.Config {
	cfg := config(judge.Func(func(run judge.Run) (judge.Outcome, error) {
		if isSlow(run.Room) && run.Deadline >= 7*time.Second {
			return fake.Right(run.Room), nil
		}
		waited.Add(int64(run.Deadline))
		return fake.Late, nil
	}))
	cfg.Limit = 8 * time.Second
	return cfg
}

func TestAProgramThatIsEndlessWhereverItIsWaitedForLeavesRoomsUndecided(t *testing.T) {
	var waited atomic.Int64
	cfg := spinning(func(room.Room) bool { return false }, &waited)
	h := hunted(t, cfg)
	waited.Store(0)
	got := scored(t, h)
	if got.Passed != 0 || len(got.Failed) != 7 || len(got.Undecided) != len(names)-7 || time.Duration(waited.Load()) > 80*time.Second {
		t.Errorf("got %+v after %v, want 7 rooms failed in about a minute", got, time.Duration(waited.Load()))
	}

	cfg.Plan.Time = got.TimeToDecide
	if got := scored(t, hunted(t, cfg)); len(got.Failed) != len(names) || got.Undecided != nil || cfg.Plan.Time != 9*time.Minute {
		t.Errorf("with %v, got %+v, want every room failed", cfg.Plan.Time, got)
	}
}

func TestOneSlowRoomThatPassesHasEveryRoomWaitedFor(t *testing.T) {
	for where, isSlow := range map[string]func(room.Room) bool{
		"in one long walk": func(r room.Room) bool { return fast.Run(r).Moves() > 4900 && r.Start().Heading == room.North },
		"in small rooms":   func(r room.Room) bool { return area(r) > 9 && area(r) < 50 },
	} {
		cfg := spinning(isSlow, new(atomic.Int64))
		want := len(slices.DeleteFunc(slices.Clone(cfg.Plan.Corpus), func(r room.Room) bool { return !isSlow(r) }))
		if got := scored(t, hunted(t, cfg)); got.Passed != want || got.Undecided != nil {
			t.Errorf("slow %s: got %d passed and %d undecided, want %d and none", where, got.Passed, len(got.Undecided), want)
		}
	}
}

func TestThereIsNoScoreIfASlowRoomCannotBeRunAgain(t *testing.T) {
	broken := errors.New("the machine broke")
	cfg := config(judge.Func(func(run judge.Run) (judge.Outcome, error) {
		switch {
		case area(run.Room) < 2500:
			return fake.OneTooMany(run.Room), nil
		case run.Deadline < 2*time.Second:
			return fake.Late, nil
		}
		return judge.Outcome{}, broken
	}))
	if score, err := hunted(t, cfg).Score(names, &hunt.Pool{Jobs: 2}); score != nil || !errors.Is(err, broken) {
		t.Errorf("got %v and %v", score, err)
	}
}
