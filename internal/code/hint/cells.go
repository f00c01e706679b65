package hint

import (
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// This file holds the hints of how cells are tested, marked and counted.

// otherTests lists what a test of a cell may have been meant as, where 0 is dirt, 1 a wall and 2 clean.
var otherTests = map[string][]string{
	"=0": {"!1"}, "!1": {"=0"}, "!0": {"=1"}, "=1": {"!0", "=0"}, "=2": {"!1", "=1"}, "!2": {"=0"},
}

var compared = pattern(`operator:==|!=|===|!== value:0|1|2|"0"|"1"|"2"`)

// cellTest changes what one test takes a cell for, or what all of four like branches do.
func cellTest(p *pass) {
	const branches = 4
	alike := map[string][]change{}
	for _, c := range p.cells() {
		if p.Is(c.First-1, "!", "not") && !p.Is(c.End, "==", "!=") {
			p.propose(source.Edit{Start: p.At(c.First - 1).Start, End: p.At(c.First).Start})
		}
		m, ok := p.Match(c.End, compared)
		if !ok {
			continue
		}
		operator := m.Get("operator")
		test := operator[:1] + m.Get("value")
		for _, other := range otherTests[test] {
			one := change{p.set(m.At("operator"), other[:1]+operator[1:]), p.set(m.At("value"), other[1:])}
			p.propose(one...)
			key := c.grid() + test + other
			alike[key] = append(alike[key], one)
			if len(alike[key]) == branches {
				p.propose(slices.Concat(alike[key]...)...)
				delete(alike, key)
			}
		}
	}
}

// wallBehind adds the test for a wall to one that stops the robot only at the edge of the room.
func wallBehind(p *pass) {
	or := " || "
	if p.Syntax == source.Python {
		or = " or "
	}
	for _, s := range p.Live.Where(p.testsBounds) {
		if !p.isFollowedByALook(s) {
			p.suspect(s)
		}
		_, end, ok := s.Condition()
		stops := p.children(s).Any(func(inner statement) bool { return isJump(inner) && !inner.Is("continue") })
		row, col := p.boundedIn(s, roles.InputN), p.boundedIn(s, roles.InputM)
		if !ok || !stops || row == "" || col == "" {
			continue
		}
		for _, grid := range sorted(p.Grids) {
			if p.sees(s, grid) {
				p.propose(insert(len(strings.TrimRight(p.Text[:end], " ")), or+grid+"["+row+"]["+col+"] == 1"))
			}
		}
	}
}

// testsBounds reports whether a branch depends on the size of the room, and on no cell.
func (p *program) testsBounds(s statement) bool {
	return isBranch(s) && (p.Mentions(s, roles.InputN) || p.Mentions(s, roles.InputM)) && !p.touchesGrid(s)
}

var returnsYesOrNo = pattern("return True|False|true|false|0|1")

// isFollowedByALook reports whether the rest of a statement's block uses a cell, or leaves that to its caller.
func (p *program) isFollowedByALook(s statement) bool {
	return p.restOf(s.Parent, s).Any(func(next statement) bool { return p.touchesGrid(next) || next.Starts(returnsYesOrNo) })
}

// boundedIn returns the name that a statement first sets against a size, or nothing.
func (p *program) boundedIn(s statement, size roles.Input) string {
	for _, i := range s.Each(p.Input(size)) {
		return p.boundedBy(i)
	}
	return ""
}

// cleanMark gives a clean cell a value that is neither dirt nor a wall: in one place, or in all.
func cleanMark(p *pass) {
	for _, c := range p.marks() {
		value := p.valueOf(c)
		isLikeDirt, isLikeAWall := value.Is("0", "False", "false"), value.Is("1") && len(p.Grids) == 1
		if clears := c.in.IsUnder("for"); !clears && (isLikeDirt || isLikeAWall) {
			p.suspect(c.in)
		}
		switch {
		case value.Is("False", "false"):
			p.propose(p.set(value.First, opposite[value.Word()]))
		case value.Is("0") && len(p.Grids) > 1:
			p.propose(p.set(value.First, "1"))
		case value.Word() == "0" || value.Word() == "1":
			p.propose(p.set(value.First, "2"))
		}
	}
	p.proposeTogether()
}

// countOnce counts a cell only if it has no mark yet, where every cell that is marked was counted.
func countOnce(p *pass) {
	for _, mark := range p.marks() {
		if mark.in.Parent == nil || isBranch(mark.in.Parent) {
			continue
		}
		for _, count := range p.children(mark.in.Parent).Where(p.addsToCount) {
			test := mark.Text() + " != " + p.valueOf(mark).Text()
			guarded := "if (" + test + ") " + count.Text()
			if p.Syntax == source.Python {
				guarded = "if " + test + ": " + count.Text()
			}
			p.propose(slices.Concat(p.before(mark.in, guarded), p.remove(count))...)
		}
	}
}

func (p *program) addsToCount(s statement) bool {
	return roles.IsIncrement(s) && p.Counters().HoldAny(s.Targets())
}

// idleStatement makes an assignment of each statement that only compares, and a call of each that only names a function.
func idleStatement(p *pass) {
	var c change
	comparisons, uncalled := p.Comparisons(), p.Uncalled()
	for _, s := range p.Live {
		if slices.Contains(comparisons, s.Line) {
			c = append(c, p.setAll(s.Each("==", "==="), "=")...)
		} else if slices.Contains(uncalled, source.Mention{Name: s.Terse(), Line: s.Line}) {
			c = append(c, appendTo(s.Span, "()"))
		}
	}
	p.propose(c...)
}
