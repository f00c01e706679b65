package hint

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
)

// This file tells from the course of a walk which statements had run, and when.

// A run is a program on its way to a slip.
type run struct {
	*program
	rules.Clue
	rule      judge.RuleID // that it breaks, if any is known
	crash     int          // the line, if a crash is the slip
	diagnosed []judge.Finding

	hasOtherFaults bool // another rule is broken too
}

// shows reports whether the slip has one of some symptoms.
func (r *run) shows(symptoms ...rules.Symptom) bool { return slices.Contains(symptoms, r.Symptom) }

// choosesWrongly reports whether the slip is in the choice of the next cell to clean.
func (r *run) choosesWrongly() bool {
	return r.shows(rules.WrongHeading, rules.WrongSide, rules.Overlooks, rules.Ignores)
}

// backsUpWrongly reports whether the slip comes once no neighbour is dirty.
func (r *run) backsUpWrongly() bool { return r.rule == judge.Reverse || r.rule == judge.Stop }

// isDiagnosed reports whether the program has a finding.
func (r *run) isDiagnosed(id string) bool {
	return slices.ContainsFunc(r.diagnosed, func(f judge.Finding) bool { return f.ID == id })
}

// never is the time of a statement that did not run.
const never = -1

// ran returns the statements of a kind that ran on the way to the slip. Those that did not also run where the
// rule was kept come first, and then the latest. With no course to go by, it returns all of the kind.
func (r *run) ran(kind func(statement) bool) statements {
	found := r.All.Where(func(s statement) bool { return kind(s) && !roles.IsReading(s) && !r.IsDead(s) })
	if len(r.Course) == 0 {
		return found
	}
	rank := map[statement]int{}
	for _, s := range found {
		rank[s] = r.timeOf(s, r.Course)
		if rank[s] != never && len(r.Kept) > 0 && r.timeOf(s, r.Kept) == never {
			rank[s] += len(r.Course)
		}
	}
	found = found.Where(func(s statement) bool { return rank[s] != never })
	slices.Reverse(found)
	slices.SortStableFunc(found, func(a, b statement) int { return rank[b] - rank[a] })
	return found
}

// ranOrDue is ran for a kind of which something should have run. If nothing did, it returns all.
func (r *run) ranOrDue(kind func(statement) bool) statements {
	if found := r.ran(kind); len(found) > 0 {
		return found
	}
	return (&run{program: r.program}).ran(kind)
}

// timeOf returns about when a statement last ran in a course. Only tests and
// touches are logged, so any other goes by the nearest of those around it.
func (p *program) timeOf(s statement, course []judge.Event) int {
	if at := lastEvent(course, func(e judge.Event) bool { return e.Line == s.Line }); at != never || isTest(s) {
		return at
	}
	if s.Is("for", "while") {
		return p.timeOfBlock(s, course)
	}
	if next := p.nextTest(s); next != nil && s.Parent != nil {
		return lastEvent(course, func(e judge.Event) bool { return e.Line == next.Line })
	}
	for outer := s.Parent; outer != nil; outer = outer.Parent {
		switch {
		case outer.Defines() != "" || outer.Is("for", "while", "do", "case"):
			return p.timeOfBlock(outer, course)
		case isTest(outer):
			return lastEvent(course, func(e judge.Event) bool { return e.Line == outer.Line && e.Tests && e.Held })
		case outer.If != nil && isTest(outer.If):
			return lastEvent(course, func(e judge.Event) bool { return e.Line == outer.If.Line && e.Tests && !e.Held })
		}
	}
	return never
}

// timeOfBlock returns when anything in a block was last logged. A helper with no tests of its own is taken to have run.
func (p *program) timeOfBlock(header statement, course []judge.Event) int {
	inside := p.All.Where(func(s statement) bool { return s.IsWithin(header) })
	if !slices.ContainsFunc(inside, isTest) && header.Defines() != "" {
		return 0
	}
	lines := map[int]bool{}
	for _, s := range inside {
		lines[s.Line] = true
	}
	return lastEvent(course, func(e judge.Event) bool { return lines[e.Line] })
}

// nextTest returns the test that follows a statement in its own block or in a
// loop there, or nil if there is a jump first.
func (p *program) nextTest(s statement) statement {
	for _, next := range p.All[slices.Index(p.All, s)+1:] {
		switch {
		case next.IsWithin(s):
		case s.Parent != nil && !next.IsWithin(s.Parent), next.Defines() != "":
			return nil
		case next.Is("return", "break", "continue", "case", "else", "elif"):
			return nil
		case isTest(next):
			return next
		}
	}
	return nil
}

// lastQuestion returns the test that last asked a function about a cell, or nil.
func (r *run) lastQuestion() statement {
	for _, s := range r.ran(func(s statement) bool { return isTest(s) && r.questionsIn(s) != nil }) {
		return s
	}
	return nil
}

func isTest(s statement) bool {
	_, _, logged := s.Condition()
	return logged
}

func lastEvent(course []judge.Event, fits func(judge.Event) bool) int {
	for i, e := range slices.Backward(course) {
		if fits(e) {
			return i
		}
	}
	return never
}

// touching returns the statements on the lines of some touches, the latest first.
func (r *run) touching(fits func(judge.Event) bool) (found statements) {
	seen := map[int]bool{}
	for _, e := range slices.Backward(r.Course) {
		if !e.Tests && !seen[e.Line] && fits(e) {
			seen[e.Line] = true
			found = append(found, r.onLine(e.Line)...)
		}
	}
	return found
}

// onLine returns the first statement on a line, or else the one that runs on into it.
func (p *program) onLine(line int) statements {
	i := slices.IndexFunc(p.All, func(s statement) bool { return s.Line <= line && line <= p.At(s.End-1).Line })
	if i < 0 {
		return nil
	}
	return p.All[i : i+1]
}
