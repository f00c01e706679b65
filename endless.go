package cleanroom

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/diagnose"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
)

// This file has what is said of a function whose robot may never stop.

const (
	useSameMoves = "give its walk to property.SameMoves, " +
		"which ends it at the first wrong move and says which rule was due."
	useCheck = "For a small room, use Check, which tries the smallest first."
)

// adviceOn returns what to do about a call that may have been endless, or nothing for any other.
func adviceOn(o judge.Outcome) string {
	switch {
	case o.IsProperty && o.Exceeded == judge.Time:
		return "A walk that goes on moving for ever is ended at its first wrong move by property.SameMoves."
	case o.IsProperty:
		return ""
	case o.Exceeded == judge.Time:
		return "If the robot never stops, " + useSameMoves
	case o.GaveUp:
		return "If that is a cap on moves, the robot never stops here: " + useSameMoves
	}
	return ""
}

// caveat returns what the name of a wrong robot owes to calls that did not return, if there are both.
func caveat(findings []judge.Finding, trials []trial.Trial) string {
	isRobot := func(f judge.Finding) bool {
		_, isNamed := message.Faults[f.ID]
		return isNamed || f.ID == diagnose.SeveralFit
	}
	switch {
	case !slices.ContainsFunc(findings, isRobot):
	case slices.ContainsFunc(trials, func(t trial.Trial) bool { return t.Exceeded == judge.Time }):
		return fmt.Sprintf("The diagnosis rests on %s, since no call can follow one that does not return.",
			counted(len(trials), "room"))
	case slices.ContainsFunc(trials, func(t trial.Trial) bool { return t.GaveUp }):
		return "The diagnosis allows that a panic is a cap on moves, wherever such a robot would never stop."
	}
	return ""
}

// severalFit lists the single faults among some that no room has told apart, one to a line.
func severalFit(ties [][]string) string {
	lines := []string{"These are the known faults that fit every room that was tried. Yours may be another."}
	for _, ids := range ties {
		if len(ids) == 1 {
			lines = append(lines, fmt.Sprintf("  %s: a robot that %s", ids[0], message.Faults[ids[0]].In(message.English)))
		}
	}
	return strings.Join(lines, "\n")
}
