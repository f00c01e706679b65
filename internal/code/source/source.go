// Package source reads a program as tokens. It is no parser: with comments gone
// and brackets matched, short patterns of tokens find all that we look for.
//
// A single token is tested against plain words, as by [File.Is]. A run of them is tested against a
// [Pattern]. A name from a source is only ever a plain word, so it cannot be taken for part of a pattern.
package source

import (
	"slices"
	"strings"
)

// A Kind is a sort of token.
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
	Text       string // of a string, what is between the quotes; of a macro that writes a loop, "for"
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

	macroCounters map[int]int // the token of the counter of each loop that a macro writes, by the macro's
}

// A Mention is a name on a line.
type Mention struct {
	Name string
	Line int
}

// Read returns the tokens of a text. It cannot fail, whatever the text.
func (s Syntax) Read(text string) *File {
	lexer := s.lexer()
	kinds := append(slices.Repeat([]Kind{String}, lexer.NumSubexp()-3), Name, Number, Symbol) // of each group

	f := &File{Syntax: s, Text: text}
	line, counted, open := 1, 0, -1
	for _, match := range lexer.FindAllStringSubmatchIndex(text, -1) {
		group := slices.IndexFunc(match[2:], func(offset int) bool { return offset >= 0 })
		if group < 0 {
			continue // a comment
		}
		start, end := match[2+group], match[3+group]
		line, counted = line+strings.Count(text[counted:start], "\n"), start
		i := len(f.Tokens)
		f.Tokens = append(f.Tokens, Token{kinds[group/2], text[start:end], start, end, line, open, -1})
		if f.Is(i, "(", "[", "{") {
			open = i
		} else if f.Is(i, ")", "]", "}") && open >= 0 {
			f.Tokens[i].Partner, f.Tokens[open].Partner = open, i
			open = f.Tokens[open].Within
			f.Tokens[i].Within = open
		}
	}
	if s == C {
		f.readLoopMacros()
	}
	return f
}

// At returns a token or, beyond either end, one of no kind.
func (f *File) At(i int) Token {
	if i < 0 || i >= len(f.Tokens) {
		return Token{Within: -1, Partner: -1}
	}
	return f.Tokens[i]
}

// Word returns the text of a token.
func (f *File) Word(i int) string { return f.At(i).Text }

// Is reports whether a token is one of some words. A string is no word, whatever it holds.
func (f *File) Is(i int, words ...string) bool {
	return 0 <= i && i < len(f.Tokens) && f.Tokens[i].Kind != String && slices.Contains(words, f.Tokens[i].Text)
}

// IsName reports whether a token is a name or a keyword.
func (f *File) IsName(i int) bool { return f.At(i).Kind == Name }

// IsKeyword reports whether a token is a word, of any language, that may stand before an expression.
func (f *File) IsKeyword(i int) bool {
	return f.Is(i, "and", "assert", "case", "do", "else", "for", "if", "in", "is", "let", "mut",
		"not", "of", "or", "return", "throw", "typeof", "var", "while", "yield")
}

// IsPlainName reports whether a token is a name, and none of those.
func (f *File) IsPlainName(i int) bool { return f.IsName(i) && !f.IsKeyword(i) }

// FollowsType reports whether a name comes straight after its type, and so is being declared.
func (f *File) FollowsType(i int) bool { return f.DeclaresLikeC() && f.IsPlainName(i-1) }

// Has reports whether any token is one of some words.
func (f *File) Has(words ...string) bool { return f.Whole().Has(words...) }

// Holds reports whether a pattern fits anywhere.
func (f *File) Holds(p Pattern) bool { return f.Whole().Holds(p) }

// Find returns each match of a pattern.
func (f *File) Find(p Pattern) []Match { return f.Whole().Find(p) }

// HasNameWith reports whether any name holds one of the parts, in any letter case.
func (f *File) HasNameWith(parts ...string) bool {
	return slices.ContainsFunc(f.Tokens, func(t Token) bool { return t.NameHolds(parts...) })
}

// NameHolds reports whether the token is a name with one of the parts in it, in any letter case.
func (t Token) NameHolds(parts ...string) bool {
	isPart := func(part string) bool { return strings.Contains(strings.ToLower(t.Text), part) }
	return t.Kind == Name && slices.ContainsFunc(parts, isPart)
}

// Dotted returns the name at i with any that follow it after dots, and the index after them.
func (f *File) Dotted(i int) (name string, end int) {
	for name, end = f.Word(i), i+1; f.Is(end, ".") && f.IsName(end+1); end += 2 {
		name += "." + f.Word(end+1)
	}
	return name, end
}

// AfterSubscripts returns the first token from i on that is not in square brackets.
func (f *File) AfterSubscripts(i int) int {
	for f.Is(i, "[") && f.At(i).Partner > 0 {
		i = f.At(i).Partner + 1
	}
	return i
}
