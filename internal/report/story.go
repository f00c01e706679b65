package report

import (
	"cmp"
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/oracle"
)

// This file tells a walk by its departure from the rules, where no broken rule says more.

// story tells how far a program's walk keeps to the rules, and how it leaves them.
func story(s judge.Scene, source string) []passage {
	w := s.Walk
	switch {
	case w == nil && source == "":
		return nil
	case w == nil:
		return []passage{says(message.WalkUnseen, s.Unseen)}
	case w.Modelled:
		return []passage{says(message.WalkIsModel, message.WalkUnseen, s.Unseen)}
	}
	due, cleaned, line := s.Due(), w.Cleaned(), cmp.Or(w.Lines...)
	var p passage
	tell := func(text message.Text) { p.Sentences = append(p.Sentences, text) }
	if w.Agreed > 0 {
		tell(message.CleansRightly(list(due[:w.Agreed], 2, 3)))
	} else if len(cleaned) == 0 {
		tell(message.NeverMarks)
	} else if !slices.Contains(cleaned, due[0]) {
		tell(message.NeverCleansStart(due[0].String()))
	}
	switch w.Departure {
	case "":
		tell(message.WholeWalk)
	case judge.WrongCell:
		if w.Agreed == 0 {
			tell(message.WrongFirstCell(due[0].String(), line, cleaned[0].String()))
		} else {
			tell(message.WrongCell(due[w.Agreed].String(), line, cleaned[w.Agreed].String()))
		}
	case judge.StopsEarly:
		if len(cleaned) == 0 {
			tell(message.EndsAfter(line))
			break
		}
		tell(message.StopsEarly(due[w.Agreed].String(), line))
	case judge.GoesOn:
		tell(message.GoesOn(line, cleaned[w.Agreed].String()))
	case judge.Stuck:
		tell(loop(w))
	case judge.Miscounts:
		tell(message.Miscounts(w.Printed, s.Want))
	case judge.Crashes:
		tell(death(s))
		if s.Outcome.Line > 0 || s.Outcome.Overflow { // the line is told elsewhere, or is only the copy's
			return []passage{p}
		}
	}
	return slices.DeleteFunc([]passage{p.quotingLines(source, w.Lines...), aftermath(s, source)}, passage.isEmpty)
}

func death(s judge.Scene) message.Text {
	switch last := s.Walk.Touches[len(s.Walk.Touches)-1]; {
	case s.Outcome.Overflow:
		return message.OverflowsThen
	case s.Outcome.Line == 0:
		return message.DiesAfter(cmp.Or(s.Walk.Lines...))
	case last.Line == s.Outcome.Line && !last.In(s.Room):
		return message.DiesOutside(last.Line, last.String())
	}
	return message.DiesThen
}

func loop(w *judge.Walk) message.Text {
	switch line := cmp.Or(w.Lines...); {
	case len(w.Round) == 0:
		return message.LoopsBlindly(line)
	case len(w.Lines) == 1:
		return message.LoopsAtLine(list(w.Loop(), 8, 0), line)
	}
	return message.Loops(list(w.Loop(), 8, 0), list(w.Lines, 8, 0))
}

// aftermath tells of a loop that follows the departure, or of the reverses that the rules make before it.
func aftermath(s judge.Scene, source string) (p passage) {
	w := s.Walk
	if cleaned := w.Cleaned(); len(w.Round) > 0 && w.Departure != judge.Stuck { // it leaves the rules, and loops later
		last, lines := cleaned[len(cleaned)-1], judge.LinesOf(w.Round...)
		loops := message.LoopsLater(list(w.Loop(), 8, 0), list(lines, 8, 0))
		return says(message.LastCleaned(last.String()), loops).quotingLines(source, lines...)
	}
	inTheWalk := []judge.Departure{judge.WrongCell, judge.StopsEarly, judge.GoesOn, judge.Stuck}
	if w.Agreed == 0 || !slices.Contains(inTheWalk, w.Departure) {
		return p
	}
	count, reversedTo := 0, ""
	for _, step := range s.Rules {
		if step.Action == oracle.Clean {
			count++
		} else if step.Action == oracle.Reverse && count == w.Agreed && count < s.Want {
			reversedTo = judge.CellOf(step.Pose).String()
		}
	}
	if reversedTo != "" {
		p.Sentences = append(p.Sentences, message.RulesReverse(reversedTo))
	}
	return p
}
