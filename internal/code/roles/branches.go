package roles

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// This file holds the roles in programs that have a branch for each heading, and no table.

// A chain holds the statements of a branch for each heading.
type chain [4]source.Statements

// A Step adds one to a row or a column, or takes one from it.
type Step struct {
	*source.Statement
	Sign     int  // its token
	Reversed bool // of an odd one: it goes just the other way than it should

	towards room.Heading
}

// OddSteps returns, for each branch that has any, the steps that go to another side of the robot than those of the other branches.
func (p *Program) OddSteps() (byBranch [][]Step) {
	for _, c := range p.chains() {
		byBranch = append(byBranch, p.oddStepsIn(c)...)
	}
	return byBranch
}

func (p *Program) oddStepsIn(c chain) [][]Step {
	var steps, odd [4][]Step
	for h, branch := range c {
		steps[h] = p.stepsIn(branch)
		if len(steps[h]) != len(steps[0]) {
			return nil // they are not written alike, so there is nothing to compare
		}
	}
	for i := range steps[0] {
		var sides [4]int
		for h := range sides {
			sides[h] = (int(steps[h][i].towards) - h + 4) % 4
		}
		usual := c.usualSide(sides)
		for h, side := range sides {
			if step := steps[h][i]; side != usual {
				step.Reversed = side == (usual+2)%4
				odd[h] = append(odd[h], step)
			}
		}
	}
	return slices.DeleteFunc(odd[:], func(steps []Step) bool { return steps == nil })
}

// usualSide returns the commonest of some sides, each in quarter turns to the right. Two swapped
// headings make a tie, which goes to the way back if the chain tests only for walls.
func (c chain) usualSide(sides [4]int) int {
	const ahead, right, behind, left = 0, 1, 2, 3
	likeliest := []int{ahead, left, behind, right}
	tests := func(pattern string) bool {
		return slices.ContainsFunc(c[0], func(s *source.Statement) bool { return s.Has(pattern) })
	}
	if tests("] ==|!= 1") && !tests("] == 0") {
		likeliest = []int{behind, ahead, left, right}
	}
	var votes [4]int
	for _, side := range sides {
		votes[side]++
	}
	return slices.MaxFunc(likeliest, func(a, b int) int { return votes[a] - votes[b] })
}

// chains returns the runs of four branches, one straight after another, that have a heading each.
func (p *Program) chains() (all []chain) {
	for rest := p.All; len(rest) > 0; {
		if c, after, ok := p.chainAt(rest); ok && !p.IsDead(rest[0]) {
			all, rest = append(all, c), after
		} else {
			rest = rest[1:]
		}
	}
	return all
}

// chainAt returns the chain with which some statements begin, and those that follow it.
func (p *Program) chainAt(rest source.Statements) (c chain, after source.Statements, ok bool) {
	for seen := range c {
		if len(rest) > 1 && rest[0].Is("else if") {
			rest = rest[1:]
		} else if len(rest) == 0 {
			return c, nil, false
		}
		h, ok := p.headingOf(rest[0])
		if seen == 3 && rest[0].Is("else|default") {
			h, ok = slices.IndexFunc(c[:], func(branch source.Statements) bool { return branch == nil }), true
		}
		if !ok || c[h] != nil {
			return c, nil, false
		}
		c[h] = branchAt(rest)
		rest = rest[len(c[h]):]
	}
	return c, rest, true
}

// headingOf returns the number from 0 to 3 for which a branch is taken.
func (p *Program) headingOf(s *source.Statement) (_ int, ok bool) {
	for _, start := range []string{"case", "if|elif NAME ==|===", "if|elif ( NAME ==|==="} {
		if s.Is(start + " 0|1|2|3") {
			h, err := strconv.Atoi(p.At(s.First + len(strings.Fields(start))).Text)
			return h, err == nil
		}
	}
	return 0, false
}

// branchAt returns the first of some statements, and those that depend on it.
func branchAt(all source.Statements) source.Statements {
	header, n := all[0], 1
	for n < len(all) && (all[n].IsWithin(header) || header.Is("case|default") && all[n].IsWithin(header.Parent) && !all[n].Is("case|default")) {
		n++
	}
	return all[:n]
}

// stepsIn returns the steps of what is elsewhere a subscript of a grid, be it a name or one half of a pair.
func (p *Program) stepsIn(branch source.Statements) (found []Step) {
	for _, s := range branch {
		for _, i := range slices.Sorted(slices.Values(slices.Concat(s.Find("+|-|+=|-= 1"), s.Find("++|--")))) {
			key := p.At(i - 1).Text
			if p.Match(i-4, "NAME [ 0|1 ]") {
				key = p.At(i-4).Text + " [ " + p.At(i-2).Text + " ]"
			} else if !p.Match(i-1, "NAME") {
				continue
			}
			switch isRow, grows := p.Has(key+" ] ["), p.Match(i, "+|+=|++"); {
			case isRow && grows:
				found = append(found, Step{Statement: s, Sign: i, towards: room.South})
			case isRow:
				found = append(found, Step{Statement: s, Sign: i, towards: room.North})
			case p.Has(key+" ]") && grows:
				found = append(found, Step{Statement: s, Sign: i, towards: room.East})
			case p.Has(key + " ]"):
				found = append(found, Step{Statement: s, Sign: i, towards: room.West})
			}
		}
	}
	return found
}
