package watch

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A reader reads walks from logs, by a layout that has been established.
type reader struct {
	experiment
	layout
	answer        Answer
	table         string // that holds the marks; empty for any grid
	unmarkedStart bool   // the first cell is cleaned without a write that we see
	marksNothing  bool   // in Room it marks no cell, and fails
}

// newReader settles what counts as a mark, by the walk in [Room].
func newReader(e experiment, inRoom trial.Trial, due []judge.Cell, answer Answer) (best reader) {
	tables := []string{""}
	for _, a := range e.accesses(e.Runs[e.Base()].Log) {
		if s := e.sites[a.site]; s.writes && !slices.Contains(tables, s.table) {
			tables = append(tables, s.table)
		}
	}
	printed, _ := answer(inRoom.Outcome)
	mostAgreed := -1
	for _, table := range tables {
		rd := reader{experiment: e, layout: e.layouts[0], answer: answer, table: table}
		marks := rd.cleaned(e.Base())
		// A set may be made with the start in it, and a count may begin at 1.
		skipsStart := len(marks) > 0 && marks[0].Distance(due[0]) == 1 && !slices.Contains(marks, due[0])
		inSet := slices.ContainsFunc(e.sites, func(s site) bool { return s.writes && len(s.keys) == 1 && rd.holdsRoom(s) && !rd.flat })
		rd.unmarkedStart = skipsStart && (inSet || printed > len(marks))
		rd.marksNothing = len(marks) == 0 && inRoom.Failed()
		if agreed := rules.Agreement(rd.cleaned(e.Base()), due); agreed > mostAgreed {
			best, mostAgreed = rd, agreed
		}
	}
	return best
}

// holdsRoom reports whether the experiments have shown a site's table to have the layout.
func (rd reader) holdsRoom(s site) bool { return slices.Contains(rd.looked[rd.layout], s.table) }

func (rd reader) cleaned(r room.Room) []judge.Cell {
	w, _ := rd.read(r)
	return w.Cleaned()
}

// read returns what the copy did in a room. That is not to be trusted
// if it writes a table whose keys may not mean the same as the room's.
func (rd reader) read(r room.Room) (w *judge.Walk, trusted bool) {
	marked, lookedAt := map[judge.Cell]bool{}, map[judge.Cell]bool{}
	w, trusted = &judge.Walk{}, true
	for e := range entries(rd.Runs[r].Log, rd.sites) {
		if e.test > 0 {
			w.Course = append(w.Course, judge.Event{Touch: judge.Touch{Line: e.test}, Tests: true, Held: e.held})
			continue
		} else if rd.isAside(e.access) {
			continue
		}
		s, t := rd.sites[e.site], judge.Touch{Cell: rd.cell(e.key, r), Line: rd.sites[e.site].line}
		isMark := s.writes && (rd.table == "" || rd.table == s.table)
		otherArray := rd.flat && !isMark && !rd.holdsRoom(s)
		if e.key.flat != rd.flat || !rd.grids[s.table] || otherArray {
			trusted = trusted && !isMark
			continue
		}
		t.Writes = s.writes
		t.Cleans = isMark && t.In(r) && !marked[t.Cell]
		if t.Cleans {
			trusted = trusted && (rd.holdsRoom(s) || lookedAt[t.Cell] || len(marked) == 0)
			marked[t.Cell] = true
		}
		lookedAt[t.Cell] = lookedAt[t.Cell] || rd.holdsRoom(s)
		w.Touches, w.Course = append(w.Touches, t), append(w.Course, judge.Event{Touch: t})
	}
	if start := (judge.Touch{Cell: judge.CellOf(r.Start()), Cleans: true}); rd.unmarkedStart && !marked[start.Cell] {
		w.Touches, w.Course = slices.Insert(w.Touches, 0, start), slices.Insert(w.Course, 0, judge.Event{Touch: start})
	}
	return w, trusted
}

// walk returns the program's walk in the room of a trial, or why it cannot be seen.
func (rd reader) walk(original trial.Trial, due []judge.Cell) (*judge.Walk, message.Text) {
	o := rd.Runs[original.Room]
	w, trusted := rd.read(original.Room)
	end := rules.Ending{Crashed: !o.Ended(), Line: original.Line}
	end.Printed, end.HasAnswer = rd.answer(original.Outcome)
	if !end.HasAnswer && original.Line > 0 {
		end.Crashed = true // in a thread, which leaves the exit status at 0
	}
	loopsBlindly := rd.loopsBlindly(original, w)
	repeats := end.Crashed && findLoop(w)
	end.Endless = repeats || loopsBlindly

	full := o.LogFull
	switch {
	case !end.Endless && full && !original.Ended() && trusted && leavesRules(w, due):
		w.Touches, w.Cut = w.Touches[:len(w.Touches)-len(sinceLastMark(w.Touches))], true
		return w, message.Text{}
	case !end.Endless && (full || o.Failure() == judge.TimeLimit):
		return nil, message.WalkTooLong
	case end.Endless && original.Ended(), !end.Endless && !rd.endsAlike(original, o):
		return nil, message.CopyDiffers
	case end.Endless && original.Exceeded == "" && !original.Overflow && original.Signal != "SIGSEGV":
		return nil, message.WalkTooLong // it goes round for a while, and then throws
	}

	// A key is logged before it is used, so the last may be one that throws.
	throws := end.Crashed && !end.Endless && !original.Overflow
	if n := len(w.Touches); throws && n > 0 && w.Touches[n-1].Line == original.Line {
		w.Touches[n-1].Cleans = false
	} else if !end.Endless {
		addUnmarkedLast(w, due, end)
	}
	rules.Depart(w, due, end)
	w.Touches = slices.Compact(w.Touches)
	if !trusted || !rd.seesAllMarks(w, original, end) {
		return nil, message.MarksUnseen
	}
	return w, message.Text{}
}

// loopsBlindly reports whether the program runs out of time in a loop that touches no cell.
func (rd reader) loopsBlindly(original trial.Trial, w *judge.Walk) bool {
	if original.Failure() != judge.TimeLimit || original.Unknown {
		return false
	}
	copied := rd.Runs[original.Room]
	moreTimeLogsNothing := rd.Longer.Exceeded == judge.Time && rd.Longer.Log == copied.Log
	logsOnlyTests := copied.LogFull && endsInTests(w)
	return moreTimeLogsNothing || logsOnlyTests
}

// leavesRules fills in the departure of the beginning of a walk, and reports whether that has cleaned a wrong cell.
func leavesRules(w *judge.Walk, due []judge.Cell) bool {
	rules.Depart(w, due, rules.Ending{})
	return w.Agreed < len(w.Cleaned())
}

// endsAlike reports whether the copy ended and answered as the original did.
func (rd reader) endsAlike(original trial.Trial, o judge.Outcome) bool {
	copied := trial.New(original.Attempt, o)
	if copied.Differs(original.Outcome, judge.InEnding|judge.InPlace) {
		return false
	}
	n, copyAnswers := rd.answer(copied.Outcome)
	m, originalAnswers := rd.answer(original.Outcome)
	sameAnswer := copyAnswers && originalAnswers && n == m && copied.Verdict() == original.Verdict()
	return sameAnswer || !copied.Differs(original.Outcome, judge.InOutput)
}

// addUnmarkedLast allows for a program that marks a cell only on leaving it:
// it counts one more than it marks, and has looked round from that one.
func addUnmarkedLast(w *judge.Walk, due []judge.Cell, end rules.Ending) {
	cleaned := w.Cleaned()
	if n := len(cleaned); !end.HasAnswer || end.Printed != n+1 || n >= len(due) || rules.Agreement(cleaned, due) < n {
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
func (rd reader) seesAllMarks(w *judge.Walk, original trial.Trial, end rules.Ending) bool {
	cleaned := w.Cleaned()
	switch {
	case original.Passed():
		return len(cleaned) == original.Want
	case len(cleaned) == 0 && rd.marksNothing:
		// A robot that marks nothing loops, or goes wrong as soon as it has moved.
		return len(w.Touches) > 0 && !rd.hides && (len(w.Round) > 0 || original.Want <= 2)
	case w.Departure == judge.StopsEarly && end.HasAnswer && end.Printed != len(cleaned):
		// It counts cells that it does not mark. That is its own fault only if it never stands on one.
		return !slices.ContainsFunc(w.Touches, func(t judge.Touch) bool {
			return !slices.ContainsFunc(cleaned, func(c judge.Cell) bool { return c.Distance(t.Cell) <= 1 })
		})
	}
	return len(w.Touches) > 0
}
