package diagnose

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/fault"
	"github.com/cleanroom-oracle/cleanroom/internal/search/answer"
	"github.com/cleanroom-oracle/cleanroom/internal/search/fake"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func TestAFindingGoesUnderItsRuleOnlyIfThatIsBrokenAndNeverLeavesItKept(t *testing.T) {
	for status, want := range map[judge.Status]string{judge.Broken: "count broken", judge.Kept: " unseen", judge.Unseen: " unseen"} {
		var x Explanation
		x.Findings = []judge.Finding{{ID: ExtraOutput}}
		for _, id := range judge.RuleIDs {
			x.Rules = append(x.Rules, judge.Rule{ID: id, Status: status})
		}
		x.setUnderRules()
		if got := fmt.Sprint(x.Findings[0].Rule, " ", x.Rules[4].Status); got != want {
			t.Errorf("with count %s: got %q, want %q", status, got, want)
		}
	}
}

func TestAProgramWithNoSourceIsJudgedByItsCounts(t *testing.T) {
	for id, want := range map[string]judge.RuleID{"turns-right": judge.Turn, "flood-fill": judge.Stop, "one-turn-only": judge.Turn} {
		got := diagnosed(robot(id).behaves)
		if broken := got.BrokenRules(); !got.CountsOnly || len(broken) != 1 || broken[0].ID != want || got.Findings[0].Rule != want {
			t.Errorf("%s: got %+v", id, got.Diagnosis)
		}
	}
}

func TestEachOfTwoFaultsHasARoomInWhichItMatters(t *testing.T) {
	both := &model{fault.Forms(robot("one-turn-only").Faults[0], robot("start-not-counted").Faults[0])[0]}
	e := Evidence{lineup: lineup{both.Suspect}, Trials: fake.Program(both.behaves).On(builtIn...)}
	e.Failure = fake.Program(both.behaves).On(room.Room{})[0]
	got := e.matchRobot([]judge.Scene{{}}, answer.WholeOutput).faults
	if turn, count := got[0].Witness, got[1].Witness; !robot("one-turn-only").FailsIn(turn.Room) || count.Room != e.Failure.Room {
		t.Errorf("got %#v and %#v, want one in which a turn is missed and the failing room", turn.Room, count.Room)
	}
}

func TestARightProgramThatIsSlowIsToldHowItsTimeGrows(t *testing.T) {
	short, half, long, longest := open(5, 5), open(16, 17), open(23, 23), open(50, 50)
	timed := func(halfTakes, longTakes time.Duration) fake.Program {
		return func(r room.Room) judge.Outcome {
			o := fake.Right(r)
			o.Time = map[room.Room]time.Duration{half: halfTakes, long: longTakes}[r] * time.Millisecond
			if r == longest {
				o = judge.Outcome{Exceeded: judge.Time, Deadline: time.Second}
			}
			return o
		}
	}
	slow := timed(50, 200)
	told := fmt.Sprintf("50ms for a walk of %d moves, and 200ms for a walk of %d moves", fast.Run(half).Moves(), fast.Run(long).Moves())
	for why, c := range map[string]struct {
		fake.Program
		want bool
	}{
		"its time climbs":           {slow, true},
		"it is quick where it ends": {timed(10, 40), false},
		"its time does not grow":    {timed(150, 200), false},
		"it is late in a small room": {func(r room.Room) judge.Outcome {
			return map[bool]judge.Outcome{true: fake.Late, false: slow(r)}[r == short]
		}, false},
		"it is wrong as well": {func(r room.Room) judge.Outcome {
			return map[bool]judge.Outcome{true: fake.Prints(0), false: slow(r)}[r == short]
		}, false},
	} {
		trials := c.On(longest, room.Room{}, short, half, long)
		if got := slowness(trials[0], trials); strings.Contains(fmt.Sprint(got), told) != c.want {
			t.Errorf("%s: got %v", why, got)
		}
	}
}
