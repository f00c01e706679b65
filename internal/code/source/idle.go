package source

import "slices"

// This file finds the statements that only look as if they did something.

// Uncalled returns the statements that are only the name of a function.
func (f *File) Uncalled() (found []Mention) {
	all := f.Statements()
	for _, s := range all.Where((*Statement).mayBeIdle) {
		name, end := f.Dotted(s.First)
		if end == s.End && (slices.Contains(f.builtIn(), name) || all.Define(name)) {
			found = append(found, Mention{name, s.Line})
		}
	}
	return found
}

var (
	withAValue         = MustCompile("==|=== NAME|NUMBER|STRING")
	withANegativeValue = MustCompile("==|=== - NAME|NUMBER")
)

// Comparisons returns the lines of the statements that only compare a variable with a value.
func (f *File) Comparisons() (lines []int) {
	for _, s := range f.Statements().Where((*Statement).mayBeIdle) {
		_, afterName := f.Dotted(s.First)
		rest := f.Span(f.AfterSubscripts(afterName), s.End)
		if rest.Fits(withAValue) || rest.Fits(withANegativeValue) {
			lines = append(lines, s.Line)
		}
	}
	return lines
}

// mayBeIdle reports whether a statement starts a line with a name, in a language that allows it to have no effect.
func (s *Statement) mayBeIdle() bool {
	f, before := s.file, s.First-1
	startsLine := f.At(before).Line < s.Line
	// Where braces mark the blocks, what follows "return" on the next line is still its value.
	isAValue := !f.IsIndented() && f.IsKeyword(before) && !f.Is(before, "else")
	return f.allowsIdleStatements() && f.IsName(s.First) && startsLine && !isAValue
}
