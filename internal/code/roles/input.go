package roles

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// This file holds the roles of the statements that read the input.

// An Input is a number of the input's first two lines.
type Input int

// The numbers, in order.
const (
	InputN Input = iota
	InputM
	InputR
	InputC
	InputD
)

// IsReading reports whether a statement takes in text, or splits it.
func IsReading(s *source.Statement) bool {
	return s.Has("input", "stdin", "cin", "scanf", "scanf_s", "Scan", "Fscan", "read", "readline", "readLine", "readln",
		"nextInt", "nextLine", "nextToken", "split", "parseInt", "charAt", "getNumericValue")
}

// ReadsNumbers reports whether a statement makes numbers of what it reads.
func ReadsNumbers(s *source.Statement) bool {
	return IsReading(s) &&
		s.Has("int", "cin", "scanf", "scanf_s", "Scan", "Fscan", "nextInt", "parseInt", "valueOf", "Number", "toInt")
}

var (
	subscripted  = source.MustCompile("name:NAME [")
	givenANumber = source.MustCompile("name:NAME = NUMBER")
)

// numbersRead returns the names of their own into which a statement reads numbers.
func (p *Program) numbersRead(s *source.Statement) []string {
	if !ReadsNumbers(s) {
		return nil
	}
	return slices.DeleteFunc(s.Targets(), func(name string) bool {
		return p.Holds(subscripted.Where("name", name)) || s.Holds(givenANumber.Where("name", name))
	})
}

// findTestCount returns a statement that reads one number, if the rest of the input is read in a loop over that.
func (p *Program) findTestCount() *source.Statement {
	reads := p.All.Where(func(s *source.Statement) bool { return len(p.numbersRead(s)) > 0 })
	for _, s := range reads {
		count := p.numbersRead(s)
		holdsTheRest := func(loop *source.Statement) bool {
			isOverIt := loop.Is("for", "while") && loop.Parent == s.Parent && loop.First >= s.First && loop.Has(count[0])
			isOutside := func(other *source.Statement) bool { return other.Function() == s.Function() && !other.IsWithin(loop) }
			return isOverIt && slices.Equal(reads.Where(isOutside), source.Statements{s})
		}
		if len(count) == 1 && len(reads) > 1 && !s.InLoop() && p.All.Any(holdsTheRest) {
			return s
		}
	}
	return nil
}

// Reading returns the statements that read a number of the input.
func (p *Program) Reading(i Input) source.Statements {
	return p.All.Where(func(s *source.Statement) bool { return IsReading(s) && s.Sets(p.Input(i)) })
}

// BeforeTheWalk returns the statements, outside any loop, that follow the reading of a number in the same function.
func (p *Program) BeforeTheWalk(i Input) (found source.Statements) {
	for _, reads := range p.Reading(i) {
		found = p.All.Where(func(s *source.Statement) bool {
			isLater := s.First > reads.First && s.Function() == reads.Function()
			return isLater && !s.InLoop() && s.Defines() == "" && !IsReading(s)
		})
	}
	return found
}

// Input returns the name of a number of the input, or nothing.
func (p *Program) Input(i Input) string {
	if int(i) < len(p.inputs) {
		return p.inputs[i]
	}
	return ""
}

// Mentions reports whether a statement has the name of a number of the input.
func (p *Program) Mentions(s *source.Statement, i Input) bool { return s.Has(p.Input(i)) }

// InputLine reports whether a line of the source reads the input, and which line of the input
// that is: the first, the second, or 3 for the rows. It gives 0 for that if it cannot tell.
func (p *Program) InputLine(line int) (inputLine int, reads bool) {
	here := p.All.Where(func(s *source.Statement) bool { return s.Line == line && IsReading(s) && s.Has("(") })
	if len(here) == 0 {
		return 0, false
	}
	s := here[0]
	takes := func(i Input) bool { return s.Sets(p.Input(i)) }
	isFirst := !p.All.Any(func(other *source.Statement) bool { return other.Line < line && ReadsNumbers(other) })
	switch {
	case takes(InputN) || takes(InputM) || isFirst && s.Function() == "":
		return 1, true
	case takes(InputR) || takes(InputC) || takes(InputD):
		return 2, true
	case s.InLoop() || s.Has("for"):
		return 3, true
	}
	return 0, true
}
