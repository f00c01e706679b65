package hint

import (
	"fmt"
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// This file holds the hints of how the robot turns.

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

// turnOrder makes a loop over the four sides start on the left, and go on to the left.
func turnOrder(p *pass) {
	piles := func(f formula) bool { return p.givenTo(f) == f.heading || p.isKeptAfterAMiss(f) }
	for _, first := range []int{left, left + 1} { // for a counter from 0, and one from 1
		p.proposeEach(p.rewrite(func(f formula) string {
			if piles(f) {
				return when(f.counter != "", turned(f.heading, left))
			}
			return when(f.counter != "", fmt.Sprintf("(%s + %d - %s) %% 4", f.heading, first, f.counter))
		}))
	}
	for _, f := range p.formulas() {
		if piles(f) && f.goes(left) {
			turnBeforeLooking(p, p.statementAt(f.First))
		}
		s := p.statementAt(f.First)
		addsItsLoopsCounter := f.counter != "" && s.IsUnder("for") && s.Parent.Sets(f.counter)
		if piles(f) && addsItsLoopsCounter && len(p.setters(f.heading, s)) == 1 {
			p.suspect(s, message.TurnsPileUp)
		}
	}
	countDownFromTheLeft(p)
	fromTheHeading(p)
}

// countsDownFromFour holds the loops that go from a whole turn, or from the heading and one.
var countsDownFromFour = []source.Pattern{
	pattern("range ( first:4 , last:0 , - 1 )"),
	pattern("range ( NAME + first:4 , last:NAME , - 1 )"),
	pattern("= first:4 ; NAME > last:0 ;"),
}

// countDownFromTheLeft lowers both ends of such a loop by one, where its
// counter is taken modulo 4 with no other number.
func countDownFromTheLeft(p *pass) {
	for _, header := range countsDownFromFour {
		for _, m := range p.find(header) {
			loop, last := p.statementAt(m.First), m.Get("last")+" - 1"
			isShifted := slices.ContainsFunc(p.formulasIn(loop), func(f formula) bool { return f.turn != 0 || !f.adds })
			if !loop.Is("for") || !p.restOf(loop, loop).Any(func(s statement) bool { return s.Holds(moduloFour) }) {
				continue
			}
			if p.choosesWrongly() && !isShifted && p.headingsGoClockwise() && !p.restOf(loop, loop).Any(hasInnerSum) {
				p.suspect(loop, message.CountsDownFromAhead)
			}
			if m.Get("last") == "0" {
				last = "-1"
			}
			p.propose(p.set(m.At("first"), "3"), p.set(m.At("last"), last))
		}
	}
}

var innerSum = pattern("NUMBER ) ) % 4")

func hasInnerSum(s statement) bool { return s.Holds(innerSum) }

// isKeptAfterAMiss reports whether a formula's value becomes the heading in the else of its loop.
func (p *program) isKeptAfterAMiss(f formula) bool {
	s, copies := p.statementAt(f.First), f.heading+"="+p.givenTo(f)
	isKept := func(later statement) bool { return later.Terse() == copies && later.IsUnder("else") }
	return f.counter != "" && s.IsUnder("for") && p.restOf(s.Parent, s).Any(isKept)
}

// turnBeforeLooking is for a turn that ends a loop over the sides, which therefore starts ahead.
// It moves that to the top.
func turnBeforeLooking(p *pass, turn statement) {
	moved := turn
	if turn.IsUnder("else") && len(p.children(turn.Parent)) == 1 {
		moved = turn.Parent
	}
	if loop := moved.Parent; moved.IsUnder("for") && p.children(loop)[0] != turn && p.last(loop) == moved {
		if p.choosesWrongly() && len(p.formulasIn(loop)) == 1 {
			p.suspect(turn, message.TurnsLast)
		}
		p.propose(slices.Concat(p.before(p.children(loop)[0], turn.Text()), p.remove(moved))...)
	}
}

// formulasIn returns those within a block.
func (p *program) formulasIn(header statement) []formula {
	return slices.DeleteFunc(p.formulas(), func(f formula) bool { return !p.statementAt(f.First).IsWithin(header) })
}

// setters returns the statements that set a name in the loop around another.
func (p *program) setters(name string, beside statement) statements {
	return p.inLoopOf(beside).Where(func(s statement) bool { return s.Sets(name) })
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

// negativeModulo adds 4 where % could be given a negative number. Python's gives the right heading even then.
func negativeModulo(p *pass) {
	c := slices.Concat(p.rewrite(func(f formula) string {
		switch {
		case p.Syntax == source.Python || !f.wraps || !f.subtracts:
			return ""
		case f.counter == "":
			return when(f.turn < 0, turned(f.heading, f.turn%4+4))
		}
		return when(!f.adds && f.turn < 3, fmt.Sprintf("(%s + %d - %s) %% 4", f.heading, f.turn+4, f.counter))
	})...)
	if c != nil && !p.mendsNegatives() {
		p.suspectPlaceOf(c, message.GoesNegative)
	}
	p.propose(c...)
}

// signsOfMending holds what a program that takes care of a negative heading is likely to have.
var signsOfMending = []source.Pattern{
	pattern("name:NAME <|==|=== 0"), pattern("name:NAME <=|==|=== - 1"), pattern("name:NAME +|+= 4"),
	pattern("if ( name:NAME )"), pattern("name:NAME >|!= 0"),
}

func (p *program) mendsNegatives() bool {
	return p.Has("unsigned", "size_t", "abs") ||
		slices.ContainsFunc(signsOfMending, func(sign source.Pattern) bool {
			return p.Holds(sign.Where("name", sorted(p.Headings)...))
		})
}

var (
	givenThree = pattern("name:NAME operator:= value:3")
	belowZero  = pattern("name:NAME < 0")
)

// suspectSinking is for a heading that is lowered and not wrapped:
// anywhere in the program or, if that crashes, on the spot.
func suspectSinking(p *pass) {
	if p.mendsNegatives() || p.Has("&") {
		return
	}
	for _, s := range p.stepsOfHeading("-") {
		if !p.Holds(wrapsAtFour) {
			p.suspect(s, message.NeverWraps)
		}
	}
	for _, f := range p.formulas() {
		s := p.statementAt(f.First)
		isWrappedNext := p.next(s) != nil && p.next(s).Has(f.heading)
		if p.crash > 0 && !f.wraps && f.turn == -1 && f.counter == "" && s.Sets(f.heading) && !isWrappedNext {
			p.suspect(s, message.NeverWraps)
		}
	}
}

// headingWraps takes a turn modulo 4: each that is not, and all of them.
func headingWraps(p *pass) {
	p.proposeEach(p.rewrite(func(f formula) string {
		return when(!f.wraps && f.counter == "" && !f.goes(0), turned(f.heading, f.quarters()))
	}))
	p.proposeEach(p.rewrite(func(f formula) string {
		isKept := !f.wraps && f.counter != "" && !f.adds && f.turn == 0 && p.givenTo(f) == f.heading
		return when(isKept, fmt.Sprintf("(%s + 4 - %s) %% 4", f.heading, f.counter))
	}))
	suspectSinking(p)
	for _, s := range p.stepsOfHeading("-") {
		if !s.Has("=") {
			p.propose(replace(s.Span, s.Word()+" = "+turned(s.Word(), left)))
		}
	}
	p.proposeTogether()
	// To set it to 3 is right only for one that has just gone down by one.
	for _, m := range p.find(givenThree) {
		if test := p.statementAt(m.First).Parent; test != nil && test.Holds(belowZero.Where("name", m.Get("name"))) {
			p.propose(p.set(m.At("operator"), "+="), p.set(m.At("value"), "4"))
		}
	}
}
