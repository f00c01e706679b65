package rules_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/code/watch"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
	"github.com/cleanroom-oracle/cleanroom/room"
)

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
