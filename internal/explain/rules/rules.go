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
	TooDeep *trial.Trial  // a long walk that overflows its stack, if one is known
	Faults  []Fault       // of the wrong robot which it behaves like
	Scenes  []judge.Scene // of the rooms in which it was watched: any of [shape.Watched], and others

	// Ask returns what the program does in a room, unless that cannot be had.
	Ask func(room.Room) (trial.Trial, bool)
	// Answer finds the number that it gives as its answer, among any other prints.
	Answer func(judge.Outcome) (n int, ok bool)

	skipsStart bool // which [Check] finds out first
}

// A Finding is the judgement on a rule, with what is needed to find the lines that break it.
type Finding struct {
	judge.Rule
	Clue
	repeatsOutcome bool // its text says no more than what the program did in its room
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
	SkipsStart         // it walks from there, but does not mark it
	NeverMarks
	WrongHeading   // its first move alone is wrong
	WrongSide      // it takes dirt, but not that which is due
	Overlooks      // it does not look at the dirt
	Ignores        // it looks at the dirt, and does not take it
	Trespasses     // it cleans a wall, or a cell out of reach
	Halts          // it looks at the cell behind, and ends though it could back up
	LooksAway      // it ends after looking at another cell than that
	Spins          // it stays in one place for ever
	Drifts         // it moves, and then goes wrong
	Veers          // it backs up, and then takes other dirt than its heading calls for
	GoesOn         // it does not stop
	ExitsBadly     // it stops, with an exit status of its own choice
	MiscountsStart // by one, where it cleans nothing else
	Overcounts
	Miscounts
	PrintsMore
	MixesSizes // N and M
	Misreads   // a number of two digits
	Outgrown   // a large room is too much for it
	Recurses   // too deeply
	FeelsWalls // walls that it never reaches make a difference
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
	return Finding{Rule: judge.Rule{Status: judge.Broken, Scene: s, Text: message.Joined(sentences)}, Clue: clue}
}

// Check returns a finding for each of [judge.RuleIDs], and whether they rest on counts alone.
func Check(e Evidence) (_ []Finding, countsOnly bool) {
	f, isolated := findings{}, e.walksIn(shape.Watched())
	countsOnly, e.skipsStart = len(isolated) == 0, skipsStart(isolated)
	if countsOnly {
		f.judgeCounts(e)
	} else {
		f.judgeWalks(e, isolated)
		f.judgeCount(e, isolated)
	}
	f.judgeSize(e)
	f.weighOtherRooms(e)
	f.weighNames(e)
	f.tellInFailingRoom(e)

	var all []Finding
	for _, id := range judge.RuleIDs {
		// Some rule must be broken in the failing room. If none is known to be,
		// then none is known to be kept, and no fault is known that could hide one.
		if f[id].Status == "" || !f.anyBroken() {
			f.doubt(id, message.NotExplored)
		}
		found := f[id]
		found.ID = id
		all = append(all, found)
	}
	return all, countsOnly
}

// walksIn returns the scenes of those rooms in which the program's walk was seen.
func (e Evidence) walksIn(rooms []room.Room) (scenes []*judge.Scene) {
	for _, r := range rooms {
		if i := slices.IndexFunc(e.Scenes, func(s judge.Scene) bool { return s.Room == r && hasAWalk(s) }); i >= 0 {
			scenes = append(scenes, &e.Scenes[i])
		}
	}
	return scenes
}

// hasAWalk leaves out one that is cut off before it has begun.
func hasAWalk(s judge.Scene) bool { return s.Walk != nil && (!s.Walk.Cut || s.Walk.Cleaned() != nil) }

// sceneOf returns the scene of a trial, with the program's walk if that was seen.
func (e Evidence) sceneOf(t trial.Trial) *judge.Scene {
	return cmp.Or(cmp.Or(e.walksIn([]room.Room{t.Room})...), new(judge.NewScene(t.Room, t.Outcome)))
}
