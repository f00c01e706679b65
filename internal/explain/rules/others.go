package rules

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/shape"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// This file weighs the rooms that isolate nothing: the failing one, and any other that was watched.

// weighOtherRooms lets them show what the isolating ones did not.
func (f findings) weighOtherRooms(e Evidence) {
	var others []room.Room
	isolating := shape.Watched()
	for _, s := range e.Scenes {
		if s.Room != e.Failure.Room && !slices.Contains(isolating, s.Room) && trial.Area(s.Room) <= trial.Small {
			others = append(others, s.Room)
		}
	}
	if e.Failure.Area() <= trial.Small {
		others = slices.Insert(others, 0, e.Failure.Room)
	}
	scenes := e.walksIn(others)
	for _, s := range scenes {
		f.weighFirstSlip(e, s)
	}
	f.weighCounts(e, e.countable(scenes), func(*judge.Scene) bool { return f.anyBroken() })
	// A large room is to blame only if small ones have been tried.
	if _, triedSmall := e.Ask(shape.Cross[0]); triedSmall && !f.anyBroken() && e.Failure.Area() > trial.Small {
		f[judge.Size] = e.outgrownIn(e.Failure)
	}
}

// weighFirstSlip takes the first slip of a walk. It breaks a rule if no other is broken.
// Otherwise the other may be the cause, and it only keeps its own from being called kept.
func (f findings) weighFirstSlip(e Evidence, s *judge.Scene) {
	switch id, found := f.firstSlip(e, s); {
	case id == "", f.isBroken(id), f.isBroken(judge.Size):
	case !slices.ContainsFunc(ofTheWalk, f.isBroken):
		f[id] = found
	case f.isKept(id) && !(f.isBroken(judge.Turn) && isAChoice(id, found.Symptom)):
		f.doubt(id, message.Hidden)
	}
}

// isAChoice reports whether a slip is in choosing among dirt at the start or after a reverse, as a wrong turn is too.
func isAChoice(id judge.RuleID, s Symptom) bool {
	return id == judge.Start && s != WrongStart && s != NeverMarks || s == Veers
}

// firstSlip returns the rule that a walk first breaks, or no ID.
func (f findings) firstSlip(e Evidence, s *judge.Scene) (judge.RuleID, Finding) {
	if startsWrongly(s) && (e.isLostIn(s) || !f.isBroken(judge.Start)) {
		return judge.Start, e.explainStart(s)
	}
	all := e.legsOf(s)
	slips := all.where(leg.broken)
	if len(slips) == 0 {
		return "", Finding{}
	}
	slip := slips[0]
	if f.givesOut(slip) {
		return judge.Size, broken(s, Clue{Symptom: Outgrown, Crashes: true}, message.DiesLate(message.Cells(slip.index+1)))
	}
	// A robot that cleans no more and never leaves its cell has not got as far as the stop.
	id := slip.rule()
	_, strays := slip.inPlace()
	staysPut := slip.reverses() && !slip.cleans() && !strays
	if id == judge.Stop && staysPut && symptom(id, slip) != ExitsBadly {
		id = judge.Reverse
	}
	return id, explain(id, slip, all.of(id))
}

// givesOut reports whether a slip is a crash under a rule that was seen kept, later
// in the walk than any isolating room reaches.
func (f findings) givesOut(slip leg) bool {
	return slip.crashes() && f.isKept(slip.rule()) && slip.index >= shape.MostFloor
}

// shownIn returns how a watched scene breaks a rule, if the first slip there, or else its count, comes under that.
func (f findings) shownIn(e Evidence, s *judge.Scene, id judge.RuleID) (_ Finding, ok bool) {
	switch {
	case s.Walk == nil:
		return Finding{}, false
	case id == judge.Count:
		counts := findings{}
		counts.weighCounts(e, e.countable([]*judge.Scene{s}), func(*judge.Scene) bool { return false })
		return counts[id], counts.isBroken(id)
	case id == judge.Start && startsWrongly(s):
		return e.explainStart(s), true
	}
	first, found := f.firstSlip(e, s)
	isFirstTurn := id == judge.Turn && first == judge.Start && isAChoice(first, found.Symptom) && !f.isBroken(judge.Start)
	return found, first == id || isFirstTurn
}

// tellInFailingRoom notes of each broken rule how that room shows it, if it does.
func (f findings) tellInFailingRoom(e Evidence) {
	for id, found := range f {
		if found.Status != judge.Broken {
			continue
		}
		there, isShown := f.shownIn(e, e.sceneOf(e.Failure), id)
		if found.Scene.Room == e.Failure.Room {
			there, isShown = found, true
		}
		if _, isNumber := e.Failure.Number(); found.Symptom == PrintsMore && !isNumber && e.Failure.Output != "" {
			there, isShown = found, true
		}
		found.ShowsInFailure = isShown
		if isShown && !there.repeatsOutcome {
			found.InFailure = there.Text
		}
		f[id] = found
	}
}
