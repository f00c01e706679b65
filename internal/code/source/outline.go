package source

import (
	"slices"
	"strings"
)

// This file cuts a file into statements. They are told apart by rules of thumb, which
// suit the way that people write solutions and may misjudge a rare construct.

// Statements returns them all, in order.
func (f *File) Statements() (all Statements) {
	blocks, headerOf := f.blocks(), map[int]*Statement{}
	var last *Statement
	for i := 0; i < len(f.Tokens); {
		if f.Is(i, ";", "}", ":") || blocks[i] {
			headerOf[i] = last
			i++
			continue
		}
		s := &Statement{Span: f.Span(i, f.statementEnd(i, blocks)), Line: f.At(i).Line, Parent: headerOf[f.At(i).Within]}
		if f.IsIndented() {
			s.Parent = last
			for s.Parent != nil && !s.Parent.indents(s) {
				s.Parent = s.Parent.Parent
			}
		} else if last != nil && last.End == i && f.startsHeader(last.First) {
			s.Parent = last // of a body without braces
		}
		if s.Is("else") {
			s.If = s.findIf(all)
		}
		all, last, i = append(all, s), s, s.End
	}
	return all
}

// startsHeader reports whether a token is a word that starts the header of a block.
func (f *File) startsHeader(i int) bool {
	return f.Is(i, "if", "elif", "else", "while", "for", "do", "switch", "def", "class", "try", "except", "finally", "with")
}

// blocks returns the opening braces that hold statements, and not the values of an array.
func (f *File) blocks() map[int]bool {
	found := map[int]bool{}
	if f.IsIndented() {
		return found
	}
	for _, i := range f.Whole().Each(";", "=", "+=", "-=", "++", "--", "return", "break", "continue", "if") {
		for open := f.At(i).Within; open >= 0; open = f.At(open).Within {
			found[open] = f.Is(open, "{")
		}
	}
	// The body of a function may have none of those signs.
	for _, open := range f.Whole().Each("{") {
		if f.followsSignature(open) {
			found[open] = true
		}
	}
	return found
}

var (
	signature  = MustCompile("NAME|*|>|] function:NAME (...)")
	resultType = MustCompile("-> NAME")
)

// followsSignature reports whether a brace starts the body of a function.
func (f *File) followsSignature(brace int) bool {
	if m, ok := f.Before(brace, signature); ok {
		return !f.IsKeyword(m.At("function"))
	}
	return f.Is(brace-1, "=>") || f.Follows(brace, resultType)
}

var (
	withCondition = MustCompile("NAME (...)")
	shortDeclares = MustCompile(": =") // as Go and Python write it
)

func (f *File) statementEnd(first int, blocks map[int]bool) int {
	if !f.IsIndented() && f.Is(first, "else", "do", "try") {
		return first + 1
	}
	header, inParentheses := f.Match(first, withCondition)
	if inParentheses && f.startsHeader(first) && !f.IsIndented() && !f.hasBareConditions() {
		return header.End
	}
	for i := first + 1; i < len(f.Tokens); i++ {
		if blocks[i] || blocks[f.At(i).Partner] {
			return i
		}
		if f.At(i).Within != f.At(first).Within {
			continue
		}
		isColon := f.Is(i, ":") && !f.Fits(i, shortDeclares)
		endsHeader := isColon && (f.startsHeader(first) || f.Is(first, "case", "default"))
		isLabel := isColon && i == first+1 && f.IsName(first) && !f.IsIndented()
		isTerminator := f.Is(i, ";") && !f.Is(first, "for", "if") // whose header may hold one
		if endsHeader || isLabel || isTerminator || f.startsLine(i) {
			return i
		}
	}
	return len(f.Tokens)
}

// startsLine reports whether a token is on a new line, and does not carry on from the last.
func (f *File) startsLine(i int) bool {
	if f.At(i).Line == f.At(i-1).Line || f.Is(i, ")", "]", "}") || f.Is(i-1, `\`) {
		return false
	}
	afterValue := f.At(i-1).Kind != Symbol || f.Is(i-1, ")", "]", "}", "++", "--")
	return f.IsIndented() || f.endsDirective(i-1) || afterValue && f.At(i).Kind != Symbol
}

// Indent returns the white space that starts the line of a token.
func (f *File) Indent(i int) string {
	line := f.Text[strings.LastIndexByte(f.Text[:f.At(i).Start], '\n')+1:]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

// indents reports whether s is a header with another statement in its block, in an indented language.
func (s *Statement) indents(inner *Statement) bool {
	f := s.file
	return f.startsHeader(s.First) && (s.Line == inner.Line || len(f.Indent(s.First)) < len(f.Indent(inner.First)))
}

func (s *Statement) findIf(before []*Statement) *Statement {
	f := s.file
	for _, b := range slices.Backward(before) {
		isTest, isBeside := b.Is("if", "elif"), b.Parent == s.Parent
		if f.IsIndented() && isBeside && !isTest {
			return nil // it belongs to a loop
		}
		if isTest && f.At(b.First).Within == f.At(s.First).Within && (!f.IsIndented() || isBeside) {
			return b
		}
	}
	return nil
}
