// Package watch sees a program's own walk. It writes a copy of the source that
// logs the subscripts of its arrays and the results of its tests, and reads the walk from that log. It runs nothing.
//
// The copy decides no verdict. Its walk is given only if it does the same as
// the original, and nothing is given rather than a guess.
package watch

import (
	"cmp"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Copy is a source with a logger in its subscripts and its conditions.
type Copy struct {
	Text  string
	sites []site
	hides bool // the source may mark cells in a way that is not watched
}

var storingMethod = source.MustCompile(". add|set|put|insert|emplace|update (")

// NewCopy returns the copy of a source, if that has any subscripts to watch.
func NewCopy(src *source.Compiled) (_ Copy, ok bool) {
	sites := findSites(src.File)
	hides := src.Holds(storingMethod) || src.Has("|=")
	return Copy{instrument(src, sites), sites, hides}, len(sites) > 0
}

// A Record is what a copy did.
type Record struct {
	Copy
	IsSquare bool // the experiments start from [SquareRoom]
	Runs     map[room.Room]judge.Outcome
	// Longer is a second run in the failing room, with more time, if the first was stopped before its log was full.
	Longer judge.Outcome
}

// LogLines returns how many lines a copy may log in a room.
func LogLines(r room.Room) int { return 20_000 + 300*trial.Area(r) }

// ShortLog returns how many are enough for a walk of a few moves: those that the
// program logs in [Room] before it sets out, and some thousands more. A loop soon fills it.
func (rec Record) ShortLog() int {
	e, before := rec.experiment(), 0
	for entry := range entries(rec.Runs[rec.Base()].Log, rec.sites) {
		if entry.test == 0 && !e.isAside(entry.access) {
			break
		}
		before += 2 // since an access may have two keys
	}
	return before + 5_000
}

// An Answer finds the number that a program gives as its answer in its output.
type Answer func(judge.Outcome) (n int, ok bool)

// Scenes returns the scene of each of some trials of the original program, the first
// of which is in [Record.Base]. Each has the program's walk, or says why that cannot be seen.
func (rec Record) Scenes(answer Answer, trials ...trial.Trial) (scenes []judge.Scene) {
	for _, t := range trials {
		scenes = append(scenes, judge.NewScene(t.Room, t.Outcome))
	}
	unseen := message.LayoutUnknown
	if e := rec.experiment(); e.established() {
		rd := newReader(e, trials[0], scenes[0].Due(), answer)
		for i, t := range trials {
			scenes[i].Walk, scenes[i].Unseen = rd.walk(t, scenes[i].Due())
		}
		// A wrong walk hardly ever comes to the right count in Room, so such a one has been misread.
		if w := scenes[0].Walk; trials[0].Failed() || w != nil && w.Departure == "" {
			return scenes
		}
		unseen = cmp.Or(scenes[0].Unseen, message.MarksUnseen)
	}
	for i := range scenes {
		scenes[i].Walk, scenes[i].Unseen = nil, unseen
	}
	return scenes
}

// KnowsLayout reports whether the experiments have shown which keys stand for which cells.
func (rec Record) KnowsLayout() bool { return rec.experiment().established() }
