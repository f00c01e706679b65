package hint

import (
	"slices"
	"strconv"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// This file holds the hints of the room's size, and of that of the grids.

// A size is N or M, with the names that it should bound.
type size struct {
	name string
	keys roles.Names
}

// nForM puts one size for the other:
// at one use, throughout a statement, where they are read, or in every bound of a subscript.
func nForM(p *pass) {
	n, m := size{p.Input(roles.InputN), p.RowKeys}, size{p.Input(roles.InputM), p.ColKeys}
	if m.name == "" {
		return
	}
	var bounds change
	for _, s := range p.Live {
		wrongBounds := slices.Concat(putForEachUse(p, s, n, m), putForEachUse(p, s, m, n))
		bounds = append(bounds, wrongBounds...)
		usesN, usesM := len(p.uses(s, n.name)) > 0, len(p.uses(s, m.name)) > 0
		if usesN && usesM {
			p.propose(p.swap(statements{s}, n.name, m.name)...)
		}
		mayBeWhy := p.shows(rules.MixesSizes) || p.shows(rules.Outgrown) && isBranch(s)
		boundsWrongly := wrongBounds != nil && !isComprehension(s) && mayBeWhy
		shapesWrongly := (usesN || usesM) && p.hasWrongShape(s, n.name, m.name) && p.shows(rules.MixesSizes)
		if boundsWrongly || shapesWrongly {
			p.suspect(s, message.RowsAndColumns(n.name, m.name))
		}
	}
	p.propose(bounds...)
	p.propose(p.swap(p.reading(roles.InputN, roles.InputM), n.name, m.name)...)
}

// putForEachUse proposes the other size for each use of one in a statement.
// It returns those edits that are of a bound of the other's key.
func putForEachUse(p *pass, s statement, used, other size) (wrongBounds change) {
	if !s.Has(used.name) || !p.sees(s, other.name) {
		return nil
	}
	for _, i := range p.uses(s, used.name) {
		p.propose(p.set(i, other.name))
		if key := p.boundedBy(i); other.keys[key] && !used.keys[key] {
			wrongBounds = append(wrongBounds, p.set(i, other.name))
		}
	}
	return wrongBounds
}

var (
	sides    = pattern("[ rows:NAME ] [ cols:NAME")
	rowOfOne = pattern("NUMBER|NAME ] * length:NAME")
)

func isComprehension(s statement) bool { return s.Has("for") && !s.Is("for") }

// hasWrongShape reports whether a statement makes, reads or bounds something other than N rows of M.
func (p *program) hasWrongShape(s statement, n, m string) bool {
	ns, ms := s.Each(n), s.Each(m)
	hasSides := isBranch(s) || s.Is("return") || isComprehension(s) || s.Holds(sides)
	hasOnlyN, hasOnlyM := ns != nil && ms == nil, ms != nil && ns == nil
	repeatsOne := hasSides && (hasOnlyN || hasOnlyM) && len(ns)+len(ms) > 1
	hasNFirst := ns != nil && ms != nil && ns[0] < ms[0]
	isTransposed := s.Holds(sides.Where("rows", m).Where("cols", n)) || isComprehension(s) && hasNFirst
	hasRowsOfN := isComprehension(s) && s.Holds(rowOfOne.Where("length", n)) && !s.Holds(rowOfOne.Where("length", m))
	readsLine := func(s statement) bool { return s.Has("input", "readline", "readLine") }
	readsLines := s.Has("for") && (readsLine(s) || p.children(s).Any(readsLine))
	readsMLines := readsLines && hasOnlyM
	return repeatsOne || isTransposed || hasRowsOfN || readsMLines
}

var (
	comparedWith = pattern("name:NAME <|<=|>|>=|==|!=")
	countsUpTo   = pattern("name:NAME in range (")
	comparedTo   = pattern("<|<=|>|>= name:NAME")
)

// boundedBy returns the name that is compared with a size, or counts up to it.
func (p *program) boundedBy(size int) string {
	if m, ok := p.Before(size, comparedWith); ok {
		return m.Get("name")
	}
	if m, ok := p.Before(size, countsUpTo); ok {
		return m.Get("name")
	}
	if m, ok := p.Match(size+1, comparedTo); ok {
		return m.Get("name")
	}
	return ""
}

// reading returns the statements that read two numbers of the input, if both are known.
func (p *program) reading(first, second roles.Input) statements {
	if p.Input(second) == "" {
		return nil
	}
	return slices.Compact(statements{p.Reading(first)[0], p.Reading(second)[0]})
}

var (
	number     = pattern("NUMBER")
	upToTheEnd = pattern("<= size:NAME")
)

// arraySize raises each fixed side that is too small. A program that counts from 1 gets a margin all round.
func arraySize(p *pass) {
	need := room.MaxSize
	if p.Holds(upToTheEnd.Where("size", p.Input(roles.InputN))) {
		need += 2
	}
	var c change
	for _, m := range p.find(number) {
		side, _ := strconv.Atoi(m.Word())
		if side < room.MinSize || side >= need || !p.isSide(m.First, side) {
			continue
		}
		c = append(c, p.set(m.First, strconv.Itoa(need)))
		if isWhole := !p.Is(m.End, "+", "*"); side < room.MaxSize && isWhole {
			p.suspect(p.statementAt(m.First), message.TooSmall(m.Word()))
		}
	}
	p.propose(c...)
}

var (
	// namesAConstant holds what comes before the number of a constant.
	namesAConstant = []source.Pattern{pattern("define name:NAME"), pattern("define name:NAME ("), assigned}

	timesARow   = pattern("] *")
	makesAsMany = pattern("range|Array (")
)

// isSide reports whether a number is the side of a grid, or a constant that stands for one.
func (p *program) isSide(i, value int) bool {
	for _, naming := range namesAConstant {
		m, ok := p.Before(i, naming)
		if !ok {
			continue
		}
		name, uses := m.Get("name"), p.Whole().Each(m.Get("name"))
		if p.statementAt(i).Has("define", "const", "final") {
			return slices.ContainsFunc(uses, p.givesASide)
		}
		isConstant := len(p.All.Where(func(s statement) bool { return s.Sets(name) })) == 1
		return isConstant && slices.ContainsFunc(uses, func(use int) bool {
			return p.countsRows(use) || p.isDeclaredSide(use)
		})
	}
	const leastSide = 10 // under which a number is more likely the length of a table, unless it is declared as a side
	return p.givesASide(i) && (value >= leastSide || p.isDeclaredSide(i))
}

// givesASide reports whether a token stands where the side of a grid would.
func (p *program) givesASide(i int) bool {
	isSubscript := p.Is(i-1, "[") && p.Is(i+1, "]") && p.touchesGrid(p.statementAt(i))
	return isSubscript || p.isDeclaredSide(i) || p.countsRows(i)
}

// countsRows reports whether a token says how many rows or cells a grid is made of.
func (p *program) countsRows(i int) bool {
	isCount := p.Follows(i, timesARow) || p.Follows(i, makesAsMany) && p.Is(i+1, ")")
	return isCount && p.touchesGrid(p.statementAt(i))
}

// isDeclaredSide reports whether a token starts one of the first two subscripts with which a grid is declared or made.
func (p *program) isDeclaredSide(i int) bool {
	s := p.statementAt(i)
	return slices.ContainsFunc(s.Find(twoSubscripts), func(m source.Match) bool {
		isDeclared := p.Grids[m.Word()] && p.IsDeclared(s, m.First)
		isMade := p.Is(m.First-1, "new") && p.Grids.HoldAny(s.Targets())
		return (isDeclared || isMade) && (m.At("row") == i || m.At("col") == i)
	})
}
