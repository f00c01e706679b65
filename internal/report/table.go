package report

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
)

// A row is one file in the table of a class.
type row struct {
	verdict judge.Verdict
	cells   [3]string // its score, the rules that it breaks, and its diagnosis
	file    string
	notes   []string
}

func (rep Report) rows() (all []row) {
	const widestDiagnosis = 30 // a longer one goes on under its row
	for _, r := range rep.all() {
		names, under := cmp.Or(diagnosisNames(r, rep.Locale), "-"), notes(r, rep.Locale)
		if first, rest, several := strings.Cut(names, " + "); several && width(names) > widestDiagnosis {
			names, under = first+" +", append([]string{"+ " + rest}, under...)
		}
		all = append(all, row{r.Verdict, [3]string{score(r), brokenNames(r, rep.Locale), names}, r.Solution, under})
	}
	return all
}

// table puts the file last, where a name of any width leaves the columns straight.
// It leaves out a column that is empty.
func (s *screen) table(rep Report) {
	head := func(text message.Text) string { return strings.ToUpper(text.In(s.locale)) }
	rows, heads := rep.rows(), [3]string{head(message.HeadScore), head(message.HeadBroken), head(message.HeadDiagnosis)}
	var widths [3]int
	for _, r := range rows {
		for i, cell := range r.cells {
			if cell != "" {
				widths[i] = max(widths[i], width(cell), width(heads[i]))
			}
		}
	}
	join := func(cells [3]string) (line string) {
		for i, cell := range cells {
			if widths[i] > 0 {
				line += pad(cell, widths[i]) + "  "
			}
		}
		return line
	}
	verdicts := width(verdictText(judge.RuntimeError).In(s.locale))
	fmt.Fprintf(s, "%s  %s%s\n", pad(head(message.HeadVerdict), verdicts), join(heads), head(message.HeadFile))
	for _, r := range rows {
		fmt.Fprintf(s, "%s  %s%s\n", s.verdict(r.verdict, verdicts), join(r.cells), shown(r.file))
		for _, note := range r.notes {
			s.lines(indent+indent, wrap(note, 2*len(indent))...)
		}
	}
}

// Pairs returns a table of two columns, of which the first holds short names.
func Pairs(rows [][2]message.Text, l message.Locale) (table string) {
	const names = len("PROTECTION")
	for _, row := range rows {
		table += pad(row[0].In(l), names) + "  " + Printable(row[1].In(l)) + "\n"
	}
	return table
}
