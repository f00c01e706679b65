package rules_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/base/testenv"
	"github.com/cleanroom-oracle/cleanroom/internal/code/watch"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/fault"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/shape"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func TestEachFaultBreaksItsOwnRuleAndHidesOnlyWhatItMust(t *testing.T) {
	// The statuses are those of start, turn, reverse, stop, count and size.
	// No fault is named here, so size is kept only if the longest walk comes to the right count.
	for _, c := range []struct{ faults, watched, byCounts string }{
		{"heading-east-west-misread", "X+++++", "X+++++"},
		{"start-swapped", "X?+++?", "X???+?"},
		{"start-not-marked", "X++++?", "????X?"},
		{"start-not-cleaned", "X+++++", "??????"},
		{"start-not-cleaned turns-right", "XX++++", "??????"},
		{"start-not-cleaned never-reverses", "X+X?+?", "????X?"},
		{"one-based-start", "X?????", "??????"},
		{"turns-right", "+X++++", "?X++++"},
		{"looks-ahead-first", "+X++++", "?X++++"},
		{"east-west-swapped", "?X++++", "?X++++"},
		{"direction-order", "XX+++?", "?X+++?"},
		{"heading-not-updated", "+X??++", "??????"},
		{"three-turns-only", "+X??++", "?X++++"},
		{"ignores-walls", "+X????", "??????"},
		{"never-moves", "?X????", "??????"},
		{"never-reverses", "++X?+?", "++X?+?"},
		{"reverses-once", "++X?++", "++X?++"},
		{"turns-round-to-reverse", "++X???", "??????"},
		{"turn-counter-always-reset", "++XX??", "???X??"},
		{"flood-fill", "+++X++", "???X++"},
		{"reverses-through-walls", "+++X++", "??????"},
		{"counts-clean-again", "++++X?", "????X?"},
		{"start-not-counted", "++++X?", "++++X?"},
		{"n-m-mixed-up", "+++++X", "+++++X"},
		{"turns-right never-reverses", "+XX?+?", "??????"},
		{"heading-east-west-misread flood-fill", "X++X++", "???X++"},
		{"turns-right start-not-counted", "+X++X?", "?X++X?"},
	} {
		p := with(strings.Fields(c.faults)...)
		if watched, byCounts := statuses(p.evidence(true)), statuses(p.evidence(false)); watched != c.watched || byCounts != c.byCounts {
			t.Errorf("%s: got %s and by its counts %s, want %s and %s", c.faults, watched, byCounts, c.watched, c.byCounts)
		}
	}
}

func TestEveryFormOfEveryFaultBreaksARuleWhereItIsSeenToGoWrong(t *testing.T) {
	var forms []fault.Suspect
	for i := range fault.All {
		forms = append(forms, fault.Forms(&fault.All[i])...)
	}
	for _, s := range forms {
		p := robot(s.Robot)
		for _, watched := range []bool{true, false} {
			e := p.evidence(watched)
			found, countsOnly := rules.Check(e)
			if got := statuses(e); countsOnly == watched || !strings.Contains(got, "X") && (watched || strings.Contains(got, "+")) {
				t.Errorf("%s, watched: %t: got %s", s.Faults[0].ID, watched, got)
			}
			for _, f := range found {
				if f.Status != judge.Broken {
					continue
				}
				if o, w := p(f.Scene.Room); o.Answers(f.Scene.Want) && w.Departure == "" {
					t.Errorf("%s breaks %s in a room where it is right:\n%v", s.Faults[0].ID, f.ID, f.Scene.Room)
				}
			}
		}
	}
}

// told returns the first broken rule.
func told(e rules.Evidence) rules.Finding {
	found, _ := rules.Check(e)
	if i := slices.IndexFunc(found, func(f rules.Finding) bool { return f.Status == judge.Broken }); i >= 0 {
		return found[i]
	}
	return rules.Finding{}
}

func TestABrokenRuleSaysWhereTheRobotIsAndWhatWasDue(t *testing.T) {
	const corridor = "At (2, 1), facing west, with no dirt beside it, the rules back up to (2, 2), keep that heading, and then clean (2, 3). "
	for id, want := range map[string]struct {
		symptom rules.Symptom
		text    string // or its end
	}{
		"never-marks-clean":         {rules.NeverMarks, "The rules begin by cleaning (1, 1). Here your program is never seen to mark a cell as clean."},
		"start-swapped":             {rules.WrongStart, "The robot starts at (3, 2), but the first cell that your program cleans is (2, 3)."},
		"heading-east-west-misread": {rules.WrongHeading, "Starting at (2, 2), facing east, with dirt on every side, the rules go left. Your robot goes right."},
		"looks-ahead-first":         {rules.WrongSide, "At (2, 2), facing north, with dirt on the left, on the right and ahead, the rules go left. Your robot goes ahead."},
		"ignores-walls":             {rules.Trespasses, "Starting at (3, 2), facing north, with dirt ahead, the rules go ahead. Your robot goes left, into the wall at (3, 1)."},
		"three-turns-only":          {rules.Overlooks, "Your robot cleans (2, 3) next. It does not look at (5, 3) from there."},
		"reverses-once":             {rules.Halts, "Your robot ends without cleaning another cell. The last cell that it looks at is the one behind."},
		"never-reverses":            {rules.LooksAway, corridor + "Your robot ends without cleaning another cell."},
		"reverses-on-the-spot":      {rules.Spins, corridor + "Your robot cleans no more, and never stops."},
		"reverses-to-wall":          {rules.Drifts, "Your robot ends without cleaning another cell."},
		"turns-round-to-reverse":    {rules.Veers, "and then clean (3, 2). Your robot cleans (1, 2) next, as one facing east would."},
		"flood-fill":                {rules.GoesOn, "the rules back up to (2, 1), find a wall behind, and stop. Your robot goes on, and cleans (2, 3)."},
		"reverses-through-walls":    {rules.GoesOn, "with no dirt beside it and a wall behind, the rules stop. Your robot goes on, and cleans (3, 2)."},
		"start-counted-twice":       {rules.MiscountsStart, "Here your robot cleans 1 cell, but your program gives 2."},
		"n-m-mixed-up":              {rules.MixesSizes, "It counts as before once walls make that room a square."},
	} {
		if got := told(with(id).evidence(true)); got.Symptom != want.symptom || !strings.HasSuffix(got.Text.Error(), want.text) {
			t.Errorf("%s: got symptom %d: %q", id, got.Symptom, got.Text.Error())
		}
	}
}

var right = robot(fault.Right())

// isWalledIn holds of a room, and of the same with one more line of wall on the south and on the east.
func isWalledIn(base room.Room) func(room.Room) bool {
	padded, _ := base.Pad(0, 1, 1, 0)
	return func(r room.Room) bool { return r == base || r == padded }
}

func everywhere(room.Room) bool { return true }

func crashing(judge.Outcome) judge.Outcome { return judge.Outcome{Status: 1} }

// printing puts an answer in the place of any @.
func printing(format string) func(judge.Outcome) judge.Outcome {
	return func(o judge.Outcome) judge.Outcome {
		return judge.Outcome{Output: strings.ReplaceAll(format, "@", o.Output)}
	}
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

func TestCountSaysWhatIsPrintedInItsPlace(t *testing.T) {
	for format, want := range map[string]string{
		"":         "but your program prints nothing.",
		"None":     `but your program's output ends with "None".`,
		"at 1\n@":  "but your program prints more than that number.",
		"@\nat (1": `but your program's output ends with "(1".`,
	} {
		for _, watched := range []bool{true, false} {
			if got := told(right.except(everywhere, printing(format)).evidence(watched)); got.ID != judge.Count || !strings.HasSuffix(got.Text.Error(), want) {
				t.Errorf("%q, watched: %t: got %s: %v", format, watched, got.ID, got.Text)
			}
		}
	}
}

func TestAWrongCountIsExcusedOnlyByAFaultThatCouldCauseIt(t *testing.T) {
	by := func(change int) func(judge.Outcome) judge.Outcome {
		return func(o judge.Outcome) judge.Outcome {
			n, _ := o.Number()
			return judge.Outcome{Output: strconv.Itoa(n + change)}
		}
	}
	inSevens := func(r room.Room) bool { return r.Rows() == 7 }
	for why, c := range map[string]struct {
		program
		want byte
	}{
		"it may print again after it should stop": {with("flood-fill").except(inSevens, by(1)), '?'},
		"it may reverse onto dirt":                {with("never-reverses").except(inSevens, by(-1)), '?'},
		"that would not add to its count":         {with("never-reverses").except(inSevens, by(1)), 'X'},
		"it never counts rightly":                 {with("never-reverses").except(everywhere, by(-1)), 'X'},
		"it reverses rightly":                     {with("turns-right").except(inSevens, by(-1)), 'X'},
	} {
		if got := statuses(c.evidence(true)); got[4] != c.want {
			t.Errorf("%s: got %s", why, got)
		}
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

func TestAnyWatchedRoomCanShowASlipAndOneThatNeverBacksUpHasNotReachedTheStop(t *testing.T) {
	twoCells, _ := room.Build(6, 6, room.Pose{Row: 1, Col: 2}, func(row, col int) bool { return row > 1 || col > 2 })
	for in, c := range map[room.Room]struct{ fault, want string }{
		watch.Room: {"start-counted-twice", "++++X+"},
		twoCells:   {"reverses-on-the-spot", "++X+++"},
	} {
		e := program(func(r room.Room) (judge.Outcome, *judge.Walk) {
			if isWalledIn(in)(r) {
				return with(c.fault)(r)
			}
			return right(r)
		}).evidence(true, in)
		if in == watch.Room {
			e.Failure, _ = right.ask(room.Room{})
		}
		if got := statuses(e); got != c.want {
			t.Errorf("%s: got %s", c.fault, got)
		}
	}
}

func TestTheFailingRoomCountsWhereNoIsolatingOneShowsTheFault(t *testing.T) {
	for id, want := range map[string]string{"turns-right": "+X++++", "never-reverses": "++X+++", "flood-fill": "+++X++", "start-counted-twice": "++++X+"} {
		failure := with(id).evidence(true).Failure.Room
		failure, _ = failure.Pad(0, 8-failure.Cols(), 8-failure.Rows(), 0) // to a square that isolates nothing
		p := program(func(r room.Room) (judge.Outcome, *judge.Walk) {
			if isWalledIn(failure)(r) {
				return with(id)(r)
			}
			return right(r)
		})
		if e := p.evidence(true, failure); statuses(e) != want || told(e).Scene.Room != failure {
			t.Errorf("%s: got %s, want %s", id, statuses(e), want)
		}
	}
}

func TestAFailingProgramIsNeverToldThatItKeepsEveryRule(t *testing.T) {
	failure, _ := room.Room{}.Pad(0, 1, 1, 0)
	e := right.except(isWalledIn(failure), printing("0")).evidence(false, failure)
	if got := statuses(e); got != "??????" {
		t.Errorf("with no rule broken, got %s", got)
	}
	e.Faults = []rules.Fault{{CanBreak: []judge.RuleID{judge.Turn}, Witness: e.Failure}}
	if got := told(e); statuses(e) != "+X++++" || got.Scene.Room != e.Failure.Room || got.Text.Error() != "Here the answer is 1, but your program gives 0." {
		t.Errorf("with a named fault, got %s: %v", statuses(e), got.Text)
	}
}

func TestANamedFaultAccountsForOtherSlipsUnlessItsOwnRuleIsKept(t *testing.T) {
	for named, want := range map[judge.RuleID]string{judge.Turn: "?X++++", judge.Stop: "XX++++"} {
		e := with("direction-order").evidence(true)
		e.Faults = []rules.Fault{{CanBreak: []judge.RuleID{named}, Witness: e.Failure}}
		found, _ := rules.Check(e)
		if got, stands := statuses(e), e.Faults[0].Under(found) != ""; got != want || stands != (named == judge.Turn) {
			t.Errorf("with a fault of %s, got %s, and that it stands is %t; want %s", named, got, stands, want)
		}
	}
}

func TestNothingIsClaimedOfRoomsThatWereNotTried(t *testing.T) {
	for _, id := range []string{"turns-right", "never-reverses", "flood-fill", "heading-shifted", "n-m-mixed-up"} {
		p := with(id)
		all := statuses(p.evidence(false))
		for allowed := range 70 {
			e, tried := p.evidence(false), map[room.Room]bool{}
			e.Ask = func(r room.Room) (trial.Trial, bool) {
				if !tried[r] && len(tried) == allowed {
					return trial.Trial{}, false
				}
				tried[r] = true
				return p.ask(r)
			}
			for i, status := range statuses(e) {
				if status != '?' && status != rune(all[i]) {
					t.Errorf("%s, with %d rooms: got %s, and with all %s", id, allowed, statuses(e), all)
				}
			}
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

// Package hunt tests that a check tries all the shapes before it accepts.
func TestARightRobotIsAskedAboutNoRoomButTheShapes(t *testing.T) {
	for _, watched := range []bool{true, false} {
		e := with().evidence(watched)
		e.Failure, _ = e.Ask(shape.Boxed[0])
		ask, cameToTheEnd := e.Ask, false
		e.Ask = func(r room.Room) (trial.Trial, bool) {
			cameToTheEnd = cameToTheEnd || r == shape.LongWalk()
			if !slices.Contains(shape.All(), r) {
				t.Errorf("watched %t: it is asked about %#v", watched, r)
			}
			return ask(r)
		}
		if got := statuses(e); strings.Contains(got, "X") || !cameToTheEnd {
			t.Errorf("watched %t: got %s, want no rule broken and the last room asked for", watched, got)
		}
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

func TestAnExitStatusOfItsOwnChoiceIsNoCrash(t *testing.T) {
	exits := func(o judge.Outcome) judge.Outcome { return judge.Outcome{Output: o.Output, Status: 1} }
	got := told(right.except(everywhere, exits).evidence(true))
	if got.ID != judge.Stop || got.Symptom != rules.ExitsBadly || got.Crashes || !strings.Contains(got.Text.Error(), "exit status 1") {
		t.Errorf("got %s, with symptom %d: %v", got.ID, got.Symptom, got.Text)
	}
}

func TestARuleIsToldInTheFailingRoomIfThatShowsIt(t *testing.T) {
	for faults, want := range map[string]string{
		"turns-right":                   "turn: the rules go",
		"never-reverses":                "reverse: the rules back up",
		"start-not-cleaned":             "start: does not mark that cell",
		"start-counted-twice":           "count: your robot cleans 1 cell",
		"turns-right start-not-counted": "count: your robot cleans 1 cell", // and not the turn, since it cannot move there
	} {
		found, _ := rules.Check(with(strings.Fields(faults)...).evidence(true))
		shown := slices.DeleteFunc(found, func(f rules.Finding) bool { return !f.ShowsInFailure })
		id, text, _ := strings.Cut(want, ": ")
		if len(shown) != 1 || string(shown[0].ID) != id || !strings.Contains(shown[0].InFailure.Error(), text) {
			t.Errorf("%s: got %+v, want %s", faults, shown, want)
		}
	}
}

func TestOnlyAProgramThatEndsFirstIsSaidNotToGetThatFar(t *testing.T) {
	for id, want := range map[string]message.Text{"never-moves": message.Hidden, "stops-too-soon": message.Hidden, "one-based-start": message.Hidden} {
		if found, _ := rules.Check(with(id).evidence(true)); found[2].Text != want {
			t.Errorf("%s: reverse is %s: %v; want %v", id, found[2].Status, found[2].Text, want)
		}
	}
	staysPut := program(func(r room.Room) (judge.Outcome, *judge.Walk) {
		start := judge.Touch{Cell: judge.CellOf(r.Start()), Cleans: true}
		return judge.Outcome{Output: "1"}, &judge.Walk{Touches: []judge.Touch{start}, Course: []judge.Event{{Touch: start}}}
	})
	e := staysPut.evidence(true)
	if found, _ := rules.Check(e); found[2].Text != message.NotReached {
		t.Errorf("a robot that ends at once: got %v, want %v", found[2].Text, message.NotReached)
	}
	e.Scenes = slices.DeleteFunc(e.Scenes, func(s judge.Scene) bool { return s.Room == shape.LongCorridor[0] })
	if found, _ := rules.Check(e); found[2].Text != message.NotExplored {
		t.Errorf("with a room unwatched: got %v, want %v", found[2].Text, message.NotExplored)
	}
}

func TestEachFaultCanBreakJustTheRulesThatItSays(t *testing.T) {
	testenv.Slow(t)
	seen := map[string][]judge.RuleID{}
	for _, s := range fault.Singles() {
		f := s.Faults[0]
		if seen[f.ID] == nil {
			seen[f.ID] = []judge.RuleID{f.Rule}
		}
		for _, watched := range []bool{true, false} {
			got := statuses(robot(s.Robot).evidence(watched))
			first, breaksItsOwn := strings.IndexByte(got, 'X'), got[slices.Index(judge.RuleIDs, f.Rule)] == 'X'
			if first >= 0 && !breaksItsOwn && !slices.Contains(seen[f.ID], judge.RuleIDs[first]) {
				seen[f.ID] = append(seen[f.ID], judge.RuleIDs[first])
			}
		}
	}
	for _, f := range fault.All {
		if !slices.Equal(seen[f.ID], f.CanBreak()) {
			t.Errorf("%s is seen to break %v, and says %v", f.ID, seen[f.ID], f.CanBreak())
		}
	}
}
