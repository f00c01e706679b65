package report

import (
	"encoding/csv"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/message"
)

// formula matches a cell that a spreadsheet would compute. Korean and Japanese
// versions take the full-width signs too.
var formula = regexp.MustCompile(`^[\s\pZ]*[-=+@－＝＋＠]`)

// CSV writes a grade sheet, with the byte order mark that tells Excel it is UTF-8.
func (rep Report) CSV(w io.Writer) error {
	rows := [][]string{{"solution", "language", "verdict", "cases", "diagnosis", "explanation", "notes", "folder", "score", "out_of", "room", "line", "broken"}}
	for _, r := range rep.Results {
		var passed, of, room, line string
		if r.Score != nil { // in two cells, since a spreadsheet takes 3/55 for a date
			passed, of = strconv.Itoa(r.Score.Passed), strconv.Itoa(r.Score.Of)
		}
		if r.Counterexample != nil {
			room = r.Counterexample.Room.GoString()
		}
		if r.Line() > 0 {
			line = strconv.Itoa(r.Line())
		}
		rows = append(rows, []string{
			r.Solution, r.Language, string(r.Verdict), strconv.Itoa(r.Cases), diagnosisIDs(r),
			explanation(r, message.English), strings.Join(notes(r, message.English), "; "), r.Folder, passed, of, room, line, brokenNames(r, message.English),
		})
	}
	for _, s := range rep.Skipped {
		rows = append(rows, []string{s.Path, "", string(skipped), "0", "", "", s.Reason.In(message.English), s.Folder, "", "", "", "", ""})
	}
	for _, row := range rows {
		for i := range row {
			if row[i] = Printable(row[i]); formula.MatchString(row[i]) {
				row[i] = "'" + row[i]
			}
		}
	}
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	sheet := csv.NewWriter(w)
	sheet.UseCRLF = true
	return sheet.WriteAll(rows)
}
