package roles

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// This file holds the roles of the statements that count and print.

// PrintingWords is a pattern for the words with which each language prints.
const PrintingWords = "print|println|printf|Print|Println|Printf|Fprint|Fprintln|pprint|cout|puts|putchar|log|write"

// Prints returns the statements that can write to standard output.
func (p *Program) Prints() source.Statements {
	return p.All.Where(func(s *source.Statement) bool {
		return s.Has(PrintingWords+" (|<|!") && !s.Has("stderr|err|Stderr") && !s.Is("import|from|#|using") && s.Defines() == "" && !p.IsDead(s) &&
			!p.All.Define(p.At(s.First).Text)
	})
}

// Printed returns the names in a print, apart from its own words, if it prints one value and no text.
func (p *Program) Printed(s *source.Statement) []string {
	hasText := slices.ContainsFunc(s.Find("STRING"), func(i int) bool { return !p.Match(i, `"%d"|"%d\n"|"\n"|""|"{}"`) })
	severalValues := slices.ContainsFunc(s.Find(","), func(i int) bool {
		callee := p.At(i).Within - 1
		return !p.Match(i-1, "STRING") && (p.Match(callee, PrintingWords) || !p.Match(callee, "NAME ("))
	})
	if hasText || severalValues || s.Has("[") || s.Has("( *") {
		return nil
	}
	var found []string
	for _, i := range s.Find("NAME") {
		if !p.Match(i, PrintingWords+"|endl") && !p.Match(i+1, ".|::") {
			found = append(found, p.At(i).Text)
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
	return !s.Is("for") && (s.Has("+= 1") || s.Has("++") || s.Has("= NAME + 1"))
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
		if s.Is("return NAME") && s.End == s.First+2 && found[s.Function()] {
			found.Add(p.At(s.First + 1).Text)
		}
	}
	return found
}
