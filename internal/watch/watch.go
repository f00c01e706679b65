// Package watch sees a program's own walk. It writes a copy of the source that
// logs the subscripts of its arrays, and reads the walk from that log. It runs nothing.
//
// The copy decides no verdict. Its walk is given only if it does the same as
// the original, and nothing is given rather than a guess.
package watch

import (
	"cmp"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/message"
	"github.com/cleanroom-oracle/cleanroom/internal/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Copy is a source with a logger in its subscripts.
type Copy struct {
	Text  string
	sites []site
	hides bool // the source may mark cells in a way that is not watched
}

// NewCopy returns the copy of a source, if that has any subscripts to watch.
func NewCopy(src *judge.Source) (_ Copy, ok bool) {
	sites := findSites(src.File)
	hides := src.Has(". add|set|put|insert|emplace|update (") || src.Has("|=")
	return Copy{instrument(src, sites), sites, hides}, len(sites) > 0
}

// A Record is what a copy did.
type Record struct {
	Copy
	Runs map[room.Room]judge.Outcome
	// Longer is a second run in the failing room, with more time, if the first was stopped before its log was full.
	Longer judge.Outcome
}

// isFull reports whether a copy has logged all that it may in a room.
func isFull(r room.Room, o judge.Outcome) bool {
	return strings.Count(o.Log, "\n") >= judge.MaxLog(trial.Area(r))
}

// An Answer finds the number that a program gives as its answer in its output.
type Answer func(judge.Outcome) (n int, ok bool)

// Scenes returns the scenes of two trials of the original program, the second
// in [Room]. Each has the program's walk, or says why that cannot be seen.
func (rec Record) Scenes(t, inRoom trial.Trial, answer Answer) (here, there judge.Scene) {
	here, there = judge.NewScene(t.Room, t.Outcome), judge.NewScene(Room, inRoom.Outcome)
	e := rec.experiment()
	if !e.established() {
		here.Unseen = message.LayoutUnknown
		return here, there
	}
	rd := newReader(e, inRoom, there.Due(), answer)
	there.Walk, there.Unseen = rd.walk(inRoom, there.Due())
	here.Walk, here.Unseen = rd.walk(t, here.Due())
	// A wrong walk hardly ever comes to the right count in Room, so such a one has been misread.
	if inRoom.Passed() && (there.Walk == nil || there.Walk.Departure != "") {
		here.Walk, there.Walk, here.Unseen = nil, nil, cmp.Or(there.Unseen, message.MarksUnseen)
	}
	return here, there
}
