package source

import "strings"

// A Span is the tokens of a file from First to just before End.
type Span struct {
	file       *File
	First, End int
}

// Span returns that of some tokens.
func (f *File) Span(first, end int) Span { return Span{f, first, end} }

// Whole returns the span of all the tokens.
func (f *File) Whole() Span { return f.Span(0, len(f.Tokens)) }

// Inside returns what lies between an opening bracket and its partner.
func (f *File) Inside(open int) Span { return f.Span(open+1, f.At(open).Partner) }

// Len returns how many tokens it has.
func (s Span) Len() int { return max(0, s.End-s.First) }

// Word returns the text of its first token.
func (s Span) Word() string { return s.file.Word(s.First) }

// Is reports whether it starts with one of some words.
func (s Span) Is(words ...string) bool { return s.file.Is(s.First, words...) }

// Has reports whether any of its tokens is one of some words.
func (s Span) Has(words ...string) bool {
	for i := s.First; i < s.End; i++ {
		if s.file.Is(i, words...) {
			return true
		}
	}
	return false
}

// Each returns its tokens that are one of some words.
func (s Span) Each(words ...string) (found []int) {
	for i := s.First; i < s.End; i++ {
		if s.file.Is(i, words...) {
			found = append(found, i)
		}
	}
	return found
}

// OfKind returns its tokens of a kind.
func (s Span) OfKind(k Kind) (found []int) {
	for i := s.First; i < s.End; i++ {
		if s.file.At(i).Kind == k {
			found = append(found, i)
		}
	}
	return found
}

// Names returns its names, as often as they occur.
func (s Span) Names() (names []string) {
	for _, i := range s.OfKind(Name) {
		names = append(names, s.file.Word(i))
	}
	return names
}

// Starts reports whether a pattern fits at its first token.
func (s Span) Starts(p Pattern) bool { return s.file.Fits(s.First, p) }

// Match returns the match of a pattern that fits it from end to end.
func (s Span) Match(p Pattern) (_ Match, ok bool) {
	m, ok := s.file.Match(s.First, p)
	return m, ok && m.End == s.End
}

// Fits reports whether a pattern fits it from end to end.
func (s Span) Fits(p Pattern) bool {
	_, ok := s.Match(p)
	return ok
}

// Find returns each match of a pattern that starts in it. One may end beyond it.
func (s Span) Find(p Pattern) (found []Match) {
	for i := s.First; i < s.End; i++ {
		if m, ok := s.file.Match(i, p); ok {
			found = append(found, m)
		}
	}
	return found
}

// Holds reports whether a match of a pattern starts in it.
func (s Span) Holds(p Pattern) bool {
	for i := s.First; i < s.End; i++ {
		if s.file.Fits(i, p) {
			return true
		}
	}
	return false
}

// Items returns the parts into which it is divided by the commas that are in no further brackets.
func (s Span) Items() (all []Span) {
	first, depth := s.First, s.file.At(s.First).Within
	for _, comma := range s.Each(",") {
		if s.file.At(comma).Within == depth {
			all, first = append(all, s.file.Span(first, comma)), comma+1
		}
	}
	if first < s.End {
		all = append(all, s.file.Span(first, s.End))
	}
	return all
}

// Bytes returns where it lies in the text, with the quotes of a string at either end.
func (s Span) Bytes() (start, end int) {
	first, last := s.file.At(s.First), s.file.At(s.End-1)
	return first.Start - s.file.quotes(first), last.End + s.file.quotes(last)
}

// quotes returns how many stand at each end of a token.
func (f *File) quotes(t Token) int {
	if t.Kind != String {
		return 0
	}
	before := f.Text[:t.Start]
	if f.Syntax == Python && (strings.HasSuffix(before, `"""`) || strings.HasSuffix(before, "'''")) {
		return 3
	}
	return 1
}

// Text returns it as it is written.
func (s Span) Text() string {
	if s.Len() == 0 {
		return ""
	}
	start, end := s.Bytes()
	return s.file.Text[start:end]
}

// Terse returns it with no white space.
func (s Span) Terse() string { return strings.Join(strings.Fields(s.Text()), "") }
