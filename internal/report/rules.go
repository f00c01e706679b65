package report

import (
	"slices"
	"strconv"
	"strings"

	"github.com/fatih/color"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
)

func ruleName(id judge.RuleID) message.Text { return message.Rules[string(id)] }

func statusText(s judge.Status) message.Text { return message.Statuses[string(s)] }

// judgedRules returns the rules of a result, or none if all are unseen.
func judgedRules(r judge.Result) []judge.Rule {
	if slices.ContainsFunc(r.Rules, func(rule judge.Rule) bool { return rule.Status != judge.Unseen }) {
		return r.Rules
	}
	return nil
}

func brokenIDs(r judge.Result) (ids []string) {
	for _, rule := range r.BrokenRules() {
		ids = append(ids, string(rule.ID))
	}
	return ids
}

// brokenNames lists the rules that a result breaks.
func brokenNames(r judge.Result, l message.Locale) string {
	var names []string
	for _, rule := range r.BrokenRules() {
		names = append(names, ruleName(rule.ID).In(l))
	}
	return strings.Join(names, " ")
}

// findingsUnder returns the causes of a rule or, for no rule, the findings that stand alone.
func findingsUnder(r judge.Result, id judge.RuleID) []judge.Finding {
	return slices.DeleteFunc(slices.Clone(r.Findings), func(f judge.Finding) bool { return f.Rule != id })
}

// storyOf says how a rule is broken and quotes its lines, or says why it is unseen. Then it gives each cause.
func storyOf(r judge.Result, rule judge.Rule) []passage {
	all := []passage{says(rule.Text).quotingLines(r.Source, slices.Sorted(slices.Values(rule.Lines))...)}
	for _, f := range findingsUnder(r, rule.ID) {
		unquoted := slices.DeleteFunc(slices.Clone(f.Lines), func(line int) bool { return slices.Contains(rule.Lines, line) })
		all = append(all, says(message.Cause(message.Name(f.ID)), f.Text).quotingLines(r.Source, unquoted...))
	}
	return all
}

// whatWasSeen says that the rules were judged without the program's walk, if they were.
func whatWasSeen(r judge.Result) passage {
	if !r.CountsOnly || judgedRules(r) == nil {
		return passage{}
	}
	return says(message.WalkUnseen, r.Counterexample.Unseen, message.CountsOnly)
}

// The widths of the columns before a rule's story.
const nameWidth, statusWidth = 9, 8

// rules writes a row for each rule. The room of a broken one is drawn under its name, beside its story.
func (s *screen) rules(doc document, d detail) {
	var lines []string
	for _, rule := range doc.Rules {
		if d == brief && rule.Status != judge.Broken {
			continue
		}
		colour := map[judge.Status]color.Attribute{judge.Kept: color.FgGreen, judge.Broken: color.FgRed, judge.Unseen: color.Faint}[rule.Status]
		margin := []string{pad(ruleName(rule.ID).In(s.locale), nameWidth) + s.paint(colour, pad(statusText(rule.Status).In(s.locale), statusWidth))}
		for _, row := range sketch(rule.Rule) {
			margin = append(margin, pad(indent+row, nameWidth+statusWidth))
		}
		var story []string
		for _, p := range rule.Story {
			story = slices.Concat(story, wrap(p.in(s.locale), len(indent)+nameWidth+statusWidth), p.Quoted)
		}
		for i := range max(len(margin), len(story)) {
			lines = append(lines, pad(nth(margin, i), nameWidth+statusWidth)+nth(story, i))
		}
	}
	if lines != nil {
		s.block(lines...)
	}
	s.tell(doc.Seen)
}

// nth returns an item of one of two columns, or nothing below its end.
func nth[T string | stretch](column []T, n int) (none T) {
	if n < len(column) {
		return column[n]
	}
	return none
}

// sketch draws the room of a broken rule if it fits the margin, with the cells
// that the program cleans as far as its slip. A narrow room has spaces between its cells.
func sketch(rule judge.Rule) (rows []string) {
	const mostRows, mostCols = 9, nameWidth + statusWidth - 2*len(indent)
	if rule.Scene == nil || rule.Scene.Room.Rows() > mostRows || rule.Scene.Room.Cols() > mostCols {
		return nil
	}
	r, shown := rule.Scene.Room, map[judge.Cell]string{}
	if w := rule.Scene.Walk; w != nil {
		for i, c := range w.Cleaned()[:min(w.Agreed+1, len(w.Cleaned()))] {
			shown[c] = strconv.Itoa((i + 1) % 10)
		}
	}
	shown[judge.CellOf(r.Start())] = string(arrows[r.Start().Heading])
	for row, values := range r.Cells() {
		var cells []string
		for col, value := range values {
			cell, ok := shown[judge.Cell{Row: row, Col: col}]
			if !ok {
				cell = string(".#"[value])
			}
			cells = append(cells, cell)
		}
		if line := strings.Join(cells, " "); len(line) <= mostCols {
			rows = append(rows, line)
		} else {
			rows = append(rows, strings.Join(cells, ""))
		}
	}
	return rows
}

// ruleTotals reads "Rules broken: turn 5, reverse 2", or is empty.
func (rep Report) ruleTotals() string {
	var parts []string
	for _, t := range rep.tallies(brokenIDs) {
		parts = append(parts, message.BrokenBy(ruleName(judge.RuleID(t.Name)), len(t.Results)).In(rep.Locale))
	}
	if parts == nil {
		return ""
	}
	return message.RulesBroken(strings.Join(parts, ", ")).In(rep.Locale)
}
