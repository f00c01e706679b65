package report

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/class/sheet"
)

// GradeSheet returns the sheet that has a row for each file.
func (rep Report) GradeSheet() sheet.Table {
	s := sheet.Table{Columns: strings.Fields(`solution language verdict cases diagnosis explanation notes folder score out_of room line broken
		student failed time_ms memory_kb measured_runs`)}
	for _, r := range rep.all() {
		row := commonCells(r)
		row["language"], row["cases"], row["folder"] = r.Language, strconv.Itoa(r.Cases), r.Folder
		row["diagnosis"], row["explanation"], row["broken"] = diagnosisIDs(r), explanation(r, message.English), brokenNames(r, message.English)
		row["line"], row["failed"] = figure(r.Line()), strings.Join(failedNames(r), " ")
		row["time_ms"], row["memory_kb"], row["measured_runs"] = figure(milliseconds(r.Usage)), figure(kilobytes(r.Usage)), figure(r.Usage.Runs)
		if r.Counterexample != nil {
			row["room"] = r.Counterexample.Room.GoString()
		}
		s.Rows = append(s.Rows, asText(row))
	}
	return s
}

// commonCells returns those that a result has in both the grade sheet and the roster.
func commonCells(r judge.Result) sheet.Row {
	row := sheet.Row{
		"solution": r.Solution, "student": r.Student, "verdict": string(r.Verdict),
		"notes": strings.Join(notes(r, message.English), "; "),
	}
	if r.Score != nil { // in two cells, since a spreadsheet takes 3/55 for a date
		row["score"], row["out_of"] = strconv.Itoa(r.Score.Passed), strconv.Itoa(r.Score.Of)
	}
	return row
}

// figure leaves the cell empty for 0, which stands for none.
func figure(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

// formula matches a cell that a spreadsheet would compute. Korean and Japanese
// versions take the full-width signs too.
var formula = regexp.MustCompile(`^[\s\pZ]*[-=+@－＝＋＠]`)

// asText makes each cell printable, and none a formula.
func asText(row sheet.Row) sheet.Row {
	for column, cell := range row {
		row[column] = Printable(cell)
		if formula.MatchString(row[column]) {
			row[column] = "'" + row[column]
		}
	}
	return row
}

// explanation returns the sentences that say what is wrong, on one line.
func explanation(r judge.Result, l message.Locale) string {
	var sentences []string
	for _, rule := range r.BrokenRules() {
		sentences = append(sentences, message.At(string(rule.ID), rule.Text).In(l))
		for _, s := range r.Suspects {
			if s.Rule == rule.ID {
				sentences = slices.Concat(sentences, quoteLines(r.Source, s.Line), []string{s.Why.In(l)})
			}
		}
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
