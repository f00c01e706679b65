package cleanroom

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/diagnose"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Counterexample is a room on which a solver or a property fails. It is the
// error that [ForAll], [Check] and [Compare] return.
type Counterexample struct {
	Room    room.Room
	Verdict string // "wrong-answer", which covers a property's error, "runtime-error" or "time-limit"
	Want    int    // the oracle's answer
	Got     int    // a solver's, if the verdict is "wrong-answer"
	Detail  string // otherwise the property's error, the panic, or the limit that ran out
	Minimal bool   // every room of less area, within any MaxSize, was tried and passed

	// Diagnosis names the bug. It is empty if no known fault matches. All that
	// can be named in a property is that it is flaky.
	Diagnosis []Diagnosis

	isProperty bool
	err        error // the property's
	notes      []string
	advice     string // which comes last
}

// A Diagnosis is the name of a bug, and a sentence that says how it shows.
type Diagnosis struct {
	ID      string // such as "east-west-swapped"
	Message string
}

// flaky replaces the advice for a program, which starts afresh in each room.
const flaky = "The same room gave different results. Common causes are state that is kept from one call to the next, " +
	"the order of a map, randomness and a race."

func newCounterexample(result judge.Result) *Counterexample {
	found := result.Counterexample
	c := &Counterexample{
		Room:       found.Room,
		Verdict:    string(result.Verdict),
		Want:       found.Want,
		Detail:     found.Outcome.Stderr,
		Minimal:    found.Minimal,
		isProperty: found.Outcome.IsProperty,
		err:        found.Outcome.Err,
		advice:     adviceOn(found.Outcome),
	}
	if result.Verdict == judge.TimeLimit {
		c.Detail = fmt.Sprintf("no return within %v", found.Outcome.Deadline)
	}
	c.Got, _ = found.Outcome.Number() // which is 0 unless a solver returned
	for _, f := range result.Findings {
		d := Diagnosis{f.ID, f.Text.In(message.English)}
		switch f.ID {
		case diagnose.Flaky:
			d.Message = flaky
		case diagnose.SeveralFit:
			d.Message = severalFit(result.Ties)
		}
		c.Diagnosis = append(c.Diagnosis, d)
	}
	for _, rule := range result.BrokenRules() {
		c.notes = append(c.notes, howBroken(rule, c.Room))
	}
	c.notes = append(c.notes, message.All(slices.Concat(result.Observations, result.Warnings), message.English)...)
	return c
}

// howBroken tells of a broken rule. It gives the rule's room, unless that is the one already shown.
func howBroken(rule judge.Rule, shown room.Room) string {
	breaks := fmt.Sprintf("By its counts, it breaks the rule %q", rule.ID)
	if rule.Scene.Room == shown {
		return fmt.Sprintf("%s in the room at the top. %v", breaks, rule.Text)
	}
	return fmt.Sprintf("%s in the room below. %v\n%v", breaks, rule.Text, rule.Scene.Room)
}

// asSeen returns the counterexample of one run, with nothing shrunk or explained.
func asSeen(t trial.Trial) *Counterexample {
	scene := judge.NewScene(t.Room, t.Outcome)
	return newCounterexample(judge.Result{Verdict: t.Verdict(), Counterexample: &judge.Counterexample{Scene: scene}})
}

// howElseItFails tells of a second failure in a line, with its room in the form that room.Parse reads.
func howElseItFails(t trial.Trial) string {
	other := asSeen(t)
	what := fmt.Sprintf("got %d, want %d", other.Got, other.Want)
	if t.Err != nil {
		what, _, _ = strings.Cut(other.Detail, "\n")
	} else if !t.Ended() {
		what = strings.ReplaceAll(other.Detail, "\n", " ")
	}
	return fmt.Sprintf("It fails in another way in the room %q: %s", t.Room.GoString(), what)
}

// save keeps the room in a folder, and returns c, with any error in that beside it.
func (c *Counterexample) save(dir string) error {
	paths, err := corpus.Save(dir, c.Room)
	if err != nil {
		return errors.Join(c, fmt.Errorf("cleanroom: Save(%q): %w", dir, err))
	}
	c.notes = append(c.notes, "The failing room is saved as "+paths[0])
	return c
}

// Unwrap returns the error that the property gave in the room, or nil if it gave none.
func (c *Counterexample) Unwrap() error { return c.err }

// Error gives the room in the judge's format, what went wrong in it, the
// diagnosis, and each rule that a solver is seen to break.
func (c *Counterexample) Error() string {
	lines := []string{c.headline(), c.Room.String(), c.Detail}
	for _, d := range c.Diagnosis {
		lines = append(lines, d.ID+": "+d.Message)
	}
	lines = append(lines, c.notes...)
	return joinLines(append(lines, c.advice)...)
}

func (c *Counterexample) headline() string {
	line := fmt.Sprintf("on this %d×%d room", c.Room.Rows(), c.Room.Cols())
	switch {
	case c.err != nil:
		line = "the property fails " + line
	case c.isProperty:
		line = c.Verdict + " " + line
	case c.Detail != "":
		line = fmt.Sprintf("%s %s: want %d", c.Verdict, line, c.Want)
	default:
		line = fmt.Sprintf("%s %s: got %d, want %d", c.Verdict, line, c.Got, c.Want)
	}
	if c.Minimal {
		line += "; no smaller room fails"
	}
	return line
}

// joinLines joins those texts that are not empty, with one line break between them.
func joinLines(texts ...string) string {
	var lines []string
	for _, text := range texts {
		text = strings.TrimRight(text, "\n")
		if text != "" {
			lines = append(lines, text)
		}
	}
	return strings.Join(lines, "\n")
}
