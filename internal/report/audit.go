package report

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/audit"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/decision"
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
	a.tellSlips(&s)
	rows := [][]string{message.All(message.ExtremeHeads, a.Locale)}
	for _, e := range a.Extremes {
		rows = append(rows, []string{strconv.Itoa(e.Reached), strconv.Itoa(e.Record), e.Name})
	}
	s.block(aligned(rows)...)
	s.tell(says(message.DecisionsMet(a.Decisions, len(decision.All())), message.Variety(a.Sizes, a.Answers)))
	if len(a.Closing) > 0 {
		s.tell(says(message.AddToClose(len(a.Closing))))
	}
	return s.writeTo(w)
}

func (a Audit) tellSlips(s *screen) {
	caught := message.SlipsCaught(a.Slips.Caught, a.Slips.Of)
	if a.Slips.Caught == a.Slips.Of {
		s.tell(says(caught))
		return
	}
	s.tell(says(caught, message.SlipsMissed))
	rows := [][]string{message.All(message.SlipHeads, a.Locale)}
	for kind, missed := range a.Slips.Missed {
		if missed == [3]int{} {
			continue
		}
		var row []string
		for _, n := range missed {
			row = append(row, strconv.Itoa(n))
		}
		rows = append(rows, append(row, message.SlipKinds[kind].In(a.Locale)))
	}
	s.block(aligned(rows)...)
}

// aligned returns the lines of a table, in which no number is wider than the head of its column.
func aligned(rows [][]string) (lines []string) {
	for _, row := range rows {
		line := ""
		for i, cell := range row {
			line += pad(cell, width(rows[0][i])+2)
		}
		lines = append(lines, line)
	}
	return lines
}

// These types are a promise to other programs: fields may be added, and no more.
type (
	jsonAudit struct {
		Version    int           `json:"version"`
		Cases      int           `json:"cases"`
		Caught     []string      `json:"caught"`
		Missed     []string      `json:"missed"`
		Slips      jsonSlips     `json:"slips"`
		Extremes   []jsonExtreme `json:"extremes"`
		Situations int           `json:"situations"`
		Sizes      int           `json:"sizes"`
		Answers    int           `json:"answers"`
		Added      []string      `json:"added"`
	}
	jsonSlips struct {
		Caught int `json:"caught"`
		Of     int `json:"of"`
	}
	jsonExtreme struct {
		Name    string `json:"name"`
		Reached int    `json:"reached"`
		Record  int    `json:"record"`
	}
)

// JSON writes the audit as one object.
func (a Audit) JSON(w io.Writer) error {
	out := jsonAudit{
		Version: 1, Cases: a.Cases, Caught: orEmpty(a.Caught), Missed: orEmpty(a.Missed),
		Slips:      jsonSlips{a.Slips.Caught, a.Slips.Of},
		Situations: a.Situations, Sizes: a.Sizes, Answers: a.Answers, Added: orEmpty(a.Added),
	}
	for _, e := range a.Extremes {
		out.Extremes = append(out.Extremes, jsonExtreme(e))
	}
	return writeJSON(w, out)
}
