package edit

import (
	"slices"
	"strconv"

	"github.com/cleanroom-oracle/cleanroom/internal/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/source"
)

// This file holds the edits of what the program does next: flags, jumps and returns.

// blocksWith returns the headers of the blocks that hold some statements, and of the branches around those.
func (p *program) blocksWith(inner statements) statements {
	var headers statements
	for _, s := range inner {
		for header := s.Parent; header != nil && header.Is("if|elif|else|for"); header = header.Parent {
			isChained := header.Is("else if") && !p.Indented
			if !isChained && (header == s.Parent || !header.Is("for")) && !slices.Contains(headers, header) {
				headers = append(headers, header)
			}
			if header.Is("for") {
				break
			}
		}
	}
	return headers
}

// moveBlocks returns the headers of the blocks in which the robot moves.
func (p *program) moveBlocks() statements {
	return p.blocksWith(p.live.Where(func(s statement) bool {
		return !roles.IsReading(s) && (p.IsMove(s) && len(p.children(s)) == 0 || p.IsMark(s) && s.InLoop() || p.Recurses(s))
	}))
}

// flags returns the variables that decide something, each with the constants that it is given, the first one first.
func (p *program) flags() (names []string, values map[string][]string) {
	values = map[string][]string{}
	for _, i := range p.find("NAME = 0|1|True|False|true|false") {
		name := p.word(i)
		isTested := slices.ContainsFunc(p.live, func(s statement) bool { return s.Is("if|elif|while") && s.Has(name) })
		if !isTested || p.Headings[name] || p.Places[name] || p.isCounter(name) || p.Match(i-1, ".") {
			continue
		} else if values[name] == nil {
			names = append(names, name)
		}
		values[name] = append(values[name], p.word(i+2))
		if isCount := p.Has(name+" +=|++|+") || p.Has("++ "+name); !isCount {
			values[name] = append(values[name], opposite[p.word(i+2)])
		}
	}
	return names, values
}

var opposite = map[string]string{"True": "False", "False": "True", "true": "false", "false": "true", "0": "1", "1": "0"}

// flagReset sets a flag or a count of turns after a move or the test of a cell, or puts it back as each round of the walk begins.
func flagReset(p *program) (found []change) {
	testsCell := func(s statement) bool { return s.Is("if|elif") && p.Grids.HoldAny(s.Names()) && len(p.children(s)) > 0 }
	blocks := slices.Concat(p.moveBlocks(), p.live.Where(testsCell))
	names, values := p.flags()
	for _, name := range names {
		lacks := func(header statement) bool {
			inner := p.children(header)
			return len(inner) > 0 && p.sees(inner[0], name) && !slices.ContainsFunc(inner, func(s statement) bool { return slices.Contains(s.Targets(), name) })
		}
		for _, value := range values[name] {
			found = append(found, mapped(blocks.Where(lacks), func(block statement) change { return p.atEnd(block, name+" = "+value) })...)
		}
		for _, loop := range p.live.Where(func(s statement) bool { return s.Is("while") && !s.Has(name) && lacks(s) }) {
			found = append(found, p.before(p.children(loop)[0], name+" = "+values[name][0]))
		}
	}
	return found
}

// flagKept removes an else, in a loop over the sides, that only takes back what its if has set.
func flagKept(p *program) []change {
	undoes := p.live.Where(func(s statement) bool {
		if s.If == nil || s.Parent == nil || !s.Parent.Is("for") || len(p.children(s)) != 1 || !p.last(s).Is("NAME = NAME|NUMBER") {
			return false
		}
		return slices.ContainsFunc(p.children(s.If), func(sets statement) bool { return sets.Is(p.word(p.last(s).First) + " =") })
	})
	return mapped(undoes, func(s statement) change { return p.remove(statements{s}) })
}

// fourSides makes a loop go over four sides, or a count of turns come to four.
func fourSides(p *program) (found []change) {
	for _, i := range slices.Concat(p.find("range ( 3|5 )"), p.find("NAME <|==|===|>= 3|5"), p.find("NAME <=|> 4")) {
		if name := p.word(i); p.Headings[name] && !p.statementAt(i).Is("for") || p.Places[name] {
			continue
		} else if p.Match(i+2, "4") {
			found = append(found, change{p.set(i+1, map[string]string{"<=": "<", ">": ">="}[p.word(i+1)])})
		} else {
			found = append(found, change{p.set(i+2, "4")})
		}
	}
	return found
}

func leaveAfterMove(p *program) []change { return p.leave(p.moveBlocks()) }

// leaveAfterAnswer ends the walk where the answer is printed in the middle of it.
func leaveAfterAnswer(p *program) (found []change) {
	answers := p.answers().Where(func(s statement) bool { return s.Parent != nil && s.Parent.Is("if|elif|else") })
	return p.leave(p.blocksWith(answers))
}

// leave ends each of some blocks with a jump, or with another than it has.
func (p *program) leave(blocks statements) (found []change) {
	for _, block := range blocks {
		last := p.last(block)
		var jumps []string
		if last.InLoop() {
			jumps = append(jumps, "break", "continue")
		}
		if last.Function() != "" && !(p.Declares && p.returnsValue(last.Function())) {
			jumps = append(jumps, "return")
		}
		for _, jump := range jumps {
			switch {
			case last.Is("break|continue") && last.End == last.First+1:
				found = append(found, change{p.set(last.First, jump)})
			case !isJump(last) && !(jump == "continue" && block.Is("for")):
				found = append(found, p.after(last, jump))
			}
		}
	}
	return found
}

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
	for _, i := range p.find("setrecursionlimit (") {
		argument := span{i + 2, p.At(i + 1).Partner}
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
