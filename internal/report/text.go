package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/fatih/color"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
)

// Text writes one result in full, or several as a table and then each failure in brief.
func (rep Report) Text(w io.Writer) error {
	s := screen{locale: rep.Locale, colour: true}
	if len(rep.Results) == 1 {
		s.result(rep, rep.Results[0], full)
		for _, skip := range rep.Skipped {
			fmt.Fprintf(&s, "\n%s: %s\n", shown(skip.Path), s.verdict(judge.PassedOver, 0))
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
	s.WriteString("\n")
	if broken := rep.ruleTotals(); broken != "" {
		s.lines("", wrap(broken, 0)...)
	}
	s.lines("", wrap(rep.totals(), 0)...)
	return s.writeTo(w)
}

func (s *screen) verdict(v judge.Verdict, width int) string {
	colours := map[judge.Verdict]color.Attribute{judge.Accepted: color.FgGreen, judge.NotChecked: color.FgYellow, judge.PassedOver: color.FgYellow}
	return s.paint(cmp.Or(colours[v], color.FgRed), pad(verdictText(v).In(s.locale), width))
}

// A detail says how much of a result is written.
type detail bool

const (
	full  detail = true
	brief detail = false // no pictures, and no large room but in the command that shows it again
)

func (s *screen) result(rep Report, r judge.Result, d detail) {
	fmt.Fprintln(s, strings.TrimSpace(shown(r.Solution)+": "+s.verdict(r.Verdict, 0)+" "+headline(r).In(s.locale)))
	if r.Score != nil {
		s.tell(scoreStory(r, d)...)
	}
	if r.Compiler != nil && r.Compiler.Log != "" {
		s.block(printableLines(r.Compiler.Log)...)
	}
	if reason := r.Reason.In(s.locale); reason != "" {
		first, rest, _ := strings.Cut(reason, "\n")
		s.block(append(wrap(first, len(indent)), printableLines(rest)...)...)
	}
	if c := r.Counterexample; c != nil {
		s.rules(r, d)
		for _, f := range findingsUnder(r, "") {
			s.block(s.paint(color.Bold, message.Diagnosis(message.Name(f.ID)).In(s.locale)))
			s.lines(indent, wrap(f.Text.In(s.locale), len(indent))...)
			s.lines(indent, passage{}.quotingLines(r.Source, f.Lines...).Quoted...)
		}
		s.counterexample(r, d)
		s.tell(says(r.Observations...))
		s.block(message.SeeAgain.In(s.locale), rep.Reproduce(r))
	}
	for _, warning := range r.Warnings {
		s.tell(says(message.Warning(warning)))
	}
}

func (s *screen) counterexample(r judge.Result, d detail) {
	const briefRows = 12
	c := r.Counterexample
	if len(indent)+2*c.Room.Cols() > screenWidth {
		s.tell(says(message.TooWide))
	} else if d == full || c.Room.Rows() <= briefRows {
		s.block(printableLines(c.Room.String())...)
	}
	s.tell(outcome(c.Scene, r.Source)...)
	if d == full {
		s.draw(c.Scene)
		s.tell(failureStory(r)...)
	}
}
