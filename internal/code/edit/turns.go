package edit

import (
	"fmt"
	"slices"
	"strings"
)

// This file holds the edits of how the robot turns.

// turnDirection makes a turn to the right one to the left.
func turnDirection(p *program) []change {
	found := p.rewrite(func(f formula) string { return when(f.goes(right) && f.wraps, turned(f.heading, left)) })
	for _, s := range p.stepsOfHeading("+") {
		switch heading, wrap := p.word(s.First), p.next(s); {
		case wrap == nil || !wrap.Has(heading):
		case wrap.Has("%|%= 4"):
			found = append(found, change{p.replace(span{s.First, s.End}, heading+" += 3")})
		case wrap.Is("if") && len(p.children(wrap)) == 1 && p.last(wrap).Is(heading+" = 0"):
			found = append(found, append(p.remove(statements{wrap}), p.replace(span{s.First, s.End}, heading+" = "+turned(heading, left))))
		}
	}
	return append(found, p.headingTables(left)...)
}

// unitSteps returns the ways to add one to a name, or to subtract it, with no spaces.
func unitSteps(name, sign string) []string {
	return []string{name + sign + sign, sign + sign + name, name + sign + "=1", name + "=" + name + sign + "1"}
}

// stepsOfHeading returns the statements that only add one to a heading, or only subtract it.
func (p *program) stepsOfHeading(sign string) statements {
	return p.live.Where(func(s statement) bool {
		return p.Headings[p.word(s.First)] && slices.Contains(unitSteps(p.word(s.First), sign), p.terse(span{s.First, s.End}))
	})
}

// turnOrder makes a loop over the four sides start on the left, and go on to the left.
func turnOrder(p *program) (found []change) {
	piles := func(f formula) bool { return p.Match(f.first-1, "=") && p.word(f.first-2) == f.heading }
	for _, first := range []int{left, left + 1} { // for a counter from 0, and one from 1
		found = append(found, p.rewrite(func(f formula) string {
			if piles(f) {
				return when(f.counter != "", turned(f.heading, left))
			}
			return when(f.counter != "", fmt.Sprintf("(%s + %d - %s) %% 4", f.heading, first, f.counter))
		})...)
	}
	// One that turns only after it has looked starts ahead.
	for _, f := range p.formulas() {
		turn := p.statementAt(f.first)
		loop, moved := turn.Parent, turn
		if loop != nil && loop.Is("else") && len(p.children(loop)) == 1 {
			loop, moved = loop.Parent, loop
		}
		if piles(f) && f.goes(left) && loop != nil && loop.Is("for") && p.children(loop)[0] != turn && p.last(loop) == moved {
			found = append(found, slices.Concat(p.before(p.children(loop)[0], p.text(span{turn.First, turn.End})), p.remove(statements{moved})))
		}
	}
	return append(found, p.fromTheHeading()...)
}

// reverseHeading makes a formula give the opposite heading. One in a loop over the four sides is a turn.
func reverseHeading(p *program) []change {
	found := p.rewrite(func(f formula) string {
		s := p.statementAt(f.first)
		isTurn := s.Parent != nil && s.Parent.Is("for")
		return when(f.counter == "" && !isTurn && !f.goes(behind), turned(f.heading, behind))
	})
	for _, mirror := range []string{"abs ( NAME - 2 )", "abs ( 2 - NAME )", "( 2|4 - NAME ) % 4", "3 - NAME"} {
		words := strings.Fields(mirror)
		for _, i := range p.find("=|[|return " + mirror) {
			if heading := p.word(i + 1 + slices.Index(words, "NAME")); p.Headings[heading] {
				found = append(found, change{p.replace(span{i + 1, i + 1 + len(words)}, turned(heading, behind))})
			}
		}
	}
	return append(found, p.headingTables(behind)...)
}

// negativeModulo adds 4 where % could be given a negative number. Python's gives the right heading even then.
func negativeModulo(p *program) []change {
	return []change{slices.Concat(p.rewrite(func(f formula) string {
		switch {
		case p.Indented || !f.wraps || !f.subtracts:
			return ""
		case f.counter == "":
			return when(f.turn < 0, turned(f.heading, f.turn%4+4))
		}
		return when(!f.adds && f.turn < 3, fmt.Sprintf("(%s + %d - %s) %% 4", f.heading, f.turn+4, f.counter))
	})...)}
}

// headingWraps takes a turn modulo 4: each that is not, and all of them.
func headingWraps(p *program) []change {
	found := p.rewrite(func(f formula) string {
		return when(!f.wraps && f.counter == "" && !f.goes(0), turned(f.heading, (f.turn%4+4)%4))
	})
	for _, s := range p.stepsOfHeading("-").Where(func(s statement) bool { return !s.Has("=") }) {
		found = append(found, change{p.replace(span{s.First, s.End}, p.word(s.First)+" = "+turned(p.word(s.First), left))})
	}
	found = append(found, slices.Concat(found...))
	// To set it to 3 is right only for one that has just gone down by one.
	for _, i := range p.find("NAME = 3") {
		if test := p.statementAt(i).Parent; test != nil && test.Has(p.word(i)+" < 0") {
			found = append(found, change{p.set(i+1, "+="), p.set(i+2, "4")})
		}
	}
	return found
}
