package source

import "slices"

// A Statement is a simple statement, or the header of a block.
type Statement struct {
	Span
	Line   int
	Parent *Statement // the header of the block that holds it, or nil
	If     *Statement // of an else: the test that it belongs to, or nil
}

// Statements is a list of them.
type Statements []*Statement

// Where returns those of which something holds.
func (all Statements) Where(holds func(*Statement) bool) (found Statements) {
	for _, s := range all {
		if holds(s) {
			found = append(found, s)
		}
	}
	return found
}

// Any reports whether something holds of any of them.
func (all Statements) Any(holds func(*Statement) bool) bool { return slices.ContainsFunc(all, holds) }

var (
	streamsIn   = MustCompile("> >")
	takesPlace  = MustCompile(", &")
	furtherName = MustCompile(",|*|. NAME")
)

// Targets returns the names to which it gives a value. Of a.b that is b, and of a[i] it is a.
func (s *Statement) Targets() (names []string) {
	f := s.file
	if counter, ok := f.macroCounters[s.First]; ok {
		return []string{f.Word(counter)}
	}
	for _, i := range s.OfKind(Name) {
		after := f.AfterSubscripts(i + 1)
		isRead := f.Follows(i, streamsIn) && s.Has("cin") || f.Follows(i, takesPlace)
		isAssigned := f.isAssignment(after) || f.Is(i-1, "++", "--")
		if (isRead || isAssigned || s.isAmongTargets(i)) && f.isVariable(i) && !f.Is(after, ".") {
			names = append(names, f.Word(i))
		}
	}
	return names
}

// Sets reports whether a name is among its targets.
func (s *Statement) Sets(name string) bool { return slices.Contains(s.Targets(), name) }

func (f *File) isAssignment(i int) bool {
	return f.Is(i, "=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "++", "--") || f.Fits(i, shortDeclares)
}

func (f *File) isVariable(i int) bool { return f.IsPlainName(i) && !f.Is(i, "const") }

// isAmongTargets reports whether a name is one of those in "a, b = …", "[a, b] = …" or "for a, b in …".
func (s *Statement) isAmongTargets(i int) bool {
	f, within := s.file, s.file.At(i).Within
	isArgumentOrKey := within > s.First && (f.isVariable(within-1) || f.Is(within-1, "]"))
	if f.DeclaresLikeC() || isArgumentOrKey {
		return false
	}
	end := i + 1
	for f.Is(end, ",", ")", "]", "*", ".") || f.Fits(end-1, furtherName) {
		end++
	}
	return end < s.End && (f.Is(end, "=") || f.Fits(end, shortDeclares) || s.Is("for") && f.Is(end, "in", "of"))
}

var constant = MustCompile("NUMBER|true|True|false|False")

// Condition returns the bytes that an if or a while tests, if they may be put in a longer expression.
// One that is constant, declares a name or narrows a type may not.
func (s *Statement) Condition() (start, end int, ok bool) {
	f, open, closer := s.file, s.First, s.End
	switch {
	case f.IsIndented():
	case f.hasBareConditions():
		closer = append(s.Each("{"), s.End)[0]
	default:
		open, closer = s.First+1, s.End-1
	}
	test := f.Span(open+1, closer)
	isPlain := test.Len() > 0 && !test.Fits(constant) && !s.Has("=", ";", "let", "is", "null", "instanceof", "constexpr")
	return f.At(open).End, f.At(closer).Start, s.Is("if", "elif", "while") && f.Is(closer, ":", "{", ")") && isPlain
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

var definition = MustCompile("NAME (|=")

// Defines returns the name of the function of which this is the header, or nothing.
func (s *Statement) Defines() string {
	isHeader := s.Is("def") || s.file.Is(s.End, "{") && !s.file.startsHeader(s.First)
	if !isHeader {
		return ""
	}
	for _, m := range s.Find(definition) {
		return m.Word()
	}
	return ""
}

// IsLoop reports whether the statement is the header of a loop.
func (s *Statement) IsLoop() bool { return s.Is("for", "while", "do", "loop") }

// Loop returns the innermost loop of its own function that holds the statement, or nil.
func (s *Statement) Loop() *Statement {
	for p := s.Parent; p != nil && p.Defines() == ""; p = p.Parent {
		if p.IsLoop() {
			return p
		}
	}
	return nil
}

// InLoop reports whether there is such a loop.
func (s *Statement) InLoop() bool { return s.Loop() != nil }

// IsWithin reports whether the statement is in the block of a header, however deep.
func (s *Statement) IsWithin(header *Statement) bool {
	return s.Parent != nil && (s.Parent == header || s.Parent.IsWithin(header))
}

// IsUnder reports whether the statement is directly in the block of a header that starts with one of some words.
func (s *Statement) IsUnder(words ...string) bool { return s.Parent != nil && s.Parent.Is(words...) }

// Define reports whether any of the statements is the header of a function with a name.
func (all Statements) Define(name string) bool {
	return name != "" && all.Any(func(s *Statement) bool { return s.Defines() == name })
}

// Calls returns the tokens at which it calls a function, or names one before its parameters.
func (s *Statement) Calls() (found []int) {
	for _, i := range s.OfKind(Name) {
		if s.file.Is(i+1, "(") {
			found = append(found, i)
		}
	}
	return found
}

// CallsItself reports whether a statement calls the function that holds it.
func (s *Statement) CallsItself() bool {
	own := s.Function()
	return slices.ContainsFunc(s.Calls(), func(i int) bool { return s.file.Is(i, own) })
}
