package trial_test

import (
	"errors"
	"testing"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
)

func TestAMeterStopsAllItsSolutionsOnceTheirRunsAndBuildsHaveSpentTheAllowance(t *testing.T) {
	meter, runs := &trial.Meter{Phase: trial.Screen}, 0
	slow := judge.Func(func(judge.Run) (judge.Outcome, error) { runs++; return judge.Outcome{Time: 5 * time.Second}, nil })
	meter.Charge(5 * time.Second)
	var err error
	for range 10 {
		_, err = meter.Metered(slow).Run(t.Context(), judge.Run{})
	}
	if runs != 4 || !errors.Is(err, trial.ErrSpent) || meter.Err() != err {
		t.Errorf("%d runs, and then %v", runs, err)
	}
	if meter.Metered(nil) != nil {
		t.Error("no solution has become one")
	}
}

func TestAProofIsNotChargedForARuntimeThatIsSlowToStart(t *testing.T) {
	meter := &trial.Meter{Phase: trial.Prove}
	s := meter.Metered(judge.Func(func(judge.Run) (judge.Outcome, error) { return judge.Outcome{Time: 20 * time.Millisecond}, nil }))
	for range 5000 {
		if _, err := s.Run(t.Context(), judge.Run{}); err != nil {
			t.Fatal(err)
		}
	}
}
