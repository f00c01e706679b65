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
	if passed, failing, err := hunt.Pass(t.Context(), config(behaving(fake.Right))); passed != hunt.DefaultCases || failing != nil || err != nil {
		t.Errorf("a right solution: %d, %v, %v", passed, failing, err)
	}

	var runs atomic.Int64
	cfg := config(wrongIf(func(r room.Room) bool { runs.Add(1); return fast.Count(r) == 61 }))
	cfg.Jobs = 1
	passed, failing, err := hunt.Pass(t.Context(), cfg)
	if passed != 0 || failing == nil || fast.Count(*failing) != 61 || err != nil {
		t.Fatalf("a wrong one: %d, %v, %v", passed, failing, err)
	}
	if ran, whole := int(runs.Load()), run(t, cfg); ran != whole.Cases+1 {
		t.Errorf("%d runs, though room %d fails", ran, whole.Cases)
	}
}

func TestNoPassRestsOnAWarmHostOrOnASearchThatWasCutShort(t *testing.T) {
	cfg := config(wrongIf(func(room.Room) bool { return true }))
	cfg.Warm = behaving(fake.Right)
	if passed, failing, _ := hunt.Pass(t.Context(), cfg); passed != 0 || failing == nil {
		t.Errorf("right only in its host: %d, %v", passed, failing)
	}

	broke := errors.New("broke")
	cfg = config(judge.Func(func(run judge.Run) (judge.Outcome, error) {
		if fast.Count(run.Room) == 61 {
			return judge.Outcome{}, broke
		}
		return fake.Right(run.Room), nil
	}))
	if passed, failing, err := hunt.Pass(t.Context(), cfg); passed != 0 || failing != nil || err != broke {
		t.Errorf("cut short: %d, %v, %v", passed, failing, err)
	}
}
