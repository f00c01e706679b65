package edit

import (
	"slices"
	"strconv"

	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// This file holds the edits of calls: what they return, and how deep they may go.

// returnsValue reports whether a function has a return with a value.
func (p *program) returnsValue(function string) bool {
	return slices.ContainsFunc(p.All, func(s statement) bool { return s.Function() == function && s.Is("return") && s.End > s.First+1 })
}

// returnResult returns what a recursive call gives: at each that drops it, and at all.
func returnResult(p *program) (found []change) {
	for _, s := range p.live.Where(func(s statement) bool {
		return s.Is("NAME (") && !s.Is(source.Keywords) && p.Recurses(s) && p.returnsValue(s.Function())
	}) {
		c := change{insert(p.At(s.First).Start, "return ")}
		if next := p.next(s); next != nil && next.Is("return|break") && next.End == next.First+1 {
			c = append(c, p.remove(statements{next})...)
		}
		found = append(found, c)
	}
	return append(found, slices.Concat(found...))
}

// keepResult gives the result of a call, where it is dropped, to the heading that it was computed from.
func keepResult(p *program) (found []change) {
	for _, s := range p.live.Where(func(s statement) bool {
		return s.Is("NAME (") && p.returnsValue(p.word(s.First)) && !p.Recurses(s) && s.Defines() == ""
	}) {
		for _, argument := range p.items(s.First + 1) {
			if p.Match(argument.first, "NAME ,|)") && p.Headings[p.word(argument.first)] {
				found = append(found, change{insert(p.At(s.First).Start, p.word(argument.first)+" = ")})
			}
		}
	}
	return append(found, slices.Concat(found...))
}

// missingReturn is for the functions that the compiler warns of. One that never returns a value becomes void.
func missingReturn(p *program) []change {
	var c change
	for _, header := range p.live.Where(func(s statement) bool { return s.Defines() != "" && len(p.children(s)) > 0 }) {
		name, closer := header.Defines(), p.At(p.whole(header).end-1)
		switch {
		case !slices.ContainsFunc(p.src.NoReturn, func(m source.Mention) bool { return m.Line == closer.Line }):
		case p.returnsValue(name):
			c = append(c, p.after(p.last(header), "return 0")...)
		default:
			c = append(c, p.setAll(p.Find("int|bool "+name+" ("), "void")...)
		}
	}
	return []change{c}
}

// recursionLimit lets Python go deep enough for twenty calls a move on the longest walk.
func recursionLimit(p *program) []change {
	const limit, enough = "10 ** 5", 100_000
	if !p.Indented || !slices.ContainsFunc(p.live, p.Recurses) {
		return nil
	}
	if calls := p.find("setrecursionlimit ("); calls != nil {
		argument := span{calls[0] + 2, p.At(calls[0] + 1).Partner}
		if n, err := strconv.Atoi(p.terse(argument)); err == nil && n < enough || slices.Contains([]string{"10**3", "10**4"}, p.terse(argument)) {
			return []change{{p.replace(argument, limit)}}
		}
		return nil
	}
	text, isImported := "sys.setrecursionlimit("+limit+")", false
	var opening statement // the last of the imports and comments in strings with which it opens
	for _, s := range p.All {
		if !s.Is("import|from|STRING") {
			break
		}
		opening, isImported = s, isImported || s.Is("import") && s.Has("sys") && !s.Has("sys as")
	}
	if !isImported {
		text = "import sys\n" + text
	}
	if opening == nil {
		return []change{p.before(p.All[0], text)}
	}
	return []change{p.after(opening, text)}
}
