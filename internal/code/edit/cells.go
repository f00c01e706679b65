package edit

import (
	"maps"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// This file holds the edits of how cells are tested, marked and counted.

// otherTests lists what a test of a cell may have been meant as, where 0 is dirt, 1 a wall and 2 clean.
var otherTests = map[string][]string{"=0": {"!1"}, "!1": {"=0"}, "!0": {"=1"}, "=1": {"!0", "=0"}, "=2": {"!1", "=1"}, "!2": {"=0"}}

// cellTest changes what one test takes a cell for, or what all of four like branches do.
func cellTest(p *program) (found []change) {
	alike := map[string][]change{}
	for _, c := range p.cells() {
		op := c.end()
		if p.Match(c.grid-1, "!|not") && !p.Match(op, "==|!=") {
			found = append(found, change{{Start: p.At(c.grid - 1).Start, End: p.At(c.grid).Start}})
		}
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

// wallBehind adds the test for a wall to one that stops the robot only at the edge of the room.
func wallBehind(p *program) (found []change) {
	or := " || "
	if p.Indented {
		or = " or "
	}
	for _, s := range p.live.Where(func(s statement) bool {
		return s.Is("if|elif") && p.Mentions(s, roles.InputN) && p.Mentions(s, roles.InputM)
	}) {
		_, end, ok := s.Condition()
		stops := slices.ContainsFunc(p.children(s), func(inner statement) bool { return isJump(inner) && !inner.Is("continue") })
		if !ok || !stops || p.Grids.HoldAny(s.Names()) {
			continue
		}
		row, col := p.boundedBy(s.Find(p.Input(roles.InputN))[0]), p.boundedBy(s.Find(p.Input(roles.InputM))[0])
		for _, grid := range slices.Sorted(maps.Keys(p.Grids)) {
			if row != "" && col != "" && p.sees(s, grid) {
				found = append(found, change{insert(len(strings.TrimRight(p.Text[:end], " ")), or+grid+"["+row+"]["+col+"] == 1")})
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
