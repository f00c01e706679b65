package hint

import (
	"fmt"
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// This file holds the hint of the order in which the robot looks round.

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

var declaresCounter = pattern("for ( type:NAME counter:NAME")

// fromTheHeading is for a loop that takes its own counter for the side, and so looks north first whichever
// way the robot faces. It counts the turns instead. The robot may then have to take that side as its heading.
func fromTheHeading(p *pass) {
	const turns = "turns"
	if p.Has(turns) {
		return
	}
	for _, loop := range p.Live.Where(func(s statement) bool { return s.Is("for") && s.Has("4") && s.Targets() != nil }) {
		side, moves := loop.Targets()[0], p.moveBlocks().Where(func(block statement) bool { return block.IsWithin(loop) })
		declared, isDeclared := p.Match(loop.First, declaresCounter.Where("counter", side))
		if !p.Headings[side] || len(moves) == 0 || p.Syntax != source.Python && !isDeclared {
			continue
		}
		for _, heading := range p.headingsIn(loop) {
			computed := fmt.Sprintf("%s = (%s + 3 - %s) %% 4", side, heading, turns)
			if p.Syntax != source.Python {
				computed = declared.Get("type") + " " + computed
			}
			c := slices.Concat(p.setAll(loop.Each(side), turns), p.before(p.children(loop)[0], computed))
			p.propose(c...)
			p.propose(slices.Concat(c, p.atEnd(moves[0], heading+" = "+side))...)
		}
	}
}
