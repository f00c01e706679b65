// Package sheet writes grade sheets and rosters, and changes single cells of those that a teacher has saved.
package sheet

import (
	"strings"
)

// A Table is a sheet as cleanroom makes it.
type Table struct {
	Columns []string
	Rows    []Row
}

// A Row holds cells by the names of their columns.
type Row map[string]string

const byteOrderMark = "\ufeff" // which tells Excel that a sheet is UTF-8

// CSV returns the table as a file.
func (t Table) CSV() string {
	lines := []string{byteOrderMark + strings.Join(t.Columns, ",")}
	for _, row := range t.Rows {
		cells := make([]string, len(t.Columns))
		for i, column := range t.Columns {
			cells[i] = quoted(row[column])
		}
		lines = append(lines, strings.Join(cells, ","))
	}
	return strings.Join(lines, "\r\n") + "\r\n"
}

// separators are those that spreadsheets write. LibreOffice splits a line at all three.
const separators = ",;\t"

// quoted returns a cell as it is written. Package csv would quote only the separator in use.
func quoted(cell string) string {
	if strings.ContainsAny(cell, separators+"\"\r\n") || cell != strings.TrimSpace(cell) {
		return `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
	}
	return cell
}
