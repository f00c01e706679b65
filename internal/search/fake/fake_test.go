package fake_test

import (
	"testing"
	"time"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/search/fake"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func TestAProgramIsRightUnlessItIsBroken(t *testing.T) {
	wide := gen.FromBytes([]byte{0, 5})
	trials := fake.Unless(func(r room.Room) bool { return r == wide }, fake.OneTooMany).On(room.Room{}, wide)
	if !trials[0].Passed() || !trials[1].IsConfirmedFailure() {
		t.Errorf("got %+v, want a pass and then a confirmed failure", trials)
	}
}

func TestAProgramIsStoppedAtItsDeadline(t *testing.T) {
	slow := fake.Always(judge.Outcome{Output: "1", Time: time.Second})
	for wait, want := range map[trial.Wait]judge.Verdict{trial.Short: judge.TimeLimit, trial.Full: judge.Accepted} {
		if got, _ := slow.Runner().Once(trial.Attempt{Wait: wait}); got.Verdict() != want {
			t.Errorf("with the wait %d: got %s, want %s", wait, got.Verdict(), want)
		}
	}
}
