// Package roomtext reads the text of a room, and holds the problem's constraints.
// What is wrong comes back as a typed [Flaw], which package room gives to its
// users in English and the command can translate.
package roomtext

import "fmt"

// A Flaw is what keeps some text or some numbers from being a room.
type Flaw struct {
	Line int // counted from 1, or 0 if there is no text
	Kind Kind
	Args []any // for the verbs of Kind
}

// Reason returns the flaw in English, without its line.
func (f *Flaw) Reason() string { return fmt.Sprintf(string(f.Kind), f.Args...) }

func (f *Flaw) Error() string {
	if f.Line == 0 {
		return f.Reason()
	}
	return fmt.Sprintf("line %d: %s", f.Line, f.Reason())
}

// A Kind is a sort of flaw. Its value is the format of its reason.
type Kind string

func (k Kind) at(line int, args ...any) error { return &Flaw{line, k, args} }

// What is wrong with a room.
const (
	InputTooLong     Kind = "the input is over 1 MiB, want one room (the largest takes 5 KB)"
	InputEmpty       Kind = "the input is empty or holds no numbers, want the size, N M"
	UnmarkedUTF16    Kind = "the text has zero bytes and is not UTF-8, want UTF-8, or UTF-16 with a byte order mark"
	SizeMiscounted   Kind = "found %.40q, want 2 numbers: the size, N M"
	StartMiscounted  Kind = "found %.40q, want 3 numbers: the start, r c d"
	NotANumber       Kind = "found %.20q, want a small whole number"
	StartMissing     Kind = "the input ends, want the start, r c d"
	RowMissing       Kind = "the input ends, want %d rows, of which row %d is missing"
	AfterLastRow     Kind = "found %.20q after the last row, want the input to end after %d rows"
	PerhapsTheAnswer Kind = "found %.20q after the last row, want the input to end after %d rows: if that is the answer, remove it"
	BadSize          Kind = "the size is %d×%d, want %d to %d each way"
	BadRow           Kind = "row %d has %d cells, want %d"
	BadCell          Kind = "cell (%d, %d) is %s, want 0 (floor) or 1 (wall)"
	GapInBorder      Kind = "cell (%d, %d) is a gap in the border, want 1 (wall)"
	BadHeading       Kind = "the heading is %d, want 0 (north), 1 (east), 2 (south) or 3 (west)"
	StartOutside     Kind = "the start (%d, %d) is outside the room, want a row from 1 to %d and a column from 1 to %d"
	StartOnWall      Kind = "the start (%d, %d) is on a wall, want a floor cell (rows and columns count from 0)"
)

// How a room differs from the judge's exact format.
const (
	ZeroBytes      Kind = "the text has zero bytes, as UTF-16 does, want ASCII"
	ByteOrderMark  Kind = "the line starts with a byte order mark, want plain ASCII"
	CarriageReturn Kind = "the line has a carriage return (CRLF or CR), want LF alone"
	MoreAfterRoom  Kind = "there is more after the last row, want the input to end"
	BlankLine      Kind = "the line is blank, want %q"
	NoLastNewline  Kind = "the last line has no newline, want one"
	TrailingSpace  Kind = "the line ends in white space, want none"
	OtherLine      Kind = "found %.120q, want %q"
)

// The least and the greatest number of rows or columns.
const minSize, maxSize = 3, 50

// CheckSize returns the flaw of a size, if it has one. Here and below, line is where it was read.
func CheckSize(line, rows, cols int) error {
	if min(rows, cols) < minSize || max(rows, cols) > maxSize {
		return BadSize.at(line, rows, cols, minSize, maxSize)
	}
	return nil
}

// CheckRow returns the first flaw in the cells of one row.
func CheckRow(line int, cells []int, row, rows, cols int) error {
	if len(cells) != cols {
		return BadRow.at(line, row, len(cells), cols)
	}
	for col, cell := range cells {
		switch onBorder := row == 0 || col == 0 || row == rows-1 || col == cols-1; {
		case cell != 0 && cell != 1:
			return BadCell.at(line, row, col, fmt.Sprint(cell))
		case cell == 0 && onBorder:
			return GapInBorder.at(line, row, col)
		}
	}
	return nil
}

// A Start is the robot's place and heading.
type Start struct{ Row, Col, Heading int }

// Check returns the flaw of a start in a room, if it has one.
func (s Start) Check(line, rows, cols int, isWall func(row, col int) bool) error {
	switch {
	case s.Heading < 0 || s.Heading > 3:
		return BadHeading.at(line, s.Heading)
	case s.Row < 0 || s.Row >= rows || s.Col < 0 || s.Col >= cols:
		return StartOutside.at(line, s.Row, s.Col, rows-2, cols-2)
	case isWall(s.Row, s.Col):
		return StartOnWall.at(line, s.Row, s.Col)
	}
	return nil
}
