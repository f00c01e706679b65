package hint

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// This file holds the hint of statements that do nothing.
// Most have findings of their own, and so are not suspected here.

// idleStatement makes an assignment of each statement that only compares, and a
// call of each that only names a function.
func idleStatement(p *pass) {
	var c change
	comparisons, uncalled := p.Comparisons(), p.Uncalled()
	for _, s := range p.Live {
		if slices.Contains(comparisons, s.Line) {
			c = append(c, p.setAll(s.Each("==", "==="), "=")...)
		} else if slices.Contains(uncalled, source.Mention{Name: s.Terse(), Line: s.Line}) {
			c = append(c, appendTo(s.Span, "()"))
		}
	}
	p.propose(c...)
	suspectBareFunctions(p)
}

var negatesAName = pattern("if|while ( !|not name:NAME )")

// suspectBareFunctions is for a condition that negates a function, and not what it gives.
func suspectBareFunctions(p *pass) {
	for _, m := range p.find(negatesAName) {
		name := m.Get("name")
		if p.headerOf(name) != nil && !p.All.Any(func(s statement) bool { return s.Sets(name) }) {
			p.suspect(p.statementAt(m.First), message.NamesOnly(name))
		}
	}
}
