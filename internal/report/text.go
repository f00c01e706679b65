package report

import (
	"cmp"
	"fmt"
	"io"

	"github.com/fatih/color"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
)

// mostFailures is how many of a class's are told.
const mostFailures = 10

// Text writes one result in full, or several as a table and then each failure in brief.
// If the report [Report.AwaitsEdits], it leaves the lines of the sources to [Report.Fixes].
func (rep Report) Text(w io.Writer) error {
	s := screen{locale: rep.Locale, colour: true}
	if len(rep.Results) == 1 {
		rep.tell(&s, rep.Results[0], full)
		for _, skip := range rep.Skipped {
			fmt.Fprintf(&s, "\n%s: %s\n", shown(skip.Path), s.verdict(judge.PassedOver, 0))
			s.lines(indent, wrap(skip.Reason.In(s.locale), len(indent))...)
		}
		return s.writeTo(w)
	}

	s.table(rep)
	failures := rep.failures()
	for _, r := range failures[:min(len(failures), mostFailures)] {
		s.WriteString("\n")
		rep.tell(&s, r, brief)
	}
	if len(failures) > mostFailures {
		s.tell(says(message.MoreFailed(len(failures) - mostFailures)))
	}
	s.WriteString("\n")
	if broken := rep.ruleTotals(); broken != "" {
		s.lines("", wrap(broken, 0)...)
	}
	s.lines("", wrap(rep.totals(), 0)...)
	return s.writeTo(w)
}

func (rep Report) tell(s *screen, r judge.Result, d detail) {
	doc := rep.document(r)
	s.behaviour(doc, d)
	if !rep.AwaitsEdits {
		s.sourceLines(doc.Lines)
	}
}

func (rep Report) failures() (all []judge.Result) {
	for _, r := range rep.Results {
		if r.Counterexample != nil {
			all = append(all, r)
		}
	}
	return all
}

// Fixes ends what [Report.Text] has written of a report that awaited its edits:
// with the lines to edit, and each proven edit.
func (rep Report) Fixes(w io.Writer) error {
	s := screen{locale: rep.Locale, colour: true}
	for i, r := range rep.failures() {
		doc := rep.document(r)
		wasTold := i < mostFailures && rep.AwaitsEdits && (doc.Lines.Lines != nil || doc.Lines.Causes != nil)
		if !wasTold && doc.Edit == nil {
			continue
		}
		if len(rep.Results)+len(rep.Skipped) > 1 {
			fmt.Fprintf(&s, "\n%s:\n", doc.Name)
		}
		s.sourceLines(doc.Lines)
		if doc.Edit != nil {
			s.edit(doc.Edit)
		}
	}
	return s.writeTo(w)
}

// plainText returns a result as text with no colour, and with no patch.
func (rep Report) plainText(r judge.Result, l message.Locale, d detail) string {
	s, doc := screen{locale: l}, rep.document(r)
	s.behaviour(doc, d)
	s.sourceLines(doc.Lines)
	return s.String()
}

func (s *screen) verdict(v judge.Verdict, width int) string {
	colours := map[judge.Verdict]color.Attribute{
		judge.Accepted: color.FgGreen, judge.NotChecked: color.FgYellow, judge.PassedOver: color.FgYellow,
	}
	return s.paint(cmp.Or(colours[v], color.FgRed), pad(verdictText(v).In(s.locale), width))
}
