package hint

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// This file holds the hints of where the robot starts, and of what becomes of that cell.

func startAsXY(p *pass) {
	p.propose(p.swap(p.reading(roles.InputR, roles.InputC), p.Input(roles.InputR), p.Input(roles.InputC))...)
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
	p.propose(append(c, p.remove(lowering...)...)...)
}

var (
	// loopsFromOne holds the ways to go through the rows from 1.
	loopsFromOne = []source.Pattern{pattern("= 1 ; NAME <= rows:NAME"), pattern("range ( 1 , rows:NAME + 1")}
	addsAWall    = pattern("[ 1 ] +")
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
	p.propose(slices.Concat(p.after(reads, r+" += 1"), p.after(reads, c+" += 1"))...)
}

// startMark marks the start as other cells are marked, just before the walk begins.
func startMark(p *pass) {
	begins := p.beginning()
	if begins == nil {
		return
	}
	start := "[" + p.Input(roles.InputR) + "][" + p.Input(roles.InputC) + "]"
	for _, mark := range p.marks() {
		if mark.in.Parent != begins.Parent && p.sees(begins, mark.grid()) {
			p.propose(p.before(begins, mark.grid()+start+" = "+p.valueOf(mark).Text())...)
		}
	}
}

// beginning returns the loop or the call with which the walk begins, or nil.
func (p *program) beginning() statement {
	if p.Input(roles.InputC) == "" {
		return nil
	}
	reads := p.Reading(roles.InputC)[0]
	for _, s := range p.children(reads.Parent) {
		setsOut := p.Mentions(s, roles.InputR) && s.Calls() != nil && s.Defines() == "" && !roles.IsReading(s)
		if s.First > reads.First && (s.Is("while") || setsOut) {
			return s
		}
	}
	return nil
}

var givenZeroOrOne = pattern("name:NAME = value:0|1")

// startCount starts the count at 1 for 0, or at 0 for 1.
func startCount(p *pass) {
	counters := p.Counters()
	for _, m := range p.find(givenZeroOrOne) {
		s := p.statementAt(m.First)
		if counters[m.Get("name")] && !s.Is("for") && (m.End == s.End || p.Is(m.End, ",")) {
			p.propose(p.set(m.At("value"), opposite[m.Get("value")]))
		}
	}
}
