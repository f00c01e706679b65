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

func TestAFindingGoesUnderTheBrokenRuleThatItCauses(t *testing.T) {
	robot, prints := judge.Finding{ID: "turns-right", Rule: judge.Turn}, judge.Finding{ID: ExtraOutput}
	for _, c := range []struct {
		judge.Finding
		broken []judge.RuleID
		want   judge.RuleID
	}{
		{robot, []judge.RuleID{judge.Start, judge.Turn}, judge.Turn},
		{robot, []judge.RuleID{judge.Start}, judge.Start},
		{robot, []judge.RuleID{judge.Start, judge.Stop}, ""},
		{prints, []judge.RuleID{judge.Count}, judge.Count},
		{prints, []judge.RuleID{judge.Stop}, ""},
	} {
		d := judge.Diagnosis{Findings: []judge.Finding{c.Finding}}
		for _, id := range c.broken {
			d.Rules = append(d.Rules, judge.Rule{ID: id, Status: judge.Broken})
		}
		if got := underRules(d)[0].Rule; got != c.want {
			t.Errorf("%s with %v broken: got %q", c.ID, c.broken, got)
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

func TestOfTwoNamedFaultsTheOneThatFailsTheRoomBreaksItsRule(t *testing.T) {
	both := &model{fault.Forms(robot("one-turn-only").Faults[0], robot("never-reverses").Faults[0])[0]}
	for want, r := range map[judge.RuleID]room.Room{judge.Turn: open(4, 3).Rotate().Rotate(), judge.Reverse: corridor} {
		e := Evidence{lineup: lineup{both.Suspect}, Trials: fake.Program(both.behaves).On(builtIn...)}
		if got := e.matchRobot([]judge.Scene{{Room: r}}, answer.WholeOutput); got.rules[0] != want {
			t.Errorf("got %v in\n%v", got.rules, r)
		}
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
