package diagnose

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
)

// An answerPlace is where in its output a program puts its answer.
type answerPlace int

// The places, the likeliest first.
const (
	wholeOutput    answerPlace = iota
	asFraction                 // 5.0
	lastLoneNumber             // on a line of its own
	lastNumber
	firstLoneNumber
	firstNumber
	asCharacter
	answerPlaces // how many there are
)

var (
	fraction   = regexp.MustCompile(`^(\d+)\.0+\s*$`)
	loneNumber = regexp.MustCompile(`(?m)^[ \t]*(-?\d+)[ \t\r]*$`)
	anyNumber  = regexp.MustCompile(`(\d+)`)
	patterns   = [...]*regexp.Regexp{asFraction: fraction, lastLoneNumber: loneNumber, firstLoneNumber: loneNumber, lastNumber: anyNumber, firstNumber: anyNumber}
)

// answer finds the answer of a program that has ended.
func (p answerPlace) answer(o judge.Outcome) (int, bool) {
	switch n, isNumber := o.Number(); {
	case !o.Ended():
		return 0, false
	case p == asCharacter:
		c, size := utf8.DecodeRuneInString(o.Output)
		return int(c), size > 0 && strings.TrimPrefix(o.Output[size:], "\n") == ""
	case p == wholeOutput || isNumber:
		return n, isNumber
	}
	found := patterns[p].FindAllStringSubmatch(o.Output, -1)
	if found == nil {
		return 0, false
	} else if p == lastLoneNumber || p == lastNumber {
		slices.Reverse(found)
	}
	n, err := strconv.Atoi(found[0][1])
	return n, err == nil
}

// isRight reports whether the place holds the answer that is due.
func (p answerPlace) isRight(t trial.Trial) bool {
	n, ok := p.answer(t.Outcome)
	return ok && n == t.Want
}

// noisy reports whether a program printed something other than one number.
func noisy(t trial.Trial) bool {
	_, ok := t.Number()
	return !ok && t.Output != ""
}

// findAnswerPlace returns the place in the output that holds the answer most often.
// An answer of 1 is in any print of the grid, and one or two others may be there by chance.
func findAnswerPlace(trials []trial.Trial) answerPlace {
	trials = filter(trials, func(t trial.Trial) bool { return noisy(t) && t.Ended() })
	best, most := evidentPlace(trials), 2
	for p := range answerPlaces {
		if hits := countAnswers(filter(trials, func(t trial.Trial) bool { return t.Want > 1 && p.isRight(t) })); hits > most {
			best, most = p, hits
		}
	}
	return best
}

// evidentPlace is for a program that is hardly ever right. Its output is always
// a fraction, or always has just one number on a line of its own.
func evidentPlace(trials []trial.Trial) answerPlace {
	for _, p := range []answerPlace{asFraction, lastLoneNumber} {
		if len(trials) > 0 && every(trials, func(t trial.Trial) bool { return len(patterns[p].FindAllString(t.Output, 2)) == 1 }) {
			return p
		}
	}
	return wholeOutput
}

// countAnswers returns how many different answers are due in some trials.
func countAnswers(trials []trial.Trial) int {
	answers := map[int]bool{}
	for _, t := range trials {
		answers[t.Want] = true
	}
	return len(answers)
}
