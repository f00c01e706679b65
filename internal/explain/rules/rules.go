// Package rules checks a failing program rule by rule, in rooms that each isolate one.
//
// It judges the program's own walk where that was seen, and otherwise its counts. No rule
// is blamed for what another's fault could cause. It runs nothing itself, but asks for rooms.
package rules

import (
	"cmp"
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/shape"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// Evidence is what is known of a failing program.
type Evidence struct {
	Failure trial.Trial
	TooDeep *trial.Trial   // a long walk that overflows its stack, if one is known
	Named   []judge.RuleID // that are broken by the wrong robot which it behaves like, first in the failing room
	Scenes  []judge.Scene  // of the rooms in which it was watched: any of [shape.Watched], and others

	// Ask returns what the program does in a room, unless that cannot be had.
	Ask func(room.Room) (trial.Trial, bool)
	// Answer finds the number that it gives as its answer, among any other prints.
	Answer func(judge.Outcome) (n int, ok bool)
}

// A Finding is the judgement on a rule, with what is needed to find the lines that break it.
type Finding struct {
	judge.Rule
	Clue
}

// A Clue says how a rule is broken.
type Clue struct {
	Symptom Symptom
	Crashes bool          // if the program dies, that is the slip
	Course  []judge.Event // what ran on the way to the slip, if it was watched
	Due     judge.Cell    // the dirt that it should have taken
	Kept    []judge.Event // what ran where the same thing was done rightly
}

// A Symptom is a way of breaking a rule that points to certain parts of a program.
type Symptom int

// The symptoms.
const (
	Unwatched  Symptom = iota
	WrongStart         // it first cleans another cell
	NeverMarks
	WrongHeading // its first move alone is wrong
	WrongSide    // it takes dirt, but not that which is due
	Overlooks    // it does not look at the dirt
	Ignores      // it looks at the dirt, and does not take it
	Trespasses   // it cleans a wall, or a cell out of reach
	Halts        // it looks at the cell behind, and ends though it could back up
	LooksAway    // it ends after looking at another cell than that
	Spins        // it stays in one place for ever
	Drifts       // it moves, and then goes wrong
	Veers        // it backs up, and then takes other dirt than its heading calls for
	GoesOn       // it does not stop
	Miscounts
	PrintsMore
	MixesSizes // N and M
	Misreads   // a number of two digits
	Outgrown   // a large room is too much for it
	Recurses   // too deeply
)

// findings holds those rules on which there is a judgement so far.
type findings map[judge.RuleID]Finding

func (f findings) keep(id judge.RuleID) { f[id] = Finding{Rule: judge.Rule{Status: judge.Kept}} }

func (f findings) doubt(id judge.RuleID, why message.Text) {
	f[id] = Finding{Rule: judge.Rule{Status: judge.Unseen, Text: why}}
}

func (f findings) isKept(id judge.RuleID) bool   { return f[id].Status == judge.Kept }
func (f findings) isBroken(id judge.RuleID) bool { return f[id].Status == judge.Broken }
func (f findings) anyBroken() bool               { return slices.ContainsFunc(judge.RuleIDs, f.isBroken) }

func broken(s *judge.Scene, clue Clue, sentences ...message.Text) Finding {
	found := Finding{judge.Rule{Status: judge.Broken, Scene: s, Text: message.Joined(sentences)}, clue}
	if s.Walk != nil {
		found.Cleaned = s.Walk.Agreed
	}
	return found
}

// Check returns a finding for each of [judge.RuleIDs], and whether they rest on counts alone.
func Check(e Evidence) (_ []Finding, countsOnly bool) {
	f, isolated := findings{}, e.walksIn(shape.Watched())
	countsOnly = len(isolated) == 0
	if countsOnly {
		f.judgeCounts(e)
	} else {
		f.judgeWalks(isolated)
		f.judgeCount(e, isolated)
	}
	f.judgeSize(e)
	f.weighOtherRooms(e)
	f.weighNames(e)

	var all []Finding
	for _, id := range judge.RuleIDs {
		// Some rule must be broken in the failing room, so if none is known to be, none is known to be kept.
		if f[id].Status == "" || f.isKept(id) && !f.anyBroken() {
			f.doubt(id, message.NotExplored)
		}
		found := f[id]
		found.ID = id
		all = append(all, found)
	}
	return all, countsOnly
}

// weighOtherRooms lets the failing room, and any other that was watched, show what the isolating ones did not.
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
		f.weighFirstSlip(s)
	}
	f.weighCounts(e, countable(scenes), func(*judge.Scene) bool { return f.anyBroken() })
	// A large room is to blame only if small ones have been tried.
	if _, triedSmall := e.Ask(shape.Cross[0]); triedSmall && !f.anyBroken() && e.Failure.Area() > trial.Small {
		f[judge.Size] = e.outgrownIn(e.Failure)
	}
}

// weighNames is for a program that behaves just like a wrong robot. If no rule is broken so far, that robot's
// is, in the failing room. If all of that robot's are, its faults also account for any other slip in the walk.
func (f findings) weighNames(e Evidence) {
	switch {
	case e.Named == nil:
	case !f.anyBroken():
		for _, id := range e.Named[1:] {
			f.doubt(id, message.Hidden)
		}
		id := e.Named[0]
		f[id] = broken(e.sceneOf(e.Failure), Clue{Symptom: blamed[id].symptom}, message.AnswerIs(e.Failure.Want), e.instead(e.Failure.Outcome))
	case !slices.ContainsFunc(e.Named, func(id judge.RuleID) bool { return !f.isBroken(id) }):
		for _, id := range ofTheWalk {
			if f.isBroken(id) && !slices.Contains(e.Named, id) {
				f.doubt(id, message.Hidden)
			}
		}
	}
}

// walksIn returns the scenes of those rooms in which the program's walk was seen.
func (e Evidence) walksIn(rooms []room.Room) (scenes []*judge.Scene) {
	for _, r := range rooms {
		if i := slices.IndexFunc(e.Scenes, func(s judge.Scene) bool { return s.Room == r && s.Walk != nil }); i >= 0 {
			scenes = append(scenes, &e.Scenes[i])
		}
	}
	return scenes
}

// sceneOf returns the scene of a trial, with the program's walk if that was seen.
func (e Evidence) sceneOf(t trial.Trial) *judge.Scene {
	return cmp.Or(cmp.Or(e.walksIn([]room.Room{t.Room})...), new(judge.NewScene(t.Room, t.Outcome)))
}
