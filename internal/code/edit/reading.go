package edit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// This file holds the edits of how the input is read.

// inputFile removes what points standard input at a file or a sample, or reads it in the place of one.
func inputFile(p *program) []change {
	c := p.remove(p.live.Where(func(s statement) bool {
		inPython := s.Is("sys . stdin = open") || s.Is("stdin = open") && p.Has("import stdin")
		inJava := s.Is("System . setIn") || s.Is("NAME = new BufferedReader ( new StringReader")
		return inPython || inJava || s.Is("freopen") && s.Has("stdin")
	}))
	for _, i := range p.find("Scanner|InputStreamReader ( new FileInputStream|File ( STRING )") {
		c = append(c, p.replace(span{i + 2, i + 7}, "System.in"))
	}
	for _, i := range p.find("readFileSync ( STRING ,|)") {
		if !p.Match(i+2, `"/dev/stdin"|"dev/stdin"|"./dev/stdin"`) {
			c = append(c, p.set(i+2, "/dev/stdin"))
		}
	}
	return []change{c}
}

// testCount puts 1 in the place of a count that is read first.
func testCount(p *program) []change {
	s := p.TestCount
	switch {
	case s == nil:
		return nil
	case s.Is("for"):
		return mapped(s.Find("range ("), func(i int) change { return change{p.replace(span{i + 2, p.At(i + 1).Partner}, "1")} })
	case s.Has("="):
		return []change{{p.replace(span{s.Find("=")[0] + 1, s.End}, "1")}}
	}
	return []change{{p.replace(span{s.First, s.End}, s.Targets()[0]+" = 1")}}
}

func lineEnds(p *program) []change {
	return []change{mapped(p.find(`split ( "\r\n" )`), func(i int) source.Edit { return p.set(i+2, `\n`) })}
}

// rowsByCharacter allows for the spaces between the cells of a row.
func rowsByCharacter(p *program) []change {
	var c change
	for _, line := range p.linesRead() {
		isGoneThrough := p.Match(line.first-1, "in") || p.Match(line.first-2, "list (") || p.Match(line.first-4, "map ( NAME ,")
		if !isGoneThrough {
			continue
		}
		if p.Match(line.end, ". strip|rstrip ( ) )|]|:") {
			c = append(c, p.set(line.end+1, "split"))
		} else if p.Match(line.end, ")|]|:") {
			c = append(c, insert(p.At(line.end-1).End, ".split()"))
		}
	}
	if p.Has("replace|replaceAll") {
		return []change{c}
	}
	for _, i := range p.find(`split ( "" )`) {
		c = append(c, p.set(i+2, " "))
	}
	if p.Has("* 2") || p.Has("2 *") || p.Has("+= 2") || p.Has("nextToken ( ) . charAt") {
		return []change{c}
	}
	if words := p.wordsForRows(); words != nil {
		return []change{words}
	}
	for _, i := range p.find("charAt ( NAME )") {
		c = append(c, insert(p.At(i+2).Start, "2 * "))
	}
	return []change{c}
}

// linesRead returns the calls with which a Python program reads a line.
func (p *program) linesRead() (all []span) {
	for _, i := range p.find("input|readline ( )") {
		first := i
		for p.Match(first-2, "NAME .") {
			first -= 2
		}
		all = append(all, span{first, i + 3})
	}
	return all
}

// wordsForRows is for a program that reads one word as a row, and takes its digits. It reads each cell as a number instead.
func (p *program) wordsForRows() change {
	storesADigit := func(s statement) bool { return p.IsMark(s) && s.Has(`- "0"|48`) && s.Has("= NAME [|.") }
	for _, digit := range p.live.Where(storesADigit) {
		equals := digit.Find("= NAME [|.")[0]
		cell, row := p.text(span{digit.First, equals}), p.word(equals+1)
		for _, s := range p.live.Where(func(s statement) bool { return s.Has(row) && s != digit }) {
			var reads string
			switch {
			case s.Is("cin > > " + row):
				reads = "cin >> " + cell
			case s.Is(`scanf ( "%s"`):
				reads = `scanf("%d", &` + cell + ")"
			case s.Has(row + " = NAME . next ( )"):
				reads = cell + " = " + p.word(s.End-5) + ".nextInt()"
			default:
				continue
			}
			return append(p.remove(statements{s}), p.replace(span{digit.First, digit.End}, reads))
		}
	}
	return nil
}

// digitReadings are the ways to take one digit of a line for a number. In each
// pattern, NAME is the line and 0|2|4 is the place of the digit.
var digitReadings = []struct {
	around  string // the start of a call that stays, if any
	pattern string
	instead string // a format for the line and the index of its word
}{
	{"", `NAME . charAt ( 0|2|4 ) - "0"|48`, `Integer.parseInt(%s.split(" ")[%d])`},
	{"", "Character . getNumericValue ( NAME . charAt ( 0|2|4 ) )", `Integer.parseInt(%s.split(" ")[%d])`},
	{"int|Number|parseInt (", "NAME [ 0|2|4 ]", `%s.split(" ")[%d]`},
}

// oneDigit takes the numbers of a line from its words, where they are taken from every other character.
func oneDigit(p *program) []change {
	var c change
	for _, way := range digitReadings {
		words, whole := strings.Fields(way.pattern), way.pattern
		if way.around != "" {
			whole = way.around + " " + way.pattern + " )"
		}
		for _, i := range p.find(whole) {
			first := i + len(strings.Fields(way.around))
			line := p.word(first + slices.Index(words, "NAME"))
			place := p.word(first + slices.Index(words, "0|2|4"))
			if p.takesEveryOther(line) {
				index := (place[0] - '0') / 2
				c = append(c, p.replace(span{first, first + len(words)}, fmt.Sprintf(way.instead, line, index)))
			}
		}
	}
	return []change{c}
}

// takesEveryOther reports whether the third character of a text is used, and the second never.
func (p *program) takesEveryOther(text string) bool {
	takes := func(place string) bool { return p.Has(text+" [ "+place+" ]") || p.Has(text+" . charAt ( "+place+" )") }
	return takes("2") && !takes("1")
}

// textForNumbers makes numbers of the words of a line: of each line that leaves them as text, and of all.
func textForNumbers(p *program) (found []change) {
	for _, line := range p.linesRead() {
		for p.Match(line.end, ". NAME (") {
			line.end = p.At(line.end+2).Partner + 1
		}
		start, end := p.bytes(line)
		switch s := p.statementAt(line.first); {
		case !p.Indented || !s.Has("split") || s.Has("int"):
		case p.Match(line.first-2, "list ("):
			found = append(found, change{insert(start, "map(int, "), insert(end, ")")})
		default:
			found = append(found, change{insert(start, "list(map(int, "), insert(end, "))")})
		}
	}
	for _, i := range p.find("split ( STRING )") {
		if p.JavaScript && !p.Match(i+4, ". map") && p.word(i+2) == " " {
			found = append(found, change{insert(p.At(i+3).End, ".map(Number)")})
		}
	}
	return append(found, slices.Concat(found...))
}
