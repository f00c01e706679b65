package diagnose

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/base/testenv"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/fault"
	"github.com/cleanroom-oracle/cleanroom/internal/search/answer"
	"github.com/cleanroom-oracle/cleanroom/internal/search/fake"
	"github.com/cleanroom-oracle/cleanroom/internal/search/shrink"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func TestEachFaultIsNamed(t *testing.T) {
	// Each of these is endless as soon as there is dirt to move to.
	alike := []string{"never-marks-clean", "never-moves", "turns-round-to-reverse", "reverses-on-the-spot"}
	for i, f := range fault.All {
		t.Run(f.ID, func(t *testing.T) {
			if i > 5 { // the commonest come first
				testenv.Slow(t)
			}
			t.Parallel()
			wrong := robot(f.ID)
			if f.ID == "heading-below-zero" { // whose first form dies at any move, and so needs its walk to be seen
				forms := fault.Forms(&f)
				wrong.Suspect = forms[len(forms)-1]
			}
			got, want := diagnosed(wrong.behaves), f.ID
			if slices.Contains(alike, f.ID) {
				want = SeveralFit
			} else if f.ID == "turn-counter-always-reset" { // which never ends, and so is like too much else
				if broken := got.BrokenRules(); got.Findings != nil || len(broken) != 1 || broken[0].ID != judge.Stop {
					t.Errorf("got %+v", got.Diagnosis)
				}
				return
			}
			if ids(got.Findings) != want || !strings.Contains(got.Findings[0].Text.Error(), message.Faults[f.ID].Error()) {
				t.Fatalf("got %v, want %s", got.Findings, want)
			}
			if w := got.Scene.Walk; w != nil && (!w.Modelled || w.Departure == "") || slices.ContainsFunc(got.Ties, func(tie []string) bool { return slices.Equal(tie, []string{want}) }) {
				t.Errorf("the walk is %+v, and the ties %v", w, got.Ties)
			}
		})
	}
}

func TestOneFaultIsPreferredAndTwoCanBeNamed(t *testing.T) {
	t.Parallel()
	clockwise := robot("turns-right")
	one := diagnosed(robot("east-west-swapped").behaves)
	two := diagnosed(func(r room.Room) judge.Outcome { return fake.Prints(clockwise.Predict(r).Count - 1) })
	if !slices.Contains(one.Ties[0], "turns-right") || one.Scene.Walk == nil || ids(two.Findings) != "turns-right start-not-counted" {
		t.Errorf("got the ties %v, and the pair %v", one.Ties, two.Findings)
	}
}

func TestANameNeedsAllOfItsEvidence(t *testing.T) {
	swapped := robot("east-west-swapped")
	taking := func(small, large time.Duration) fake.Program {
		return func(r room.Room) judge.Outcome {
			o := swapped.behaves(r)
			o.Time = map[bool]time.Duration{false: small, true: large}[trial.IsLarge(r)]
			return o
		}
	}
	inLargeRooms := func(o judge.Outcome) fake.Program {
		return func(r room.Room) judge.Outcome {
			return map[bool]judge.Outcome{false: swapped.behaves(r), true: o}[trial.IsLarge(r)]
		}
	}
	for why, c := range map[string]struct {
		fake.Program
		want      string
		ifUnnamed message.Text
	}{
		"a little slow in large rooms":    {taking(0, 150*time.Millisecond), "east-west-swapped", message.NoKnownFault},
		"too slow for all the large ones": {taking(time.Second/10, 600*time.Millisecond), "", message.TooSlowToCompare},
		"too slow for all the small ones": {taking(time.Second, 0), "", message.TooSlowToCompare},
		"endless in large rooms":          {inLargeRooms(fake.Late), "", message.NoKnownFault},
		"another answer in large rooms":   {inLargeRooms(fake.Prints(0)), "", message.NoKnownFault},
	} {
		t.Run(why, func(t *testing.T) {
			t.Parallel()
			e := gathered(c.Runner())
			if got := Explain(e, nil); ids(got.Findings) != c.want || e.whyUnnamed() != c.ifUnnamed {
				t.Errorf("got %+v, or else %q; want %q, or else %q", got.Diagnosis, e.whyUnnamed(), c.want, c.ifUnnamed)
			}
		})
	}
}

func TestDyingAtAnyMoveIsNoReasonForAName(t *testing.T) {
	got := diagnosed(fake.Unless(func(r room.Room) bool { return fast.Count(r) > 1 }, fake.Always(fake.Crash)))
	if got.Findings != nil || got.BrokenRules() != nil {
		t.Errorf("got %+v", got.Diagnosis)
	}
}

func TestWhyThereIsNoNameIsSaidOnlyIfNoRuleSaysMore(t *testing.T) {
	for why, c := range map[string]struct {
		fake.Program
		want message.Text
	}{
		"it never ends well":  {fake.Always(fake.Crash), message.TooFewEnded},
		"it is like no robot": {fake.Unless(func(r room.Room) bool { return r.Start().Heading%2 == 1 && fast.Count(r) == 2 }, fake.OneTooMany), message.NoKnownFault},
		"it breaks a rule":    {fake.Unless(func(r room.Room) bool { return r.Rows() > r.Cols() }, fake.OneTooMany), message.Text{}},
	} {
		got := diagnosed(c.Program).Observations
		for _, text := range []message.Text{message.TooFewEnded, message.TooSlowToCompare, message.NoKnownFault} {
			if slices.Contains(got, text) != (text == c.want) {
				t.Errorf("%s: got %v", why, got)
			}
		}
	}
}

func TestWhatARobotExplains(t *testing.T) {
	sound, endless := &model{fault.Suspect{Robot: fault.Right()}}, robot("never-marks-clean")
	for why, c := range map[string]struct {
		robot   *model
		room    room.Room
		outcome judge.Outcome
		want    bool
	}{
		"its own count":                   {sound, corridor, fake.Prints(3), true},
		"another count":                   {sound, corridor, fake.Prints(2), false},
		"no count":                        {robot("start-not-counted"), room.Room{}, fake.Prints("x"), false},
		"an overflow on a long walk":      {sound, open(20, 20), fake.Overflow, true},
		"an overflow on a short one":      {sound, corridor, fake.Overflow, false},
		"an overflow on an endless one":   {endless, corridor, fake.Overflow, true},
		"a crash within the room":         {sound, corridor, fake.Crash, false},
		"a crash outside it":              {robot("reverses-through-walls"), room.Room{}, fake.Crash, true},
		"a stack that ran out in C":       {endless, corridor, judge.Outcome{Signal: "SIGSEGV"}, true},
		"any other crash in a loop":       {endless, corridor, fake.Crash, false},
		"a loop":                          {endless, corridor, fake.Late, true},
		"a loop where it would end":       {sound, open(50, 50), fake.Late, false},
		"too many prints in a large room": {sound, open(50, 50), judge.Outcome{Exceeded: judge.Output}, true},
		"too many in a small one":         {sound, corridor, judge.Outcome{Exceeded: judge.Output}, false},
	} {
		if got := newClue(fake.Always(c.outcome).On(c.room)[0], answer.WholeOutput).fits(c.robot.Predict(c.room)); got != c.want {
			t.Errorf("%s: got %t", why, got)
		}
	}
}

func TestARoomSplitsRobotsThatDifferInIt(t *testing.T) {
	for want, l := range map[string]lineup{
		"false true":  {robot("turns-right").Suspect, robot("never-reverses").Suspect},
		"false false": {robot("never-moves").Suspect, robot("never-marks-clean").Suspect},
		"true true":   {robot("start-not-counted").Suspect, robot("never-moves").Suspect},
	} {
		if got := fmt.Sprint(l.splits(room.Room{}), l.splits(corridor)); got != want || l[:1].splits(corridor) {
			t.Errorf("%v: got %s, want %s", l.faults(), got, want)
		}
	}
}

// walkOf returns a walk that cleans some cells, and then goes round others for ever.
func walkOf(cleaned, round [][2]int) *judge.Walk {
	w := &judge.Walk{}
	for _, c := range cleaned {
		w.Touches = append(w.Touches, judge.Touch{Cell: judge.Cell{Row: c[0], Col: c[1]}, Line: 1, Cleans: true})
	}
	for _, c := range round {
		w.Round = append(w.Round, judge.Touch{Cell: judge.Cell{Row: c[0], Col: c[1]}, Line: 2})
	}
	return w
}

func TestNoNameIsGivenAgainstTheProgramsOwnWalk(t *testing.T) {
	west, all := [][2]int{{1, 2}, {1, 1}}, [][2]int{{1, 2}, {1, 1}, {1, 3}}
	around := [][2]int{{2, 1}, {1, 2}, {0, 1}, {1, 0}} // the west end
	for why, c := range map[string]struct {
		id   string
		walk *judge.Walk
		want bool
	}{
		"the same cells":                {"never-reverses", walkOf(west, nil), true},
		"more cells":                    {"never-reverses", walkOf(all, nil), false},
		"another order":                 {"turns-right", walkOf(all, nil), false},
		"a flood in any order":          {"flood-fill", walkOf([][2]int{{1, 2}, {1, 3}, {1, 1}}, nil), true},
		"a flood that leaves dirt":      {"flood-fill", walkOf(west, nil), false},
		"a count that needs no walk":    {"counts-all-floor", walkOf(west, nil), true},
		"it tests the cell behind":      {"reverses-on-the-spot", walkOf(west, append(around, [2]int{1, 2}, [2]int{1, 1})), true},
		"it only spins":                 {"reverses-on-the-spot", walkOf(west, around), false},
		"it looks from somewhere else":  {"reverses-on-the-spot", walkOf(west, append(around, [2]int{1, 2}, [2]int{1, 3})), false},
		"it never looks at the dirt":    {"never-moves", walkOf(west[:1], [][2]int{{0, 2}}), false},
		"it keeps looking at that dirt": {"never-moves", walkOf(west[:1], [][2]int{{1, 1}, {1, 3}}), true},
	} {
		s := robot(c.id)
		e := Evidence{lineup: lineup{s.Suspect}, Trials: fake.Program(s.behaves).On(builtIn[:20]...)}
		got := e.matchRobot([]judge.Scene{{Room: corridor, Walk: c.walk}}, answer.WholeOutput)
		if (ids(got.findings) == c.id) != c.want {
			t.Errorf("%s: got %v", why, got.findings)
		}
	}
}

func TestBoundsAreNamedOnlyIfTheyAccountForEverything(t *testing.T) {
	rooms := []room.Room{corridor, open(10, 10), open(12, 12), open(20, 20), open(21, 5), open(5, 21), open(30, 30), open(40, 40), open(50, 50)}
	beyond20 := func(r room.Room) bool { return max(r.Rows(), r.Cols()) > 20 }
	atMost := func(n int) fake.Program {
		return func(r room.Room) judge.Outcome { return fake.Prints(min(n, fast.Count(r))) }
	}
	for why, c := range map[string]struct {
		fake.Program
		want string
	}{
		"arrays of 20":          {fake.Unless(beyond20, fake.Always(fake.Crash)), "more than 20 rows"},
		"wrong, with no crash":  {fake.Unless(beyond20, fake.OneTooMany), ""},
		"an overflow":           {fake.Unless(beyond20, fake.Always(fake.Overflow)), ""},
		"only too many rows":    {fake.Unless(func(r room.Room) bool { return r.Rows() > 20 }, fake.Always(fake.Crash)), ""},
		"only too many columns": {fake.Unless(func(r room.Room) bool { return r.Cols() > 20 }, fake.Always(fake.Crash)), ""},
		"a cap on cells":        {atMost(200), "about 200 cells"},
		"a cap on moves":        {(&model{fault.Suspect{Robot: fault.Capped(fault.Cap{Unit: fault.Moves, Limit: 300})}}).behaves, "about 300 moves"},
		"too few rooms over it": {atMost(2000), ""},
		"a cap of two":          {atMost(2), ""},
		"half of the answer":    {fake.Unless(beyond20, func(r room.Room) judge.Outcome { return fake.Prints(fast.Count(r) / 2) }), ""},
	} {
		trials := c.On(rooms...)
		got := matchCap(filter(trials, trial.Trial.Failed)[0], trials, answer.WholeOutput).findings
		if (got == nil) != (c.want == "") || !strings.Contains(fmt.Sprint(got), c.want) {
			t.Errorf("%s: got %v", why, got)
		}
	}
}

func TestDeepRecursionIsToldOfTheRoomWhereItOverflows(t *testing.T) {
	large, larger := open(20, 20), open(30, 30)
	deep := fake.Unless(func(r room.Room) bool { return trial.Area(r) >= 400 }, fake.Always(fake.Overflow))
	tiny := deep.On(slices.Collect(shrink.Tiniest())...)
	long, looping := walkOf(make([][2]int, 50), nil), walkOf(make([][2]int, 50), make([][2]int, 1))
	here, elsewhere := fmt.Sprint("this room, where the rules take ", fast.Run(larger).Moves()), fmt.Sprint("another room, where the rules take ", fast.Run(large).Moves())
	for why, c := range map[string]struct {
		failure trial.Trial
		more    []trial.Trial
		walk    *judge.Walk
		robot   *fault.Robot
		want    string
	}{
		"by its walk":           {deep.On(larger)[0], nil, long, nil, here},
		"by the robot":          {deep.On(larger)[0], nil, nil, new(fault.Right()), here},
		"by many short walks":   {deep.On(larger)[0], tiny, nil, nil, here},
		"beside another bug":    {fake.Program(fake.OneTooMany).On(corridor)[0], nil, nil, new(fault.Right()), elsewhere},
		"too few short walks":   {deep.On(larger)[0], tiny[:50], nil, nil, ""},
		"a short walk as well":  {deep.On(larger)[0], append(fake.Always(fake.Overflow).On(corridor), tiny...), nil, nil, ""},
		"its walk loops":        {deep.On(larger)[0], nil, looping, nil, ""},
		"its walk is too short": {deep.On(larger)[0], nil, walkOf(make([][2]int, 3), nil), nil, ""},
		"the robot loops":       {deep.On(larger)[0], nil, nil, &robot("never-moves").Robot, ""},
	} {
		got := deepRecursion(c.failure, deepWalk(c.failure, append(deep.On(large, larger), c.more...), []judge.Scene{{Room: larger, Walk: c.walk}}, c.robot))
		if (got == nil) != (c.want == "") || !strings.Contains(fmt.Sprint(got), c.want) {
			t.Errorf("%s: got %v", why, got)
		}
	}
}

func TestWhatIsPlainOfAllFailuresIsSaid(t *testing.T) {
	for want, b := range map[string]fake.Program{
		"was off by +1.":                   fake.Unless(func(r room.Room) bool { return fast.Count(r) != 7 }, fake.OneTooMany),
		"rooms tried. It prints the right": func(r room.Room) judge.Outcome { return judge.Outcome{Status: 1, Output: fake.Right(r).Output} },
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			if got := diagnosed(b); got.Findings != nil || !strings.Contains(fmt.Sprint(got.Observations), want) {
				t.Errorf("got %+v", got.Diagnosis)
			}
		})
	}
}

func TestAStartThatNoLineMarksFitsARobotThatLeavesItUnmarked(t *testing.T) {
	trace := robot("start-not-marked").Trace(corridor)
	for line, want := range map[int]bool{0: true, 1: false} {
		w := walkOf([][2]int{{1, 2}, {1, 1}, {1, 2}, {1, 3}}, nil)
		w.Touches[0].Line = line
		if walksLike(trace, corridor, w) != want {
			t.Errorf("with the start marked on line %d, want %t; the robot marks %v", line, want, trace.Cleaned())
		}
	}
}
