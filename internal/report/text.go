package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/fatih/color"

	"github.com/cleanroom-oracle/cleanroom/internal/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/message"
)

// Text writes one result in full, or several as a table and then each failure in brief.
func (rep Report) Text(w io.Writer) error {
	s := screen{locale: rep.Locale, colour: true}
	if len(rep.Results) == 1 {
		s.result(rep, rep.Results[0], full)
		for _, skip := range rep.Skipped {
			fmt.Fprintf(&s, "\n%s: %s\n", Printable(skip.Path), s.verdict(skipped, 0))
			s.lines(indent, wrap(skip.Reason.In(s.locale), len(indent))...)
		}
		return s.writeTo(w)
	}

	s.table(rep)
	const most = 10
	failures := slices.DeleteFunc(slices.Clone(rep.Results), func(r judge.Result) bool { return r.Counterexample == nil })
	for _, r := range failures[:min(len(failures), most)] {
		s.WriteString("\n")
		s.result(rep, r, brief)
	}
	if len(failures) > most {
		s.block(wrap(message.MoreFailed(len(failures)-most).In(s.locale), len(indent))...)
	}
	fmt.Fprintf(&s, "\n%s\n", strings.TrimSpace(strings.Join(wrap(rep.totals(), 0), "\n")))
	return s.writeTo(w)
}

func (s *screen) verdict(v judge.Verdict, width int) string {
	colours := map[judge.Verdict]color.Attribute{judge.Accepted: color.FgGreen, judge.NotChecked: color.FgYellow, skipped: color.FgYellow}
	return s.paint(cmp.Or(colours[v], color.FgRed), pad(verdictText(v).In(s.locale), width))
}

// A detail says how much of a result is written.
type detail bool

const (
	full  detail = true
	brief detail = false // no pictures, and no large room but in the command that shows it again
)

func (s *screen) result(rep Report, r judge.Result, d detail) {
	fmt.Fprintln(s, strings.TrimSpace(Printable(r.Solution)+": "+s.verdict(r.Verdict, 0)+" "+headline(r).In(s.locale)))
	if r.Score != nil {
		s.tell(says(message.Score(r.Score.Passed, r.Score.Of)))
	}
	if r.Compiler != nil && r.Compiler.Log != "" {
		s.block(printableLines(r.Compiler.Log)...)
	}
	if reason := r.Reason.In(s.locale); reason != "" {
		first, rest, _ := strings.Cut(reason, "\n")
		s.block(append(wrap(first, len(indent)), printableLines(rest)...)...)
	}
	if c := r.Counterexample; c != nil {
		s.counterexample(c, r.Source, d)
		for _, f := range r.Findings {
			s.block(s.paint(color.Bold, message.Diagnosis(f.ID).In(s.locale)))
			s.lines(indent, wrap(f.Text.In(s.locale), len(indent))...)
			s.lines(indent, passage{}.quotingLines(r.Source, f.Lines...).Quoted...)
		}
		if r.Observations != nil {
			s.tell(says(r.Observations...))
		}
		s.block(message.SeeAgain.In(s.locale), rep.Reproduce(r))
	}
	for _, warning := range r.Warnings {
		s.tell(says(message.Warning(warning)))
	}
}

func (s *screen) counterexample(c *judge.Counterexample, source string, d detail) {
	const briefRows = 12
	if len(indent)+2*c.Room.Cols() > screenWidth {
		s.tell(says(message.TooWide))
	} else if d == full || c.Room.Rows() <= briefRows {
		s.block(printableLines(c.Room.String())...)
	}
	s.tell(outcome(c.Scene, source)...)
	if d == full {
		s.draw(c.Scene)
	}
	ownWalk, seenOnlyInLarger := c.Walk != nil && !c.Walk.Modelled, c.Walk == nil && c.Larger != nil
	if ownWalk || d == full && !seenOnlyInLarger {
		s.tell(story(c.Scene, source)...)
	}
	if l := c.Larger; l != nil {
		s.tell(says(message.InLargerRoom(l.Room.Rows(), l.Room.Cols())))
		if s.block(printableLines(l.Room.String())...); d == full {
			s.draw(*l)
		}
		s.tell(story(*l, source)...)
	}
}

// table puts the file last, where a name of any width leaves the columns straight.
func (s *screen) table(rep Report) {
	type row struct {
		verdict          judge.Verdict
		score, ids, file string
		notes            []string
	}
	var rows []row
	for _, r := range rep.Results {
		rows = append(rows, row{r.Verdict, score(r), cmp.Or(diagnosisIDs(r), "-"), r.Solution, notes(r, s.locale)})
	}
	for _, skip := range rep.Skipped {
		rows = append(rows, row{skipped, "", "-", skip.Path, []string{skip.Reason.In(s.locale)}})
	}

	head := func(text message.Text) string { return strings.ToUpper(text.In(s.locale)) }
	const widestDiagnosis = 30 // a longer one goes under its row
	verdicts, scores, ids := width(verdictText(judge.RuntimeError).In(s.locale)), 0, width(head(message.HeadDiagnosis))
	for i, r := range rows {
		if len(r.ids) > widestDiagnosis {
			first, rest, _ := strings.Cut(r.ids, " + ")
			rows[i].ids, rows[i].notes = first+" +", append([]string{"+ " + rest}, r.notes...)
		}
		if ids = max(ids, len(rows[i].ids)); r.score != "" {
			scores = max(scores, len(r.score)+2, width(head(message.HeadScore))+2)
		}
	}
	scoreCell := func(text string) string { return pad(columns.Truncate(text, scores, ""), scores) } // nothing, if none has a score
	fmt.Fprintf(s, "%s  %s%s  %s\n", pad(head(message.HeadVerdict), verdicts), scoreCell(head(message.HeadScore)), pad(head(message.HeadDiagnosis), ids), head(message.HeadFile))
	for _, r := range rows {
		fmt.Fprintf(s, "%s  %s%s  %s\n", s.verdict(r.verdict, verdicts), scoreCell(r.score), pad(r.ids, ids), Printable(r.file))
		for _, note := range r.notes {
			s.lines(indent+indent, wrap(note, 2*len(indent))...)
		}
	}
}

func score(r judge.Result) string {
	if r.Score == nil {
		return ""
	}
	return fmt.Sprintf("%d/%d", r.Score.Passed, r.Score.Of)
}
