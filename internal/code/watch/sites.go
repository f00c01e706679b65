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
	if src.Indented {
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
	if f.Sets {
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

func subscripts(f *source.File) (sites []site) {
	for _, i := range f.Find("NAME [") {
		var brackets []int
		end := i + 1
		for ; f.Match(end, "[") && f.At(end).Partner > 0 && f.At(end).Line == f.At(end-1).Line; end = f.At(end).Partner + 1 {
			brackets = append(brackets, end)
		}
		brackets = brackets[:min(len(brackets), 2)]
		isType := f.Match(end, "NAME") && f.At(end).Start == f.At(end-1).End // as in Go's [n][m]int
		isDeclared := f.Match(i, "const|auto") || f.Declares && isDeclarator(f, i)
		hasKeys := len(brackets) > 0 && !slices.ContainsFunc(brackets, func(open int) bool { return !holdsKey(f, open) })
		if !hasKeys || f.Match(i, source.Keywords) || isType || isDeclared {
			continue
		}
		s := site{table: f.At(i).Text, line: f.At(i).Line, writes: f.Match(i-1, "++|--") || !f.Declares && isOneOfSeveralTargets(f, end)}
		if field, after := f.Dotted(end - 1); f.Match(after, "=|+=|-=|*=|^=|++|--") || f.Match(after, "|=") {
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
	if !f.Match(brace, "{") || f.At(brace).Partner != f.At(open).Partner-1 || len(commas(f, brace)) != 1 {
		return nil
	}
	both, comma := inside(f, brace), f.At(commas(f, brace)[0])
	return []span{{both.start, comma.Start}, {comma.End, both.end}}
}

// holdsKey reports whether square brackets hold something other than a
// constant, a slice, a range or a list of initialisers.
func holdsKey(f *source.File, open int) bool {
	if f.Match(open+1, "{") {
		return bracedPair(f, open) != nil
	} else if f.Match(open+1, "]|*") || f.Match(open+1, "NUMBER|STRING ]") || f.Match(open+1, "- NUMBER ]") {
		return false
	}
	for i := open + 1; i < f.At(open).Partner && !f.Match(i, "?"); i++ {
		if f.Match(i, ":|..") {
			return false
		}
	}
	return true
}

// isOneOfSeveralTargets reports whether a subscript that ends before token i is assigned to, as in "a[r][c], n = 2, 0".
func isOneOfSeveralTargets(f *source.File, i int) bool {
	if !f.Match(i, ",") || f.Match(f.At(i).Within, "(|[") {
		return false
	}
	for line := f.At(i).Line; f.Match(i, "NAME|.|,|[") && f.At(i).Line == line; {
		i = max(i, f.At(i).Partner) + 1
	}
	return f.Match(i, "=")
}

// isDeclarator reports whether the name at i is being declared, in C or Java.
func isDeclarator(f *source.File, i int) bool {
	first := f.StatementStart(i)
	if first < i && f.Match(i-1, "NAME") {
		return !f.Match(i-1, source.Keywords)
	}
	// A declaration starts with a type and then a name, with only stars between.
	names, end := 0, first
	for depth := 0; end < i && !f.Match(end, source.Keywords); end++ {
		if f.Match(end, "<") {
			depth++
		} else if depth > 0 && f.Match(end, ">") {
			depth--
		} else if depth == 0 && f.Match(end, "NAME") && !f.Match(end+1, "::") {
			names++
		} else if !f.Match(end, "NAME|::|*") && !(depth > 0 && f.Match(end, "NUMBER|,")) {
			break
		}
	}
	afterComma := f.Match(i-1, ",") || f.Match(i-2, ", *")
	return names == 1 && end == i || names > 1 && afterComma
}

// memberships finds what is put in a set, or in a list that serves as one, and what is sought there.
func memberships(f *source.File) (sites []site) {
	sought := map[string]bool{}
	for _, open := range f.Find("(|[") {
		closer := f.At(open).Partner
		in := closer + 1
		if f.Match(in, "not") {
			in++
		}
		isCall := f.Match(open-1, "NAME|)|]") && !f.Match(open-1, source.Keywords+"|elif")
		isPair := !isCall && len(commas(f, open)) == 1
		if isPair && f.Match(in, "in NAME") && !f.Match(open-1, "for") {
			_, end := f.Dotted(in + 1)
			table := f.At(end - 1).Text
			sought[table] = true
			sites = append(sites, site{table: table, line: f.At(open).Line, keys: []span{{f.At(open).Start, f.At(closer).End}}})
		}
	}
	for _, i := range f.Find("NAME . add|append|has (") {
		table, method, open := f.At(i).Text, f.At(i+2).Text, i+3
		if f.At(open).Partner > open+1 && (method != "append" || sought[table]) {
			sites = append(sites, site{table: table, line: f.At(i).Line, writes: method != "has", keys: []span{inside(f, open)}})
		}
	}
	return sites
}

// commas returns those that lie directly within a bracket.
func commas(f *source.File, open int) (all []int) {
	for i := open; i < f.At(open).Partner; i++ {
		if f.Match(i, ",") && f.At(i).Within == open {
			all = append(all, i)
		}
	}
	return all
}
