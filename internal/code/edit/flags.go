package edit

import "slices"

// This file holds the edits of flags and of counts of turns.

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
