package roles

import (
	"slices"
	"strconv"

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

// OddSteps returns, for each branch that has any, the steps that go to another side
// of the robot than those of the other branches.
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

var (
	testsForWall = source.MustCompile("] ==|!= 1")
	elseIf       = source.MustCompile("else if")

	// forHeading holds the ways in which a branch for one heading starts.
	forHeading = []source.Pattern{
		source.MustCompile("case heading:0|1|2|3"),
		source.MustCompile("if|elif NAME ==|=== heading:0|1|2|3"),
		source.MustCompile("if|elif ( NAME ==|=== heading:0|1|2|3"),
	}
)

// usualSide returns the commonest of some sides, each in quarter turns to the right. Two swapped
// headings make a tie, which goes to the way back if the chain tests only for walls.
func (c chain) usualSide(sides [4]int) int {
	const ahead, right, behind, left = 0, 1, 2, 3
	likeliest := []int{ahead, left, behind, right}
	tests := func(pattern source.Pattern) bool {
		return c[0].Any(func(s *source.Statement) bool { return s.Holds(pattern) })
	}
	if tests(testsForWall) && !tests(testsForDirt) {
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
		if len(rest) > 1 && rest[0].Starts(elseIf) {
			rest = rest[1:]
		} else if len(rest) == 0 {
			return c, nil, false
		}
		h, ok := p.headingOf(rest[0])
		if seen == 3 && rest[0].Is("else", "default") {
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
	for _, start := range forHeading {
		if m, ok := p.Match(s.First, start); ok {
			h, err := strconv.Atoi(m.Get("heading"))
			return h, err == nil
		}
	}
	return 0, false
}

// branchAt returns the first of some statements, and those that depend on it.
func branchAt(all source.Statements) source.Statements {
	header := all[0]
	isCase := func(s *source.Statement) bool { return s.Is("case", "default") }
	belongs := func(s *source.Statement) bool {
		return s.IsWithin(header) || isCase(header) && s.IsWithin(header.Parent) && !isCase(s)
	}
	n := 1
	for n < len(all) && belongs(all[n]) {
		n++
	}
	return all[:n]
}

var unitStep = source.MustCompile("+|-|+=|-= 1")

// stepsIn returns the steps of what is elsewhere a subscript of a grid.
func (p *Program) stepsIn(branch source.Statements) (found []Step) {
	for _, s := range branch {
		for i := s.First; i < s.End; i++ {
			if !p.Fits(i, unitStep) && !p.Is(i, "++", "--") {
				continue
			}
			if towards, ok := p.wayOf(i); ok {
				found = append(found, Step{Statement: s, Sign: i, towards: towards})
			}
		}
	}
	return found
}

// wayOf returns where the step with a sign goes, if what stands before that is a subscript somewhere.
func (p *Program) wayOf(sign int) (_ room.Heading, ok bool) {
	uses, grows := p.usesOfKeyBefore(sign), p.Is(sign, "+", "+=", "++")
	isRow := slices.ContainsFunc(uses, func(m source.Match) bool { return p.Is(m.End, "[") })
	switch {
	case isRow && grows:
		return room.South, true
	case isRow:
		return room.North, true
	case grows:
		return room.East, uses != nil
	}
	return room.West, uses != nil
}

var (
	nameEndsKey = source.MustCompile("name:NAME ]")
	halfEndsKey = source.MustCompile("pair:NAME [ half:0|1 ] ]")
)

// usesOfKeyBefore returns the ends of the subscripts that hold what stands before a token:
// a name, or one half of a pair.
func (p *Program) usesOfKeyBefore(i int) []source.Match {
	if m, ok := p.Before(i, halfOfAPair); ok {
		return p.Find(halfEndsKey.Where("pair", m.Get("pair")).Where("half", m.Get("half")))
	}
	if p.IsName(i - 1) {
		return p.Find(nameEndsKey.Where("name", p.Word(i-1)))
	}
	return nil
}
