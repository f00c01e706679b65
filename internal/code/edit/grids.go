package edit

import (
	"maps"
	"slices"
	"strconv"

	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// This file holds the edits of grids: their sizes, their subscripts and which one is meant.

// nForM puts one size for the other: at one use, throughout a statement, where they are read, or in every bound of a subscript.
func nForM(p *program) (found []change) {
	n, m := p.Input(roles.InputN), p.Input(roles.InputM)
	if m == "" {
		return nil
	}
	var bounds change
	for _, s := range p.live {
		for _, size := range []struct {
			name, other string
			otherKeys   roles.Names
			ownKeys     roles.Names
		}{{n, m, p.ColKeys, p.RowKeys}, {m, n, p.RowKeys, p.ColKeys}} {
			if !p.sees(s, size.other) {
				continue
			}
			for _, i := range p.uses(s, size.name) {
				found = append(found, change{p.set(i, size.other)})
				if key := p.boundedBy(i); size.otherKeys[key] && !size.ownKeys[key] {
					bounds = append(bounds, p.set(i, size.other))
				}
			}
		}
		if len(p.uses(s, n)) > 0 && len(p.uses(s, m)) > 0 {
			found = append(found, p.swap(statements{s}, n, m))
		}
	}
	return append(found, bounds, p.swap(p.reading(roles.InputN, roles.InputM), n, m))
}

// boundedBy returns the name that is compared with a size, or counts up to it.
func (p *program) boundedBy(size int) string {
	switch {
	case p.Match(size-2, "NAME <|<=|>|>=|==|!="):
		return p.word(size - 2)
	case p.Match(size-4, "NAME in range ("):
		return p.word(size - 4)
	case p.Match(size+1, "<|<=|>|>= NAME"):
		return p.word(size + 2)
	}
	return ""
}

// reading returns the statements that read two numbers of the input, if both are known.
func (p *program) reading(first, second int) statements {
	if p.Input(second) == "" {
		return nil
	}
	return slices.Compact(statements{p.Reading(first)[0], p.Reading(second)[0]})
}

// A cell is a use of a grid with two subscripts.
type cell struct {
	grid     int // its token
	row, col span
}

func (c cell) end() int { return c.col.end + 1 }

func (p *program) cells() (all []cell) {
	for _, i := range p.find("NAME [") {
		second := p.At(i+1).Partner + 1
		isDeclared := p.Declares && p.Match(i-1, "NAME") && !p.Match(i-1, source.Keywords)
		if p.Grids[p.word(i)] && p.Match(second, "[") && p.At(second).Partner > second+1 && second > i+3 && !isDeclared {
			all = append(all, cell{i, span{i + 2, second - 1}, span{second + 1, p.At(second).Partner}})
		}
	}
	return all
}

// twins returns the pairs of names of which one is for rows and the other for columns.
func (p *program) twins() (pairs [][2]string) {
	add := func(a, b string) {
		if a != "" && b != "" && a != b && !slices.Contains(pairs, [2]string{a, b}) && !slices.Contains(pairs, [2]string{b, a}) {
			pairs = append(pairs, [2]string{a, b})
		}
	}
	add(p.Input(roles.InputR), p.Input(roles.InputC))
	for _, c := range p.cells() {
		if p.Match(c.row.first, "NAME ]|+|-") && p.Match(c.col.first, "NAME ]|+|-") {
			add(p.word(c.row.first), p.word(c.col.first))
		}
	}
	for _, s := range p.steps() {
		add(p.word(s.signs[0]+1), p.word(s.signs[1]+1))
		if p.Match(s.signs[0]-1, "NAME") && p.Match(s.signs[1]-1, "NAME") {
			add(p.word(s.signs[0]-1), p.word(s.signs[1]-1))
		}
	}
	return pairs
}

// rowForColumn mends a place that has its row and its column the wrong way round, or one of them twice.
func rowForColumn(p *program) (found []change) {
	var places []statements // that work one out or test it
	for _, s := range p.steps() {
		places = append(places, s.statements)
	}
	for _, s := range p.live.Where(func(s statement) bool {
		return p.Mentions(s, roles.InputN) && p.Mentions(s, roles.InputM) || s.Has("] [")
	}) {
		places = append(places, statements{s})
	}
	for _, pair := range p.twins() {
		for _, place := range places {
			found = append(found, p.evenOut(place, pair[0], pair[1])...)
			found = append(found, p.evenOut(place, pair[1], pair[0])...)
		}
		for _, i := range slices.Concat(p.find("NAME ( "+pair[0]+" , "+pair[1]), p.find("NAME ( "+pair[1]+" , "+pair[0])) {
			if p.statementAt(i).Defines() == "" && p.All.Define(p.word(i)) {
				found = append(found, change{p.set(i+2, p.word(i+4)), p.set(i+4, p.word(i+2))})
			}
		}
	}
	for _, s := range p.steps() {
		if a, b := p.word(s.signs[0]+1), p.word(s.signs[1]+1); a != b && len(p.steps()) > 1 {
			found = append(found, p.swap(s.statements, a, b))
		}
	}
	for _, c := range p.cells() {
		row, col := p.word(c.row.first), p.word(c.col.first)
		if p.ColKeys[row] && p.RowKeys[col] || row == p.Input(roles.InputC) {
			found = append(found, change{p.replace(c.row, p.text(c.col)), p.replace(c.col, p.text(c.row))})
		}
	}
	return found
}

// evenOut puts a name's twin for each use of it, in statements that have the name twice more than the twin.
func (p *program) evenOut(in statements, name, twin string) []change {
	var uses, twins []int
	for _, s := range in {
		uses, twins = append(uses, s.Find(name)...), append(twins, s.Find(twin)...)
	}
	if len(uses) < len(twins)+2 || !p.sees(in[len(in)-1], twin) {
		return nil
	}
	return mapped(uses, func(i int) change { return change{p.set(i, twin)} })
}

// otherGrid puts one grid for another at one use.
func otherGrid(p *program) (found []change) {
	isOfFlags := func(grid string) bool {
		return p.Declares && slices.ContainsFunc(p.All, func(s statement) bool { return s.Has("boolean") && slices.Contains(s.Names(), grid) && s.Has("[") })
	}
	for _, c := range p.cells() {
		grid, s := p.word(c.grid), p.statementAt(c.grid)
		for _, other := range slices.Sorted(maps.Keys(p.Grids)) {
			if !roles.IsReading(s) && !s.Has(other) && p.sees(s, other) && isOfFlags(grid) == isOfFlags(other) {
				found = append(found, change{p.set(c.grid, other)})
			}
		}
	}
	return found
}

// sharedRows makes each row anew.
func sharedRows(p *program) []change {
	var c change
	for _, i := range p.find("= [ [") {
		outer := p.At(i + 1).Partner
		if s := p.statementAt(i); p.Indented && p.Match(outer, "] *") && outer+2 < s.End {
			count := span{outer + 2, s.End}
			if p.At(count.first).Partner == count.end-1 {
				count = span{count.first + 1, count.end - 1}
			}
			c = append(c, p.replace(span{outer, s.End}, " for _ in range("+p.text(count)+")]"))
		}
	}
	for _, i := range slices.Concat(p.find("fill ( Array"), p.find("fill ( new Array")) {
		c = append(c, insert(p.At(i+1).End, ").map(() => "))
	}
	return []change{c}
}

// arraySize raises each fixed side that is too small. A program that counts from 1 gets a margin all round.
func arraySize(p *program) []change {
	need := room.MaxSize
	if n := p.Input(roles.InputN); n != "" && p.Has("<= "+n) {
		need += 2
	}
	var c change
	for _, i := range p.find("NUMBER") {
		if side, _ := strconv.Atoi(p.word(i)); 10 <= side && side < need && p.isSide(i) {
			c = append(c, p.set(i, strconv.Itoa(need)))
		}
	}
	return []change{c}
}

// isSide reports whether a number is the side of a grid, or a constant that stands for one.
func (p *program) isSide(i int) bool {
	switch s := p.statementAt(i); {
	case p.Match(i-2, "define NAME"):
		return p.Has("[ " + p.word(i-1))
	case p.Match(i-2, "NAME =") && s.Has("const|final"):
		return p.Has("[ " + p.word(i-2))
	default:
		return p.Grids.HoldAny(s.Names()) && (p.Match(i-1, "[ NUMBER ]") || p.Match(i-2, "] *") || p.Match(i-2, "range|Array ( NUMBER )"))
	}
}
