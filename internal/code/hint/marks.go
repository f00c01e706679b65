package hint

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
)

// This file holds the hints of how cells are marked and counted.

// cleanMark gives a clean cell a value that is neither dirt nor a wall: in one place, or in all.
func cleanMark(p *pass) {
	for _, c := range p.marks() {
		value := p.valueOf(c)
		suspectMark(p, c)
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

// suspectMark is for a value that does not set a clean cell apart.
func suspectMark(p *pass, mark cell) {
	value := p.valueOf(mark)
	isItsOnlyMark := !slices.ContainsFunc(p.marks(), func(other cell) bool {
		isAnother := other.grid() == mark.grid() && other.in != mark.in && p.isInTheWalk(other.in)
		return isAnother && p.valueOf(other).Terse() != value.Terse()
	})
	switch {
	case !p.isInTheWalk(mark.in) || !isItsOnlyMark:
	case value.Is("0", "False", "false") && p.takesZeroForDirt(mark.grid()):
		p.suspect(mark.in, message.MarksAsDirt(value.Text()))
	case value.Is("1") && len(p.Grids) == 1 && !p.hasOtherMarks() && p.backsUpWrongly():
		p.suspect(mark.in, message.MarksAsWall)
	}
}

// isInTheWalk reports whether a statement may run once for each move, and is not in a loop that fills a grid.
func (p *program) isInTheWalk(s statement) bool {
	fills := s.IsUnder("for") || s.InLoop() && p.inLoopOf(s).Any(roles.IsReading)
	return !fills && (s.InLoop() || s.Function() != "" && s.Function() != "main")
}

var isZero = pattern("== 0|False|false")

// takesZeroForDirt reports whether a program asks of a grid only whether it holds 0.
func (p *program) takesZeroForDirt(grid string) (takes bool) {
	for _, c := range p.cells() {
		if c.grid() != grid || !isBranch(c.in) {
			continue
		}
		asksForZero := p.Fits(c.End, isZero) || p.Is(c.First-1, "!", "not")
		takes = takes || asksForZero && p.restOf(c.in, c.in).Any(func(s statement) bool { return p.IsMark(s) || p.IsMove(s) })
	}
	return takes
}

// hasOtherMarks reports whether a program may keep its walls or its clean cells outside its grids.
func (p *program) hasOtherMarks() bool { return p.Has("set", "Set", "add", "copy", "deepcopy") }

// countOnce counts a cell only if it has no mark yet, where every cell was counted.
func countOnce(p *pass) {
	countAtAll(p)
	for _, mark := range p.marks() {
		if mark.in.Parent == nil {
			continue
		}
		if isBranch(mark.in.Parent) {
			countWithTheMark(p, mark.in.Parent)
			continue
		}
		for _, count := range p.children(mark.in.Parent).Where(p.addsToCount) {
			if p.shows(rules.Overcounts) && !count.IsUnder("else") {
				p.suspect(count, message.CountsAlways)
			}
			test := mark.Text() + " != " + p.valueOf(mark).Text()
			guarded := "if (" + test + ") " + count.Text()
			if p.Syntax == source.Python {
				guarded = "if " + test + ": " + count.Text()
			}
			p.propose(slices.Concat(p.before(mark.in, guarded), p.remove(count))...)
		}
	}
}

// countAtAll adds one beside each mark of the walk, to a count that is only ever given its first value.
func countAtAll(p *pass) {
	for _, m := range p.find(givenZeroOrOne.Where("name", sorted(p.Counters())...)) {
		name := m.Get("name")
		setters := p.Live.Where(func(s statement) bool { return s.Sets(name) })
		if len(setters) > 1 || p.isCountedUp(name) || p.isHandedOn(name) {
			continue
		}
		for _, mark := range p.marks() {
			if p.isInTheWalk(mark.in) {
				adds := p.after(mark.in, name+" += 1")
				p.suspectPlaceOf(adds, message.NeverCounts(name))
				p.propose(adds...)
			}
		}
	}
}

// countWithTheMark moves a count that just follows the branch which marks a cell into that.
func countWithTheMark(p *pass, marks statement) {
	count := p.next(marks)
	if count == nil || !p.addsToCount(count) || len(p.children(count)) > 0 {
		return
	}
	if p.shows(rules.Overcounts, rules.MiscountsStart) {
		p.suspect(count, message.CountsAlways)
	}
	p.propose(p.intoBlockBefore(count)...)
}

func (p *program) addsToCount(s statement) bool {
	return roles.IsIncrement(s) && p.Counters().HoldAny(s.Targets())
}
