// Package sheet reads, writes, compares and joins grade sheets and rosters.
package sheet

import (
	"cmp"
	"encoding/csv"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/cleanroom-oracle/cleanroom/internal/base/decode"
)

// A Sheet is a table whose first line names its columns.
type Sheet struct {
	Columns []string
	Rows    [][]string // of which any may lack its last cells
}

// A Row holds cells by the names of their columns.
type Row map[string]string

// Add appends a row.
func (s *Sheet) Add(row Row) {
	cells := make([]string, len(s.Columns))
	for i, column := range s.Columns {
		cells[i] = row[column]
	}
	s.Rows = append(s.Rows, cells)
}

// cell returns a row's cell in the first column of a name, if there is one.
func (s Sheet) cell(row []string, column string) string {
	return at(row, slices.Index(s.Columns, column))
}

func at(row []string, i int) string {
	if i < 0 || i >= len(row) {
		return ""
	}
	return row[i]
}

// Parse reads a sheet as we write it, or as a spreadsheet saves it again.
func Parse(data []byte) (Sheet, error) {
	r := csv.NewReader(strings.NewReader(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(decode.Source(data))))
	r.FieldsPerRecord = -1
	lines, err := r.ReadAll()
	if len(lines) == 0 {
		return Sheet{}, err
	}
	return Sheet{lines[0], lines[1:]}, nil
}

// Write starts with the byte order mark that tells Excel it is UTF-8.
func (s Sheet) Write(w io.Writer) error {
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	lines := csv.NewWriter(w)
	lines.UseCRLF = true
	return lines.WriteAll(append([][]string{s.Columns}, s.Rows...))
}

// measured lists the columns that differ from run to run, and are no loss.
var measured = []string{"time_ms", "memory_kb", "measured_runs"}

// Holds reports whether each line of an earlier sheet has one here that agrees with it in every cell that is not empty.
func (s Sheet) Holds(earlier Sheet) bool {
	agree := func(old, row []string) bool {
		for i, cell := range old {
			if cell != "" && cell != at(row, i) && !slices.Contains(measured, at(earlier.Columns, i)) {
				return false
			}
		}
		return true
	}
	isLost := func(old []string) bool {
		return !slices.ContainsFunc(s.Rows, func(row []string) bool { return agree(old, row) })
	}
	return agree(earlier.Columns, s.Columns) && !slices.ContainsFunc(earlier.Rows, isLost)
}

// IsLike reports whether two are both grade sheets or both rosters, whatever has been added to them.
func (s Sheet) IsLike(other Sheet) bool {
	return !slices.ContainsFunc([]string{"solution", "verdict", "language"}, func(column string) bool {
		return slices.Contains(s.Columns, column) != slices.Contains(other.Columns, column)
	})
}

// Join returns the sheet with the rows of a late one in the place of those students' own, or else
// at the end. All else stays as it is, with any columns and cells that a teacher has added.
func (s Sheet) Join(late Sheet) Sheet {
	joined := Sheet{Columns: slices.Clone(s.Columns)}
	for _, row := range s.Rows { // a cell may stand beyond the last name
		joined.Columns = append(joined.Columns, make([]string, max(0, len(row)-len(joined.Columns)))...)
	}
	for _, column := range late.Columns {
		if !slices.Contains(joined.Columns, column) {
			joined.Columns = append(joined.Columns, column)
		}
	}
	waiting := slices.Clone(late.Rows)
	addLate := func(fits func(row []string) bool) {
		waiting = slices.DeleteFunc(waiting, func(row []string) bool {
			if fits(row) {
				joined.Add(late.named(row))
			}
			return fits(row)
		})
	}
	for _, old := range s.Rows {
		replaces := func(row []string) bool {
			return late.student(row) == s.student(old) || late.cell(row, "solution") == s.cell(old, "solution")
		}
		if slices.ContainsFunc(late.Rows, replaces) {
			addLate(replaces)
		} else {
			joined.Rows = append(joined.Rows, slices.Concat(old, make([]string, len(joined.Columns)-len(old))))
		}
	}
	addLate(func([]string) bool { return true })
	return joined
}

// student falls back on the folder, which is all that the sheets of earlier releases have.
func (s Sheet) student(row []string) string {
	return norm.NFC.String(cmp.Or(s.cell(row, "student"), s.cell(row, "folder")))
}

func (s Sheet) named(row []string) Row {
	named := Row{}
	for i, column := range s.Columns {
		named[column] = at(row, i)
	}
	return named
}
