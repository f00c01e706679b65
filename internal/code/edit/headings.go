package edit

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
)

// This file holds the edits of which heading the robot has.

// givenHeading uses the heading that was read where the walk is begun with a number.
func givenHeading(p *program) (found []change) {
	d := p.Input(roles.InputD)
	for _, s := range p.BeforeTheWalk(roles.InputD) {
		if p.Mentions(s, roles.InputR) && !s.Has(d) && !p.IsMark(s) {
			found = append(found, mapped(s.Find(", 0|1|2|3 ,|)|]|}"), func(i int) change { return change{p.set(i+1, d)} })...)
		} else if s.Has("= 0|1|2|3") && p.Headings.HoldAny(s.Targets()) && s.End == s.Find("=")[0]+2 {
			if s.Is(d + " =") {
				found = append(found, p.remove(statements{s}))
			} else {
				found = append(found, change{p.set(s.End-1, d)})
			}
		}
	}
	return found
}

// headingConverted renumbers the given heading, for a program that numbers them
// in its own way. One that already does would be made to do it twice.
func headingConverted(p *program) (found []change) {
	d := p.Input(roles.InputD)
	if d == "" || slices.ContainsFunc(p.BeforeTheWalk(roles.InputD), func(s statement) bool { return slices.Contains(s.Targets(), d) }) {
		return nil
	}
	for first := range 4 {
		mirrored := fmt.Sprintf("(%d - %s) %% 4", (first+1)%4+3, d)
		found = append(found, p.after(p.Reading(roles.InputD)[0], d+" = "+mirrored))
		if first > 0 {
			found = append(found, p.after(p.Reading(roles.InputD)[0], d+" = "+turned(d, first)))
		}
	}
	return found
}

// otherHeading puts one heading for another: in a run of steps, where one is handed on, or in the tests of a chain.
func otherHeading(p *program) (found []change) {
	var places []statements
	for _, run := range p.runs() {
		var in statements
		for _, s := range run {
			in = append(in, s.statements...)
		}
		places = append(places, slices.Compact(in))
	}
	for _, s := range p.live.Where(func(s statement) bool { return roles.HandsOn(s) || p.Tables.HoldAny(s.Names()) && s.Has("= NAME [") }) {
		places = append(places, statements{s})
	}
	for _, place := range places {
		for _, other := range p.headingsIn(place[0]) {
			for _, heading := range slices.Sorted(maps.Keys(p.Headings)) {
				var uses []int
				for _, s := range place {
					uses = append(uses, p.uses(s, heading)...)
				}
				if leavesItIdle := len(p.find(heading)) <= len(uses)+1 && !p.isCounter(heading); !leavesItIdle {
					found = append(found, p.setAll(uses, other))
				}
			}
		}
	}
	return append(found, p.oneNameInChains()...)
}

// headingsIn returns those that have been given a value by the time of a statement, in its own function.
// A field, such as robot.d, has one when its object does.
func (p *program) headingsIn(s statement) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(p.Headings)), func(heading string) bool {
		name, _, _ := strings.Cut(heading, ".")
		return name == "" || p.isCounter(name) || !p.sees(s, name) || !slices.ContainsFunc(p.All, func(other statement) bool {
			return other.First < s.First && other.Has(name) && (other.Function() == s.Function() && other.Defines() == "" || s.IsWithin(other))
		})
	})
}

// oneNameInChains makes each "else if" that tests for a heading test the same name as the first of its chain.
func (p *program) oneNameInChains() (found []change) {
	var first string
	for _, s := range p.live.Where(func(s statement) bool { return s.Is("if|elif") && s.Has("NAME ==|=== 0|1|2|3 :|)") }) {
		name := s.Find("NAME ==|===")[0]
		switch goesOn := s.Is("elif") || p.Match(s.First-1, "else"); {
		case !goesOn || first == "":
			first, found = p.word(name), append(found, nil)
		case p.word(name) != first && p.Headings.HoldAny([]string{first, p.word(name)}):
			found[len(found)-1] = append(found[len(found)-1], p.set(name, first))
		}
	}
	return found
}

// fromTheHeading is for a loop that takes its own counter for the side, and so looks north first whichever
// way the robot faces. It counts the turns instead. The robot may then have to take that side as its heading.
func (p *program) fromTheHeading() (found []change) {
	const turns = "turns"
	for _, loop := range p.live.Where(func(s statement) bool { return s.Is("for") && s.Has("4") && s.Targets() != nil && !p.Has(turns) }) {
		side, moves := loop.Targets()[0], p.moveBlocks().Where(func(block statement) bool { return block.IsWithin(loop) })
		if !p.Headings[side] || len(moves) == 0 || !p.Indented && !loop.Is("for ( NAME "+side) {
			continue
		}
		for _, heading := range p.headingsIn(loop) {
			computed := fmt.Sprintf("%s = (%s + 3 - %s) %% 4", side, heading, turns)
			if !p.Indented {
				computed = p.word(loop.First+2) + " " + computed
			}
			c := slices.Concat(p.setAll(loop.Find(side), turns), p.before(p.children(loop)[0], computed))
			found = append(found, c, slices.Concat(c, p.atEnd(moves[0], heading+" = "+side)))
		}
	}
	return found
}

// headingAfterMove gives the robot the heading that was computed for a turn: at once, or when it moves.
func headingAfterMove(p *program) (found []change) {
	for _, f := range p.formulas() {
		s := p.statementAt(f.first)
		if f.goes(behind) || !p.Match(f.first-2, "NAME =") || p.word(f.first-2) == f.heading || !s.InLoop() {
			continue
		}
		takes := f.heading + " = " + p.word(f.first-2)
		if f.counter == "" {
			found = append(found, p.after(s, takes))
		}
		for _, block := range p.moveBlocks().Where(func(block statement) bool { return block.First > s.First && block.IsWithin(s.Parent) }) {
			found = append(found, p.atEnd(block, takes))
		}
	}
	return found
}
