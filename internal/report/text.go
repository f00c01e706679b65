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
		s.document(rep.document(rep.Results[0]), full)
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
		s.document(rep.document(r), brief)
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

func (s *screen) document(doc document, d detail) {
	fmt.Fprintln(s, strings.TrimSpace(doc.Name+": "+s.verdict(doc.Verdict, 0)+" "+doc.Headline.In(s.locale)))
	if doc.Score.Sentences != nil {
		s.score(doc, d)
	}
	if doc.Log != nil {
		s.block(doc.Log...)
	}
	if reason := doc.Reason.In(s.locale); reason != "" {
		first, rest, _ := strings.Cut(reason, "\n")
		s.block(append(wrap(first, len(indent)), printableLines(rest)...)...)
	}
	if doc.Failure != nil {
		s.rules(doc, d)
		for _, c := range doc.Causes {
			s.block(s.paint(color.Bold, message.Diagnosis(message.Name(c.ID)).In(s.locale)))
			s.lines(indent, append(wrap(c.in(s.locale), len(indent)), c.Quoted...)...)
		}
		s.failure(doc.Failure, d)
		s.tell(doc.Observations)
		s.block(message.SeeAgain.In(s.locale), doc.Reproduce)
	}
	for _, warning := range doc.Warnings {
		s.tell(warning)
	}
}

func (s *screen) failure(f *failure, d detail) {
	const briefRows = 12
	if len(indent)+2*f.Room.Cols() > screenWidth {
		s.tell(says(message.TooWide))
	} else if d == full || f.Room.Rows() <= briefRows {
		s.block(printableLines(f.Room.String())...)
	}
	s.tell(f.Outcome...)
	if d == full {
		s.draw(f.Scene)
		s.tell(f.Walk...)
	}
}
