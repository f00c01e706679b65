package watch

import (
	"fmt"
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// A site is a place in a source that may touch a cell.
type site struct {
	table  string // the array or set, by name
	line   int
	writes bool
	keys   []span // one for a flat array or a set, and two for a grid
}

// A span is some bytes of a source.
type span struct{ start, end int }

// inside returns what is between the bracket at a token and its partner.
func inside(f *source.File, open int) span {
	return span{f.At(open).End, f.At(f.At(open).Partner).Start}
}

// instrument returns the source with each key of each site, and the result of each
// condition, passed through the logger. Key k of site i has the number 2i+k, the
// lines of the conditions are numbered on from the last site, and no line moves.
func instrument(src *source.Compiled, sites []site) string {
	var before, keys, after []source.Edit
	insert := func(at int, text string) source.Edit { return source.Edit{Start: at, End: at, Text: text} }
	for i, s := range sites {
		for k, key := range s.keys {
			keys = append(keys, insert(key.start, fmt.Sprintf("%s(%d,(", src.Logger, 2*i+k)), insert(key.end, "))"))
		}
	}
	logResult := ") && %[1]s(%[2]d,1)==1 || %[1]s(%[2]d,0)==1 "
	if src.IsIndented() {
		logResult = ") and %[1]s(%[2]d,1) or %[1]s(%[2]d,0)"
	}
	for _, s := range src.Statements() {
		if start, end, ok := s.Condition(); ok {
			before = append(before, insert(start, " ("))
			after = append(after, insert(end, fmt.Sprintf(logResult, src.Logger, 2*len(sites)+s.Line)))
		}
	}
	return src.Edited(slices.Concat(before, keys, after)...)
}

func findSites(f *source.File) []site {
	sites := subscripts(f)
	if f.HasSetsOfPairs() {
		sites = append(sites, memberships(f)...)
	}
	if !slices.ContainsFunc(sites, func(s site) bool { return len(s.keys) == 2 }) {
		return sites
	}
	// Beside a grid, a flat array that is never written is a table of directions, or the like.
	written := map[string]bool{}
	for _, s := range sites {
		written[s.table] = written[s.table] || s.writes && len(s.keys) == 1
	}
	return slices.DeleteFunc(sites, func(s site) bool { return len(s.keys) == 1 && !written[s.table] })
}

var (
	subscripted = source.MustCompile("NAME [")
	constantKey = source.MustCompile("[ NUMBER|STRING ]")
	fromTheEnd  = source.MustCompile("[ - NUMBER ]")
)

func subscripts(f *source.File) (sites []site) {
	for _, m := range f.Find(subscripted) {
		name, end := m.First, m.First+1
		var brackets []int
		for f.Is(end, "[") && f.At(end).Partner > 0 && f.At(end).Line == f.At(end-1).Line {
			brackets, end = append(brackets, end), f.At(end).Partner+1
		}
		brackets = brackets[:min(len(brackets), 2)]
		isType := f.IsName(end) && f.At(end).Start == f.At(end-1).End // as in Go's [n][m]int
		isDeclared := f.Is(name, "const", "auto") || f.DeclaresLikeC() && isDeclarator(f, name)
		hasKeys := len(brackets) > 0 && !slices.ContainsFunc(brackets, func(open int) bool { return !holdsKey(f, open) })
		if !hasKeys || f.IsKeyword(name) || isType || isDeclared {
			continue
		}
		s := site{table: f.Word(name), line: f.At(name).Line}
		s.writes = f.Is(name-1, "++", "--") || !f.DeclaresLikeC() && isOneOfSeveralTargets(f, end)
		if field, after := f.Dotted(end - 1); f.Is(after, "=", "+=", "-=", "*=", "^=", "|=", "++", "--") {
			s.table, s.writes = s.table+field[len("]"):], true
		}
		for _, open := range brackets {
			s.keys = append(s.keys, inside(f, open))
		}
		if pair := bracedPair(f, brackets[0]); pair != nil {
			s.keys = pair
		}
		sites = append(sites, s)
	}
	return sites
}

// bracedPair returns the two keys in square brackets such as those of C++'s a[{r, c}], or nil.
func bracedPair(f *source.File, open int) []span {
	brace := open + 1
	keys := f.Inside(brace).Items()
	if !f.Is(brace, "{") || f.At(brace).Partner != f.At(open).Partner-1 || len(keys) != 2 {
		return nil
	}
	both, comma := inside(f, brace), f.At(keys[0].End)
	return []span{{both.start, comma.Start}, {comma.End, both.end}}
}

// holdsKey reports whether square brackets hold something other than a
// constant, a slice, a range or a list of initialisers.
func holdsKey(f *source.File, open int) bool {
	if f.Is(open+1, "{") {
		return bracedPair(f, open) != nil
	}
	if f.Is(open+1, "]", "*") || f.Fits(open, constantKey) || f.Fits(open, fromTheEnd) {
		return false
	}
	for i := open + 1; i < f.At(open).Partner && !f.Is(i, "?"); i++ {
		if f.Is(i, ":", "..") {
			return false
		}
	}
	return true
}

// isOneOfSeveralTargets reports whether a subscript that ends before token i is assigned to, as in "a[r][c], n = 2, 0".
func isOneOfSeveralTargets(f *source.File, i int) bool {
	if !f.Is(i, ",") || f.Is(f.At(i).Within, "(", "[") {
		return false
	}
	for line := f.At(i).Line; (f.IsName(i) || f.Is(i, ".", ",", "[")) && f.At(i).Line == line; {
		i = max(i, f.At(i).Partner) + 1
	}
	return f.Is(i, "=")
}

var furtherPointer = source.MustCompile(", *")

// isDeclarator reports whether the name at i is being declared, in C or Java.
func isDeclarator(f *source.File, i int) bool {
	first := f.StatementStart(i)
	if first < i && f.IsName(i-1) {
		return !f.IsKeyword(i - 1)
	}
	// A declaration starts with a type and then a name, with only stars between.
	names, end := 0, first
	for depth := 0; end < i && !f.IsKeyword(end); end++ {
		isInTemplate := depth > 0 && (f.At(end).Kind == source.Number || f.Is(end, ","))
		if f.Is(end, "<") {
			depth++
		} else if depth > 0 && f.Is(end, ">") {
			depth--
		} else if depth == 0 && f.IsName(end) && !f.Is(end+1, "::") {
			names++
		} else if !f.IsName(end) && !f.Is(end, "::", "*") && !isInTemplate {
			break
		}
	}
	afterComma := f.Is(i-1, ",") || f.Follows(i, furtherPointer)
	return names == 1 && end == i || names > 1 && afterComma
}

var (
	inSomething = source.MustCompile("in set:NAME")
	setMethod   = source.MustCompile("set:NAME . method:add|append|has key:(...)")
)

// memberships finds what is put in a set, or in a list that serves as one, and what is sought there.
func memberships(f *source.File) (sites []site) {
	sought := map[string]bool{}
	for _, open := range f.Whole().Each("(", "[") {
		closer := f.At(open).Partner
		next := closer + 1
		if f.Is(next, "not") {
			next++
		}
		isCall := f.IsPlainName(open-1) && !f.Is(open-1, "elif") || f.Is(open-1, ")", "]")
		isPair := !isCall && len(f.Inside(open).Items()) == 2
		if in, ok := f.Match(next, inSomething); ok && isPair && !f.Is(open-1, "for") {
			_, end := f.Dotted(in.At("set"))
			table, pair := f.Word(end-1), span{f.At(open).Start, f.At(closer).End}
			sought[table] = true
			sites = append(sites, site{table: table, line: f.At(open).Line, keys: []span{pair}})
		}
	}
	for _, m := range f.Find(setMethod) {
		table, method, key := m.Get("set"), m.Get("method"), m.Part("key")
		if key.Len() > 0 && (method != "append" || sought[table]) {
			keys := []span{inside(f, f.At(key.First).Within)}
			sites = append(sites, site{table: table, line: f.At(m.First).Line, writes: method != "has", keys: keys})
		}
	}
	return sites
}
