// Package roles tells what the names and statements of a solution stand for: the numbers of the
// input, the grids, the tables of steps, the moves and the prints. It goes by rules of thumb.
package roles

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/source"
)

// A Program is a source, with what its names stand for.
type Program struct {
	*source.File
	All source.Statements

	Tables, Grids    Names
	RowKeys, ColKeys Names // the first and the second subscripts of a grid
	Places, Headings Names

	inputs []string // N, M, r, c and d, as far as they are read into names of their own
}

// The numbers of the input, in order.
const (
	InputN = iota
	InputM
	InputR
	InputC
	InputD
)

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

// Patterns for the words with which each language takes in text, and makes numbers of it.
const (
	readingWords = "input|stdin|cin|scanf|scanf_s|Scan|Fscan|read|readline|readLine|readln|nextInt|nextLine|nextToken|split|parseInt|charAt|getNumericValue"
	NumberWords  = "int|cin|scanf|scanf_s|Scan|Fscan|nextInt|parseInt|valueOf|Number|toInt"
)

// IsReading reports whether a statement takes in text, or splits it.
func IsReading(s *source.Statement) bool { return s.Has(readingWords) }

// Read returns the roles in a source.
func Read(f *source.File) *Program {
	p := &Program{File: f, All: f.Statements(), Tables: Names{}, Grids: Names{}, RowKeys: Names{}, ColKeys: Names{}, Places: Names{}, Headings: Names{}}
	for _, s := range p.All {
		for _, name := range s.Targets() {
			if IsReading(s) && s.Has(NumberWords) && !f.Has(name+" [") && !s.Has(name+" = NUMBER") && len(p.inputs) <= InputD {
				p.inputs = append(p.inputs, name)
			}
		}
		if p.TableValues(s) != nil {
			p.Tables.Add(s.Targets()...)
		}
	}
	for _, s := range p.All {
		p.noteSubscripts(s)
		if s.Has("% 4") {
			p.Headings.Add(s.Targets()...)
		}
	}
	p.Places.Add(p.Input(InputR), p.Input(InputC))
	p.Headings.Add(p.Input(InputD))
	// The robot's own row and column may be used only to compute those of its neighbours.
	for _, s := range p.All.Where(func(s *source.Statement) bool { return p.Places.HoldAny(s.Targets()) }) {
		for _, i := range s.Find("NAME +|- NAME") {
			if p.Tables[f.At(i+2).Text] {
				p.Places.Add(f.At(i).Text)
			}
		}
	}
	return p
}

// Input returns the name of a number of the input, or nothing.
func (p *Program) Input(i int) string {
	if i < len(p.inputs) {
		return p.inputs[i]
	}
	return ""
}

// Mentions reports whether a statement has the name of a number of the input.
func (p *Program) Mentions(s *source.Statement, input int) bool {
	return slices.Contains(s.Names(), p.Input(input))
}

// TableValues returns the numbers of a statement that names a list of four or more steps or headings.
func (p *Program) TableValues(s *source.Statement) (values []string) {
	for _, i := range s.Find("0|1|2|3") {
		if p.Match(i-1, "-") {
			values = append(values, "-"+p.At(i).Text)
		} else if p.Match(i-1, ",|:") || p.Match(i+1, ",|:") {
			values = append(values, p.At(i).Text)
		}
	}
	if len(values) < 4 || s.Targets() == nil || !s.Has("(|[|{") {
		return nil
	}
	return values
}

func (p *Program) noteSubscripts(s *source.Statement) {
	for _, i := range s.Find("NAME [") {
		name, closer := p.At(i).Text, p.At(i+1).Partner
		if p.Tables[name] {
			p.Headings.Add(p.keyNames(i + 1)...)
		} else if p.Match(closer, "] [") && !p.Match(i-1, "new") && !(p.Declares && p.Match(i-1, "NAME") && !p.Match(i-1, source.Keywords)) {
			rows, cols := p.keyNames(i+1), p.keyNames(closer+1)
			p.Grids.Add(name)
			p.RowKeys.Add(rows...)
			p.ColKeys.Add(cols...)
			if !IsReading(s) {
				p.Places.Add(slices.Concat(rows, cols)...)
			}
		}
	}
}

// keyNames returns the names of numbers and of pairs in a subscript, and not those of tables or in theirs.
func (p *Program) keyNames(open int) (found []string) {
	for i := open + 1; i < p.At(open).Partner; i++ {
		if p.Match(i, "[") {
			i = max(i, p.At(i).Partner)
		} else if p.Match(i, "NAME") && !p.Match(i+1, "[|.|(") || p.Match(i, "NAME [ 0|1 ]") && !p.Tables[p.At(i).Text] {
			found = append(found, p.At(i).Text)
		}
	}
	return found
}
