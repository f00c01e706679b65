package fault

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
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

// Names are given by these predictions, so none may change by accident.
func TestEveryPredictionIsPinned(t *testing.T) {
	sum := sha256.New()
	for _, text := range []string{"4 5 1 1 2 11111 10001 10001 11111", "6 5 4 1 1 11111 10001 10101 10001 10011 11111", "8 9 3 5 1 111111111 111101001 100000011 100010001 100000001 110010101 101010001 111111111"} {
		r, _ := room.Parse(strings.NewReader(text))
		robots := Singles()
		for _, unit := range Units {
			robots = append(robots, Suspect{Robot: Capped(Cap{unit, 12})})
		}
		for _, s := range robots {
			p := s.Trace(r)
			fmt.Fprintln(sum, p.Count, p.Endless, p.Strays, p.Crashes, p.Moves, p.Depth, p.Ordered, p.Cleaned(), len(p.Stands) > 0)
		}
	}
	if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != "38952d99a56e8759" {
		t.Errorf("the predictions now sum to %s", got)
	}
}
