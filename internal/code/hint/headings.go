package hint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
)

// This file holds the hints of which heading the robot has.

var (
	fixedArgument = pattern(", heading:0|1|2|3 ,|)|]|}")
	fixedValue    = pattern("= heading:0|1|2|3")
)

// givenHeading uses the heading that was read, where the walk is begun with a number or that is changed first.
func givenHeading(p *pass) {
	d := p.Input(roles.InputD)
	suspect := func(s statement, why message.Text) {
		if p.shows(rules.WrongHeading) {
			p.suspect(s, why)
		}
	}
	for _, s := range p.BeforeTheWalk(roles.InputD) {
		value, isFixed := p.Before(s.End, fixedValue)
		switch {
		case p.Mentions(s, roles.InputR) && !s.Has(d) && !p.IsMark(s) && !s.Holds(moduloFour):
			for _, m := range s.Find(fixedArgument) {
				if !p.isHandedOver(d) {
					suspect(s, message.IgnoresHeading)
				}
				p.propose(p.set(m.At("heading"), d))
			}
		case s.Sets(d) && len(s.Targets()) == 1:
			suspect(s, message.ChangesHeading)
			p.propose(p.remove(p.withItsBranches(s)...)...)
		case isFixed && p.Headings.HoldAny(s.Targets()) && len(s.Each("=")) == 1:
			p.propose(p.set(value.At("heading"), d))
		}
	}
}

// isHandedOver reports whether the heading that was read is used at all, and not only a parameter of the same name.
func (p *program) isHandedOver(name string) bool {
	reads := p.Reading(roles.InputD)[0]
	return p.Live.Any(func(s statement) bool {
		header := p.headerOf(s.Function())
		isAParameter := header != nil && header.Has(name) && s.Function() != reads.Function()
		return s != reads && !isAParameter && len(p.uses(s, name)) > 0
	})
}

// withItsBranches returns a statement or, if it is all that a branch does, the whole chain of that.
func (p *program) withItsBranches(s statement) statements {
	first := s.Parent
	if !s.IsUnder("if") || len(p.children(first)) > 1 || first.IsUnder("else") {
		return statements{s}
	}
	chain := p.withElses(first)
	return p.children(first.Parent).Where(func(branch statement) bool {
		return chain.First <= branch.First && branch.First < chain.End
	})
}

// headingConverted renumbers the given heading, for a program that numbers them
// in its own way. One that already does would be made to do it twice.
func headingConverted(p *pass) {
	d := p.Input(roles.InputD)
	if d == "" || p.BeforeTheWalk(roles.InputD).Any(func(s statement) bool { return s.Sets(d) }) {
		return
	}
	reads := p.Reading(roles.InputD)[0]
	for first := range 4 {
		mirrored := fmt.Sprintf("(%d - %s) %% 4", (first+1)%4+3, d)
		p.propose(p.after(reads, d+" = "+mirrored)...)
		if first > 0 {
			p.propose(p.after(reads, d+" = "+turned(d, first))...)
		}
	}
}

var looksUp = pattern("= NAME [")

// otherHeading puts one heading for another: in a run of steps, where one is handed on, or in the tests of a chain.
func otherHeading(p *pass) {
	var places []statements
	for _, run := range p.runs() {
		var in statements
		for _, s := range run {
			in = append(in, s.statements...)
		}
		places = append(places, slices.Compact(in))
	}
	for _, s := range p.Live {
		if roles.HandsOn(s) || p.Tables.HoldAny(s.Names()) && s.Holds(looksUp) {
			places = append(places, statements{s})
		}
	}
	for _, place := range places {
		for _, other := range p.headingsIn(place[0]) {
			for _, heading := range sorted(p.Headings) {
				putHeading(p, place, heading, other)
			}
		}
	}
	oneNameInChains(p)
}

// putHeading puts another for each use of a heading in some statements, unless that would leave the first with no use.
func putHeading(p *pass, in statements, heading, other string) {
	var uses []int
	for _, s := range in {
		uses = append(uses, p.uses(s, heading)...)
	}
	mentions := 0
	for _, s := range p.Live {
		mentions += len(s.Each(heading))
	}
	if mentions > len(uses)+1 || p.counters[heading] {
		p.propose(p.setAll(uses, other)...)
	}
}

// headingsIn returns those that have been given a value by the time of a statement, in its own function.
// A field, such as robot.d, has one when its object does.
func (p *program) headingsIn(s statement) []string {
	return slices.DeleteFunc(sorted(p.Headings), func(heading string) bool {
		name, _, _ := strings.Cut(heading, ".")
		mentionsItEarlier := func(other statement) bool {
			isBeside := other.Function() == s.Function() && other.Defines() == ""
			return other.First < s.First && other.Has(name) && (isBeside || s.IsWithin(other))
		}
		return p.counters[name] || !p.sees(s, name) || !p.All.Any(mentionsItEarlier)
	})
}

var (
	testsForAHeading = pattern("NAME ==|=== 0|1|2|3 :|)")
	testsAName       = pattern("name:NAME ==|===")
)

// oneNameInChains makes each "else if" that tests for a heading test the same name as the first of its chain.
func oneNameInChains(p *pass) {
	var first string
	var c change
	for _, s := range p.Live.Where(func(s statement) bool { return isBranch(s) && s.Holds(testsForAHeading) }) {
		tested := s.Find(testsAName)[0]
		switch goesOn := s.Is("elif") || p.Is(s.First-1, "else"); {
		case !goesOn || first == "":
			p.propose(c...)
			first, c = tested.Word(), nil
		case tested.Word() != first && (p.Headings[first] || p.Headings[tested.Word()]):
			c = append(c, p.set(tested.First, first))
		}
	}
	p.propose(c...)
}

// headingAfterMove gives the robot the heading that was computed for a turn: at once, or when it moves.
func headingAfterMove(p *pass) {
	for _, f := range p.formulas() {
		s, computed := p.statementAt(f.First), p.givenTo(f)
		if f.goes(behind) || computed == "" || computed == f.heading || !s.InLoop() {
			continue
		}
		takes := f.heading + " = " + computed
		if f.counter == "" {
			p.propose(p.after(s, takes)...)
		}
		for _, block := range p.moveBlocks() {
			if block.First > s.First && block.IsWithin(s.Parent) {
				p.propose(p.atEnd(block, takes)...)
			}
		}
	}
}
