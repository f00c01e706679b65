package source

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A Pattern describes a run of tokens. It is written as parts with spaces between them:
//
//	while  +=  0   that token
//	"r"            a string with that text, in any quotes
//	NAME           any token of that [Kind]
//	if|elif        any one of those
//	(...)  [...]   a bracket, its partner and all between them
//	size:NUMBER    the same part, under a label by which a [Match] gives it. Of brackets, that is what lies between them.
//
// The zero Pattern fits nowhere.
type Pattern struct{ parts []part }

// A part fits one token, or a pair of brackets.
type part struct {
	label string

	words, strings []string
	kinds          []Kind
	isGroup        bool // its word is an opening bracket, and it runs to the partner
}

// MustCompile returns the pattern that a constant describes. It panics at one that could never fit.
func MustCompile(text string) Pattern {
	p, err := compile(text)
	if err != nil {
		panic(fmt.Sprintf("source: pattern %q: %v", text, err))
	}
	return p
}

var (
	labelled  = regexp.MustCompile(`^([a-z]+):(.+)$`)
	oneToken  = regexp.MustCompile(`^(?:` + unquoted + `)$`)
	likeAKind = regexp.MustCompile(`^[A-Z]{2,}$`)
)

func compile(text string) (p Pattern, err error) {
	for written := range strings.FieldsSeq(text) {
		next, err := compilePart(written)
		if err != nil {
			return Pattern{}, err
		}
		if next.label != "" && p.index(next.label) >= 0 {
			return Pattern{}, fmt.Errorf("two parts have the label %s", next.label)
		}
		p.parts = append(p.parts, next)
	}
	if p.parts == nil {
		return Pattern{}, errors.New("it is empty")
	}
	return p, nil
}

func compilePart(written string) (p part, err error) {
	if m := labelled.FindStringSubmatch(written); m != nil {
		p.label, written = m[1], m[2]
	}
	switch written {
	case "(...)", "[...]":
		p.words, p.isGroup = []string{written[:1]}, true
		return p, nil
	case "|", "||", "|=":
		p.words = []string{written}
		return p, nil
	}
	for choice := range strings.SplitSeq(written, "|") {
		switch {
		case slices.Contains([]Kind{Name, Number, String, Symbol}, Kind(choice)):
			p.kinds = append(p.kinds, Kind(choice))
		case len(choice) >= 2 && strings.HasPrefix(choice, `"`) && strings.HasSuffix(choice, `"`):
			p.strings = append(p.strings, choice[1:len(choice)-1])
		case likeAKind.MatchString(choice):
			return part{}, fmt.Errorf("%s is no kind of token", choice)
		case oneToken.MatchString(choice):
			p.words = append(p.words, choice)
		default:
			return part{}, fmt.Errorf("%q is not one token", choice)
		}
	}
	return p, nil
}

func (p Pattern) index(label string) int {
	return slices.IndexFunc(p.parts, func(one part) bool { return one.label == label })
}

func (p Pattern) mustIndex(label string) int {
	i := p.index(label)
	if i < 0 {
		panic("source: the pattern has no label " + label)
	}
	return i
}

// Where returns a pattern in which the part with a label fits only the given words, such as a program's own names.
func (p Pattern) Where(label string, words ...string) Pattern {
	parts := slices.Clone(p.parts)
	parts[p.mustIndex(label)] = part{label: label, words: words}
	return Pattern{parts}
}

// after returns the index that follows the part if it fits at token i, and otherwise -1.
func (p *part) after(f *File, i int) int {
	if i < 0 || i >= len(f.Tokens) {
		return -1
	}
	t, texts := &f.Tokens[i], p.words
	if t.Kind == String {
		texts = p.strings
	}
	switch {
	case !slices.Contains(texts, t.Text) && !slices.Contains(p.kinds, t.Kind):
		return -1
	case !p.isGroup:
		return i + 1
	case t.Partner < 0:
		return -1
	}
	return t.Partner + 1
}

// A Match is the tokens that a pattern fits.
type Match struct {
	Span
	pattern Pattern
}

// Match returns that of a pattern which starts at token i.
func (f *File) Match(i int, p Pattern) (_ Match, ok bool) {
	end := i
	for n := range p.parts {
		end = p.parts[n].after(f, end)
		if end < 0 {
			return Match{}, false
		}
	}
	return Match{f.Span(i, end), p}, end > i
}

// Fits reports whether a pattern starts at token i.
func (f *File) Fits(i int, p Pattern) bool {
	_, ok := f.Match(i, p)
	return ok
}

// Before returns the match of a pattern that ends just before token i.
func (f *File) Before(i int, p Pattern) (_ Match, ok bool) {
	first := i
	for _, one := range slices.Backward(p.parts) {
		first--
		if one.isGroup {
			first = f.At(first).Partner
		}
	}
	return f.Span(first, i).Match(p)
}

// Follows reports whether a pattern ends just before token i.
func (f *File) Follows(i int, p Pattern) bool {
	_, ok := f.Before(i, p)
	return ok
}

// Part returns the tokens that have a label.
func (m Match) Part(label string) Span {
	n, i := m.pattern.mustIndex(label), m.First
	for _, earlier := range m.pattern.parts[:n] {
		i = earlier.after(m.file, i)
	}
	if m.pattern.parts[n].isGroup {
		return m.file.Inside(i)
	}
	return m.file.Span(i, i+1)
}

// At returns the token that has a label.
func (m Match) At(label string) int { return m.Part(label).First }

// Get returns the text of that token.
func (m Match) Get(label string) string { return m.Part(label).Word() }
