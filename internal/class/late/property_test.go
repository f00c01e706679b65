package late_test

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/cleanroom-oracle/cleanroom/internal/class/late"
	"github.com/cleanroom-oracle/cleanroom/internal/class/sheet"
)

// A form is a way in which a spreadsheet saves a sheet. Package csv reads and writes it, and shares no code with package sheet.
type form struct {
	encoding  encoding.Encoding
	name      string // of a student, in its letters
	canBeLate bool   // that student
	separator rune
	crlf      bool
}

func drawForm(t *rapid.T) form {
	f := rapid.SampledFrom([]form{
		{encoding: unicode.UTF8BOM, name: "José", canBeLate: true},
		{encoding: unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), name: "李明", canBeLate: true},
		{encoding: korean.EUCKR, name: "김철수", canBeLate: true},
		{encoding: charmap.Windows1252, name: "José"},
		{encoding: japanese.ShiftJIS, name: "表ソ"}, // each of which ends in the byte of a backslash
		{encoding: simplifiedchinese.GBK, name: "张伟"},
	}).Draw(t, "encoding")
	f.separator, f.crlf = rapid.SampledFrom([]rune(",;\t")).Draw(t, "separator"), rapid.Bool().Draw(t, "CRLF")
	return f
}

func (f form) save(t *rapid.T, lines [][]string) []byte {
	var text strings.Builder
	w := csv.NewWriter(&text)
	w.Comma, w.UseCRLF = f.separator, f.crlf
	if err := w.WriteAll(lines); err != nil {
		t.Fatal(err)
	}
	data, err := f.encoding.NewEncoder().String(text.String())
	if err != nil {
		t.Fatal(err)
	}
	return []byte(data)
}

func (f form) open(t *rapid.T, data []byte) [][]string {
	r := csv.NewReader(f.encoding.NewDecoder().Reader(strings.NewReader(string(data))))
	r.Comma = f.separator
	lines, err := r.ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return lines
}

// A model is a sheet as rows of named cells.
type model struct {
	columns []string
	title   sheet.Row
	rows    []sheet.Row
}

func drawModel(t *rapid.T, f form, students []string) model {
	own := rapid.SampledFrom([]string{"", "", "007", "=B2*2", "a, b; c\td", "two\nlines", `5" "x"`, " padded ", f.name})
	m := model{
		columns: rapid.Permutation(slices.Concat(gradeColumns, []string{"ID", "Remark"})).Draw(t, "columns"),
		title:   sheet.Row{"ID": own.Draw(t, "title"), "Remark": f.name},
	}
	for _, student := range students {
		for n := range rapid.IntRange(0, 3).Draw(t, "files") {
			solution := fmt.Sprintf("class/%s/%d.c", student, n)
			m.rows = append(m.rows, sheet.Row{"student": student, "solution": solution, "verdict": "old", "ID": own.Draw(t, "ID"), "Remark": own.Draw(t, "remark")})
		}
		if rapid.Bool().Draw(t, "an empty row") {
			m.rows = append(m.rows, sheet.Row{})
		}
	}
	return m
}

func (m model) cells(row sheet.Row) (cells []string) {
	for _, column := range m.columns {
		cells = append(cells, row[column])
	}
	return cells
}

func (m model) at(line []string, column string) string { return line[slices.Index(m.columns, column)] }

func (m model) lines() [][]string {
	lines := [][]string{m.cells(m.title), m.columns}
	for _, row := range m.rows {
		lines = append(lines, m.cells(row))
	}
	return lines
}

// others returns what a late run must leave: the lines of anybody else whole, and the teacher's cells in those of the late.
func (m model) others(lines [][]string, isLate map[string]bool) (kept []string) {
	for _, line := range lines {
		if !isLate[m.at(line, "student")] {
			kept = append(kept, fmt.Sprintf("%q", line))
		} else if m.at(line, "ID")+m.at(line, "Remark") != "" {
			kept = append(kept, fmt.Sprintf("%q", []string{m.at(line, "student"), m.at(line, "ID"), m.at(line, "Remark")}))
		}
	}
	return kept
}

// results returns those of the late students, in order.
func (m model) results(lines [][]string, isLate map[string]bool) (results []string) {
	for _, line := range lines {
		if isLate[m.at(line, "student")] && m.at(line, "solution")+m.at(line, "verdict") != "" {
			results = append(results, m.at(line, "student")+" "+m.at(line, "solution")+" "+m.at(line, "verdict"))
		}
	}
	slices.Sort(results)
	return results
}

func TestEveryOtherCellComesBackAsItWas(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := drawForm(t)
		students := []string{"kim", "lee", "0123", "Oh Se", f.name}
		m := drawModel(t, f, students)
		table, isLate := sheet.Table{Columns: gradeColumns}, map[string]bool{}
		var want []string
		for _, student := range rapid.SliceOfNDistinct(rapid.SampledFrom(students), 1, -1, rapid.ID).Draw(t, "late") {
			isLate[student] = true
			for _, file := range rapid.SliceOfNDistinct(rapid.SampledFrom([]string{"0.c", "2.c", "a;b.c", `"x".c`}), 1, -1, rapid.ID).Draw(t, "files") {
				solution := "late/" + student + "/" + file
				table.Rows = append(table.Rows, sheet.Row{"student": student, "solution": solution, "verdict": "new"})
				want = append(want, student+" "+solution+" new")
			}
		}
		slices.Sort(want)

		s, err := sheet.Parse(f.save(t, m.lines()))
		if err != nil {
			t.Fatal(err)
		}
		_, err = late.Join(s, table)
		isRefused := isLate[f.name] && !f.canBeLate
		if isRefused != (err != nil) {
			t.Fatalf("got the error %v", err)
		}
		if isRefused {
			isLate, want = nil, nil
		}

		after := f.open(t, s.Bytes())
		if got, want := m.others(after, isLate), m.others(m.lines(), isLate); !slices.Equal(got, want) {
			t.Fatalf("the other cells are\n%s\nand were\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
		}
		if got := m.results(after, isLate); !slices.Equal(got, want) {
			t.Fatalf("got the results %q, want %q", got, want)
		}
	})
}
