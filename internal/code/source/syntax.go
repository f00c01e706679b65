package source

import (
	"regexp"
	"sync"
)

// A Syntax is the way in which a language is written.
type Syntax int

// The syntaxes. That of C is also that of C++.
const (
	C Syntax = iota
	Java
	Kotlin
	JavaScript
	Go
	Rust
	Python
)

// IsIndented reports whether blocks are set off by indentation, and not by braces.
func (s Syntax) IsIndented() bool { return s == Python }

// hasBareConditions reports whether, in a language with braces, a condition needs no parentheses.
func (s Syntax) hasBareConditions() bool { return s == Go || s == Rust }

// DeclaresLikeC reports whether a type comes before its name, so that the declaration of an array looks like a subscript.
func (s Syntax) DeclaresLikeC() bool { return s == C || s == Java }

// HasSetsOfPairs reports whether pairs of numbers go into sets as they are.
func (s Syntax) HasSetsOfPairs() bool { return s == Python || s == JavaScript }

// allowsIdleStatements reports whether a statement with no effect is no error.
func (s Syntax) allowsIdleStatements() bool { return s == C || s == JavaScript || s == Python }

// builtIn returns the functions that people call as a statement without defining them.
func (s Syntax) builtIn() []string {
	if s == Python {
		return []string{"exit", "quit", "sys.exit"}
	}
	return nil
}

// Expressions for comments and strings. For a string, one group holds the text between the quotes.
const (
	cComments    = `//.*|(?s:/\*.*?\*/)`
	shortStrings = `"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'`
)

// The lexers are compiled only once they are needed, since that takes longer than to read a program.
var (
	cLexer      = newLexer(cComments + "|" + shortStrings + "|`([^`]*)`")
	pythonLexer = newLexer(`#.*|(?s:"""(.*?)"""|'''(.*?)''')|` + shortStrings)
	// In Rust an apostrophe may start a lifetime, so it quotes only one character.
	rustLexer = newLexer(cComments + `|"((?:[^"\\]|\\(?s:.))*)"|'([^'\\]|\\[^']+|\\')'`)
)

// lexer returns an expression that matches a comment or a token. Its last three groups hold a name, a number and a symbol.
func (s Syntax) lexer() *regexp.Regexp {
	switch s {
	case Python:
		return pythonLexer()
	case Rust:
		return rustLexer()
	}
	return cLexer()
}

// Expressions for the other tokens, which are the same in every language.
const (
	nameExpression   = `([\pL_$][\pL\pM\pN_$]*)`
	numberExpression = `(\d\w*(?:\.\d\w*)?)`
	symbolExpression = `([=!]==|[-+*/%&|^<>=!]=|\+\+|--|&&|\|\||[-=]>|::|\.\.|\S)`
	unquoted         = nameExpression + "|" + numberExpression + "|" + symbolExpression
)

func newLexer(quoted string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(quoted + "|" + unquoted) })
}
