package hunt_test

import (
	"errors"
	"sync/atomic"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/search/fake"
	"github.com/cleanroom-oracle/cleanroom/internal/search/hunt"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func TestPassGivesTheVerdictOfAHuntAndNoMore(t *testing.T) {
	if got, err := hunt.Pass(t.Context(), config(behaving(fake.Right)), false); got != (hunt.Passing{Rooms: hunt.DefaultCases}) || err != nil {
		t.Errorf("a right solution: got %+v and %v", got, err)
	}

	var runs atomic.Int64
	cfg := config(wrongIf(func(r room.Room) bool { runs.Add(1); return fast.Count(r) == 61 }))
	cfg.Jobs = 1
	got, err := hunt.Pass(t.Context(), cfg, false)
	if got.Rooms != 0 || got.Stopped == nil || fast.Count(*got.Stopped) != 61 || got.Late || err != nil {
		t.Fatalf("a wrong one: got %+v and %v", got, err)
	}
	if ran, whole := int(runs.Load()), run(t, cfg); ran != whole.Cases+1 {
		t.Errorf("%d runs, though room %d fails", ran, whole.Cases)
	}
}

func TestNoPassRestsOnAWarmHostOrOnASearchThatWasCutShort(t *testing.T) {
	cfg := config(wrongIf(func(room.Room) bool { return true }))
	cfg.Warm = behaving(fake.Right)
	if got, _ := hunt.Pass(t.Context(), cfg, false); got.Rooms != 0 || got.Stopped == nil {
		t.Errorf("right only in its host: got %+v", got)
	}

	broke := errors.New("broke")
	cfg = config(judge.Func(func(run judge.Run) (judge.Outcome, error) {
		if fast.Count(run.Room) == 61 {
			return judge.Outcome{}, broke
		}
		return fake.Right(run.Room), nil
	}))
	if got, err := hunt.Pass(t.Context(), cfg, false); got != (hunt.Passing{}) || err != broke {
		t.Errorf("cut short: got %+v and %v", got, err)
	}
}

func TestOnlyTheFullLimitMakesAFailureOfAMissedDeadline(t *testing.T) {
	for why, c := range map[string]struct {
		endless, patient bool
		rooms            int
		late             bool
	}{
		"a clock that lies":             {late: true},
		"the same, with patience":       {patient: true, rooms: hunt.DefaultCases},
		"an endless walk":               {endless: true, late: true},
		"an endless walk, and patience": {endless: true, patient: true},
	} {
		var cfg hunt.Config
		cfg = config(judge.Func(func(run judge.Run) (judge.Outcome, error) {
			if run.Room == (room.Room{}) && (c.endless || run.Deadline < cfg.Limit) {
				return judge.Outcome{Exceeded: judge.Time, Deadline: run.Deadline}, nil
			}
			return fake.Right(run.Room), nil
		}))
		got, err := hunt.Pass(t.Context(), cfg, c.patient)
		if got.Rooms != c.rooms || got.Late != c.late || err != nil {
			t.Errorf("%s: got %+v and %v, want %d rooms, and late to be %t", why, got, err, c.rooms, c.late)
		}
	}
}
