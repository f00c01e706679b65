package inspect

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/diagnose"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
)

// This file holds the analyses of the source, and of what other builds of it did.

// A pathTrial is the failing room given to a build that has a standard stream in
// the place of a path and, where a control is needed, to the program itself once more.
type pathTrial struct {
	path            source.Token
	edited, control *trial.Trial
}

// absolutePath names a path without which the program behaves differently.
func absolutePath(failure trial.Trial, p *pathTrial) []judge.Finding {
	switch {
	case p == nil || p.edited == nil || p.control == nil:
	case p.edited.Failure() == judge.RuntimeError: // the string may have been only the end of a path
	case p.control.Differs(failure.Outcome, judge.InEnding|judge.InOutput): // it prints a time or an address
	case p.edited.Differs(failure.Outcome, judge.InEnding|judge.InOutput):
		return diagnose.Found(diagnose.AbsolutePath, message.AbsolutePath(p.path.Text, p.path.Line), p.path.Line)
	}
	return nil
}

// outputToFile names a file in which a program that prints nothing puts one number.
func outputToFile(p *pathTrial) []judge.Finding {
	if p == nil || p.edited == nil {
		return nil
	}
	if _, isNumber := p.edited.Number(); !isNumber {
		return nil
	}
	return diagnose.Found(diagnose.NoOutput, message.OutputToFile(p.path.Text, p.path.Line), p.path.Line)
}

// missingReturn needs more than the compiler's warning, which most right programs draw too.
func missingReturn(src *source.Compiled, unoptimised, sanitized *trial.Trial) []judge.Finding {
	if unoptimised == nil || unoptimised.Failed() {
		return nil
	}
	i := 0
	if sanitized != nil && sanitized.Undefined != "" {
		i = max(0, slices.IndexFunc(src.NoReturn, func(m source.Mention) bool { return m.Line >= sanitized.Line }))
	}
	return diagnose.Found(diagnose.MissingReturn, message.MissingReturn(src.NoReturn[i].Line), src.NoReturn[i].Line)
}

// sanitizerReports gives what the sanitized build shows in the failing room.
func sanitizerReports(src *source.Compiled, sanitized, zeroed *trial.Trial) (found []judge.Finding) {
	if sanitized == nil {
		return nil
	}
	if sanitized.Undefined != "" && sanitized.Line > 0 {
		found = diagnose.Found(diagnose.Undefined, message.Undefined(sanitized.Line, sanitized.Undefined), sanitized.Line)
	}
	if fillMatters(*sanitized, zeroed) {
		v := src.Uninitialised[0]
		found = append(found, diagnose.Found(diagnose.Uninitialised, message.Uninitialised(v.Name, v.Line), v.Line)...)
	}
	return found
}

// fallsOffTheEnd gives what the sanitized build shows in another room, if that is a function which ends with no return.
func fallsOffTheEnd(src *source.Compiled, sanitized *trial.Trial) []judge.Finding {
	if sanitized == nil || !strings.Contains(sanitized.Undefined, "without returning a value") {
		return nil
	}
	return sanitizerReports(src, sanitized, nil)
}

// fillMatters reports whether a run depends on what the variables that are given no value hold. The
// judge's build is no control for that, since it goes on where the sanitizers stop for any other cause.
func fillMatters(sanitized trial.Trial, zeroed *trial.Trial) bool {
	return zeroed != nil && sanitized.Differs(zeroed.Outcome, judge.InEnding|judge.InOutput|judge.InPlace)
}

// crashLine returns the line at which the program dies, or 0. In C, only a sanitized build says.
func crashLine(failure trial.Trial, sanitized *trial.Trial) int {
	if sanitized == nil || sanitized.Undefined != "" || sanitized.Ended() || failure.Ended() {
		return failure.Line
	}
	return cmp.Or(sanitized.Line, failure.Line)
}

// idleStatements points out the statements that only look as if they did something.
func idleStatements(src *source.Compiled) (found []judge.Finding) {
	if all := src.Uncalled(); all != nil {
		found = diagnose.Found(diagnose.NotCalled, message.NotCalled(all[0].Line, all[0].Name), all[0].Line)
	}
	if lines := src.Comparisons(); lines != nil {
		found = append(found, diagnose.Found(diagnose.OnlyCompares, message.OnlyCompares(lines[0]), lines[0])...)
	}
	return found
}
