package roomtext

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A Grid is a room as numbers, which keep to the constraints.
type Grid struct {
	Cells [][]int
	Start Start
}

// MaxInput is some fifty times the size of the largest room in UTF-16, in bytes.
const MaxInput = 1 << 20

// Parse is room.Parse, whose doc comment says what it takes.
func Parse(data []byte) (Grid, error) {
	if len(data) > MaxInput {
		return Grid{}, InputTooLong.at(1)
	}
	text := textOf(data)
	g, err := parseLines(split(text))
	if err != nil && bytes.Contains(data, []byte{0}) && strings.ContainsRune(text, unicode.ReplacementChar) {
		return Grid{}, UnmarkedUTF16.at(1)
	}
	return g, err
}

func parseLines(lines []line) (Grid, error) {
	if len(lines) == 0 {
		return Grid{}, InputEmpty.at(1)
	}
	p := parser{lines: lines}
	size, err := p.header(2, InputEmpty, SizeMiscounted)
	if err != nil {
		return Grid{}, err
	}
	rows, cols := size[0], size[1]
	if err := CheckSize(p.at, rows, cols); err != nil {
		return Grid{}, err
	}
	numbers, err := p.header(3, StartMissing, StartMiscounted)
	if err != nil {
		return Grid{}, err
	}
	start, startLine := Start{numbers[0], numbers[1], numbers[2]}, p.at
	cells, err := p.grid(rows, cols)
	if err != nil {
		return Grid{}, err
	}
	return Grid{cells, start}, start.Check(startLine, rows, cols, func(row, col int) bool { return cells[row][col] == 1 })
}

type parser struct {
	lines []line // what is still to be read
	at    int    // the number of the line read last
}

// next takes the next line.
func (p *parser) next(missing Kind, args ...any) (line, error) {
	if len(p.lines) == 0 {
		p.at++
		return line{}, missing.at(p.at, args...)
	}
	l := p.lines[0]
	p.lines, p.at = p.lines[1:], l.number
	return l, nil
}

// header reads n numbers from one line. The line may run on into the next part
// of the room, but only by three words or more: a start, a row and a grid of
// packed rows all have that many.
func (p *parser) header(n int, missing, miscounted Kind) ([]int, error) {
	l, err := p.next(missing)
	if err != nil {
		return nil, err
	}
	words := l.words
	if len(words) < len(l.parts) && len(words) < n { // zero-width spaces are all that parts the numbers
		words = l.parts
	}
	if extra := len(words) - n; extra >= 3 || extra > 0 && len(p.lines) == 0 {
		p.lines = slices.Insert(p.lines, 0, line{number: p.at, words: words[n:]})
	} else if extra != 0 {
		return nil, miscounted.at(p.at, strings.Join(words, " "))
	}
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i], err = strconv.Atoi(words[i])
		if err != nil {
			return nil, NotANumber.at(p.at, words[i])
		}
	}
	return numbers, nil
}

// grid reads the rows, one to a line or all on one line.
func (p *parser) grid(rows, cols int) ([][]int, error) {
	beforeAnswer := len(p.lines) == 2 && p.lines[1].isNumber() && len(strings.Join(p.lines[0].words, "")) == rows*cols
	if len(p.lines) == 1 || beforeAnswer {
		p.lines = append(unfold(p.lines[0], cols), p.lines[1:]...)
	}
	cells := make([][]int, rows)
	for row := range cells {
		l, err := p.next(RowMissing, rows, row)
		if err != nil {
			return nil, err
		}
		cells[row], err = p.row(l.words, row, cols)
		if err != nil {
			return nil, err
		}
		if err := CheckRow(p.at, cells[row], row, rows, cols); err != nil {
			return nil, err
		}
	}
	switch {
	case len(p.lines) == 0:
		return cells, nil
	case p.lines[0].isNumber():
		return nil, PerhapsTheAnswer.at(p.lines[0].number, p.lines[0].words[0], rows)
	}
	return nil, AfterLastRow.at(p.lines[0].number, strings.Join(p.lines[0].words, " "), rows)
}

// row reads a cell a word or, from a row without spaces, a cell a character.
func (p *parser) row(words []string, row, cols int) ([]int, error) {
	if len(words) == 1 {
		words = strings.Split(words[0], "")
	}
	cells := make([]int, 0, cols)
	for col, word := range words {
		if len(word) != 1 || word[0] < '0' || word[0] > '9' {
			return nil, BadCell.at(p.at, row, col, fmt.Sprintf("%.20q", word))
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
		lines = append(lines, line{number: l.number, words: row})
	}
	return lines
}
