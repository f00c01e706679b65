package edit

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// This file reads and rewrites the formulas that compute one heading from another.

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
		isArgument := p.Match(first-2, "NAME") && !p.Match(first-2, source.Keywords)
		switch {
		case !ok:
			continue
		case p.Match(first-1, "(") && p.Match(end, ") % NUMBER") && !isArgument:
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
		end, terms = next, terms+1
		if !p.Match(end, "+|-") {
			return f, end, terms > 1 && f.heading != ""
		}
		sign = 1
		if p.Match(end, "-") {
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
		for i+n < len(all) && p.repeats(all[i+n], all[i+n-1]) {
			n++
		}
		if text(f) != "" {
			found = append(found, mapped(all[i:i+n], func(same formula) source.Edit { return p.replace(same.span, text(f)) }))
		}
		i += n
	}
	return found
}

// repeats reports whether a formula is the one before it, written again within a few lines.
func (p *program) repeats(f, before formula) bool {
	const fewLines = 3
	return p.terse(f.span) == p.terse(before.span) && p.At(f.first).Line <= p.At(before.first).Line+fewLines
}

// when returns a text if something holds, and otherwise nothing.
func when(holds bool, text string) string {
	if holds {
		return text
	}
	return ""
}
