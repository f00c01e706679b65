package edit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/source"
)

// This file holds the edits of how one heading is computed from another.

// Headings, in quarter turns to the right.
const right, behind, left = 1, 2, 3

// A formula is a heading, plus or minus numbers and perhaps the counter of a loop.
type formula struct {
	span
	heading, counter string
	turn             int  // the sum of its numbers
	adds             bool // the counter, and does not subtract it
	subtracts        bool // anything
	wraps            bool // it is in parentheses, and taken modulo 4
}

// formulas returns those that are taken modulo a number, and those that stand alone.
func (p *program) formulas() (all []formula) {
	for _, first := range p.find("NAME|NUMBER") {
		f, end, ok := p.sumAt(first)
		switch {
		case !ok:
			continue
		case p.Match(first-1, "(") && p.Match(end, ") % NUMBER") && (!p.Match(first-2, "NAME") || p.Match(first-2, source.Keywords)):
			f.span, f.wraps = span{first - 1, end + 3}, p.Match(end+2, "4")
		case !p.Match(first-1, "=|[|,|(|return") || !p.Headings[f.heading]:
			continue
		case p.Match(end, "% 4"): // which binds too tightly
			f.span = span{first, end + 2}
		case p.Match(end, "]|,|)") || end == p.statementAt(first).End:
			f.span = span{first, end}
		default:
			continue
		}
		all = append(all, f)
	}
	return all
}

// sumAt reads a sum of two terms or more.
func (p *program) sumAt(first int) (f formula, end int, ok bool) {
	terms, sign := 0, 1
	for end = first; p.Match(end, "NAME|NUMBER"); end++ {
		name, next := p.Dotted(end)
		number, err := strconv.Atoi(name)
		switch {
		case err == nil:
			f.turn += sign * number
		case f.heading == "" && sign > 0 && (!p.isCounter(name) || p.Match(next, "+|- NUMBER )")):
			f.heading = name
		case f.counter == "" && p.isCounter(name):
			f.counter, f.adds = name, sign > 0
		default:
			return f, end, false
		}
		if end, terms = next, terms+1; !p.Match(end, "+|-") {
			return f, end, terms > 1 && f.heading != ""
		} else if sign = 1; p.Match(end, "-") {
			sign, f.subtracts = -1, true
		}
	}
	return f, end, false
}

func (p *program) isCounter(name string) bool {
	return slices.ContainsFunc(p.All, func(s statement) bool { return s.Is("for") && slices.Contains(s.Targets(), name) })
}

// turned returns the formula for a heading after a turn.
func turned(heading string, turn int) string { return fmt.Sprintf("(%s + %d) %% 4", heading, turn) }

// goes reports whether a formula always makes the given turn.
func (f formula) goes(turn int) bool { return f.counter == "" && (f.turn%4+4)%4 == turn }

// rewrite gives a new text to each formula for which there is one. The same formula in the next statement or two changes with it.
func (p *program) rewrite(text func(formula) string) (found []change) {
	all := p.formulas()
	for i := 0; i < len(all); {
		f, n := all[i], 1
		for i+n < len(all) && p.terse(all[i+n].span) == p.terse(f.span) && p.At(all[i+n].first).Line <= p.At(all[i+n-1].first).Line+3 {
			n++
		}
		if text(f) != "" {
			found = append(found, mapped(all[i:i+n], func(same formula) source.Edit { return p.replace(same.span, text(f)) }))
		}
		i += n
	}
	return found
}

// when returns a text if something holds, and otherwise nothing.
func when(holds bool, text string) string {
	if holds {
		return text
	}
	return ""
}

// turnDirection makes a turn to the right one to the left.
func turnDirection(p *program) []change {
	found := p.rewrite(func(f formula) string { return when(f.goes(right) && f.wraps, turned(f.heading, left)) })
	for _, s := range p.stepsOfHeading("+") {
		switch heading, wrap := p.word(s.First), p.next(s); {
		case wrap == nil || !wrap.Has(heading):
		case wrap.Has("%|%= 4"):
			found = append(found, change{p.replace(span{s.First, s.End}, heading+" += 3")})
		case wrap.Is("if") && len(p.children(wrap)) == 1 && p.next(wrap) != nil && !p.next(wrap).Is("else|elif"), wrap.Is("if") && p.next(wrap) == nil:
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
		return when(f.counter == "" && !isTurn && !(f.goes(behind) && f.wraps), turned(f.heading, behind))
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
	for _, s := range p.live.Where(func(s statement) bool {
		return s.Is("NAME = 3") && s.Parent != nil && s.Parent.Has(p.word(s.First)+" < 0")
	}) {
		found = append(found, change{p.set(s.First+1, "+="), p.set(s.First+2, "4")})
	}
	return found
}
