package edit

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
)

// This file holds the edits of where the robot starts, and of what becomes of that cell.

func startAsXY(p *program) []change {
	return []change{p.swap(p.reading(roles.InputR, roles.InputC), p.Input(roles.InputR), p.Input(roles.InputC))}
}

// startFromZero takes the start as it is given, where one is taken from it.
func startFromZero(p *program) []change {
	if p.Input(roles.InputC) == "" {
		return nil
	}
	var lowering statements
	var c change
	for _, s := range p.BeforeTheWalk(roles.InputC) {
		for _, name := range []string{p.Input(roles.InputR), p.Input(roles.InputC)} {
			if slices.Contains(unitSteps(name, "-"), p.terse(span{s.First, s.End})) {
				lowering = append(lowering, s)
				continue
			}
			for _, i := range s.Find(name + " - 1") {
				c = append(c, p.replace(span{i, i + 3}, name))
			}
		}
	}
	for _, s := range p.reading(roles.InputR, roles.InputC) {
		for _, i := range s.Find(") - 1") {
			c = append(c, p.replace(span{i, i + 3}, ")"))
		}
	}
	return []change{append(c, p.remove(lowering)...)}
}

// startFromOne moves the start by one, in a program that keeps its first row at 1 and does not yet.
func startFromOne(p *program) []change {
	r, c, n := p.Input(roles.InputR), p.Input(roles.InputC), p.Input(roles.InputN)
	countsFromOne := p.Has("= 1 ; NAME <= "+n) || p.Has("range ( 1 , "+n+" + 1") || p.Has("[ 1 ] +")
	isMoved := slices.ContainsFunc(p.BeforeTheWalk(roles.InputC), func(s statement) bool { return s.Has(r+" +|+=|++|-|-=|--") || s.Has("++ "+r) })
	if c == "" || !countsFromOne || isMoved {
		return nil
	}
	reads := p.Reading(roles.InputC)[0]
	return []change{slices.Concat(p.after(reads, r+" += 1"), p.after(reads, c+" += 1"))}
}

// startMark marks the start as other cells are marked, just before the walk begins.
func startMark(p *program) (found []change) {
	if p.Input(roles.InputC) == "" {
		return nil
	}
	reads := p.Reading(roles.InputC)[0]
	begins := p.children(reads.Parent).Where(func(s statement) bool {
		return s.First > reads.First && (s.Is("while") || p.Mentions(s, roles.InputR) && s.Has("NAME (") && s.Defines() == "" && !roles.IsReading(s))
	})
	for _, c := range p.marks() {
		mark := p.word(c.grid) + "[" + p.Input(roles.InputR) + "][" + p.Input(roles.InputC) + "] " + p.text(span{c.end(), p.statementAt(c.grid).End})
		if len(begins) > 0 && p.statementAt(c.grid).Parent != reads.Parent && p.sees(begins[0], p.word(c.grid)) {
			found = append(found, p.before(begins[0], mark))
		}
	}
	return found
}

// startCount starts the count at 1 for 0, or at 0 for 1.
func startCount(p *program) (found []change) {
	counters := p.Counters()
	for _, i := range p.find("NAME = 0|1") {
		if s := p.statementAt(i); counters[p.word(i)] && !s.Is("for") && (i+3 == s.End || p.Match(i+3, ",")) {
			found = append(found, change{p.set(i+2, opposite[p.word(i+2)])})
		}
	}
	return found
}
