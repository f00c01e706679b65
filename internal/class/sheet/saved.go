package sheet

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
)

// A Saved is a sheet as a spreadsheet or an earlier run has left it. Whatever is not set keeps its bytes.
type Saved struct {
	container container
	charset   charset
	wasASCII  bool
	separator string
	above     []*Line // such as a title
	header    *Line
	rows      []*Line
	columns   map[string]int // those that have been looked up in the header
}

// Parse reads a sheet. Its header is the first line that names the columns solution and verdict, and shows its separator.
func Parse(data []byte) (*Saved, error) {
	text, set, container, err := unpack(data)
	if err != nil {
		return nil, err
	}
	var firstErr error
	for separator := range strings.SplitSeq(separators, "") {
		lines, err := split(text, separator)
		at := slices.IndexFunc(lines, isHeader)
		if at < 0 {
			firstErr = cmp.Or(firstErr, err)
			continue
		}
		if err != nil {
			return nil, err
		}
		return &Saved{container, set, isASCII(text), separator, lines[:at], lines[at], lines[at+1:], map[string]int{}}, nil
	}
	if strings.ContainsRune(text, 0) {
		return nil, message.SheetIsNoText
	}
	return nil, cmp.Or[error](firstErr, message.NoHeader)
}

func isHeader(l *Line) bool {
	return l.columnsNamed("solution") != nil && l.columnsNamed("verdict") != nil
}

// columnsNamed returns the cells of a header that are just that name or, failing any, that name as people retype it.
func (l *Line) columnsNamed(name string) []int {
	var same, alike []int
	for i := range l.cells {
		cell := l.at(i)
		if cell == name {
			same = append(same, i)
		} else if strings.EqualFold(strings.Join(strings.Fields(cell), "_"), name) {
			alike = append(alike, i)
		}
	}
	if same != nil {
		return same
	}
	return alike
}

// column returns the index of a column, or -1.
func (s *Saved) column(name string) int {
	at, isKnown := s.columns[name]
	if !isKnown {
		at = append(s.header.columnsNamed(name), -1)[0]
		s.columns[name] = at
	}
	return at
}

// Count returns how many columns have a name.
func (s *Saved) Count(column string) int { return len(s.header.columnsNamed(column)) }

// Rows returns the lines below the header.
func (s *Saved) Rows() []*Line { return slices.Clone(s.rows) }

// Cell returns the text of a cell, or nothing if there is no such column.
func (s *Saved) Cell(row *Line, column string) string {
	return s.charset.read(row.at(s.column(column)))
}

// HoldsName reports whether the sheet's encoding is sure to have a student's name.
func (s *Saved) HoldsName(name string) bool { return s.charset.holdsName(name) }

// Set changes a cell. A column that it needs goes after the last cell of any row.
func (s *Saved) Set(row *Line, column, text string) {
	if s.Cell(row, column) == text {
		return
	}
	if s.column(column) < 0 {
		s.addColumn(column)
	}
	at := s.column(column)
	row.widen(at + 1)
	row.cells[at] = quoted(s.charset.write(text))
	if s.wasASCII && !isASCII(text) && s.container.mark == "" {
		s.container.mark = byteOrderMark
	}
}

func (s *Saved) addColumn(name string) {
	width := len(s.header.cells)
	for _, row := range s.rows {
		width = max(width, len(row.cells))
	}
	s.header.widen(width)
	s.header.cells, s.columns[name] = append(s.header.cells, name), width
	for _, row := range s.rows {
		if len(row.cells) > 1 { // an empty line stays empty
			row.widen(width + 1)
		}
	}
}

// InsertAfter returns a new row, which is the first if the one before it is nil.
func (s *Saved) InsertAfter(before *Line) *Line {
	row := &Line{end: s.lineEnd()}
	row.widen(len(s.header.cells))
	s.rows = slices.Insert(s.rows, slices.Index(s.rows, before)+1, row)
	return row
}

// Remove takes a row out.
func (s *Saved) Remove(row *Line) {
	s.rows = slices.DeleteFunc(s.rows, func(other *Line) bool { return other == row })
}

// HasOnly reports whether all the text of a row is in some columns.
func (s *Saved) HasOnly(row *Line, columns []string) bool {
	for i := range row.cells {
		isAmong := slices.ContainsFunc(columns, func(name string) bool { return s.column(name) == i })
		if row.at(i) != "" && !isAmong {
			return false
		}
	}
	return true
}

// HasFormulas reports whether any cell is one. A formula knows a row by its number, so then none may move.
func (s *Saved) HasFormulas() bool {
	return slices.ContainsFunc(slices.Concat(s.texts()...), func(cell string) bool { return strings.HasPrefix(cell, "=") })
}

// texts returns those of the cells of every line.
func (s *Saved) texts() (all [][]string) {
	for _, line := range s.lines() {
		texts := make([]string, len(line.cells))
		for i := range texts {
			texts[i] = line.at(i)
		}
		all = append(all, texts)
	}
	return all
}

func (s *Saved) lines() []*Line { return slices.Concat(s.above, []*Line{s.header}, s.rows) }

func (s *Saved) lineEnd() string { return cmp.Or(s.header.end, "\r\n") }

// Bytes returns the file, in the form in which it was saved.
func (s *Saved) Bytes() []byte {
	var text strings.Builder
	lines := s.lines()
	for i, line := range lines {
		text.WriteString(strings.Join(line.cells, s.separator) + line.end)
		if line.end == "" && i < len(lines)-1 {
			text.WriteString(s.lineEnd())
		}
	}
	return s.container.pack(text.String())
}
