// Package roles tells what the names and statements of a solution stand for: the numbers of the
// input, the grids, the tables of steps, the moves and the prints. It goes by rules of thumb.
package roles

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// A Program is a source, with what its names stand for.
type Program struct {
	*source.File
	All  source.Statements
	Live source.Statements // those outside the functions that nothing calls

	Tables, Grids    Names
	RowKeys, ColKeys Names // the first and the second subscripts of a grid
	Places, Headings Names

	TestCount *source.Statement // that reads how many rooms follow, or nil

	inputs []string // N, M, r, c and d, as far as they are read into names of their own
	dead   Names    // the functions that nothing calls
}

// Names is a set of them.
type Names map[string]bool

// Add puts names in the set.
func (n Names) Add(all ...string) {
	for _, name := range all {
		n[name] = true
	}
}

// HoldAny reports whether any of the names is in the set.
func (n Names) HoldAny(all []string) bool {
	return slices.ContainsFunc(all, func(name string) bool { return n[name] })
}

var (
	moduloFour = source.MustCompile("% 4")
	sumOfNames = source.MustCompile("from:NAME +|- by:NAME")
)

// Read returns the roles in a source.
func Read(f *source.File) *Program {
	p := &Program{
		File: f, All: f.Statements(),
		Tables: Names{}, Grids: Names{}, RowKeys: Names{}, ColKeys: Names{}, Places: Names{}, Headings: Names{},
	}
	p.dead = p.uncalledFunctions()
	p.Live = p.All.Where(func(s *source.Statement) bool { return !p.IsDead(s) })
	p.TestCount = p.findTestCount()
	for _, s := range p.All {
		if s != p.TestCount {
			p.inputs = append(p.inputs, p.numbersRead(s)...)
		}
		if p.TableValues(s) != nil {
			p.Tables.Add(s.Targets()...)
		}
	}
	for _, s := range p.All {
		p.noteSubscripts(s)
		if slices.ContainsFunc(s.Find(moduloFour), p.standsAlone) {
			p.Headings.Add(s.Targets()...)
		}
	}
	p.Places.Add(p.Input(InputR), p.Input(InputC))
	p.Headings.Add(p.Input(InputD))
	// The robot's own row and column may be used only to compute those of its neighbours.
	for _, s := range p.All.Where(func(s *source.Statement) bool { return p.Places.HoldAny(s.Targets()) }) {
		for _, sum := range s.Find(sumOfNames) {
			if p.Tables[sum.Get("by")] {
				p.Places.Add(sum.Get("from"))
			}
		}
	}
	return p
}

// uncalledFunctions returns those, other than main, that nothing outside them names.
func (p *Program) uncalledFunctions() Names {
	found := Names{}
	for _, header := range p.All {
		name := header.Defines()
		namesIt := func(s *source.Statement) bool { return s.Has(name) && s.Function() != name && s.Defines() != name }
		if name != "" && name != "main" && !p.All.Any(namesIt) {
			found.Add(name)
		}
	}
	return found
}

// IsDead reports whether a statement is in a function that nothing else calls.
func (p *Program) IsDead(s *source.Statement) bool { return p.dead[s.Function()] }

// TableValues returns the numbers of a statement that names a list of four or more steps or headings.
func (p *Program) TableValues(s *source.Statement) (values []string) {
	for _, i := range s.Each("0", "1", "2", "3") {
		if p.Is(i-1, "-") {
			values = append(values, "-"+p.Word(i))
		} else if p.Is(i-1, ",", ":") || p.Is(i+1, ",", ":") {
			values = append(values, p.Word(i))
		}
	}
	if len(values) < 4 || s.Targets() == nil || !s.Has("(", "[", "{") {
		return nil
	}
	return values
}

var (
	subscript    = source.MustCompile("table:NAME key:[...]")
	twoSubscript = source.MustCompile("grid:NAME row:[...] col:[...]")
	halfOfAPair  = source.MustCompile("pair:NAME [ half:0|1 ]")
)

func (p *Program) noteSubscripts(s *source.Statement) {
	for _, m := range s.Find(subscript) {
		if p.Tables[m.Get("table")] {
			p.Headings.Add(p.keyNames(m.Part("key"))...)
		}
	}
	for _, m := range s.Find(twoSubscript) {
		isMade := p.Is(m.First-1, "new") || p.IsDeclared(s, m.First)
		if p.Tables[m.Get("grid")] || m.Part("row").Len() == 0 || isMade {
			continue
		}
		rows, cols := p.keyNames(m.Part("row")), p.keyNames(m.Part("col"))
		p.Grids.Add(m.Get("grid"))
		p.RowKeys.Add(rows...)
		p.ColKeys.Add(cols...)
		if !IsReading(s) {
			p.Places.Add(slices.Concat(rows, cols)...)
		}
	}
}

// standsAlone reports whether a match is in no subscript, and in no call.
func (p *Program) standsAlone(m source.Match) bool {
	for open := p.At(m.First).Within; open >= 0; open = p.At(open).Within {
		if p.Is(open, "[") || p.IsPlainName(open-1) {
			return false
		}
	}
	return true
}

// IsDeclared reports whether a name in a statement follows a type, or comes later in the list of one that does.
func (p *Program) IsDeclared(s *source.Statement, name int) bool {
	isListed := p.Is(name-1, ",") && p.At(name).Within == p.At(s.First).Within
	for i := s.First; isListed && i < name; i++ {
		if p.FollowsType(i) {
			return true
		}
	}
	return p.FollowsType(name)
}

// keyNames returns the names of numbers and of pairs in a subscript, and not those of tables or in theirs.
func (p *Program) keyNames(key source.Span) (found []string) {
	for i := key.First; i < key.End; i++ {
		isNumber := p.IsName(i) && !p.Is(i+1, "[", ".", "(")
		isPair := p.Fits(i, halfOfAPair) && !p.Tables[p.Word(i)]
		if p.Is(i, "[") {
			i = max(i, p.At(i).Partner)
		} else if isNumber || isPair {
			found = append(found, p.Word(i))
		}
	}
	return found
}
