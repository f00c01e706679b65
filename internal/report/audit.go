package report

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/audit"
)

// An Audit is what a folder of cases catches, and what was added to it.
type Audit struct {
	audit.Audit
	Added  []string
	Locale message.Locale
}

// Text writes the audit for people.
func (a Audit) Text(w io.Writer) error {
	s := screen{locale: a.Locale}
	for _, path := range a.Added {
		fmt.Fprintln(&s, Printable(message.CaseAdded(path).In(a.Locale)))
	}
	fmt.Fprintln(&s, message.CasesLoaded(a.Cases).In(a.Locale))
	s.tell(says(message.FaultsCaught(len(a.Caught), len(a.Caught)+len(a.Missed))))
	if len(a.Missed) > 0 && len(a.Caught) > 0 {
		s.tell(says(message.FaultsListed(strings.Join(a.Caught, ", "))))
	}
	if len(a.Missed) > 0 {
		s.tell(says(message.FaultsMissed(strings.Join(a.Missed, ", "))))
	}
	heads := message.All(message.ExtremeHeads, a.Locale)
	column := max(width(heads[0]), width(heads[1])) + 2
	lines := []string{pad(heads[0], column) + pad(heads[1], column) + heads[2]}
	for _, e := range a.Extremes {
		lines = append(lines, pad(strconv.Itoa(e.Reached), column)+pad(strconv.Itoa(e.Record), column)+e.Name)
	}
	s.block(lines...)
	s.tell(says(message.Coverage(a.Situations, a.Sizes, a.Answers)))
	if len(a.Closing) > 0 {
		s.tell(says(message.AddToClose(len(a.Closing))))
	}
	return s.writeTo(w)
}

// These types are a promise to other programs: fields may be added, and no more.
type (
	jsonAudit struct {
		Version    int           `json:"version"`
		Cases      int           `json:"cases"`
		Caught     []string      `json:"caught"`
		Missed     []string      `json:"missed"`
		Extremes   []jsonExtreme `json:"extremes"`
		Situations int           `json:"situations"`
		Sizes      int           `json:"sizes"`
		Answers    int           `json:"answers"`
		Added      []string      `json:"added"`
	}
	jsonExtreme struct {
		Name    string `json:"name"`
		Reached int    `json:"reached"`
		Record  int    `json:"record"`
	}
)

// JSON writes the audit as one object.
func (a Audit) JSON(w io.Writer) error {
	out := jsonAudit{1, a.Cases, orEmpty(a.Caught), orEmpty(a.Missed), nil, a.Situations, a.Sizes, a.Answers, orEmpty(a.Added)}
	for _, e := range a.Extremes {
		out.Extremes = append(out.Extremes, jsonExtreme(e))
	}
	return writeJSON(w, out)
}
