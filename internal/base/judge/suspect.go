package judge

import (
	"cmp"
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
)

// A Place is a line of a source, or the gap beside it.
type Place struct {
	Line int
	Side Side
}

// A Side says on which side of a line a statement is missing.
type Side string

// The sides. Only the first line has something missing before it.
const (
	OnTheLine Side = ""
	After     Side = "after"
	Before    Side = "before"
)

// A Suspect is a place that may need an edit.
type Suspect struct {
	Place
	Rule RuleID       // that an edit there might mend, if any
	Why  message.Text // what is wrong there in itself, if a hint has found that
	Hint string       // the ID of that hint
}

// SuspectsOf returns the lines of some findings, in order.
func SuspectsOf(findings []Finding) (all []Suspect) {
	for _, f := range findings {
		for _, line := range f.Lines {
			all = append(all, Suspect{Place: Place{Line: line}, Rule: f.Rule})
		}
	}
	return all
}

// ToEdit returns the places of an edit that has passed or, without one, the suspects. Those of an
// edit are in the order of the source, but a harmless part comes last, since it is seldom the reader's question.
func (r Result) ToEdit() (all []Suspect) {
	if r.Fix == nil {
		return r.Suspects
	}
	for _, harmless := range []bool{false, true} {
		for _, s := range r.Fix.placesOf(harmless) {
			if !slices.Contains(LinesOfSuspects(all), s.Line) {
				all = append(all, s)
			}
		}
	}
	return all
}

// placesOf returns those of the edits that are harmless, or of the others, in order.
func (f *Fix) placesOf(harmless bool) (all []Suspect) {
	for _, e := range f.Edits {
		for _, place := range e.Places {
			if e.Harmless == harmless {
				all = append(all, Suspect{Place: place, Rule: e.Rule})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b Suspect) int { return cmp.Or(a.Line-b.Line, cmp.Compare(a.Side, b.Side)) })
	return all
}

// Line returns the line of the source to look at first, or 0.
func (r Result) Line() int {
	if r.Compiler != nil {
		return r.Compiler.Line
	}
	lines := LinesOfSuspects(r.ToEdit())
	if r.Counterexample != nil {
		lines = append(lines, r.Counterexample.Outcome.Line)
	}
	return cmp.Or(lines...)
}

// LinesFor returns those of the lines to edit that are for a broken rule. An edit
// that has passed mends every rule, so one that has no part of its own gets the whole.
func (r Result) LinesFor(rule Rule) []int {
	if rule.Status != Broken {
		return nil
	}
	all := r.ToEdit()
	own := slices.DeleteFunc(slices.Clone(all), func(s Suspect) bool { return s.Rule != rule.ID })
	if r.Fix != nil && (len(own) == 0 || len(r.BrokenRules()) == 1) {
		own = all
	}
	return LinesOfSuspects(own)
}

// LinesOfSuspects returns each of their lines once, in order.
func LinesOfSuspects(all []Suspect) (lines []int) {
	for _, s := range all {
		if !slices.Contains(lines, s.Line) {
			lines = append(lines, s.Line)
		}
	}
	return lines
}
