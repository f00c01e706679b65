package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/oracle"
)

// This file chooses the sentences that every format for people shares.

// A passage is some sentences, and the lines of the program or its output that they introduce.
type passage struct {
	Sentences []message.Text
	Quoted    []string // printable
}

func says(texts ...message.Text) passage {
	return passage{Sentences: slices.DeleteFunc(slices.Clone(texts), func(t message.Text) bool { return t == message.Text{} })}
}

func (p passage) in(l message.Locale) string { return strings.Join(message.All(p.Sentences, l), " ") }

// quotingLines adds lines of a source, each after its number.
func (p passage) quotingLines(source string, numbers ...int) passage {
	const most = 8
	lines := strings.Split(source, "\n")
	for _, n := range numbers[:min(len(numbers), most)] {
		if 0 < n && n <= len(lines) {
			p.Quoted = append(p.Quoted, fmt.Sprintf("%4d | %s", n, Printable(fmt.Sprintf("%.160s", strings.Join(strings.Fields(lines[n-1]), " ")))))
		}
	}
	return p
}

// quotingOutput adds the two ends of what a program wrote.
func (p passage) quotingOutput(output string, keep int) passage {
	for _, line := range ends(printableLines(strings.TrimRight(output, " \t\r\n")), keep, keep) {
		p.Quoted = append(p.Quoted, "| "+line)
	}
	return p
}

// headline says in a few words what goes with a result's verdict.
func headline(r judge.Result) message.Text {
	c := r.Counterexample
	switch {
	case r.Verdict == judge.Accepted:
		return message.OnRooms(r.Cases)
	case c == nil:
		return message.Text{}
	case c.Minimal:
		return message.OnLeastRoom(c.Room.Rows(), c.Room.Cols())
	}
	return message.OnRoom(c.Room.Rows(), c.Room.Cols())
}

// ending says how a program failed to run to its end.
func ending(o judge.Outcome) message.Text {
	const megabyte = 1 << 20
	switch {
	case o.Exceeded == judge.Time:
		return message.StillRunning(message.Duration(o.Deadline))
	case o.Exceeded == judge.Sleep:
		return message.StillAsleep(message.Duration(o.Deadline))
	case o.Exceeded == judge.Memory:
		return message.OverMemory(int(o.Memory / megabyte))
	case o.Exceeded == judge.Heap:
		return message.OutOfMemory
	case o.Exceeded == judge.Output:
		return message.OverOutput(judge.MaxOutput / megabyte)
	case o.Exceeded == judge.Tasks:
		return message.OverTasks(judge.MaxTasks)
	case o.Signal != "":
		return message.EndedBySignal(o.Signal)
	}
	return message.EndedByStatus(o.Status)
}

// outcome sets what was due beside what came back. A crash leads with its line.
func outcome(s judge.Scene, source string) (all []passage) {
	o := s.Outcome
	if o.Line > 0 && !o.Answers(s.Want) {
		lead := message.CrashesAt(o.Line)
		if o.Failure() != judge.RuntimeError {
			lead = message.ErrorAt(o.Line)
		}
		all = append(all, says(lead).quotingLines(source, o.Line))
	}
	const outputLines, errorLines = 4, 6 // at each end
	switch n, isNumber := o.Number(); {
	case !o.Ended():
		return append(all, says(message.Fails(s.Want, ending(o))).quotingOutput(o.Stderr, errorLines))
	case o.Answers(s.Want):
		all = append(all, says(message.PrintsRightly(n)))
	case isNumber:
		all = append(all, says(message.Prints(s.Want, n)))
	case strings.TrimRight(o.Output, " \t\r\n") == "":
		all = append(all, says(message.PrintsNothing(s.Want)))
	default:
		all = append(all, says(message.PrintsText(s.Want)).quotingOutput(o.Output, outputLines))
	}
	if o.Stderr != "" {
		all = append(all, says(message.OnStderr).quotingOutput(o.Stderr, errorLines))
	}
	return all
}

// failureStory is the story of a result's failing room, less what its rules have said.
func failureStory(r judge.Result) []passage {
	switch c := r.Counterexample; {
	case judgedRules(r) == nil, c.Walk != nil && !c.Walk.Modelled && r.BrokenRules() == nil:
		return story(c.Scene, r.Source)
	case c.Walk != nil && c.Walk.Modelled:
		return []passage{says(message.WalkIsModel)}
	}
	return nil
}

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
		if s.Outcome.Line > 0 || s.Outcome.Overflow { // the line has been quoted, or is only the copy's
			return []passage{p}
		}
	}
	return slices.DeleteFunc([]passage{p.quotingLines(source, w.Lines...), aftermath(s, source)}, func(p passage) bool { return p.Sentences == nil })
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
		return says(message.LastCleaned(last.String()), message.LoopsLater(list(w.Loop(), 8, 0), list(lines, 8, 0))).quotingLines(source, lines...)
	} else if w.Agreed == 0 || !slices.Contains([]judge.Departure{judge.WrongCell, judge.StopsEarly, judge.GoesOn, judge.Stuck}, w.Departure) {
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

// list joins the first and the last of some cells or lines.
func list[T judge.Cell | int](all []T, first, last int) string {
	var words []string
	for _, one := range all {
		words = append(words, fmt.Sprint(one))
	}
	return strings.Join(ends(words, first, last), ", ")
}

// ends leaves out the middle of a long list.
func ends(all []string, first, last int) []string {
	if len(all) <= first+last+1 {
		return all
	}
	return slices.Replace(all, first, len(all)-last, "…")
}

// explanation returns the sentences that say what is wrong, on one line.
func explanation(r judge.Result, l message.Locale) string {
	var sentences []string
	for _, rule := range r.BrokenRules() {
		p := storyOf(r, rule)[0]
		sentences = slices.Concat(sentences, []string{message.At(string(rule.ID), message.Joined(p.Sentences)).In(l)}, p.Quoted)
	}
	for _, f := range r.Findings {
		sentences = append(sentences, f.Text.In(l))
	}
	sentences = append(sentences, message.All(r.Observations, l)...)
	if c := r.Counterexample; c != nil && c.Walk != nil && !c.Walk.Modelled && c.Walk.Departure != "" && r.BrokenRules() == nil {
		p := story(c.Scene, r.Source)[0]
		sentences = slices.Concat(sentences, []string{p.in(l)}, p.Quoted)
	}
	return strings.Join(strings.Fields(strings.Join(sentences, " ")), " ")
}
