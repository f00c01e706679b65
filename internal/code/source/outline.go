package source

import (
	"slices"
	"strings"
)

// A Statement is a simple statement, or the header of a block. They are told apart by rules of
// thumb, which suit the way that people write solutions and may misjudge a rare construct.
type Statement struct {
	file       *File
	First, End int // its tokens
	Line       int
	Parent     *Statement // the header of the block that holds it, or nil
	If         *Statement // of an else: the test that it belongs to, or nil
}

// Statements is a list of them.
type Statements []*Statement

// Where returns those of which something holds.
func (all Statements) Where(holds func(*Statement) bool) Statements {
	return slices.DeleteFunc(slices.Clone(all), func(s *Statement) bool { return !holds(s) })
}

// headers is a pattern for the words that start one.
const headers = "if|elif|else|while|for|do|switch|def|class|try|except|finally|with"

// Statements returns them all, in order.
func (f *File) Statements() (all Statements) {
	blocks, headerOf := f.blocks(), map[int]*Statement{}
	var last *Statement
	for i := 0; i < len(f.Tokens); {
		if f.Match(i, ";|}|:") || blocks[i] {
			headerOf[i] = last
			i++
			continue
		}
		s := &Statement{file: f, First: i, End: f.statementEnd(i, blocks), Line: f.At(i).Line, Parent: headerOf[f.At(i).Within]}
		if f.Indented {
			for s.Parent = last; s.Parent != nil && !s.Parent.indents(s); {
				s.Parent = s.Parent.Parent
			}
		} else if last != nil && last.End == i && last.Is(headers) {
			s.Parent = last // of a body without braces
		}
		if s.Is("else") {
			s.If = s.findIf(all)
		}
		all, last, i = append(all, s), s, s.End
	}
	return all
}

// blocks returns the opening braces that hold statements, and not the values of an array.
func (f *File) blocks() map[int]bool {
	found := map[int]bool{}
	if f.Indented {
		return found
	}
	for _, i := range f.Find(";|=|+=|-=|++|--|return|break|continue|if") {
		for open := f.At(i).Within; open >= 0; open = f.At(open).Within {
			found[open] = f.Match(open, "{")
		}
	}
	// The body of a function may have none of those signs.
	for _, open := range f.Find("{") {
		if f.endsSignature(open - 1) {
			found[open] = true
		}
	}
	return found
}

// endsSignature reports whether token i is the last before the body of a function.
func (f *File) endsSignature(i int) bool {
	if !f.Match(i, ")") {
		return f.Match(i, "=>") || f.Match(i-1, "-> NAME")
	}
	name := f.At(i).Partner - 1
	return f.Match(name-1, "NAME|*|>|] NAME") && !f.Match(name, Keywords)
}

func (f *File) statementEnd(first int, blocks map[int]bool) int {
	if !f.Indented && f.Match(first, "else|do|try") {
		return first + 1
	} else if closer := f.At(first + 1).Partner; !f.Indented && !f.Bare && f.Match(first, headers+" (") && closer > 0 {
		return closer + 1
	}
	for i := first + 1; i < len(f.Tokens); i++ {
		if blocks[i] || blocks[f.At(i).Partner] {
			return i
		} else if f.At(i).Within != f.At(first).Within {
			continue
		}
		endsHeader := f.Match(i, ":") && !f.Match(i+1, "=") && f.Match(first, headers+"|case|default")
		isLabel := i == first+1 && f.Match(first, "NAME :") && !f.Match(i+1, "=") && !f.Indented
		isTerminator := f.Match(i, ";") && !f.Match(first, "for|if") // whose header may hold one
		if endsHeader || isLabel || isTerminator || f.startsLine(i) {
			return i
		}
	}
	return len(f.Tokens)
}

// startsLine reports whether a token is on a new line, and does not carry on from the last.
func (f *File) startsLine(i int) bool {
	if f.At(i).Line == f.At(i-1).Line || f.Match(i, ")|]|}") || f.Match(i-1, `\`) {
		return false
	}
	afterValue := !f.Match(i-1, "SYMBOL") || f.Match(i-1, ")|]|}|++|--")
	return f.Indented || f.endsDirective(i-1) || afterValue && !f.Match(i, "SYMBOL")
}

// column returns how far the line of a token is indented.
func (f *File) column(i int) int {
	line := f.Text[strings.LastIndexByte(f.Text[:f.At(i).Start], '\n')+1:]
	return len(line) - len(strings.TrimLeft(line, " \t"))
}

// indents reports whether s is a header with another statement in its block, in an indented language.
func (s *Statement) indents(inner *Statement) bool {
	return s.Is(headers) && (s.Line == inner.Line || s.file.column(s.First) < s.file.column(inner.First))
}

func (s *Statement) findIf(before []*Statement) *Statement {
	f := s.file
	for _, b := range slices.Backward(before) {
		if f.Indented && b.Parent == s.Parent && !b.Is("if|elif") {
			return nil // it belongs to a loop
		} else if b.Is("if|elif") && f.At(b.First).Within == f.At(s.First).Within && (!f.Indented || b.Parent == s.Parent) {
			return b
		}
	}
	return nil
}

// Is reports whether the statement starts with a pattern.
func (s *Statement) Is(pattern string) bool { return s.file.Match(s.First, pattern) }

// Find returns the index of each of its tokens at which a pattern starts.
func (s *Statement) Find(pattern string) (found []int) {
	for i := s.First; i < s.End; i++ {
		if s.file.Match(i, pattern) {
			found = append(found, i)
		}
	}
	return found
}

// Has reports whether a pattern starts anywhere in the statement.
func (s *Statement) Has(pattern string) bool { return s.Find(pattern) != nil }

// Names returns its names, as often as they occur.
func (s *Statement) Names() (names []string) {
	for _, i := range s.Find("NAME") {
		names = append(names, s.file.At(i).Text)
	}
	return names
}

// Targets returns the names to which it gives a value. Of a.b that is b, and of a[i] it is a.
func (s *Statement) Targets() (names []string) {
	f := s.file
	for _, i := range s.Find("NAME") {
		after := i + 1
		for f.Match(after, "[") && f.At(after).Partner > 0 {
			after = f.At(after).Partner + 1
		}
		isRead := f.Match(i-2, "> >") && s.Has("cin") || f.Match(i-2, ", &")
		isAssigned := f.Match(after, "=|+=|-=|%=|++|--") || f.Match(after, ": =") || f.Match(i-1, "++|--")
		if (isRead || isAssigned || s.isAmongTargets(i)) && !f.Match(i, Keywords+"|const") && !f.Match(after, ".") {
			names = append(names, f.At(i).Text)
		}
	}
	return names
}

// isAmongTargets reports whether a name is one of those in "a, b = …", "[a, b] = …" or "for a, b in …".
func (s *Statement) isAmongTargets(i int) bool {
	f := s.file
	if within := f.At(i).Within; f.Declares || within > s.First && f.Match(within-1, "NAME|]") && !f.Match(within-1, Keywords+"|const") {
		return false
	}
	for i++; f.Match(i, ",|)|]|*|.") || f.Match(i-1, ",|*|. NAME"); {
		i++
	}
	return i < s.End && (f.Match(i, "=") || f.Match(i, ": =") || s.Is("for") && f.Match(i, "in|of"))
}

// Condition returns the bytes that an if or a while tests, if they may be put in a longer expression.
// One that is constant, declares a name or narrows a type may not.
func (s *Statement) Condition() (start, end int, ok bool) {
	f, open, closer := s.file, s.First, s.End
	switch {
	case f.Indented:
	case f.Bare:
		closer = append(s.Find("{"), s.End)[0]
	default:
		open, closer = s.First+1, s.End-1
	}
	isConstant := closer == open+2 && f.Match(open+1, "NUMBER|true|True|false|False")
	ok = s.Is("if|elif|while") && f.Match(closer, ":|{|)") && closer > open+1 && !isConstant && !s.Has("=|;|let|is|null|instanceof|constexpr")
	return f.At(open).End, f.At(closer).Start, ok
}

// Function returns the name of the function that holds the statement, or nothing.
func (s *Statement) Function() string {
	for p := s.Parent; p != nil; p = p.Parent {
		if name := p.Defines(); name != "" {
			return name
		}
	}
	return ""
}

// Defines returns the name of the function of which this is the header, or nothing.
func (s *Statement) Defines() string {
	isHeader := s.Is("def") || !s.Is(headers) && s.file.Match(s.End, "{")
	if names := s.Find("NAME (|="); isHeader && names != nil {
		return s.file.At(names[0]).Text
	}
	return ""
}

// InLoop reports whether a loop of its own function holds the statement.
func (s *Statement) InLoop() bool {
	return s.Parent != nil && s.Parent.Defines() == "" && (s.Parent.Is("for|while|do|loop") || s.Parent.InLoop())
}

// IsWithin reports whether the statement is in the block of a header, however deep.
func (s *Statement) IsWithin(header *Statement) bool {
	return s.Parent != nil && (s.Parent == header || s.Parent.IsWithin(header))
}

// Define reports whether any of the statements is the header of a function with a name.
func (all Statements) Define(name string) bool {
	return slices.ContainsFunc(all, func(s *Statement) bool { return s.Defines() == name })
}

// Recurses reports whether some function calls itself.
func (f *File) Recurses() bool { return slices.ContainsFunc(f.Statements(), (*Statement).CallsItself) }

// CallsItself reports whether a statement calls the function that holds it.
func (s *Statement) CallsItself() bool { return s.Function() != "" && s.Has(s.Function()+" (") }
