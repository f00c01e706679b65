// Package watch sees a program's own walk. It builds a copy of the source that
// logs the subscripts of its arrays, and reads the walk from that log.
//
// The copy decides no verdict. Its walk is given only if it does the same as
// the original, and nothing is given rather than a guess.
package watch

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// Room is where a copy is run first, to learn how it lays out its grid: a tiny
// room could be read in many ways. It is not square, its walk reverses in every
// direction and leaves dirt behind, and nearly every known fault changes its count.
var Room, _ = room.Parse(strings.NewReader("8 9  3 5 1  111111111 111101001 100000011 100010001 100000001 110010101 101010001 111111111"))

// A Copy is a watched build of a source.
type Copy struct {
	solution judge.Solution
	sites    []site
	hides    bool // the source may mark cells in a way that is not watched

	reading      reading
	readable     bool
	marksNothing bool // and fails, in Room
	inRoom       judge.Outcome
}

// Build returns the watched copy of a source, or nil if none can be built.
func Build(ctx context.Context, src *judge.Source) *Copy {
	all := findSites(src.File)
	// If a guess of ours does not compile, the writes to a grid alone nearly always do.
	writes := slices.DeleteFunc(slices.Clone(all), func(s site) bool { return !s.writes || len(s.keys) == 1 })
	for _, sites := range [][]site{all, writes} {
		if len(sites) == 0 {
			break
		}
		if solution, err := src.Rebuild(ctx, instrument(src, sites), judge.Watched); err == nil {
			return &Copy{solution: solution, sites: sites, hides: src.Has(". add|set|put|insert|emplace|update (") || src.Has("|=")}
		}
	}
	return nil
}

// An Answer finds the number that a program gives as its answer in its output.
type Answer func(judge.Outcome) (n int, ok bool)

// Learn runs the copy in [Room], where the original has had the given trial, and
// returns its walk there. It must come before [Copy.Walk].
func (c *Copy) Learn(ctx context.Context, original trial.Trial, answer Answer) (*judge.Walk, error) {
	o, err := c.run(ctx, original, 1)
	if err != nil {
		return nil, err
	}
	due := judge.NewScene(Room, o).Due()
	c.inRoom = o
	accesses := parse(o.Log, c.sites)
	c.reading, c.readable = learn(accesses, c.sites, due)
	marks := (&judge.Walk{Touches: c.reading.touches(accesses, c.sites, Room)}).Cleaned()
	writes := slices.ContainsFunc(accesses, func(a access) bool { return c.sites[a.site].writes && c.reading.sweeps[a.site] == nil })
	c.hides, c.marksNothing = c.hides || writes && len(marks) == 0, len(marks) == 0 && original.Failed()
	walk, err := c.Walk(ctx, original, answer)
	// No wrong walk comes to the right count there, so it is we who would be wrong.
	if original.Passed() && (walk == nil || walk.Departure != "") {
		c.readable, walk = false, nil
	}
	return walk, err
}

// Walk returns the program's walk in the room of a trial, or nil if it cannot be seen.
func (c *Copy) Walk(ctx context.Context, original trial.Trial, answer Answer) (_ *judge.Walk, err error) {
	o := c.inRoom
	if c.readable && original.Room != Room {
		o, err = c.run(ctx, original, 1)
	}
	if !c.readable || err != nil {
		return nil, err
	}
	w := &judge.Walk{Touches: c.reading.touches(parse(o.Log, c.sites), c.sites, original.Room)}
	end := Ending{Crashed: !o.Ended(), Line: original.Line}
	if end.Printed, end.HasAnswer = answer(original.Outcome); !end.HasAnswer && original.Line > 0 {
		end.Crashed = true // in a thread, which leaves the exit status at 0
	}
	end.Endless = end.Crashed && findLoop(w)
	full := strings.Count(o.Log, "\n") >= judge.MaxLog(original.Area())
	if !end.Endless && !full && o.Exceeded == judge.Time && original.Failure() == judge.TimeLimit && !original.Unknown && original.Area() <= trial.Area(Room) {
		// It may be in a loop that touches no cell. Then more time adds nothing to the log.
		longer, err := c.run(ctx, original, 3)
		if err != nil {
			return nil, err
		}
		end.Endless = longer.Exceeded == judge.Time && longer.Log == o.Log
	}
	if !end.Endless && (full || o.Failure() == judge.TimeLimit) || !same(original, o, end.Endless, answer) {
		return nil, nil
	}

	due := judge.NewScene(original.Room, o).Due()
	if !end.Endless {
		addUnmarkedLast(w, due, end)
	}
	Depart(w, due, end)
	if w.Touches = slices.Compact(w.Touches); !c.believable(w, original, end) {
		return nil, nil
	}
	return w, nil
}

// run allows the copy for the original's time, for starting and for logging.
func (c *Copy) run(ctx context.Context, original trial.Trial, patience time.Duration) (judge.Outcome, error) {
	deadline := 300*time.Millisecond + 8*c.solution.Cost() + time.Duration(original.Area())*time.Millisecond
	if original.Failure() != judge.TimeLimit {
		deadline += time.Second + 3*original.Time + time.Duration(judge.MaxLog(original.Area()))*20*time.Microsecond
	}
	return c.solution.Run(ctx, judge.Run{Room: original.Room, Deadline: patience * deadline, Seed: original.Seed})
}

// same reports whether the copy did as the original. An endless one may run out of anything first.
func same(original trial.Trial, o judge.Outcome, endless bool, answer Answer) bool {
	if endless {
		return original.Exceeded != "" || original.Overflow || !original.Ended() && original.Signal == o.Signal && o.Exceeded == ""
	}
	copied := trial.New(original.Attempt, o)
	n, ok := answer(copied.Outcome)
	m, originalOK := answer(original.Outcome)
	// The logger takes a frame of its own, so a stack may overflow at another line.
	samePlace := copied.Overflow == original.Overflow && (copied.Overflow || copied.Line == original.Line)
	return copied.Failure() == original.Failure() && samePlace &&
		(!copied.Ended() || copied.Output == original.Output || ok && originalOK && n == m && copied.Verdict() == original.Verdict())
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

// believable weighs the signs that the program marks cells where we do not see it.
func (c *Copy) believable(w *judge.Walk, original trial.Trial, end Ending) bool {
	cleaned := w.Cleaned()
	switch {
	case original.Passed():
		return len(cleaned) == original.Want
	case len(cleaned) == 0:
		// A robot that marks nothing loops, or goes wrong as soon as it has moved.
		return len(w.Touches) > 0 && !c.hides && (len(w.Loop) > 0 || original.Want <= 2 && c.marksNothing)
	case w.Departure == judge.StopsEarly && end.HasAnswer && end.Printed != len(cleaned):
		// It counts cells that it does not mark. That is its own fault only if it never stands on one.
		return !slices.ContainsFunc(w.Touches, func(t judge.Touch) bool {
			return !slices.ContainsFunc(cleaned, func(c judge.Cell) bool { return c.Distance(t.Cell) <= 1 })
		})
	}
	return true
}
