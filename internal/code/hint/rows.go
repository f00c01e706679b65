package hint

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// This file holds the hint of rows that are read as if their cells had no spaces between them.

var (
	// goesThrough holds what makes a Python program take the next value a character at a time.
	goesThrough = []source.Pattern{pattern("in"), makesAList, pattern("map ( NAME ,")}
	onlyStrips  = pattern(". method:strip|rstrip ( ) )|]|:")

	// allowsForSpaces holds the signs that a program takes only every other character.
	allowsForSpaces = []source.Pattern{pattern("* 2"), pattern("2 *"), pattern("+= 2"), pattern("nextToken ( ) . charAt")}
	takesACharacter = pattern("charAt ( place:NAME )")
)

// rowsByCharacter allows for the spaces between the cells of a row.
func rowsByCharacter(p *pass) {
	c := p.splitLines()
	if p.Has("replace", "replaceAll") {
		p.propose(c...)
		return
	}
	for _, m := range p.splits("") {
		c = append(c, p.set(m.At("separator"), " "))
	}
	if slices.ContainsFunc(allowsForSpaces, p.Holds) {
		p.propose(c...)
		return
	}
	if words := p.wordsForRows(); words != nil {
		p.propose(words...)
		return
	}
	for _, m := range p.find(takesACharacter) {
		c = append(c, prepend(m.Part("place"), "2 * "))
	}
	p.propose(c...)
}

// splitLines splits each line that a Python program goes through.
func (p *program) splitLines() (c change) {
	for _, line := range p.linesRead() {
		if !slices.ContainsFunc(goesThrough, func(way source.Pattern) bool { return p.Follows(line.First, way) }) {
			continue
		}
		if m, ok := p.Match(line.End, onlyStrips); ok {
			c = append(c, p.set(m.At("method"), "split"))
		} else if p.Is(line.End, ")", "]", ":") {
			c = append(c, appendTo(line, ".split()"))
		}
	}
	return c
}

var (
	lessZero     = pattern(`- "0"|48`)
	takesFromRow = pattern("= row:NAME [|.")

	streamsAWord = pattern("cin > > row:NAME")
	scansAWord   = pattern(`scanf ( "%s"`)
	takesAWord   = pattern("row:NAME = scanner:NAME . next ( )")
)

// wordsForRows is for a program that reads one word as a row, and takes its digits.
// It reads each cell as a number instead.
func (p *program) wordsForRows() change {
	storesADigit := func(s statement) bool { return p.IsMark(s) && s.Holds(lessZero) && s.Holds(takesFromRow) }
	for _, digit := range p.Live.Where(storesADigit) {
		taken := digit.Find(takesFromRow)[0]
		cell, row := p.Span(digit.First, taken.First).Text(), taken.Get("row")
		for _, s := range p.Live.Where(func(s statement) bool { return s.Has(row) && s != digit }) {
			if reads := readingOfCell(s, row, cell); reads != "" {
				return append(p.remove(s), replace(digit.Span, reads))
			}
		}
	}
	return nil
}

// readingOfCell returns a statement that reads a cell in the way in which another reads a word, if that one does.
func readingOfCell(s statement, row, cell string) string {
	switch takes := s.Find(takesAWord.Where("row", row)); {
	case s.Starts(streamsAWord.Where("row", row)):
		return "cin >> " + cell
	case s.Starts(scansAWord):
		return `scanf("%d", &` + cell + ")"
	case takes != nil:
		return cell + " = " + takes[0].Get("scanner") + ".nextInt()"
	}
	return ""
}
