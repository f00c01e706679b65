package hint

import (
	"regexp"
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/diagnose"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
)

// This file holds the hints of what the program prints, and of how it ends.

// printsOfTheCount returns the prints of nothing but what seems to be the answer.
func (p *program) printsOfTheCount() statements {
	answer := p.Answer()
	return p.Prints().Where(func(s statement) bool { return answer != nil && slices.Equal(p.Printed(s), answer) })
}

// answers returns the prints that seem to give the answer or, if none does, the last.
func (p *program) answers() statements {
	found := p.printsOfTheCount()
	mayBeFinal := func(s statement) bool { return !s.InLoop() || s.IsUnder("if", "elif", "else") }
	if final := found.Where(mayBeFinal); final != nil {
		return final
	}
	if found != nil {
		return found
	}
	return lastOf(p.Prints(), 1)
}

func lastOf(all statements, most int) statements { return all[max(0, len(all)-most):] }

// debugPrints removes all prints but the answer's. That may be misjudged, so each of the last few is also kept alone.
func debugPrints(p *pass) {
	const lastFew = 4
	answers := p.answers()
	if p.shows(rules.PrintsMore) || p.isDiagnosed(diagnose.ExtraOutput) {
		for _, s := range p.printsBut(answers...) {
			p.suspect(s, message.Text{}) // of which the diagnosis has said enough
			if p.hasOtherFaults {
				break
			}
		}
	}
	p.propose(p.keepingOnly(answers...)...)
	for _, s := range slices.Concat(answers, lastOf(p.Prints(), lastFew)) {
		p.propose(p.keepingOnly(s)...)
	}
}

// DebugPrints returns the first few lines that print something other than the
// answer or, if none does, those that print that.
func DebugPrints(src *source.Compiled) (lines []int) {
	p := read(src)
	prints := p.printsBut(p.answers()...)
	if prints == nil {
		prints = p.answers()
	}
	for _, s := range prints {
		lines = append(lines, s.Line)
	}
	lines = slices.Compact(lines)
	return lines[:min(len(lines), mostOfAll)]
}

func (p *program) printsBut(kept ...statement) statements {
	return p.Prints().Where(func(s statement) bool { return !slices.Contains(kept, s) })
}

var prompts = pattern("input ( prompt:STRING )")

// keepingOnly removes the other prints with their pauses, and any prompt.
func (p *program) keepingOnly(kept ...statement) change {
	gone := p.printsBut(kept...)
	for _, s := range gone {
		if next := p.next(s); next != nil && slices.ContainsFunc(pauses, next.Starts) {
			gone = append(gone, next)
		}
	}
	for _, s := range p.Live {
		if p.isPause(s) && !slices.Contains(gone, s) {
			gone = append(gone, s)
		}
	}
	c := p.remove(p.withWhatOnlyServes(gone)...)
	for _, m := range p.find(prompts) {
		c = append(c, replace(m.Part("prompt"), ""))
	}
	return c
}

// pauses are the statements that only wait, as one may after a print so that it can be read.
var pauses = []source.Pattern{
	pattern("input|getchar ( )"),
	pattern("NAME . nextLine|readLine|get ( )"),
	pattern("sleep|Sleep ("),
	pattern("NAME . sleep ("),
}

// isPause reports whether a statement waits in the course of the walk, or after it.
func (p *program) isPause(s statement) bool {
	isLater := func(other statement) bool { return other.First > s.First && other.Function() == s.Function() }
	readsMore := p.Live.Any(func(other statement) bool {
		return isLater(other) && roles.IsReading(other) && !slices.ContainsFunc(pauses, other.Starts)
	})
	isInReadingLoop := s.InLoop() && p.inLoopOf(s).Any(roles.ReadsNumbers)
	return slices.ContainsFunc(pauses, s.Starts) && !readsMore && !isInReadingLoop
}

// IsPause reports whether a line of a source has such a statement.
func IsPause(src *source.Compiled, line int) bool {
	p := read(src)
	return p.Live.Any(func(s statement) bool { return s.Line == line && p.isPause(s) })
}

// withWhatOnlyServes adds to some prints the loops and branches that hold nothing
// else. Of a function that does nothing else, it takes the calls and leaves the body.
func (p *program) withWhatOnlyServes(prints statements) statements {
	gone := p.withEmptiedBlocks(prints)
	for _, helper := range p.Live {
		name := helper.Defines()
		if name == "" || name == "main" || !p.isEmptied(helper, gone) {
			continue
		}
		callsIt := func(s statement) bool { return s.Starts(call.Where("function", name)) && s != helper }
		gone = append(gone.Where(func(s statement) bool { return !s.IsWithin(helper) }), p.Live.Where(callsIt)...)
	}
	return p.withEmptiedBlocks(gone)
}

// withEmptiedBlocks adds to some statements the loops and branches that would be left with nothing to do.
func (p *program) withEmptiedBlocks(gone statements) statements {
	gone = slices.Clone(gone)
	for _, s := range slices.Backward(p.Live) {
		isItsElse := func(other statement) bool {
			belongs := other.If == s || other == p.next(s) && !s.Is("else")
			return other.Is("else", "elif") && belongs && !slices.Contains(gone, other)
		}
		if s.Is("for", "if", "elif", "else") && !slices.Contains(gone, s) && p.isEmptied(s, gone) && !p.All.Any(isItsElse) {
			gone = append(gone, s)
		}
	}
	return gone
}

// isEmptied reports whether a block loses some statements, and has no others that matter.
func (p *program) isEmptied(header statement, gone statements) bool {
	kept := p.children(header).Where(func(s statement) bool { return !slices.Contains(gone, s) })
	matters := func(s statement) bool { return header.Defines() == "" || !s.Is("global") && !isJust(s, "return") }
	return len(kept) < len(p.children(header)) && !kept.Any(matters)
}

var (
	toTheStream = pattern("cout < <")
	writesAName = pattern(". write ( NAME )")
)

// answerAlone makes a print of the answer among other things print only the last value.
func answerAlone(p *pass) {
	var c change
	for _, s := range p.answers() {
		if p.Syntax == source.Java && s.Holds(writesAName) && p.isDiagnosed(diagnose.PrintsCharacter) {
			p.suspect(s, message.WritesACode)
		}
		value := p.lastValue(s)
		if s.OfKind(source.String) == nil || p.Printed(s) != nil || value == "" {
			continue
		}
		word := s.Each(roles.PrintingWords...)[0]
		stream, isStream := p.Match(word, toTheStream)
		called, isCall := p.Match(word, call)
		switch {
		case isStream:
			c = append(c, replace(p.Span(stream.End, s.End), value+` << "\n"`))
		case isCall && called.Is("printf"):
			c = append(c, replace(called.Part("arguments"), `"%d\n", `+value))
		case isCall && called.Is("print", "println", "log"):
			c = append(c, replace(called.Part("arguments"), value))
		}
	}
	p.propose(c...)
}

var lastField = regexp.MustCompile(`\$?\{([^{}]+)\}[^{}]*$`) // of a formatted string

// lastValue returns the last name or call that a print shows, or nothing.
func (p *program) lastValue(s statement) string {
	for i := s.End - 1; i > s.First && !p.Is(i, roles.PrintingWords...); i-- {
		called, isCall := p.Before(i+1, call)
		switch {
		case isCall && !called.Is(roles.PrintingWords...) && !called.Is("format"):
			return called.Text()
		case p.IsName(i) && !p.Is(i, "endl", "std", "end", "sep"):
			return p.Word(i)
		case p.At(i).Kind == source.String && lastField.MatchString(p.Word(i)):
			return lastField.FindStringSubmatch(p.Word(i))[1]
		}
	}
	return ""
}

var exitsWith = pattern("exit|quit status:(...)")

// exitStatus ends with 0 where the program gives another number.
func exitStatus(p *pass) {
	var c change
	for _, s := range p.Live {
		var status source.Span
		if calls := s.Find(exitsWith); calls != nil {
			status = calls[0].Part("status")
		} else if s.Is("return") && s.Function() == "main" && p.DeclaresLikeC() {
			status = p.Span(s.First+1, s.End)
		}
		if status.Terse() != "1" && status.Terse() != "-1" {
			continue
		}
		if p.shows(rules.ExitsBadly) {
			p.suspect(s, message.ExitsNonZero)
		}
		c = append(c, replace(status, "0"))
	}
	p.propose(c...)
}
