package hint

import (
	"fmt"
	"strconv"

	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// This file reads and rewrites the formulas that compute one heading from another.

// Headings, in quarter turns to the right.
const right, behind, left = 1, 2, 3

// A formula is a heading, plus or minus numbers and perhaps the counter of a loop.
type formula struct {
	source.Span
	heading, counter string
	turn             int  // the sum of its numbers
	adds             bool // the counter, and does not subtract it
	subtracts        bool // anything
	wraps            bool // it is in parentheses, and taken modulo 4
}

var (
	term        = pattern("NAME|NUMBER")
	takenModulo = pattern("(...) % modulus:NUMBER")
	moduloFour  = pattern("% 4")
	onlyANumber = pattern("+|- NUMBER )")
)

// formulas returns those that are taken modulo a number, and those that stand alone.
func (p *program) formulas() (all []formula) {
	for _, first := range p.find(term) {
		f, ok := p.sumAt(first.First)
		if !ok {
			continue
		}
		if f, ok := p.asFormula(f); ok {
			all = append(all, f)
		}
	}
	return all
}

// asFormula adds to a sum the modulo that goes with it. It refuses one that is only part of something else.
func (p *program) asFormula(sum formula) (_ formula, ok bool) {
	open := sum.First - 1
	whole, isTakenModulo := p.Match(open, takenModulo)
	if isArgument := p.IsPlainName(open - 1); isTakenModulo && p.At(open).Partner == sum.End && !isArgument {
		sum.Span, sum.wraps = whole.Span, whole.Get("modulus") == "4"
		return sum, true
	}
	if !p.Is(open, "=", "[", ",", "(", "return") || !p.Headings[sum.heading] {
		return sum, false
	}
	if bindsTooTightly, ok := p.Match(sum.End, moduloFour); ok {
		sum.End = bindsTooTightly.End
		return sum, true
	}
	return sum, p.Is(sum.End, "]", ",", ")") || sum.End == p.statementAt(sum.First).End
}

// sumAt reads a sum of two terms or more.
func (p *program) sumAt(first int) (f formula, ok bool) {
	terms, sign := 0, 1
	for i := first; p.Fits(i, term); i = f.End + 1 {
		name, end := p.Dotted(i)
		number, err := strconv.Atoi(name)
		switch {
		case err == nil:
			f.turn += sign * number
		case f.heading == "" && sign > 0 && (!p.counters[name] || p.Fits(end, onlyANumber)):
			f.heading = name
		case f.counter == "" && p.counters[name]:
			f.counter, f.adds = name, sign > 0
		default:
			return f, false
		}
		f.Span, terms = p.Span(first, end), terms+1
		if !p.Is(end, "+", "-") {
			return f, terms > 1 && f.heading != ""
		}
		sign = 1
		if p.Is(end, "-") {
			sign, f.subtracts = -1, true
		}
	}
	return f, false
}

// turned returns the formula for a heading after a turn.
func turned(heading string, turn int) string { return fmt.Sprintf("(%s + %d) %% 4", heading, turn) }

// quarters returns the turn that its numbers make, from 0 to 3.
func (f formula) quarters() int { return (f.turn%4 + 4) % 4 }

// goes reports whether a formula always makes the given turn.
func (f formula) goes(turn int) bool { return f.counter == "" && f.quarters() == turn }

// givenTo returns the name that is given the value of a formula, or nothing.
func (p *program) givenTo(f formula) string {
	if m, ok := p.Before(f.First, assigned); ok {
		return m.Get("name")
	}
	return ""
}

// rewrite gives a new text to each formula for which there is one.
// The same formula in the next statement or two changes with it.
func (p *program) rewrite(text func(formula) string) (found []change) {
	for all := p.formulas(); len(all) > 0; {
		n := 1
		for n < len(all) && p.repeats(all[n], all[n-1]) {
			n++
		}
		if instead := text(all[0]); instead != "" {
			var c change
			for _, same := range all[:n] {
				c = append(c, replace(same.Span, instead))
			}
			found = append(found, c)
		}
		all = all[n:]
	}
	return found
}

// repeats reports whether a formula is the one before it, written again within a few lines.
func (p *program) repeats(f, before formula) bool {
	const fewLines = 3
	return f.Terse() == before.Terse() && p.At(f.First).Line <= p.At(before.First).Line+fewLines
}

// when returns a text if something holds, and otherwise nothing.
func when(holds bool, text string) string {
	if holds {
		return text
	}
	return ""
}
