package roles

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// This file holds the roles of the statements that count and print.

// PrintingWords are those with which each language prints.
var PrintingWords = []string{
	"print", "println", "printf", "Print", "Println", "Printf", "Fprint", "Fprintln",
	"pprint", "cout", "puts", "putchar", "log", "write",
}

var (
	printing     = source.MustCompile("word:NAME (|<|!").Where("word", PrintingWords...)
	bareFormat   = source.MustCompile(`"%d"|"%d\n"|"\n"|""|"{}"`)
	unpacking    = source.MustCompile("( *")
	plusOne      = source.MustCompile("+= 1")
	oneMore      = source.MustCompile("= NAME + 1")
	returnsAName = source.MustCompile("return name:NAME")
)

// Prints returns the statements that can write to standard output.
func (p *Program) Prints() source.Statements {
	return p.Live.Where(func(s *source.Statement) bool {
		if !s.Holds(printing) || s.Has("stderr", "err", "Stderr") {
			return false
		}
		return !s.Is("import", "from", "#", "using") && s.Defines() == "" && !p.All.Define(s.Word())
	})
}

// Printed returns the names in a print, apart from its own words, if it prints one value and no text.
func (p *Program) Printed(s *source.Statement) []string {
	hasText := slices.ContainsFunc(s.OfKind(source.String), func(i int) bool { return !p.Fits(i, bareFormat) })
	severalValues := slices.ContainsFunc(s.Each(","), func(i int) bool {
		callee := p.At(i).Within - 1
		isInOtherCall := p.IsName(callee) && p.Is(callee+1, "(") && !p.Is(callee, PrintingWords...)
		return p.At(i-1).Kind != source.String && !isInOtherCall
	})
	if hasText || severalValues || s.Has("[") || s.Holds(unpacking) {
		return nil
	}
	var found []string
	for _, i := range s.OfKind(source.Name) {
		if !p.Is(i, PrintingWords...) && !p.Is(i, "endl") && !p.Is(i+1, ".", "::") {
			found = append(found, p.Word(i))
		}
	}
	return found
}

// Answer returns the names in the print that seems to give the answer: the
// last that prints something which is counted up, or else the last plain one.
func (p *Program) Answer() (found []string) {
	counted := Names{}
	for _, s := range p.All.Where(IsIncrement) {
		counted.Add(s.Targets()...)
	}
	for _, s := range p.Prints() {
		if printed := p.Printed(s); printed != nil && (counted.HoldAny(printed) || !counted.HoldAny(found)) {
			found = printed
		}
	}
	return found
}

// IsIncrement reports whether a statement adds one to something other than the counter of a loop.
func IsIncrement(s *source.Statement) bool {
	return !s.Is("for") && (s.Holds(plusOne) || s.Has("++") || s.Holds(oneMore))
}

// Counters returns the names that may hold the count: the one that is printed, and those that are returned for it.
func (p *Program) Counters() Names {
	found := Names{}
	found.Add(p.Answer()...)
	for _, s := range p.All { // the arguments of the program's own function are not what is printed
		if name := s.Defines(); found[name] {
			found = Names{name: true}
		}
	}
	for _, s := range p.All {
		if m, ok := s.Match(returnsAName); ok && found[s.Function()] {
			found.Add(m.Get("name"))
		}
	}
	return found
}
