package room

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/message"
)

// A ParseError says where some text fails to be a room, why, and what was due.
type ParseError struct {
	Line   int // counted from 1
	Reason string

	text message.Text
}

func parseError(line int, reason error) error {
	return &ParseError{line, reason.Error(), message.OnLine(line, message.Of(reason))}
}

// Unwrap returns the same error in a form that the command can translate.
func (e *ParseError) Unwrap() error {
	if e.text == (message.Text{}) {
		return nil
	}
	return e.text
}

func (e *ParseError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Reason) }

// Parse reads one room as people save and paste it. Beside the judge's format
// it takes any line ending, UTF-8 or UTF-16 with or without a byte order mark,
// tabs, commas and Unicode spaces between numbers, blank lines, rows without
// spaces, the whole room on one line, title lines above it, and a closing code
// fence or a labelled answer below it.
//
// Text that is wrong or ambiguous gives a [*ParseError], as does input over
// 1 MiB, of which no more is read.
func Parse(src io.Reader) (Room, error) {
	data, err := read(src)
	if err != nil {
		return Room{}, err
	}
	return parseBytes(data)
}

// parseBytes returns the room in the first reading of data that holds one, or
// the fault in the plainest.
func parseBytes(data []byte) (_ Room, plainest error) {
	for _, reading := range readings {
		r, err := parseLines(split(reading.text(data)))
		if err == nil {
			return r, nil
		}
		plainest = cmp.Or(plainest, err)
	}
	return Room{}, plainest
}

func parseLines(lines []line) (Room, error) {
	if len(lines) == 0 {
		return Room{}, parseError(1, message.InputEmpty)
	}
	p := parser{lines: lines}
	size, err := p.header(2, message.InputEmpty, message.SizeMiscounted)
	if err != nil {
		return Room{}, err
	}
	rows, cols := size[0], size[1]
	if err := checkSize(rows, cols); err != nil {
		return Room{}, parseError(p.at, err)
	}
	start, err := p.header(3, message.StartMissing, message.StartMiscounted)
	if err != nil {
		return Room{}, err
	}
	startLine := p.at
	cells, err := p.grid(rows, cols)
	if err != nil {
		return Room{}, err
	}
	r, err := New(cells, Pose{Row: start[0], Col: start[1], Heading: Heading(start[2])})
	if err != nil {
		// The size and the rows have passed, so the start is at fault.
		return Room{}, parseError(startLine, err)
	}
	return r, nil
}

type parser struct {
	lines []line // what is still to be read
	at    int    // the number of the line read last
}

// next takes the words of the next line.
func (p *parser) next(missing message.Text) ([]string, error) {
	if len(p.lines) == 0 {
		p.at++
		return nil, parseError(p.at, missing)
	}
	l := p.lines[0]
	p.lines, p.at = p.lines[1:], l.number
	return l.words, nil
}

// header reads n numbers from one line. The line may run on into the next part
// of the room, but only by three words or more: a start, a row and a grid of
// packed rows all have that many.
func (p *parser) header(n int, missing message.Text, miscounted func(found string) message.Text) ([]int, error) {
	words, err := p.next(missing)
	if err != nil {
		return nil, err
	}
	if extra := len(words) - n; extra >= 3 || extra > 0 && len(p.lines) == 0 {
		p.lines = slices.Insert(p.lines, 0, line{p.at, words[n:]})
	} else if extra != 0 {
		return nil, parseError(p.at, miscounted(strings.Join(words, " ")))
	}
	numbers := make([]int, n)
	for i := range numbers {
		if numbers[i], err = strconv.Atoi(words[i]); err != nil {
			return nil, parseError(p.at, message.NotANumber(words[i]))
		}
	}
	return numbers, nil
}

// grid reads the rows, one to a line or all on one line.
func (p *parser) grid(rows, cols int) ([][]int, error) {
	if len(p.lines) == 1 || len(p.lines) == 2 && p.lines[1].isNumber() && len(strings.Join(p.lines[0].words, "")) == rows*cols {
		p.lines = append(unfold(p.lines[0], cols), p.lines[1:]...)
	}
	cells := make([][]int, rows)
	for row := range cells {
		words, err := p.next(message.RowMissing(rows, row))
		if err != nil {
			return nil, err
		}
		if cells[row], err = p.row(words, row, cols); err != nil {
			return nil, err
		}
		if err := checkRow(cells[row], row, rows, cols); err != nil {
			return nil, parseError(p.at, err)
		}
	}
	switch {
	case len(p.lines) == 0:
		return cells, nil
	case p.lines[0].isNumber():
		return nil, parseError(p.lines[0].number, message.PerhapsTheAnswer(p.lines[0].words[0], rows))
	}
	return nil, parseError(p.lines[0].number, message.AfterLastRow(strings.Join(p.lines[0].words, " "), rows))
}

// row reads a cell a word or, from a row without spaces, a cell a character.
func (p *parser) row(words []string, row, cols int) ([]int, error) {
	if len(words) == 1 {
		words = strings.Split(words[0], "")
	}
	cells := make([]int, 0, cols)
	for col, word := range words {
		if len(word) != 1 || word[0] < '0' || word[0] > '9' {
			return nil, parseError(p.at, message.BadCell(row, col, fmt.Sprintf("%.20q", word)))
		}
		cells = append(cells, int(word[0]-'0'))
	}
	return cells, nil
}

// unfold cuts a grid that was written on one line into its rows.
func unfold(l line, cols int) []line {
	words := l.words
	if len(words) == 1 {
		words = strings.Split(words[0], "")
	}
	perRow := cols
	if len(words[0]) > 1 {
		perRow = 1
	}
	var lines []line
	for row := range slices.Chunk(words, perRow) {
		lines = append(lines, line{l.number, row})
	}
	return lines
}
