package fault

import (
	"slices"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/judge"
	"github.com/cleanroom-oracle/cleanroom/oracle"
)

func TestEveryHabitOfTheRightRobotIsTheOracle(t *testing.T) {
	left := 60
	for r := range gen.Rooms(1) {
		want, due := oracle.Run(r), judge.NewScene(r, judge.Outcome{}).Due()
		for _, apart := range []bool{false, true} {
			right := Right()
			for right.habits = range everyHabit + 1 {
				right.testsApart = apart
				if got := right.Trace(r); got.Endless || got.Strays || got.Count != want.Count || got.Moves != want.Moves() || !slices.Equal(got.Cleaned(), due) {
					t.Fatalf("habits %04b, apart %t: got %+v, want %+v in\n%#v", right.habits, apart, got.Prediction, want, r)
				}
			}
		}
		if left--; left == 0 || testing.Short() && left < 50 {
			return
		}
	}
}
