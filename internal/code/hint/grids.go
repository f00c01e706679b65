package hint

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// This file holds the hints of grids: their subscripts, their rows and which one is meant.

var startsWithAName = pattern("NAME ]|+|-")

// twins returns the pairs of names of which one is for rows and the other for columns.
func (p *program) twins() (pairs [][2]string) {
	add := func(a, b string) {
		isNew := !slices.Contains(pairs, [2]string{a, b}) && !slices.Contains(pairs, [2]string{b, a})
		if a != "" && b != "" && a != b && isNew {
			pairs = append(pairs, [2]string{a, b})
		}
	}
	add(p.Input(roles.InputR), p.Input(roles.InputC))
	for _, c := range p.cells() {
		if c.row.Starts(startsWithAName) && c.col.Starts(startsWithAName) {
			add(c.row.Word(), c.col.Word())
		}
	}
	for _, s := range p.steps() {
		add(s.row.by, s.col.by)
		add(s.row.from, s.col.from)
	}
	return pairs
}

var (
	secondSubscript = pattern("] [")
	callWithAPlace  = pattern("function:NAME ( first:NAME , second:NAME")
)

// rowForColumn mends a place that has its row and its column the wrong way round, or one of them twice.
func rowForColumn(p *pass) {
	steps := p.steps()
	var places []statements // that work one out or test it
	for _, s := range steps {
		places = append(places, s.statements)
		if twice := s.usedTwice(); twice != "" && !isBranch(s.statements[0]) {
			p.suspect(s.statements[len(s.statements)-1], message.SameInBoth(twice))
		}
	}
	for _, s := range p.Live {
		if p.Mentions(s, roles.InputN) && p.Mentions(s, roles.InputM) || s.Holds(secondSubscript) {
			places = append(places, statements{s})
		}
	}
	for _, pair := range p.twins() {
		a, b := pair[0], pair[1]
		for _, place := range places {
			evenOut(p, place, a, b)
			evenOut(p, place, b, a)
		}
		swapArguments(p, a, b)
		swapArguments(p, b, a)
	}
	for _, s := range steps {
		if s.row.by != s.col.by && len(steps) > 1 {
			p.propose(p.swap(s.statements, s.row.by, s.col.by)...)
		}
	}
	for _, c := range p.cells() {
		row, col := c.row.Word(), c.col.Word()
		if p.ColKeys[row] && p.RowKeys[col] || row == p.Input(roles.InputC) {
			p.propose(replace(c.row, c.col.Text()), replace(c.col, c.row.Text()))
		}
	}
}

// evenOut puts a name's twin for each use of it, in statements that have the name twice more than the twin.
func evenOut(p *pass, in statements, name, twin string) {
	var uses, twins []int
	for _, s := range in {
		uses, twins = append(uses, s.Each(name)...), append(twins, s.Each(twin)...)
	}
	if len(uses) < len(twins)+2 || !p.sees(in[len(in)-1], twin) {
		return
	}
	for _, i := range uses {
		p.propose(p.set(i, twin))
	}
}

// swapArguments exchanges two names, in each call of the program's own functions that begins with them.
func swapArguments(p *pass, first, second string) {
	for _, m := range p.find(callWithAPlace.Where("first", first).Where("second", second)) {
		if p.statementAt(m.First).Defines() == "" && p.All.Define(m.Get("function")) {
			p.propose(p.set(m.At("first"), second), p.set(m.At("second"), first))
		}
	}
}

// otherGrid puts one grid for another at one use.
func otherGrid(p *pass) {
	isOfFlags := func(grid string) bool {
		return p.DeclaresLikeC() && p.All.Any(func(s statement) bool { return s.Has("boolean") && s.Has(grid) && s.Has("[") })
	}
	for _, c := range p.cells() {
		for _, other := range sorted(p.Grids) {
			if !roles.IsReading(c.in) && !c.in.Has(other) && p.sees(c.in, other) && isOfFlags(c.grid()) == isOfFlags(other) {
				p.propose(p.set(c.First, other))
			}
		}
	}
}

var (
	listRepeated  = pattern("= rows:[...] *")
	parenthesised = pattern("inner:(...)")
	fillsWithARow = []source.Pattern{pattern("fill open:( Array"), pattern("fill open:( new Array")}
)

// sharedRows makes each row anew.
func sharedRows(p *pass) {
	var c change
	for _, m := range p.find(listRepeated) {
		s, rows := p.statementAt(m.First), m.Part("rows")
		count := p.Span(m.End, s.End)
		if p.Syntax != source.Python || !rows.Is("[") || count.Len() == 0 {
			continue
		}
		if m, ok := count.Match(parenthesised); ok {
			count = m.Part("inner")
		}
		if p.Grids.HoldAny(s.Targets()) && !p.hasRowsReplaced(s) {
			p.suspect(s, message.OneRowForAll)
		}
		c = append(c, replace(p.Span(rows.End, s.End), " for _ in range("+count.Text()+")]"))
	}
	for _, fills := range fillsWithARow {
		for _, m := range p.find(fills) {
			p.suspect(p.statementAt(m.First), message.OneRowForAll)
			c = append(c, appendTo(m.Part("open"), ").map(() => "))
		}
	}
	p.propose(c...)
}

var givenARow = pattern("grid:NAME [...] =")

// hasRowsReplaced reports whether the grid that a statement makes gets rows of its own later.
func (p *program) hasRowsReplaced(makes statement) bool {
	return p.Holds(givenARow.Where("grid", makes.Targets()...))
}
