package hint

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
)

// This file holds the hints of where the robot starts, and of what becomes of that cell.

func startAsXY(p *pass) {
	reads, r, c := p.reading(roles.InputR, roles.InputC), p.Input(roles.InputR), p.Input(roles.InputC)
	if p.startsElsewhere() && p.isOnlyAKeyIn(r, p.ColKeys, p.RowKeys) && p.isOnlyAKeyIn(c, p.RowKeys, p.ColKeys) {
		p.suspect(reads[0], message.RowAsColumn(r))
	}
	p.propose(p.swap(reads, r, c)...)
}

func (r *run) startsElsewhere() bool { return r.shows(rules.WrongStart, rules.NeverMarks) }

func (p *program) isOnlyAKeyIn(name string, keys, others roles.Names) bool {
	return keys[name] && !others[name]
}

var (
	lessOne       = pattern("name:NAME - 1")
	resultLessOne = pattern(") - 1")
)

// startFromZero takes the start as it is given, where one is taken from it.
func startFromZero(p *pass) {
	if p.Input(roles.InputC) == "" {
		return
	}
	var lowering statements
	var c change
	for _, s := range p.BeforeTheWalk(roles.InputC) {
		for _, name := range []string{p.Input(roles.InputR), p.Input(roles.InputC)} {
			if isUnitStep(s, name, "-") {
				lowering = append(lowering, s)
				continue
			}
			for _, m := range s.Find(lessOne.Where("name", name)) {
				c = append(c, replace(m.Span, name))
			}
		}
	}
	for _, s := range p.reading(roles.InputR, roles.InputC) {
		for _, m := range s.Find(resultLessOne) {
			c = append(c, replace(m.Span, ")"))
		}
	}
	c = append(c, p.remove(lowering...)...)
	isOfANeighbour := func(e source.Edit) bool { return p.onLine(p.placesOf(change{e})[0].Line).Any(isInABranch) }
	if c != nil && p.startsElsewhere() && !slices.ContainsFunc(c, isOfANeighbour) {
		p.suspectPlaceOf(c, message.LowersStart)
	}
	p.propose(c...)
}

var (
	// loopsFromOne holds the ways to go through the rows from 1.
	loopsFromOne = []source.Pattern{pattern("= 1 ; NAME <= rows:NAME"), pattern("range ( 1 , rows:NAME + 1")}
	addsAWall    = pattern("=|(|[|, [ 1 ] +")
	shifted      = pattern("name:NAME +|+=|++|-|-=|--")
)

// startFromOne moves the start by one, in a program that keeps its first row at 1 and does not yet.
func startFromOne(p *pass) {
	r, c, n := p.Input(roles.InputR), p.Input(roles.InputC), p.Input(roles.InputN)
	countsFromOne := p.Holds(addsAWall) ||
		slices.ContainsFunc(loopsFromOne, func(loop source.Pattern) bool { return p.Holds(loop.Where("rows", n)) })
	isMoved := p.BeforeTheWalk(roles.InputC).Any(func(s statement) bool {
		return s.Holds(shifted.Where("name", r)) || s.Holds(growsFirst.Where("name", r))
	})
	if c == "" || !countsFromOne || isMoved {
		return
	}
	reads := p.Reading(roles.InputC)[0]
	moved := slices.Concat(p.after(reads, r+" += 1"), p.after(reads, c+" += 1"))
	if p.startsElsewhere() {
		p.suspectPlaceOf(moved, message.StartNotMoved)
	}
	p.propose(moved...)
}

// startMark marks the start as other cells are marked, just before the walk begins.
func startMark(p *pass) {
	for _, b := range p.beginnings() {
		for _, mark := range p.marks() {
			if mark.in.Parent == b.Parent || !p.sees(b.statement, mark.grid()) || !p.isInTheWalk(mark.in) {
				continue
			}
			c := p.before(b.statement, mark.grid()+"["+b.row+"]["+b.col+"] = "+p.valueOf(mark).Text())
			if p.shows(rules.SkipsStart) && p.suspects == nil {
				p.suspectPlaceOf(c, message.StartUnmarked)
			}
			p.propose(c...)
		}
	}
}

// A beginning is the loop or the call with which the walk begins, and the names that the start has there.
type beginning struct {
	statement
	row, col string
}

// beginnings returns that which follows the reading of the start and, if it is a call, the loop of that function.
func (p *program) beginnings() (all []beginning) {
	r, c := p.Input(roles.InputR), p.Input(roles.InputC)
	if c == "" {
		return nil
	}
	reads := p.Reading(roles.InputC)[0]
	for _, s := range p.children(reads.Parent) {
		if s.First <= reads.First || s.Defines() != "" || roles.IsReading(s) {
			continue
		}
		if p.isTheWalk(s) {
			return append(all, beginning{s, r, c})
		}
		for _, m := range s.Find(call) {
			header := p.headerOf(m.Get("function"))
			if header == nil || !p.restOf(header, header).Any(p.walks) {
				continue
			}
			all = append(all, beginning{s, r, c})
			for _, loop := range p.children(header).Where(p.isTheWalk) {
				all = append(all, beginning{loop, p.asParameter(r, m, header), p.asParameter(c, m, header)})
			}
			return all
		}
	}
	return nil
}

// isTheWalk reports whether a statement is a loop that counts nothing through, and reads nothing.
func (p *program) isTheWalk(s statement) bool {
	return s.IsLoop() && (!s.Is("for") || s.Targets() == nil) && !p.restOf(s, s).Any(roles.ReadsNumbers)
}

// walks reports whether a statement is that loop, or a recursive call.
func (p *program) walks(s statement) bool { return p.isTheWalk(s) || p.Recurses(s) }

// asParameter returns the name that an argument of a call has within the function, or its own if it is no argument.
func (p *program) asParameter(name string, called source.Match, header statement) string {
	i := slices.IndexFunc(called.Part("arguments").Items(), func(argument source.Span) bool {
		return argument.Terse() == name
	})
	for _, m := range header.Find(call) {
		parameters := m.Part("arguments").Items()
		if i < 0 || i >= len(parameters) {
			continue
		}
		if p.DeclaresLikeC() {
			return p.Word(parameters[i].End - 1)
		}
		return parameters[i].Word()
	}
	return name
}

var givenZeroOrOne = pattern("name:NAME = value:0|1")

// startCount starts the count at 1 for 0, or at 0 for 1.
func startCount(p *pass) {
	counters := p.Counters()
	for _, m := range p.find(givenZeroOrOne) {
		s := p.statementAt(m.First)
		if counters[m.Get("name")] && !s.Is("for") && (m.End == s.End || p.Is(m.End, ",")) {
			if p.shows(rules.MiscountsStart) && p.isCountedUp(m.Get("name")) {
				p.suspect(s, message.CountStartsAt(m.Get("value")))
			}
			p.propose(p.set(m.At("value"), opposite[m.Get("value")]))
		}
	}
}
