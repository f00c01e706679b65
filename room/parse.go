package room

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
)

// A ParseError says where some text fails to be a room, why, and what was due.
type ParseError struct {
	Line   int // counted from 1
	Reason string
}

func (e *ParseError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Reason) }

// Parse reads one room as people save and paste it. Beside the judge's format
// it takes any line ending, UTF-8 or UTF-16 with or without a byte order mark,
// tabs, commas and Unicode spaces between numbers, blank lines, rows without
// spaces, the whole room on one line, and title lines above it.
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

func parseBytes(data []byte) (Room, error) {
	text := decode(data)
	visible := replaceInvisible(text, -1)
	r, err := parseLines(split(visible))
	if err != nil && visible != text {
		// What the eye sees is no room; zero-width spaces may be all that parts the numbers.
		if r, err := parseLines(split(replaceInvisible(text, ' '))); err == nil {
			return r, nil
		}
	}
	return r, err
}

func parseLines(lines []line) (Room, error) {
	if len(lines) == 0 {
		return Room{}, &ParseError{Line: 1, Reason: "the input is empty or holds no numbers, want the size, N M"}
	}
	p := parser{lines: lines}
	size, err := p.header("the size, N M", 2)
	if err != nil {
		return Room{}, err
	}
	rows, cols := size[0], size[1]
	if err := checkSize(rows, cols); err != nil {
		return Room{}, p.errorf("%v", err)
	}
	start, err := p.header("the start, r c d", 3)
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
		return Room{}, &ParseError{Line: startLine, Reason: err.Error()}
	}
	return r, nil
}

type parser struct {
	lines []line // what is still to be read
	at    int    // the number of the line read last
}

func (p *parser) errorf(format string, args ...any) error {
	return &ParseError{Line: p.at, Reason: fmt.Sprintf(format, args...)}
}

// next takes the words of the next line, where what is due.
func (p *parser) next(what string) ([]string, error) {
	if len(p.lines) == 0 {
		p.at++
		return nil, p.errorf("the input ends, want %s", what)
	}
	l := p.lines[0]
	p.lines, p.at = p.lines[1:], l.number
	return l.words, nil
}

// header reads n numbers from one line. The line may run on into the next part
// of the room, but only by three words or more: a start, a row and a grid of
// packed rows all have that many.
func (p *parser) header(what string, n int) ([]int, error) {
	words, err := p.next(what)
	if err != nil {
		return nil, err
	}
	if extra := len(words) - n; extra >= 3 || extra > 0 && len(p.lines) == 0 {
		p.lines = slices.Insert(p.lines, 0, line{p.at, words[n:]})
	} else if extra != 0 {
		return nil, p.errorf("found %.40q, want %d numbers: %s", strings.Join(words, " "), n, what)
	}
	numbers := make([]int, n)
	for i := range numbers {
		if numbers[i], err = strconv.Atoi(words[i]); err != nil {
			return nil, p.errorf("found %.20q, want a small whole number in %s", words[i], what)
		}
	}
	return numbers, nil
}

// grid reads the rows, one to a line or all on one line.
func (p *parser) grid(rows, cols int) ([][]int, error) {
	if len(p.lines) == 1 {
		p.lines = unfold(p.lines[0], cols)
	}
	cells := make([][]int, rows)
	for row := range cells {
		words, err := p.next(fmt.Sprintf("%d rows, of which row %d is missing", rows, row))
		if err != nil {
			return nil, err
		}
		if cells[row], err = p.row(words, row, cols); err != nil {
			return nil, err
		}
		if err := checkRow(cells[row], row, rows, cols); err != nil {
			return nil, p.errorf("%v", err)
		}
	}
	if words, err := p.next(""); err == nil {
		return nil, p.errorf("found %.20q after the last row, want the input to end after %d rows", strings.Join(words, " "), rows)
	}
	return cells, nil
}

// row reads a cell a word or, from a row without spaces, a cell a character.
func (p *parser) row(words []string, row, cols int) ([]int, error) {
	if len(words) == 1 {
		words = strings.Split(words[0], "")
	}
	cells := make([]int, 0, cols)
	for col, word := range words {
		if len(word) != 1 || word[0] < '0' || word[0] > '9' {
			return nil, p.errorf("cell (%d, %d) is %.20q, want 0 (floor) or 1 (wall)", row, col, word)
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
