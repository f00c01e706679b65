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
	All source.Statements

	Tables, Grids    Names
	RowKeys, ColKeys Names // the first and the second subscripts of a grid
	Places, Headings Names

	TestCount *source.Statement // that reads how many rooms follow, or nil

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

// numbersRead returns the names of their own into which a statement reads numbers.
func (p *Program) numbersRead(s *source.Statement) []string {
	return slices.DeleteFunc(s.Targets(), func(name string) bool {
		return !IsReading(s) || !s.Has(NumberWords) || p.Has(name+" [") || s.Has(name+" = NUMBER")
	})
}

// findTestCount returns a statement that reads one number, if the rest of the input is read in a loop over that.
func (p *Program) findTestCount() *source.Statement {
	reads := p.All.Where(func(s *source.Statement) bool { return len(p.numbersRead(s)) > 0 })
	for _, s := range reads {
		count := p.numbersRead(s)
		for _, loop := range p.All.Where(func(loop *source.Statement) bool {
			return loop.Is("for|while") && loop.Parent == s.Parent && loop.First >= s.First
		}) {
			elsewhere := reads.Where(func(other *source.Statement) bool { return other.Function() == s.Function() && !other.IsWithin(loop) })
			if len(count) == 1 && loop.Has(count[0]) && len(reads) > 1 && slices.Equal(elsewhere, source.Statements{s}) && !s.InLoop() {
				return s
			}
		}
	}
	return nil
}

// Reading returns the statements that read a number of the input.
func (p *Program) Reading(input int) source.Statements {
	return p.All.Where(func(s *source.Statement) bool { return IsReading(s) && slices.Contains(s.Targets(), p.Input(input)) })
}

// BeforeTheWalk returns the statements, outside any loop, that follow the reading of a number in the same function.
func (p *Program) BeforeTheWalk(input int) (found source.Statements) {
	for _, reads := range p.Reading(input) {
		found = p.All.Where(func(s *source.Statement) bool {
			return s.First > reads.First && !s.InLoop() && s.Function() == reads.Function() && s.Defines() == "" && !IsReading(s)
		})
	}
	return found
}

// Input returns the name of a number of the input, or nothing.
func (p *Program) Input(i int) string {
	if i < len(p.inputs) && i <= InputD {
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
		} else if p.Match(closer, "] [") && closer > i+2 && !p.Match(i-1, "new") && !(p.Declares && p.Match(i-1, "NAME") && !p.Match(i-1, source.Keywords)) {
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
