package rules_test

import (
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// isWalledIn holds of a room, and of the same with one more line of wall on the south and on the east.
func isWalledIn(base room.Room) func(room.Room) bool {
	padded, _ := base.Pad(0, 1, 1, 0)
	return func(r room.Room) bool { return r == base || r == padded }
}

func TestSizeSaysWhichWayTheRoomMustGrowAndHowFar(t *testing.T) {
	for why, c := range map[string]struct {
		fails   func(room.Room) bool
		symptom rules.Symptom
		text    string
	}{
		"N for M":      {func(r room.Room) bool { return r.Cols() > r.Rows() }, rules.MixesSizes, "5×5 gets one more line of wall on the west, to make it 5×6. It counts as before once"},
		"M for N":      {func(r room.Room) bool { return r.Rows() > r.Cols() }, rules.MixesSizes, "on the north, to make it 6×5. It counts as before once"},
		"a short row":  {func(r room.Room) bool { return r.Cols() > 49 }, rules.Outgrown, "5×49 gets one more line of wall on the west, to make it 5×50."},
		"a flat array": {func(r room.Room) bool { return trial.Area(r) > 400 }, rules.Outgrown, "on the north and the west, to make it 21×21."},
		"one digit":    {func(r room.Room) bool { return r.Start().Row > 9 }, rules.Misreads, "That puts the start at (10, 2), where r or c first has two digits."},
		"a long walk":  {func(r room.Room) bool { return fast.Count(r) > 500 }, rules.Outgrown, "It fails once the room is large: at "},
		"a thin room":  {func(r room.Room) bool { return r.Rows() == 3 && r.Cols() > 3 }, rules.MixesSizes, "It fails in a room of 3×4. It counts rightly once"},
		"a late crash": {func(r room.Room) bool { return fast.Count(r) == 6 && r.Rows() == r.Cols() }, rules.Outgrown, "here it crashes after it has cleaned 6 cells."},
	} {
		sixCells, _ := room.Build(5, 5, room.Pose{Row: 1, Col: 1, Heading: room.West}, func(row, _ int) bool { return row == 3 })
		e := right.except(c.fails, crashing).evidence(true, sixCells)
		if got := told(e); statuses(e) != "+++++X" || got.Symptom != c.symptom || !strings.Contains(got.Text.Error(), c.text) || !c.fails(got.Scene.Room) {
			t.Errorf("%s: got %s and symptom %d: %v", why, statuses(e), got.Symptom, got.Text)
		}
	}
}

func TestAnAnswerThatShiftsAmongPrintsDoesNotBreakSize(t *testing.T) {
	e := program(func(r room.Room) (judge.Outcome, *judge.Walk) {
		o, w := right(r)
		o.Output += strings.Repeat("0\n", r.Rows())
		return o, w
	}).evidence(true)
	e.Answer = func(o judge.Outcome) (int, bool) { // by a place that holds only in the small rooms
		words := strings.Fields(o.Output)
		return judge.Outcome{Output: words[max(0, len(words)-10)]}.Number()
	}
	if got := statuses(e); got != "++++X?" {
		t.Errorf("got %s", got)
	}
}

func TestAStackOverflowBreaksSizeAlone(t *testing.T) {
	e := right.except(func(r room.Room) bool { return fast.Count(r) > 500 }, func(judge.Outcome) judge.Outcome {
		return judge.Outcome{Status: 1, Overflow: true}
	}).evidence(true)
	e.TooDeep = &e.Failure
	if statuses(e) != "+++++X" || told(e).Symptom != rules.Recurses || told(e).Crashes {
		t.Errorf("got %s and %+v", statuses(e), told(e).Clue)
	}
}

func TestAProgramThatIsMerelyOverworkedInALargeRoomDoesNotBreakSize(t *testing.T) {
	for _, limit := range []judge.Limit{judge.Time, judge.Output} {
		p := with("turns-right").except(func(r room.Room) bool { return trial.Area(r) > trial.Large }, func(judge.Outcome) judge.Outcome {
			return judge.Outcome{Exceeded: limit}
		})
		if got := statuses(p.evidence(true)); got != "+X+++?" {
			t.Errorf("over the limit of %s, got %s", limit, got)
		}
	}
}

func TestALargeRoomIsNotBlamedUntilSmallOnesHaveBeenTried(t *testing.T) {
	large, _ := room.Room{}.Pad(20, 0, 0, 20)
	e := with().except(everywhere, crashing).evidence(false, large)
	e.Ask = func(room.Room) (trial.Trial, bool) { return trial.Trial{}, false }
	if got := statuses(e); got != "??????" {
		t.Errorf("got %s", got)
	}
}

func TestASlipThatMoreWallsCureBreaksSize(t *testing.T) {
	tall, _ := room.Build(8, 3, room.Pose{Row: 1, Col: 1}, func(int, int) bool { return false })
	p := program(func(r room.Room) (judge.Outcome, *judge.Walk) {
		if r.Rows() >= 8 && r.Start() == tall.Start() && r.Cols() <= 8 {
			return with("bounds-too-tight")(r)
		}
		return right(r)
	})
	e := p.evidence(true, tall)
	if got := told(e); statuses(e) != "+++++X" || got.Symptom != rules.FeelsWalls || got.Scene.Room != tall {
		t.Errorf("got %s: %v; want size alone to be broken, in the failing room", statuses(e), got.Text)
	}
}
