package fault

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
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
		left--
		if left == 0 || testing.Short() && left < 50 {
			return
		}
	}
}

func TestHabitsCountOnlyWhereAPredictionSaysSo(t *testing.T) {
	singles := Singles()
	rapid.Check(t, func(t *rapid.T) {
		r := gen.FromBytes(append(rapid.SliceOfN(rapid.ByteRange(0, 4), 2, 2).Draw(t, "size"), rapid.SliceOf(rapid.Byte()).Draw(t, "room")...))
		var plain Prediction
		for _, s := range singles {
			if got := s.Predict(r); s.habits == 0 {
				plain = got
			} else if !plain.ByHabit && got != plain {
				t.Fatalf("%s with habits %04b gives %+v, and without them %+v", s.Faults[0].ID, s.habits, got, plain)
			}
		}
	})
}
