package hint

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
)

// This file holds the hints of flags and of counts of turns.

// A flag is a variable that decides something, and is given constants. A count of turns is one too.
type flag struct {
	name   string
	values []string // that it is given or could be, the first one first
}

var (
	givenYesOrNo = pattern("name:NAME = value:0|1|True|False|true|false")
	grows        = pattern("name:NAME +=|++|+")
	growsFirst   = pattern("++ name:NAME")

	opposite = map[string]string{"True": "False", "False": "True", "true": "false", "false": "true", "0": "1", "1": "0"}
)

func (p *program) flags() (all []flag) {
	for _, m := range p.find(givenYesOrNo) {
		name, value := m.Get("name"), m.Get("value")
		isTested := p.Live.Any(func(s statement) bool { return s.Is("if", "elif", "while") && s.Has(name) })
		hasAnotherRole := p.Headings[name] || p.Places[name] || p.counters[name]
		isAField := p.Is(m.First-1, ".")
		if !isTested || hasAnotherRole || isAField {
			continue
		}
		i := slices.IndexFunc(all, func(f flag) bool { return f.name == name })
		if i < 0 {
			all, i = append(all, flag{name: name}), len(all)
		}
		all[i].values = append(all[i].values, value)
		if !p.isCountedUp(name) {
			all[i].values = append(all[i].values, opposite[value])
		}
	}
	return all
}

func (p *program) isCountedUp(name string) bool {
	return p.Holds(grows.Where("name", name)) || p.Holds(growsFirst.Where("name", name))
}

// flagReset sets a flag or a count of turns after a move or the test of a cell, or
// puts it back as each round of the walk begins.
func flagReset(p *pass) {
	testsCell := func(s statement) bool { return isBranch(s) && p.touchesGrid(s) }
	blocks := slices.Concat(p.moveBlocks(), p.Live.Where(testsCell))
	for _, f := range p.flags() {
		suspectFlag(p, f)
		lacks := func(header statement) bool {
			inner := p.children(header)
			return len(inner) > 0 && p.sees(inner[0], f.name) && !inner.Any(func(s statement) bool { return s.Sets(f.name) })
		}
		values := f.values
		if isSetOnce := len(values) == 2 && !p.isCountedUp(f.name); isSetOnce {
			values = values[1:] // since it has the first already
		}
		for _, value := range values {
			for _, block := range blocks.Where(lacks) {
				p.propose(p.atEnd(block, f.name+" = "+value)...)
			}
		}
		for _, loop := range p.Live.Where(func(s statement) bool { return s.Is("while") && !s.Has(f.name) && lacks(s) }) {
			p.propose(p.before(p.children(loop)[0], f.name+" = "+f.values[0])...)
		}
	}
}

var comparedWithAName = pattern("]|NAME ==|!=|===|!== name:NAME")

// suspectFlag is for one that keeps its first value, or never gets that back.
func suspectFlag(p *pass, f flag) {
	sets := p.Live.Where(func(s statement) bool { return s.Sets(f.name) })
	keepsFirst := func(s statement) bool {
		given := s.Find(givenYesOrNo.Where("name", f.name).Where("value", f.values[0]))
		return given != nil && (given[0].End == s.End || p.Is(given[0].End, ",") && p.DeclaresLikeC())
	}
	changes := sets.Where(func(s statement) bool { return !keepsFirst(s) })
	tests := p.Live.Where(func(s statement) bool { return isBranch(s) && s.Has(f.name) })
	isAConstant := tests.Any(func(s statement) bool { return s.Holds(comparedWithAName.Where("name", f.name)) })
	if tests == nil || isAConstant || p.Counters()[f.name] || p.isHandedOn(f.name) {
		return
	}
	if changes == nil {
		why := message.NeverSet(f.name, f.values[0])
		if moves := p.Live.Where(p.TakesDirt); moves != nil {
			p.suspectPlaceOf(p.atEnd(moves[0].Parent, f.name), why)
		} else {
			p.suspect(tests[0], why)
		}
		return
	}
	walk := tests[0].Loop()
	isInWalk := func(s statement) bool { return s.IsWithin(walk) }
	isOnlySetUp := len(sets) == len(changes)+1 && !sets[0].InLoop() && keepsFirst(sets[0])
	givesAConstant := func(s statement) bool { return s.Fits(givenYesOrNo) }
	isReset := changes.Any(p.mayReset) || p.isCountedUp(f.name) && changes.Any(givesAConstant)
	if walk == nil || !walk.Is("while") {
		return
	}
	if isOnlySetUp && changes.Any(isInWalk) && !p.children(tests[0]).Any(p.stops) && !isReset {
		p.suspectPlaceOf(p.before(p.children(walk)[0], f.name), message.NeverReset(f.name, f.values[0]))
	}
}

// isHandedOn reports whether a variable is a parameter, or is given to a function that could change it.
func (p *program) isHandedOn(name string) bool {
	return p.Live.Any(func(s statement) bool {
		return s.Has(name) && (s.Defines() != "" || s.Has("&") || roles.IsReading(s))
	})
}

// mayReset reports whether a statement gives its target anything but one constant, or one more.
func (p *program) mayReset(s statement) bool {
	return !roles.IsIncrement(s) && !s.Fits(givenYesOrNo) || s.Has("%")
}

var givenAValue = pattern("name:NAME = NAME|NUMBER")

// flagKept removes an else, in a loop over the sides, that only takes back what its if has set.
func flagKept(p *pass) {
	for _, s := range p.Live {
		if s.If == nil || !s.IsUnder("for") || len(p.children(s)) != 1 || !p.last(s).Starts(givenAValue) {
			continue
		}
		name := p.last(s).Word()
		isFlag := slices.ContainsFunc(p.flags(), func(f flag) bool { return f.name == name })
		setsIt := func(inner statement) bool { return inner.Starts(assigned.Where("name", name)) }
		if !isFlag || !p.children(s.If).Any(setsIt) {
			continue
		}
		if !p.children(s.If).Any(isJump) {
			p.suspect(p.last(s), message.TakesBack(name))
		}
		p.propose(p.remove(s)...)
	}
}

var (
	assigned = pattern("name:NAME =")

	otherThanFour = []source.Pattern{
		pattern("name:range ( number:3|5 )"),
		pattern("name:NAME <|==|===|>= number:3|5"),
		pattern("for ( name:NAME , number:3|5 )"), // as a macro writes it
		pattern("for ( name:NAME , 0 , number:3|5 )"),
	}
	startsFromOne = pattern("= 1")
	pastFour      = pattern("name:NAME operator:<=|> 4")
)

// fourSides makes a loop go over four sides, or a count of turns come to four.
func fourSides(p *pass) {
	countsTurns := func(m source.Match) bool {
		name := m.Get("name")
		return !p.Places[name] && (!p.Headings[name] || p.statementAt(m.First).Is("for"))
	}
	for _, bound := range otherThanFour {
		for _, m := range p.find(bound) {
			if countsTurns(m) {
				suspectSides(p, p.statementAt(m.First), m.Get("number"))
				p.propose(p.set(m.At("number"), "4"))
			}
		}
	}
	startAsReset(p)
	for _, m := range p.find(pastFour) {
		if countsTurns(m) {
			p.propose(p.set(m.At("operator"), map[string]string{"<=": "<", ">": ">="}[m.Get("operator")]))
		}
	}
}

// startAsReset makes a count of turns start at the value to which every move sets it back.
func startAsReset(p *pass) {
	for _, f := range p.flags() {
		given := p.find(givenYesOrNo.Where("name", f.name))
		if !p.isCountedUp(f.name) || len(given) < 2 || p.statementAt(given[0].First).InLoop() {
			continue
		}
		first, reset := given[0], given[1].Get("value")
		isAnother := func(m source.Match) bool { return m.Get("value") != reset }
		if !isAnother(first) || slices.ContainsFunc(given[1:], isAnother) {
			continue
		}
		if p.shows(rules.Overlooks, rules.WrongHeading) {
			p.suspect(p.statementAt(first.First), message.StartsOtherwise(f.name, reset))
		}
		p.propose(p.set(first.At("value"), reset))
	}
}

// suspectSides is for a loop that turns the robot, or tries its steps, so many times from 0.
func suspectSides(p *pass, loop statement, times string) {
	isOverSides := p.restOf(loop, loop).Any(func(s statement) bool {
		return p.Headings.HoldAny(s.Targets()) || p.Tables.HoldAny(s.Names())
	})
	countsUpFromZero := loop.Is("for") && !loop.Holds(startsFromOne) && !loop.Has(">=", "--")
	mayBeWhy := times == "3" && p.shows(rules.Overlooks) || p.backsUpWrongly()
	if countsUpFromZero && isOverSides && mayBeWhy {
		p.suspect(loop, message.NotFourSides(times))
	}
}
