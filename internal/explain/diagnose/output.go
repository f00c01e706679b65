package diagnose

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
)

// oddOutput names what is plain from what the program prints.
func oddOutput(failure trial.Trial, trials []trial.Trial, place answerPlace, src *source.Compiled) []judge.Finding {
	printed, ended := strings.TrimSpace(failure.Output), filter(trials, trial.Trial.Ended)
	code, isCharacter := asCharacter.answer(failure.Outcome)
	// The runtime of a command may report its own crash on standard output.
	printsMore := func(t trial.Trial) bool { return hasMoreThanANumber(t) && (src != nil || t.Signal == "") }
	switch {
	case failure.Ended() && printed == "" && place != asCharacter:
		if threadDied := failure.Line > 0 || failure.Overflow; !threadDied {
			return finding(NoOutput, message.NoOutput)
		}
	case failure.Ended() && (printed == "None" || printed == "undefined"):
		return finding(NotReturned, message.NotReturned(printed))
	case failure.Ended() && fraction.MatchString(failure.Output):
		return finding(NotAnInteger, message.NotAnInteger(printed))
	case isCharacter && (place == asCharacter || code == failure.Want && code < ' '):
		return finding(PrintsCharacter, message.PrintsCharacter(code))
	case failure.Ended() && countAnswers(filter(ended, trial.Trial.Failed)) >= 5 && every(ended, startsWithAnswer):
		return finding(ExtraOutput, message.PrintsAgain)
	case noisy(failure) && place.isRight(failure) && every(ended, place.isRight):
		return finding(ExtraOutput, message.AnswerAmongPrints)
	case printsMore(failure):
		return finding(ExtraOutput, message.ExtraOutput)
	case slices.ContainsFunc(trials, printsMore):
		return finding(ExtraOutput, message.PrintsElsewhere)
	}
	return nil
}

// hasMoreThanANumber reports whether the output has several words, or a number with something beside it.
func hasMoreThanANumber(t trial.Trial) bool {
	words := strings.Fields(t.Output)
	return noisy(t) && (len(words) > 1 || anyNumber.MatchString(t.Output) && !fraction.MatchString(t.Output))
}

var numberLines = regexp.MustCompile(`^(\d+[ \t\r]*\n*|\n?…\n+)+$`) // with the mark of a long output's middle

// startsWithAnswer reports whether the output is the answer and perhaps further numbers, on one line each or run together.
func startsWithAnswer(t trial.Trial) bool {
	oneToALine := len(strings.Fields(t.Output)) <= 1+strings.Count(t.Output, "\n")
	return numberLines.MatchString(t.Output) && strings.HasPrefix(t.Output, strconv.Itoa(t.Want)) && oneToALine
}

// ignoredInput names a program that prints the same in every room, and has nothing that could read one.
func ignoredInput(failure trial.Trial, trials []trial.Trial, src *source.Compiled) []judge.Finding {
	mayRead := src != nil && (src.HasNameWith("input", "scan", "cin", "stdin", "read", "getchar", "open") || src.Has("System . in"))
	unchanging := every(trials, func(t trial.Trial) bool { return t.Ended() && t.Output == failure.Output })
	if mayRead || !unchanging || countAnswers(trials) <= 10 || failure.Output == "" {
		return nil
	}
	return finding(IgnoresInput, message.IgnoresInput(strings.TrimSpace(failure.Output)))
}
