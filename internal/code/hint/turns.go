package hint

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// This file holds the hints of which way the robot turns.

var (
	wrapsAtFour = pattern("%|%= 4")
	givenZero   = pattern("name:NAME = 0")
)

// turnDirection makes a turn to the right one to the left.
func turnDirection(p *pass) {
	p.proposeEach(p.rewrite(func(f formula) string { return when(f.goes(right) && f.wraps, turned(f.heading, left)) }))
	suspectRightTurns(p)
	for _, s := range p.stepsOfHeading("+") {
		switch heading, wrap := s.Word(), p.next(s); {
		case wrap == nil || !wrap.Has(heading):
		case wrap.Holds(wrapsAtFour):
			p.propose(replace(s.Span, heading+" += 3"))
		case wrap.Is("if") && len(p.children(wrap)) == 1 && p.last(wrap).Starts(givenZero.Where("name", heading)):
			p.propose(append(p.remove(wrap), replace(s.Span, heading+" = "+turned(heading, left)))...)
		}
	}
	for _, table := range p.headingTables() {
		p.propose(turnTable(table, left)...)
	}
	turnBranchesLeft(p)
}

// suspectRightTurns is for a program whose headings go clockwise, and which has no turn to the left.
func suspectRightTurns(p *pass) {
	all := p.formulas()
	mayGoLeft := func(f formula) bool { return f.goes(left) || f.subtracts || f.counter != "" }
	turnsLeft := slices.ContainsFunc(all, mayGoLeft) || p.stepsOfHeading("-") != nil
	if turnsLeft || !p.headingsGoClockwise() {
		return
	}
	for _, f := range all {
		if f.goes(right) && f.wraps && p.statementAt(f.First).Parent != nil {
			p.suspect(p.statementAt(f.First), message.TurnsRight)
		}
	}
	for _, table := range p.headingTables() {
		if turnTable(table, right) == nil {
			p.suspect(p.statementAt(table[0].First), message.TurnsRight)
		}
	}
}

// isUnitStep reports whether a statement only adds one to a name, or only subtracts it.
func isUnitStep(s statement, name, sign string) bool {
	ways := []string{name + sign + sign, sign + sign + name, name + sign + "=1", name + "=" + name + sign + "1"}
	return slices.Contains(ways, s.Terse())
}

// stepsOfHeading returns such statements of a heading.
func (p *program) stepsOfHeading(sign string) statements {
	return p.Live.Where(func(s statement) bool { return p.Headings[s.Word()] && isUnitStep(s, s.Word(), sign) })
}

// mirrors are formulas that look as if they gave the opposite heading, and do so for only two of the four or none.
var mirrors = []source.Pattern{
	pattern("abs ( heading:NAME - 2 )"),
	pattern("abs ( 2 - heading:NAME )"),
	pattern("( 2|4 - heading:NAME ) % 4"),
	pattern("3 - heading:NAME"),
}

// reverseHeading makes a formula give the opposite heading. One in a loop over the four sides is a turn.
func reverseHeading(p *pass) {
	p.proposeEach(p.rewrite(func(f formula) string {
		isTurn := p.statementAt(f.First).IsUnder("for")
		return when(f.counter == "" && !isTurn && !f.goes(behind), turned(f.heading, behind))
	}))
	for _, mirror := range mirrors {
		for _, m := range p.find(mirror) {
			if heading := m.Get("heading"); p.Headings[heading] && p.Is(m.First-1, "=", "[", "return") {
				p.propose(replace(m.Span, turned(heading, behind)))
			}
		}
	}
	for _, table := range p.headingTables() {
		p.propose(turnTable(table, behind)...)
	}
}
