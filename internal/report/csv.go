package report

import (
	"encoding/csv"
	"io"
	"regexp"
	"strconv"
	"strings"
)

// formula matches a cell that a spreadsheet would compute. Korean and Japanese
// versions take the full-width signs too.
var formula = regexp.MustCompile(`^[\s\pZ]*[-=+@－＝＋＠]`)

// CSV writes a grade sheet, with the byte order mark that tells Excel it is UTF-8.
func (rep Report) CSV(w io.Writer) error {
	rows := [][]string{{"solution", "language", "verdict", "cases", "diagnosis", "explanation", "notes"}}
	for _, r := range rep.Results {
		var explanation []string
		for _, f := range r.Diagnosis {
			explanation = append(explanation, f.Message)
		}
		row := []string{
			r.Solution, r.Language, string(r.Verdict), strconv.Itoa(r.Cases), diagnosisIDs(r),
			strings.Join(append(explanation, r.Remarks()...), " "), strings.Join(notes(r), "; "),
		}
		for i := range row {
			if row[i] = Printable(row[i]); formula.MatchString(row[i]) {
				row[i] = "'" + row[i]
			}
		}
		rows = append(rows, row)
	}
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	sheet := csv.NewWriter(w)
	sheet.UseCRLF = true
	return sheet.WriteAll(rows)
}
