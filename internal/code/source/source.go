// Package source reads a program as tokens. It is no parser: with comments gone
// and brackets matched, short patterns of tokens find all that we look for.
package source

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A Syntax is the little that we need to know of how a language is written.
type Syntax struct {
	// Quoted is a pattern for its comments and strings. For a string, one of the
	// pattern's groups holds the text between the quotes.
	Quoted string

	Indented bool     // blocks are set off by indentation, and not by braces
	Bare     bool     // in a language with braces, a condition needs no parentheses
	Declares bool     // the declaration of an array looks like a subscript
	Sets     bool     // pairs of numbers go into sets as they are
	Loose    bool     // a statement with no effect is no error
	BuiltIn  []string // functions that people call without defining them

	JavaScript bool // it is that language, for which some edits have a form of their own
}

// Parts of [Syntax.Quoted] that many languages share.
const (
	CComments = `//.*|(?s:/\*.*?\*/)`
	Strings   = `"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'`
	CQuoted   = CComments + "|" + Strings + "|`([^`]*)`"
)

// A Kind is a sort of token. Its value stands for any such token in a pattern.
type Kind string

// The kinds.
const (
	Name   Kind = "NAME" // a keyword is one too
	Number Kind = "NUMBER"
	String Kind = "STRING"
	Symbol Kind = "SYMBOL" // an operator, a bracket or any other character
)

// A Token is a word of a program.
type Token struct {
	Kind       Kind
	Text       string // of a string, what is between the quotes, as written
	Start, End int    // of Text, in bytes
	Line       int

	// These are indexes of other tokens, or -1.
	Within  int // the innermost bracket that is open here
	Partner int // of a bracket
}

// A File is the text of a program and its tokens.
type File struct {
	Syntax
	Text   string
	Tokens []Token
}

// Read returns the tokens of a text. It cannot fail, whatever the text.
func (s Syntax) Read(text string) *File {
	pattern := s.tokenPattern()
	kinds := append(slices.Repeat([]Kind{String}, pattern.NumSubexp()-3), Name, Number, Symbol) // of each group

	f := &File{Syntax: s, Text: text}
	line, counted, open := 1, 0, -1
	for _, match := range pattern.FindAllStringSubmatchIndex(text, -1) {
		group := slices.IndexFunc(match[2:], func(offset int) bool { return offset >= 0 })
		if group < 0 {
			continue // a comment
		}
		start, end := match[2+group], match[3+group]
		line, counted = line+strings.Count(text[counted:start], "\n"), start
		i := len(f.Tokens)
		f.Tokens = append(f.Tokens, Token{kinds[group/2], text[start:end], start, end, line, open, -1})
		if f.Match(i, "(|[|{") {
			open = i
		} else if f.Match(i, ")|]|}") && open >= 0 {
			f.Tokens[i].Partner, f.Tokens[open].Partner = open, i
			open = f.Tokens[open].Within
			f.Tokens[i].Within = open
		}
	}
	return f
}

// tokenPatterns holds that of each [Syntax.Quoted], since to compile one takes longer than to read a program.
var tokenPatterns sync.Map

// tokenPattern matches a comment, a string, a name, a number or a symbol.
func (s Syntax) tokenPattern() *regexp.Regexp {
	if pattern, ok := tokenPatterns.Load(s.Quoted); ok {
		return pattern.(*regexp.Regexp)
	}
	const (
		name   = `([\pL_$][\pL\pM\pN_$]*)`
		number = `(\d\w*(?:\.\d\w*)?)`
		symbol = `([=!]==|[-+*/%&|^<>=!]=|\+\+|--|&&|\|\||[-=]>|::|\.\.|\S)`
	)
	pattern := regexp.MustCompile(s.Quoted + "|" + name + "|" + number + "|" + symbol)
	tokenPatterns.Store(s.Quoted, pattern)
	return pattern
}

// At returns a token or, beyond either end, one of no kind.
func (f *File) At(i int) Token {
	if i < 0 || i >= len(f.Tokens) {
		return Token{Within: -1, Partner: -1}
	}
	return f.Tokens[i]
}

// Match reports whether the tokens from i on fit a pattern, which has a word for
// each: its text, a string in double quotes, a [Kind], or several with | between.
func (f *File) Match(i int, pattern string) bool {
	for word := range strings.FieldsSeq(pattern) {
		if !f.At(i).fits(word) {
			return false
		}
		i++
	}
	return true
}

func (t Token) fits(word string) bool {
	text := t.Text
	if t.Kind == String {
		text = `"` + text + `"`
	}
	if word[0] == '|' { // an operator, and no choice
		return word == text
	}
	for choice := range strings.SplitSeq(word, "|") {
		if choice == text || choice == string(t.Kind) {
			return true
		}
	}
	return false
}

// Find returns the index of each token at which a pattern starts.
func (f *File) Find(pattern string) (found []int) {
	for i := range f.Tokens {
		if f.Match(i, pattern) {
			found = append(found, i)
		}
	}
	return found
}

// Has reports whether a pattern fits anywhere.
func (f *File) Has(pattern string) bool { return f.Find(pattern) != nil }

// HasNameWith reports whether any name holds one of the parts, in any letter case.
func (f *File) HasNameWith(parts ...string) bool {
	return slices.ContainsFunc(f.Tokens, func(t Token) bool { return t.NameHolds(parts...) })
}

// NameHolds reports whether the token is a name with one of the parts in it, in any letter case.
func (t Token) NameHolds(parts ...string) bool {
	return t.Kind == Name && slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(strings.ToLower(t.Text), part) })
}

// Dotted returns the name at i with any that follow it after dots, and the index after them.
func (f *File) Dotted(i int) (name string, end int) {
	for name, end = f.At(i).Text, i+1; f.Match(end, ". NAME"); end += 2 {
		name += "." + f.At(end+1).Text
	}
	return name, end
}

// An Edit puts a text in the place of some bytes of a file.
type Edit struct {
	Start, End int
	Text       string
}

// Edited returns the file's text after some edits.
func (f *File) Edited(edits ...Edit) string { return Edited(f.Text, edits...) }

// Edited returns a text after some edits, which must not overlap.
func Edited(text string, edits ...Edit) string {
	var b strings.Builder
	done := 0
	for _, e := range slices.SortedStableFunc(slices.Values(edits), func(a, b Edit) int { return cmp.Or(a.Start-b.Start, a.End-b.End) }) {
		b.WriteString(text[done:e.Start] + e.Text)
		done = e.End
	}
	return b.String() + text[done:]
}
