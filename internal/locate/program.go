package locate

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/source"
)

// A program is a source, with what its names stand for.
type program struct {
	*source.File
	all statements

	inputs           []string // N, M, r, c and d, as far as they are read into names of their own
	tables, grids    names
	rowKeys, colKeys names // the first and the second subscripts of a grid
	places, headings names
}

// The numbers of the input, in order.
const (
	inputN = iota
	inputM
	inputR
	inputC
	inputD
)

type names map[string]bool

func (n names) add(all ...string) {
	for _, name := range all {
		n[name] = true
	}
}

func (n names) holdAny(all []string) bool {
	return slices.ContainsFunc(all, func(name string) bool { return n[name] })
}

// Patterns for the words with which each language takes in text, and makes numbers of it.
const (
	readingWords = "input|stdin|cin|scanf|scanf_s|Scan|Fscan|read|readline|readLine|readln|nextInt|nextLine|nextToken|split|parseInt|charAt|getNumericValue"
	numberWords  = "int|cin|scanf|scanf_s|Scan|Fscan|nextInt|parseInt|valueOf|Number|toInt"
)

func isReading(s *source.Statement) bool { return s.Has(readingWords) }

func read(f *source.File) *program {
	p := &program{File: f, all: f.Statements(), tables: names{}, grids: names{}, rowKeys: names{}, colKeys: names{}, places: names{}, headings: names{}}
	for _, s := range p.all {
		for _, name := range s.Targets() {
			if isReading(s) && s.Has(numberWords) && !f.Has(name+" [") && !s.Has(name+" = NUMBER") && len(p.inputs) <= inputD {
				p.inputs = append(p.inputs, name)
			}
		}
		if p.tableValues(s) != nil {
			p.tables.add(s.Targets()...)
		}
	}
	for _, s := range p.all {
		p.noteSubscripts(s)
		if s.Has("% 4") {
			p.headings.add(s.Targets()...)
		}
	}
	p.places.add(p.input(inputR), p.input(inputC))
	p.headings.add(p.input(inputD))
	// The robot's own row and column may be used only to compute those of its neighbours.
	for _, s := range p.all.where(func(s *source.Statement) bool { return p.places.holdAny(s.Targets()) }) {
		for _, i := range s.Find("NAME +|- NAME") {
			if p.tables[f.At(i+2).Text] {
				p.places.add(f.At(i).Text)
			}
		}
	}
	return p
}

// input returns the name of a number of the input, or nothing.
func (p *program) input(i int) string {
	if i < len(p.inputs) {
		return p.inputs[i]
	}
	return ""
}

// mentions reports whether a statement has the name of a number of the input.
func (p *program) mentions(s *source.Statement, input int) bool {
	return slices.Contains(s.Names(), p.input(input))
}

// restOf returns the statements of a block from one of them on.
func (p *program) restOf(header, from *source.Statement) statements {
	return p.all.where(func(s *source.Statement) bool { return s.First >= from.First && isWithin(s, header) })
}

// tableValues returns the numbers of a statement that names a list of four or more steps or headings.
func (p *program) tableValues(s *source.Statement) (values []string) {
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

func (p *program) noteSubscripts(s *source.Statement) {
	for _, i := range s.Find("NAME [") {
		name, closer := p.At(i).Text, p.At(i+1).Partner
		if p.tables[name] {
			p.headings.add(p.keyNames(i + 1)...)
		} else if p.Match(closer, "] [") && !p.Match(i-1, "new") && !(p.Declares && p.Match(i-1, "NAME") && !p.Match(i-1, source.Keywords)) {
			rows, cols := p.keyNames(i+1), p.keyNames(closer+1)
			p.grids.add(name)
			p.rowKeys.add(rows...)
			p.colKeys.add(cols...)
			if !isReading(s) {
				p.places.add(slices.Concat(rows, cols)...)
			}
		}
	}
}

// keyNames returns the names of numbers and of pairs in a subscript, and not those of tables or in theirs.
func (p *program) keyNames(open int) (found []string) {
	for i := open + 1; i < p.At(open).Partner; i++ {
		if p.Match(i, "[") {
			i = max(i, p.At(i).Partner)
		} else if p.Match(i, "NAME") && !p.Match(i+1, "[|.|(") || p.Match(i, "NAME [ 0|1 ]") && !p.tables[p.At(i).Text] {
			found = append(found, p.At(i).Text)
		}
	}
	return found
}

// isDead reports whether a statement is in a function that nothing else calls.
func (p *program) isDead(s *source.Statement) bool {
	name := s.Function()
	return name != "" && name != "main" && !slices.ContainsFunc(p.all, func(other *source.Statement) bool {
		return other.Function() != name && other.Defines() != name && other.Has(name)
	})
}

// ReadingAt reports whether a line reads the input, and which line of the input that is: the
// first, the second, or 3 for the rows. It gives 0 for that if it cannot tell.
func ReadingAt(f *source.File, line int) (inputLine int, reads bool) {
	p := read(f)
	here := p.all.where(func(s *source.Statement) bool { return s.Line == line && isReading(s) && s.Has("(") })
	if len(here) == 0 {
		return 0, false
	}
	taken := func(i int) bool { return slices.Contains(here[0].Targets(), p.input(i)) }
	before := p.all.where(func(s *source.Statement) bool { return s.Line < line && isReading(s) && s.Has(numberWords) })
	switch {
	case taken(inputN) || taken(inputM) || len(before) == 0 && here[0].Function() == "":
		return 1, true
	case taken(inputR) || taken(inputC) || taken(inputD):
		return 2, true
	case here[0].InLoop() || here[0].Has("for"):
		return 3, true
	}
	return 0, true
}
