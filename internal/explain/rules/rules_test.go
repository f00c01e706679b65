package rules_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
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

func TestAnExitStatusOfItsOwnChoiceIsNoCrash(t *testing.T) {
	exits := func(o judge.Outcome) judge.Outcome { return judge.Outcome{Output: o.Output, Status: 1} }
	got := told(right.except(everywhere, exits).evidence(true))
	if got.ID != judge.Stop || got.Symptom != rules.ExitsBadly || got.Crashes || !strings.Contains(got.Text.Error(), "exit status 1") {
		t.Errorf("got %s, with symptom %d: %v", got.ID, got.Symptom, got.Text)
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
