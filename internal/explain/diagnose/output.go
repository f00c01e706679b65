package diagnose

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/search/answer"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
)

// oddOutput names what is plain from what the program prints.
func oddOutput(failure trial.Trial, trials []trial.Trial, place answer.Place, hasSource bool) []judge.Finding {
	printed, ended := strings.TrimSpace(failure.Output), filter(trials, trial.Trial.Ended)
	code, isCharacter := answer.AsCharacter.Read(failure.Outcome)
	// The runtime of a command may report its own crash on standard output.
	printsMore := func(t trial.Trial) bool { return hasMoreThanANumber(t) && (hasSource || t.Signal == "") }
	switch {
	case failure.Ended() && printed == "" && place != answer.AsCharacter:
		if threadDied := failure.Line > 0 || failure.Overflow; !threadDied {
			return Found(NoOutput, message.NoOutput)
		}
	case failure.Ended() && (printed == "None" || printed == "undefined"):
		return Found(NotReturned, message.NotReturned(printed))
	case failure.Ended() && answer.IsFraction(failure.Output):
		return Found(NotAnInteger, message.NotAnInteger(printed))
	case isCharacter && (place == answer.AsCharacter || code == failure.Want && code < ' '):
		return Found(PrintsCharacter, message.PrintsCharacter(code))
	case failure.Ended() && countAnswers(filter(ended, trial.Trial.Failed)) >= 5 && every(ended, startsWithAnswer):
		return Found(ExtraOutput, message.PrintsAgain)
	case answer.IsNoisy(failure) && place.IsRight(failure) && every(ended, place.IsRight):
		return Found(ExtraOutput, message.AnswerAmongPrints)
	case printsMore(failure):
		return Found(ExtraOutput, message.ExtraOutput)
	case slices.ContainsFunc(trials, printsMore):
		return Found(ExtraOutput, message.PrintsElsewhere)
	}
	return nil
}

// hasMoreThanANumber reports whether the output has several words, or a number with something beside it.
func hasMoreThanANumber(t trial.Trial) bool {
	words := strings.Fields(t.Output)
	return answer.IsNoisy(t) && (len(words) > 1 || strings.ContainsAny(t.Output, "0123456789") && !answer.IsFraction(t.Output))
}

var numberLines = regexp.MustCompile(`^(\d+[ \t\r]*\n*|\n?…\n+)+$`) // with the mark of a long output's middle

// startsWithAnswer reports whether the output is the answer and perhaps further numbers, on one line each or run together.
func startsWithAnswer(t trial.Trial) bool {
	oneToALine := len(strings.Fields(t.Output)) <= 1+strings.Count(t.Output, "\n")
	return numberLines.MatchString(t.Output) && strings.HasPrefix(t.Output, strconv.Itoa(t.Want)) && oneToALine
}

// ignoredInput names a program that prints the same in every room.
func ignoredInput(failure trial.Trial, trials []trial.Trial) []judge.Finding {
	unchanging := every(trials, func(t trial.Trial) bool { return t.Ended() && t.Output == failure.Output })
	if !unchanging || countAnswers(trials) <= 10 || failure.Output == "" {
		return nil
	}
	return Found(IgnoresInput, message.IgnoresInput)
}

// countAnswers returns how many different answers are due in some trials.
func countAnswers(trials []trial.Trial) int {
	answers := map[int]bool{}
	for _, t := range trials {
		answers[t.Want] = true
	}
	return len(answers)
}
