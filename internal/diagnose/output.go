package diagnose

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/message"
	"github.com/cleanroom-oracle/cleanroom/internal/shrink"
	"github.com/cleanroom-oracle/cleanroom/internal/trial"
)

// A reading is a place in a program's output where it puts its answer.
type reading int

// The readings, the likeliest first.
const (
	wholeOutput reading = iota
	asFraction          // 5.0
	lastLoneNumber
	lastNumber
	firstLoneNumber
	firstNumber
	asCharacter
	readings // how many there are
)

var (
	fraction   = regexp.MustCompile(`^(\d+)\.0+\s*$`)
	loneNumber = regexp.MustCompile(`(?m)^[ \t]*(-?\d+)[ \t\r]*$`)
	anyNumber  = regexp.MustCompile(`(\d+)`)
)

// answer finds the answer of a program that has ended.
func (r reading) answer(o judge.Outcome) (int, bool) {
	if n, ok := o.Number(); !o.Ended() || r == wholeOutput || ok && r != asCharacter {
		return n, ok && o.Ended()
	}
	if r == asCharacter {
		characters := []rune(o.Output)
		if len(characters) == 2 && characters[1] == '\n' || len(characters) == 1 {
			return int(characters[0]), true
		}
		return 0, false
	}
	pattern := map[reading]*regexp.Regexp{asFraction: fraction, lastLoneNumber: loneNumber, firstLoneNumber: loneNumber, lastNumber: anyNumber, firstNumber: anyNumber}[r]
	found := pattern.FindAllStringSubmatch(o.Output, -1)
	if found == nil {
		return 0, false
	} else if r == lastLoneNumber || r == lastNumber {
		slices.Reverse(found)
	}
	n, err := strconv.Atoi(found[0][1])
	return n, err == nil
}

// noisy reports whether a program printed something other than one number.
func noisy(t trial.Trial) bool {
	_, ok := t.Number()
	return !ok && t.Output != ""
}

// fails reports whether a trial is wrong even by the reading of the output.
func (c *Case) fails(t trial.Trial) bool {
	n, ok := c.reading.answer(t.Outcome)
	return !ok || n != t.Want
}

// findReading returns the place in the output that holds the answer most often.
// An answer of 1 is in any print of the grid, and one or two others may be there by chance.
func findReading(trials []trial.Trial) reading {
	best, most := readingThatVaries(trials), 2
	for r := range readings {
		hits := map[int]bool{}
		for _, t := range trials {
			if n, ok := r.answer(t.Outcome); ok && n == t.Want && n > 1 {
				hits[n] = true
			}
		}
		if len(hits) > most {
			best, most = r, len(hits)
		}
	}
	return best
}

// lookPastPrints finds the answer among what else the program prints. If the
// program is wrong even so, it makes a room which shows that the counterexample.
func (c *Case) lookPastPrints() error {
	c.reading = findReading(filter(c.runner.Evidence(), noisy))
	wrong := func(t trial.Trial) bool {
		if !t.Ended() { // in a large room, the prints alone can take it past a limit
			return t.Exceeded == "" || t.Area() <= 100
		}
		return c.reading != wholeOutput && c.fails(t)
	}
	if !noisy(c.failure) || !c.failure.Ended() || wrong(c.failure) {
		return nil
	}
	for t, err := range c.runner.Try(slices.Values(slices.DeleteFunc(slices.Clone(c.Corpus), isLarge)), probeShare) {
		if err != nil {
			return err
		} else if wrong(t) {
			break
		}
	}
	suspects := filter(c.runner.Evidence(), wrong)
	if len(suspects) == 0 {
		return nil
	}
	best, _, err := shrink.Room(c.runner, slices.MinFunc(suspects, func(a, b trial.Trial) int { return a.Area() - b.Area() }), wrong, lastShare)
	if err == nil && !best.Condemns() {
		best, err = c.runner.Once(trial.Attempt{Room: best.Room, Seed: best.Seed, Fresh: true, Wait: trial.Full})
	}
	if err == nil && best.Condemns() && wrong(best) {
		c.failure, c.minimal = best, c.minimal && best.Area() == c.failure.Area()
	}
	return err
}

// readingThatVaries is for a program that is hardly ever right: its answer is a
// number on a line of its own that is always there, at one end of the output.
func readingThatVaries(trials []trial.Trial) reading {
	ended := filter(trials, trial.Trial.Ended)
	for _, r := range []reading{asFraction, lastLoneNumber} {
		if len(ended) > 0 && every(ended, func(t trial.Trial) bool {
			_, ok := r.answer(t.Outcome)
			return ok && (r == asFraction || len(loneNumber.FindAllString(t.Output, 2)) == 1)
		}) {
			return r
		}
	}
	return wholeOutput
}

var (
	notReturned = regexp.MustCompile(`^(None|undefined)\s*$`)
	onlyNumbers = regexp.MustCompile(`^(\d+\s*|\n…\n)+$`)
)

func readsInput(src *judge.Source) bool {
	return src.HasNameWith("input", "scan", "cin", "stdin", "read", "getchar", "open") || src.Has("System . in")
}

// readOutput names what is plain from what the program prints.
func (c *Case) readOutput() error {
	f, evidence := c.failure, c.runner.Evidence()
	if c.has(AbsolutePath) {
		return nil
	}
	code, isCharacter := asCharacter.answer(f.Outcome)
	switch {
	case f.Ended() && strings.TrimSpace(f.Output) == "" && c.reading != asCharacter:
		if f.Line == 0 && !f.Overflow { // or else a thread has died, which is shown
			c.add(NoOutput, message.NoOutput)
		}
	case f.Ended() && notReturned.MatchString(f.Output):
		c.add(NotReturned, message.NotReturned(strings.TrimSpace(f.Output)))
	case f.Ended() && fraction.MatchString(f.Output):
		c.add(NotAnInteger, message.NotAnInteger(strings.TrimSpace(f.Output)))
	case isCharacter && (c.reading == asCharacter || code == f.Want && code < ' '):
		c.add(PrintsCharacter, message.PrintsCharacter(code))
	case c.printsAgain(evidence):
		c.add(ExtraOutput, message.PrintsAgain)
	case c.reading > asFraction && every(filter(evidence, trial.Trial.Ended), func(t trial.Trial) bool { return !c.fails(t) }):
		c.add(ExtraOutput, message.AnswerAmongPrints)
	case slices.ContainsFunc(evidence, func(t trial.Trial) bool { return printsMore(t) && (c.Source != nil || t.Signal == "") }):
		// The runtime of a command may report its own crash on standard output.
		c.add(ExtraOutput, message.ExtraOutput)
	}

	answers := map[int]bool{}
	for _, t := range evidence {
		answers[t.Want] = true
	}
	unchanging := every(evidence, func(t trial.Trial) bool { return t.Ended() && t.Output == f.Output })
	if len(c.Findings) == 0 && unchanging && len(answers) > 10 && f.Output != "" && (c.Source == nil || !readsInput(c.Source)) {
		c.add(IgnoresInput, message.IgnoresInput(strings.TrimSpace(f.Output)))
	}
	return nil
}

// printsMore reports whether the output has more than one word, or a number with something beside it.
func printsMore(t trial.Trial) bool {
	words := strings.Fields(t.Output)
	return noisy(t) && (len(words) > 1 || len(words) == 1 && anyNumber.MatchString(t.Output) && !fraction.MatchString(t.Output))
}

// printsAgain reports whether the output is always the answer, and then often
// further numbers, with or without space between them.
func (c *Case) printsAgain(evidence []trial.Trial) bool {
	ended, answers := filter(evidence, trial.Trial.Ended), map[int]bool{}
	for _, t := range filter(ended, trial.Trial.Failed) {
		answers[t.Want] = true
	}
	leads := func(t trial.Trial) bool {
		return onlyNumbers.MatchString(t.Output) && strings.HasPrefix(t.Output, strconv.Itoa(t.Want)) && len(strings.Fields(t.Output)) <= 1+strings.Count(t.Output, "\n")
	}
	return len(answers) >= 5 && every(ended, leads)
}
