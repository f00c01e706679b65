package hint

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// This file finds the steps that a program takes by its tables.

// A step adds an entry of a table to a row and to a column, or subtracts it. The first half is called the row.
type step struct {
	row, col   halfOfStep
	statements statements
}

type halfOfStep struct {
	sign  int    // its token
	from  string // the name before that, if there is one
	by    string // the name after it
	entry source.Span
	adds  bool
}

var (
	takenFrom = pattern("=|in|of table:NAME")
	signed    = pattern("sign:+|-|+=|-= by:NAME")
)

// steps returns them in order.
func (p *program) steps() (all []step) {
	for halves := p.halvesOfSteps(); len(halves) >= 2; {
		row, col := p.statementAt(halves[0].sign), p.statementAt(halves[1].sign)
		if row != col && p.next(row) != col {
			halves = halves[1:]
			continue
		}
		all, halves = append(all, step{halves[0], halves[1], slices.Compact(statements{row, col})}), halves[2:]
	}
	return all
}

func (p *program) halvesOfSteps() (all []halfOfStep) {
	entries := p.entries()
	for _, m := range p.find(signed) {
		name, end := p.Dotted(m.At("by")) // either half of which may be the entry, as in self.dx or step.x
		if !entries[m.Get("by")] && !entries[p.Word(end-1)] || p.Headings[name] {
			continue
		}
		half := halfOfStep{
			sign: m.First, by: m.Get("by"), entry: p.Span(m.At("by"), p.afterEntry(end)), adds: m.Is("+", "+="),
		}
		if p.IsName(m.First - 1) {
			half.from = p.Word(m.First - 1)
		}
		all = append(all, half)
	}
	return all
}

// afterEntry returns the first token from i on that is no subscript and no field, as in steps[d].first.
func (p *program) afterEntry(i int) int {
	i = p.AfterSubscripts(i)
	if p.Is(i, ".") && p.IsName(i+1) {
		return p.afterEntry(i + 2)
	}
	return i
}

// entries returns the names of the tables, and of what is taken from them.
func (p *program) entries() roles.Names {
	found := roles.Names{}
	for _, s := range p.All {
		takesOne := slices.ContainsFunc(s.Find(takenFrom), func(m source.Match) bool { return p.Tables[m.Get("table")] })
		if takesOne || p.TableValues(s) != nil {
			found.Add(s.Targets()...)
		}
	}
	return found
}

func (s step) hasMixedSigns() bool { return s.row.adds != s.col.adds }

// usedTwice returns what the two halves both start from, or both add: one was copied from the other.
func (s step) usedTwice() string {
	if s.row.from == s.col.from && s.row.from != "" {
		return s.row.from
	}
	return when(s.row.entry.Terse() == s.col.entry.Terse(), s.row.entry.Text())
}

// results returns the names that are given the row and the column after a step, if there are just two.
func (s step) results() (row, col string, ok bool) {
	var after []string
	for _, assigns := range s.statements {
		after = append(after, assigns.Targets()...)
	}
	if len(after) != 2 {
		return "", "", false
	}
	return after[0], after[1], true
}

// runs returns each statement's steps alone, and with those of the next few that go the
// same way. A cell is often worked out anew for each test of it, and for the move.
func (p *program) runs() (all [][]step) {
	const longest = 6
	steps := p.steps()
	startsStatement := func(i int) bool {
		return i == 0 || i == len(steps) || steps[i].statements[0] != steps[i-1].statements[0]
	}
	for i := range steps {
		for end := i + 1; end <= min(i+longest, len(steps)) && steps[end-1].row.adds == steps[i].row.adds; end++ {
			if startsStatement(i) && startsStatement(end) {
				all = append(all, steps[i:end])
			}
		}
	}
	return all
}

var otherSign = map[string]string{"+": "-", "-": "+", "+=": "-=", "-=": "+=", "++": "--", "--": "++"}

func (p *program) flip(sign int) source.Edit { return p.set(sign, otherSign[p.Word(sign)]) }

// turnRound flips both halves of some steps.
func (p *program) turnRound(steps ...step) (c change) {
	for _, s := range steps {
		c = append(c, p.flip(s.row.sign), p.flip(s.col.sign))
	}
	return c
}
