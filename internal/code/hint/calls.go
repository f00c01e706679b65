package hint

import (
	"slices"
	"strconv"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/diagnose"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
)

// This file holds the hints of calls: what they return, and how deep they may go.

// returnsValue reports whether a function has a return with a value.
func (p *program) returnsValue(function string) bool {
	return p.All.Any(func(s statement) bool { return s.Is("return") && s.Len() > 1 && s.Function() == function })
}

var call = pattern("function:NAME arguments:(...)")

// dropsResult reports whether a statement starts with a call, and so does nothing with what that gives.
func (p *program) dropsResult(s statement) bool {
	return s.Starts(call) && !p.IsKeyword(s.First) && s.Defines() == ""
}

// returnResult returns what a recursive call gives: at each that drops it, and at all.
func returnResult(p *pass) {
	for _, s := range p.Live.Where(p.dropsResult) {
		if !p.Recurses(s) {
			continue
		}
		isCountWrong := p.shows(rules.Miscounts, rules.MiscountsStart) || p.isDiagnosed(diagnose.NotReturned)
		if givesTheCount := p.Counters()[s.Function()]; givesTheCount && isCountWrong {
			p.suspect(s, message.DropsResult(s.Word()))
		}
		if !p.returnsValue(s.Function()) {
			continue
		}
		c := change{prepend(s.Span, "return ")}
		if next := p.next(s); isJust(next, "return", "break") {
			c = append(c, p.remove(next)...)
		}
		p.propose(c...)
	}
	p.proposeTogether()
}

// keepResult gives the result of a call, where it is dropped, to the heading that it was computed from.
func keepResult(p *pass) {
	for _, s := range p.Live.Where(p.dropsResult) {
		if !p.returnsValue(s.Word()) || p.Recurses(s) {
			continue
		}
		m, _ := p.Match(s.First, call)
		for _, argument := range m.Part("arguments").Items() {
			if argument.Len() == 1 && p.Headings[argument.Word()] {
				p.propose(prepend(s.Span, argument.Word()+" = "))
				if p.onlyComputes(s.Word()) {
					p.suspect(s, message.DropsResult(s.Word()))
				}
			}
		}
	}
	p.proposeTogether()
}

// onlyComputes reports whether a function uses no cell, calls nothing, and sets nothing but its own parameters.
func (p *program) onlyComputes(function string) bool {
	header := p.headerOf(function)
	return !p.restOf(header, header).Any(func(s statement) bool {
		setsOther := slices.ContainsFunc(s.Targets(), func(name string) bool { return !header.Has(name) })
		callsOther := slices.ContainsFunc(s.Calls(), p.IsPlainName) && !isBranch(s) && !s.Is("switch")
		return p.touchesGrid(s) || setsOther || callsOther || header.Has("&", "*")
	})
}

var givesANumber = pattern("int|bool function:NAME (")

// missingReturn is for the functions that the compiler warns of. One that never returns a value becomes void.
func missingReturn(p *pass) {
	var c change
	for _, header := range p.Live.Where(p.mayNotReturn) {
		name := header.Defines()
		if p.returnsValue(name) {
			c = append(c, p.after(p.last(header), "return "+p.otherResult(header))...)
			continue
		}
		for _, m := range p.Find(givesANumber.Where("function", name)) {
			c = append(c, p.set(m.First, "void"))
		}
	}
	p.propose(c...)
}

// otherResult returns what a function should give where it has no return:
// the opposite of the one yes or no that it ever gives, or else 0.
func (p *program) otherResult(header statement) string {
	given := roles.Names{}
	for _, s := range p.restOf(header, header).Where(func(s statement) bool { return s.Is("return") }) {
		given.Add(p.Span(s.First+1, s.End).Terse())
	}
	if results := sorted(given); len(results) == 1 && opposite[results[0]] != "" {
		return opposite[results[0]]
	}
	return "0"
}

// mayNotReturn reports whether a statement is the header of such a function.
func (p *program) mayNotReturn(header statement) bool {
	if header.Defines() == "" || len(p.children(header)) == 0 {
		return false
	}
	closer := p.At(p.whole(header).End - 1)
	return slices.ContainsFunc(p.src.NoReturn, func(m source.Mention) bool { return m.Line == closer.Line })
}

// deepEnough lets Python make twenty calls a move on the longest walk.
const deepEnough, deepEnoughAsWritten = 100_000, "10 ** 5"

var (
	setsTheLimit = pattern("setrecursionlimit limit:(...)")
	renamedSys   = pattern("sys as")
)

func recursionLimit(p *pass) {
	calls, limits := p.Live.Where(p.Recurses), p.find(setsTheLimit)
	if calls == nil {
		return
	}
	var c change
	why := message.GoesDeeper
	switch {
	case p.Syntax != source.Python:
	case limits == nil:
		c, why = p.withALimit(), message.NeedsALimit(deepEnoughAsWritten)
	case isTooLow(limits[0].Part("limit").Terse()):
		c, why = change{replace(limits[0].Part("limit"), deepEnoughAsWritten)}, message.LimitTooLow(deepEnoughAsWritten)
	}
	p.propose(c...)
	if p.shows(rules.Recurses) && c != nil {
		p.suspectPlaceOf(c, why)
	} else if p.shows(rules.Recurses) {
		p.suspect(calls[0], why)
	}
}

func isTooLow(limit string) bool {
	n, err := strconv.Atoi(limit)
	return err == nil && n < deepEnough || limit == "10**3" || limit == "10**4"
}

// withALimit sets one behind the imports, and the comments in strings, with which a program opens.
func (p *program) withALimit() change {
	text, isImported := "sys.setrecursionlimit("+deepEnoughAsWritten+")", false
	var opening statement
	for _, s := range p.All {
		if !s.Is("import", "from") && p.At(s.First).Kind != source.String {
			break
		}
		opening, isImported = s, isImported || s.Is("import") && s.Has("sys") && !s.Holds(renamedSys)
	}
	if !isImported {
		text = "import sys\n" + text
	}
	if opening == nil {
		return p.before(p.All[0], text)
	}
	return p.after(opening, text)
}
