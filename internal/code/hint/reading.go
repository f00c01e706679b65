package hint

import (
	"fmt"
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
)

// This file holds the hints of where the input comes from, and of how its lines are taken apart.

var (
	// redirections are the statements that put something else in the place of standard input.
	redirections = []source.Pattern{
		pattern("sys . stdin = open"),
		pattern("System . setIn"),
		pattern("NAME = new BufferedReader ( new StringReader"),
	}
	opensAsStdin  = pattern("stdin = open")
	importsStdin  = pattern("import stdin")
	javaReader    = pattern("Scanner|InputStreamReader from:(...)")
	javaFile      = pattern("new FileInputStream|File ( STRING )")
	readsWhole    = pattern("readFileSync ( path:STRING ,|)")
	standardInput = pattern(`"/dev/stdin"|"dev/stdin"|"./dev/stdin"`)
)

// inputFile removes what points standard input at a file or a sample, or reads it in the place of one.
func inputFile(p *pass) {
	c := p.remove(p.Live.Where(func(s statement) bool {
		byItsOwnName := s.Starts(opensAsStdin) && p.Holds(importsStdin)
		return slices.ContainsFunc(redirections, s.Starts) || byItsOwnName || s.Is("freopen") && s.Has("stdin")
	})...)
	for _, m := range p.find(javaReader) {
		if file, ok := p.Match(m.At("from"), javaFile); ok {
			c = append(c, replace(file.Span, "System.in"))
		}
	}
	for _, m := range p.find(readsWhole) {
		if !m.Part("path").Fits(standardInput) {
			c = append(c, p.set(m.At("path"), "/dev/stdin"))
		}
	}
	p.propose(c...)
}

var overARange = pattern("range count:(...)")

// testCount puts 1 in the place of a count that is read first.
func testCount(p *pass) {
	s := p.TestCount
	if s == nil {
		return
	}
	p.suspect(s, message.ReadsATestCount)
	switch {
	case s.Is("for"):
		for _, m := range s.Find(overARange) {
			p.propose(replace(m.Part("count"), "1"))
		}
	case s.Has("="):
		p.propose(replace(p.Span(s.Each("=")[0]+1, s.End), "1"))
	default:
		p.propose(replace(s.Span, s.Targets()[0]+" = 1"))
	}
}

var splitsAt = pattern("split ( separator:STRING )")

// splits returns the calls that split a text at a separator, as that is written.
func (p *program) splits(separator string) []source.Match {
	return slices.DeleteFunc(p.find(splitsAt), func(m source.Match) bool { return m.Get("separator") != separator })
}

func lineEnds(p *pass) {
	var c change
	for _, m := range p.splits(`\r\n`) {
		p.suspect(p.statementAt(m.First), message.SplitsAtCRLF)
		c = append(c, p.set(m.At("separator"), `\n`))
	}
	p.propose(c...)
}

var (
	readsALine = pattern("input|readline ( )")
	ofAnObject = pattern("NAME .")
)

// linesRead returns the calls with which a Python program reads a line.
func (p *program) linesRead() (all []source.Span) {
	for _, m := range p.find(readsALine) {
		line := m.Span
		for object, ok := p.Before(line.First, ofAnObject); ok; object, ok = p.Before(line.First, ofAnObject) {
			line.First = object.First
		}
		all = append(all, line)
	}
	return all
}

// digitReadings are the ways to take one digit of a line for a number.
var digitReadings = []struct {
	source.Pattern
	instead   string // a format for the line and the index of its word
	converted bool   // only as the argument of a conversion, which stays
}{
	{Pattern: pattern(`line:NAME . charAt ( place:0|2|4 ) - "0"|48`), instead: javaWord},
	{Pattern: pattern("Character . getNumericValue ( line:NAME . charAt ( place:0|2|4 ) )"), instead: javaWord},
	{Pattern: pattern("line:NAME [ place:0|2|4 ]"), instead: `%s.split(" ")[%d]`, converted: true},
}

const javaWord = `Integer.parseInt(%s.split(" ")[%d])`

var converts = pattern("int|Number|parseInt (")

// oneDigit takes the numbers of a line from its words, where they are taken from every other character.
func oneDigit(p *pass) {
	var c change
	for _, way := range digitReadings {
		for _, m := range p.find(way.Pattern) {
			isConverted := p.Follows(m.First, converts) && p.Is(m.End, ")")
			if way.converted && !isConverted || !p.takesEveryOther(m.Get("line")) {
				continue
			}
			index := (m.Get("place")[0] - '0') / 2
			if p.shows(rules.Misreads) {
				p.suspect(p.statementAt(m.First), message.TakesOneDigit)
			}
			c = append(c, replace(m.Span, fmt.Sprintf(way.instead, m.Get("line"), index)))
		}
	}
	p.propose(c...)
}

var characterAt = []source.Pattern{
	pattern("text:NAME [ place:NUMBER ]"), pattern("text:NAME . charAt ( place:NUMBER )"),
}

// takesEveryOther reports whether the third character of a text is used, and the second never.
func (p *program) takesEveryOther(text string) bool {
	takes := func(place string) bool {
		return slices.ContainsFunc(characterAt, func(way source.Pattern) bool {
			return p.Holds(way.Where("text", text).Where("place", place))
		})
	}
	return takes("2") && !takes("1")
}

var (
	method          = pattern(". name:NAME (...)")
	makesAList      = pattern("list (")
	testsForANumber = pattern("] ==|!= 0|1")
)

// textForNumbers makes numbers of the words of a line: of each line that leaves them as text, and of all.
func textForNumbers(p *pass) {
	for _, line := range p.linesRead() {
		for m, ok := p.Match(line.End, method); ok; m, ok = p.Match(line.End, method) {
			line.End = m.End
		}
		s := p.statementAt(line.First)
		if p.Syntax != source.Python || !s.Has("split") || s.Has("int") {
			continue
		}
		if p.touchesGrid(s) && p.comparesCellsWithNumbers() {
			p.suspect(s, message.LeavesText)
		}
		if p.Follows(line.First, makesAList) {
			p.propose(prepend(line, "map(int, "), appendTo(line, ")"))
		} else {
			p.propose(prepend(line, "list(map(int, "), appendTo(line, "))"))
		}
	}
	for _, m := range p.splits(" ") {
		if p.Syntax == source.JavaScript && !p.Fits(m.End, method.Where("name", "map")) {
			p.propose(appendTo(m.Span, ".map(Number)"))
		}
	}
	p.proposeTogether()
}

// comparesCellsWithNumbers reports whether a program does so with its only grid, and converts nothing in that.
func (p *program) comparesCellsWithNumbers() bool {
	uses := p.Live.Where(p.touchesGrid)
	compares := uses.Any(func(s statement) bool { return s.Holds(testsForANumber) })
	converts := uses.Any(func(s statement) bool { return s.Has("int") })
	return len(p.Grids) == 1 && compares && !converts && len(uses.Where(roles.IsReading)) == 1
}
