package edit

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/source"
)

// This file holds the edits of how cells are tested, marked and counted.

// otherTests lists what a test of a cell may have been meant as, where 0 is dirt, 1 a wall and 2 clean.
var otherTests = map[string][]string{"=0": {"!1"}, "!1": {"=0"}, "!0": {"=1"}, "=1": {"!0", "=0"}, "=2": {"!1", "=1"}, "!2": {"=0"}}

// cellTest changes what one test takes a cell for, or what all of four like branches do.
func cellTest(p *program) (found []change) {
	alike := map[string][]change{}
	for _, c := range p.cells() {
		op := c.end()
		if !p.Match(op, `==|!=|===|!== 0|1|2|"0"|"1"|"2"`) {
			continue
		}
		test := p.word(op)[:1] + p.word(op+1)
		for _, other := range otherTests[test] {
			one, key := change{p.set(op, other[:1]+p.word(op)[1:]), p.set(op+1, other[1:])}, p.word(c.grid)+test+other
			found, alike[key] = append(found, one), append(alike[key], one)
			if n := len(alike[key]); n%4 == 0 {
				found = append(found, slices.Concat(alike[key][n-4:]...))
			}
		}
	}
	return found
}

// marks returns the cells to which a constant is written, other than as the room is read.
func (p *program) marks() []cell {
	return slices.DeleteFunc(p.cells(), func(c cell) bool {
		return !p.Match(c.end(), "= NUMBER|STRING|True|False|true|false|-") || roles.IsReading(p.statementAt(c.grid))
	})
}

// cleanMark gives a clean cell a value that is neither dirt nor a wall: in one place, or in all.
func cleanMark(p *program) (found []change) {
	for _, c := range p.marks() {
		value := c.end() + 1
		switch {
		case p.Match(value, "False|false"):
			found = append(found, change{p.set(value, opposite[p.word(value)])})
		case p.Match(value, "0") && len(p.Grids) > 1:
			found = append(found, change{p.set(value, "1")})
		case p.Match(value, `0|1|"0"|"1"`):
			found = append(found, change{p.set(value, "2")})
		}
	}
	return append(found, slices.Concat(found...))
}

// startMark marks the start as other cells are marked, just before the walk begins.
func startMark(p *program) (found []change) {
	if p.Input(roles.InputC) == "" {
		return nil
	}
	reads := p.Reading(roles.InputC)[0]
	begins := p.children(reads.Parent).Where(func(s statement) bool {
		return s.First > reads.First && (s.Is("while") || p.Mentions(s, roles.InputR) && s.Has("NAME (") && s.Defines() == "" && !roles.IsReading(s))
	})
	for _, c := range p.marks() {
		mark := p.word(c.grid) + "[" + p.Input(roles.InputR) + "][" + p.Input(roles.InputC) + "] " + p.text(span{c.end(), p.statementAt(c.grid).End})
		if len(begins) > 0 && p.statementAt(c.grid).Parent != reads.Parent && p.sees(begins[0], p.word(c.grid)) {
			found = append(found, p.before(begins[0], mark))
		}
	}
	return found
}

// startCount starts the count at 1 for 0, or at 0 for 1.
func startCount(p *program) (found []change) {
	counters := p.Counters()
	for _, i := range p.find("NAME = 0|1") {
		if s := p.statementAt(i); counters[p.word(i)] && !s.Is("for") && (i+3 == s.End || p.Match(i+3, ",")) {
			found = append(found, change{p.set(i+2, opposite[p.word(i+2)])})
		}
	}
	return found
}

// countOnce counts a cell only if it has no mark yet, where every cell that is marked was counted.
func countOnce(p *program) (found []change) {
	counters := p.Counters()
	for _, c := range p.marks() {
		mark := p.statementAt(c.grid)
		for _, count := range p.children(mark.Parent).Where(func(s statement) bool { return roles.IsIncrement(s) && counters.HoldAny(s.Targets()) }) {
			test, counts := p.text(span{c.grid, c.end()})+" != "+p.text(span{c.end() + 1, mark.End}), p.text(span{count.First, count.End})
			guarded := "if (" + test + ") " + counts
			if p.Indented {
				guarded = "if " + test + ": " + counts
			}
			if mark.Parent != nil && !mark.Parent.Is("if|elif") {
				found = append(found, slices.Concat(p.before(mark, guarded), p.remove(statements{count})))
			}
		}
	}
	return found
}

// idleStatement makes an assignment of each statement that only compares, and a call of each that only names a function.
func idleStatement(p *program) []change {
	var c change
	comparisons, uncalled := p.Comparisons(), p.Uncalled()
	for _, s := range p.live {
		if slices.Contains(comparisons, s.Line) {
			c = append(c, p.setAll(s.Find("==|==="), "=")...)
		} else if slices.Contains(uncalled, source.Mention{Name: p.terse(span{s.First, s.End}), Line: s.Line}) {
			c = append(c, insert(p.At(s.End-1).End, "()"))
		}
	}
	return []change{c}
}
