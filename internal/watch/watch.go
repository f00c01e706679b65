// Package watch sees a program's own walk. It writes a copy of the source that
// logs the subscripts of its arrays, and reads the walk from that log. It runs nothing.
//
// The copy decides no verdict. Its walk is given only if it does the same as
// the original, and nothing is given rather than a guess.
package watch

import (
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// Room shows much of any walk. It is not square, its walk reverses in every
// direction and leaves dirt behind, and nearly every known fault changes its count.
var Room, _ = room.Parse(strings.NewReader("8 9  3 5 1  111111111 111101001 100000011 100010001 100000001 110010101 101010001 111111111"))

// A Copy is a source with a logger in its subscripts.
type Copy struct {
	Text  string
	sites []site
	hides bool // the source may mark cells in a way that is not watched
}

// Copies returns the copies of a source to try to build, the best first.
func Copies(src *judge.Source) (copies []Copy) {
	all := findSites(src.File)
	// If a guess of ours does not compile, the writes to a grid alone nearly always do.
	writes := slices.DeleteFunc(slices.Clone(all), func(s site) bool { return !s.writes || len(s.keys) == 1 })
	hides := src.Has(". add|set|put|insert|emplace|update (") || src.Has("|=")
	for _, sites := range [][]site{all, writes} {
		if len(sites) > 0 {
			copies = append(copies, Copy{instrument(src, sites), sites, hides})
		}
	}
	return copies
}

// A Record is what a copy did.
type Record struct {
	Copy
	Runs map[room.Room]judge.Outcome
	// Longer has a second run, with more time, where the first was stopped before its log was full.
	Longer map[room.Room]judge.Outcome
}

// IsFull reports whether a copy has logged all that it may in a room.
func IsFull(r room.Room, o judge.Outcome) bool {
	return strings.Count(o.Log, "\n") >= judge.MaxLog(trial.Area(r))
}

// An Answer finds the number that a program gives as its answer in its output.
type Answer func(judge.Outcome) (n int, ok bool)

// A reader reads the walks in a record.
type reader struct {
	Record
	reading
	answer       Answer
	marksNothing bool // and fails, in Room
}

// Scenes returns the scenes of two trials of the original program, the second
// in [Room], each with the program's walk if that can be seen.
func (rec Record) Scenes(t, inRoom trial.Trial, answer Answer) (here, there judge.Scene) {
	here, there = judge.NewScene(t.Room, t.Outcome), judge.NewScene(Room, inRoom.Outcome)
	accesses := parse(rec.Runs[Room].Log, rec.sites)
	reading, readable := learn(accesses, rec.sites, there.Due())
	if !readable {
		return here, there
	}
	marks := (&judge.Walk{Touches: reading.touches(accesses, rec.sites, Room)}).Cleaned()
	writes := slices.ContainsFunc(accesses, func(a access) bool { return rec.sites[a.site].writes && reading.sweeps[a.site] == nil })
	rec.hides = rec.hides || writes && len(marks) == 0
	rd := reader{rec, reading, answer, len(marks) == 0 && inRoom.Failed()}
	// A wrong walk hardly ever comes to the right count in Room, so such a one has been misread.
	if walk := rd.walk(inRoom, there.Due()); inRoom.Failed() || walk != nil && walk.Departure == "" {
		here.Walk, there.Walk = rd.walk(t, here.Due()), walk
	}
	return here, there
}

// walk returns the program's walk in the room of a trial, or nil if it cannot be seen.
func (rd reader) walk(original trial.Trial, due []judge.Cell) *judge.Walk {
	o := rd.Runs[original.Room]
	w := &judge.Walk{Touches: rd.touches(parse(o.Log, rd.sites), rd.sites, original.Room)}
	end := Ending{Crashed: !o.Ended(), Line: original.Line}
	if end.Printed, end.HasAnswer = rd.answer(original.Outcome); !end.HasAnswer && original.Line > 0 {
		end.Crashed = true // in a thread, which leaves the exit status at 0
	}
	// In a loop that touches no cell, more time adds nothing to the log.
	longer := rd.Longer[original.Room]
	loopsBlindly := longer.Exceeded == judge.Time && longer.Log == o.Log && original.Failure() == judge.TimeLimit && !original.Unknown
	end.Endless = end.Crashed && findLoop(w) || loopsBlindly
	cutShort := IsFull(original.Room, o) || o.Failure() == judge.TimeLimit
	if cutShort && !end.Endless || !rd.behavesAlike(original, o, end.Endless) {
		return nil
	}

	if !end.Endless {
		addUnmarkedLast(w, due, end)
	}
	Depart(w, due, end)
	if w.Touches = slices.Compact(w.Touches); !rd.seesAllMarks(w, original, end) {
		return nil
	}
	return w
}

// behavesAlike reports whether the copy did as the original. An endless one may run out of anything first.
func (rd reader) behavesAlike(original trial.Trial, o judge.Outcome, endless bool) bool {
	if endless {
		crashesAlike := !original.Ended() && original.Signal == o.Signal && o.Exceeded == ""
		return original.Exceeded != "" || original.Overflow || crashesAlike
	}
	copied := trial.New(original.Attempt, o)
	n, copyAnswers := rd.answer(copied.Outcome)
	m, originalAnswers := rd.answer(original.Outcome)
	sameAnswer := copyAnswers && originalAnswers && n == m && copied.Verdict() == original.Verdict()
	// The logger takes a frame of its own, so a stack may overflow at another line.
	samePlace := copied.Overflow == original.Overflow && (copied.Overflow || copied.Line == original.Line)
	return copied.Failure() == original.Failure() && samePlace && (!copied.Ended() || copied.Output == original.Output || sameAnswer)
}

// addUnmarkedLast allows for a program that marks a cell only on leaving it:
// it counts one more than it marks, and has looked round from that one.
func addUnmarkedLast(w *judge.Walk, due []judge.Cell, end Ending) {
	cleaned := w.Cleaned()
	if n := len(cleaned); !end.HasAnswer || end.Printed != n+1 || n >= len(due) || agreement(cleaned, due) < n {
		return
	}
	last, around := due[len(cleaned)], map[judge.Cell]bool{}
	tail := sinceLastMark(w.Touches)
	for _, t := range tail {
		if t.Distance(last) == 1 {
			around[t.Cell] = true
		}
	}
	if len(around) == 4 {
		w.Touches = slices.Insert(w.Touches, len(w.Touches)-len(tail), judge.Touch{Cell: last, Cleans: true})
	}
}

// seesAllMarks weighs the signs that the program marks cells where we do not see it.
func (rd reader) seesAllMarks(w *judge.Walk, original trial.Trial, end Ending) bool {
	cleaned := w.Cleaned()
	switch {
	case original.Passed():
		return len(cleaned) == original.Want
	case len(cleaned) == 0:
		// A robot that marks nothing loops, or goes wrong as soon as it has moved.
		return len(w.Touches) > 0 && !rd.hides && (len(w.Loop) > 0 || original.Want <= 2 && rd.marksNothing)
	case w.Departure == judge.StopsEarly && end.HasAnswer && end.Printed != len(cleaned):
		// It counts cells that it does not mark. That is its own fault only if it never stands on one.
		return !slices.ContainsFunc(w.Touches, func(t judge.Touch) bool {
			return !slices.ContainsFunc(cleaned, func(c judge.Cell) bool { return c.Distance(t.Cell) <= 1 })
		})
	}
	return true
}
