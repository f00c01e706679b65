package hint

import (
	"fmt"
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// This file holds the hints of a heading that leaves the range from 0 to 3.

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
