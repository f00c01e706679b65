package reporttest

import (
	"slices"
	"testing"

	"github.com/cleanroom-oracle/cleanroom"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/oracle"
)

func TestAFailingProgramWalksLikeItsFault(t *testing.T) {
	for id, want := range map[string]struct {
		departure judge.Departure
		lines     []int
	}{
		"east-west-swapped":    {judge.WrongCell, []int{2}},
		"reverses-on-the-spot": {judge.Stuck, []int{1}},
	} {
		if w := Failing("a.py", id, Small).Counterexample.Walk; w.Departure != want.departure || !slices.Equal(w.Lines, want.lines) {
			t.Errorf("%s: got %s at lines %v, want %v", id, w.Departure, w.Lines, want)
		}
	}
}

func TestNoWalkOfTheCorpusIsLonger(t *testing.T) {
	longest := oracle.Run(Longest()).Moves()
	for name, r := range cleanroom.Corpus() {
		if moves := oracle.Run(r).Moves(); moves > longest {
			t.Errorf("%s takes %d moves, and the longest %d", name, moves, longest)
		}
	}
}
