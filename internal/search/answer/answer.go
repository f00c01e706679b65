// Package answer finds the count in the output of a program that prints more than the
// count, or prints it oddly. Such output always fails. What is read from it here only
// shows whether the program has a second bug behind the first.
package answer

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
)

// A Place is where in its output a program puts its answer.
type Place int

// The places, the likeliest first.
const (
	WholeOutput    Place = iota
	AsFraction           // such as 5.0
	LastLoneNumber       // on a line of its own
	LastNumber
	FirstLoneNumber
	FirstNumber
	AsCharacter // whose code is the answer
)

var (
	loneNumber = regexp.MustCompile(`(?m)^[ \t]*(-?\d+)[ \t\r]*$`)
	anyNumber  = regexp.MustCompile(`(\d+)`)

	patterns = [...]*regexp.Regexp{
		AsFraction:      regexp.MustCompile(`^(\d+)\.0+\s*$`),
		LastLoneNumber:  loneNumber,
		LastNumber:      anyNumber,
		FirstLoneNumber: loneNumber,
		FirstNumber:     anyNumber,
	}
)

// Read returns the answer of a program that has ended.
func (p Place) Read(o judge.Outcome) (n int, ok bool) {
	if !o.Ended() {
		return 0, false
	}
	if p == AsCharacter {
		c, size := utf8.DecodeRuneInString(o.Output)
		isAlone := strings.TrimPrefix(o.Output[size:], "\n") == ""
		return int(c), size > 0 && isAlone
	}
	if n, isNumber := o.Number(); isNumber || p == WholeOutput {
		return n, isNumber
	}

	found := patterns[p].FindAllStringSubmatch(o.Output, -1)
	if found == nil {
		return 0, false
	}
	if p == LastLoneNumber || p == LastNumber {
		slices.Reverse(found)
	}
	n, err := strconv.Atoi(found[0][1])
	return n, err == nil
}

// IsRight reports whether the place holds the answer that is due.
func (p Place) IsRight(t trial.Trial) bool {
	n, ok := p.Read(t.Outcome)
	return ok && n == t.Want
}

// IsFraction reports whether an output is one whole number with a decimal point.
func IsFraction(output string) bool { return patterns[AsFraction].MatchString(output) }

// IsNoisy reports whether a program printed something, and that is not one number.
func IsNoisy(t trial.Trial) bool {
	_, isNumber := t.Number()
	return !isNumber && t.Output != ""
}

// Find returns the place in the output that holds the answer most often.
func Find(trials []trial.Trial) Place {
	noisy := slices.DeleteFunc(slices.Clone(trials), func(t trial.Trial) bool { return !IsNoisy(t) || !t.Ended() })
	const byChance = 2 // so many different answers may be in a place that is not the answer's
	best, most := evident(noisy), byChance
	for p := WholeOutput; p <= AsCharacter; p++ {
		if held := p.answersHeld(noisy); held > most {
			best, most = p, held
		}
	}
	return best
}

// answersHeld returns how many different answers the place has right. An
// answer of 1 does not count, since any print of the grid has one.
func (p Place) answersHeld(trials []trial.Trial) int {
	held := map[int]bool{}
	for _, t := range trials {
		if t.Want > 1 && p.IsRight(t) {
			held[t.Want] = true
		}
	}
	return len(held)
}

// evident is for a program that is hardly ever right. Its output is always
// a fraction, or always has just one number on a line of its own.
func evident(noisy []trial.Trial) Place {
	for _, p := range []Place{AsFraction, LastLoneNumber} {
		isUnclear := func(t trial.Trial) bool { return len(patterns[p].FindAllString(t.Output, 2)) != 1 }
		if len(noisy) > 0 && !slices.ContainsFunc(noisy, isUnclear) {
			return p
		}
	}
	return WholeOutput
}
