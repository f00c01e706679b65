package cleanroom

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/message"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Counterexample is a room on which a function fails. It is the error that
// [Check] and [Compare] return.
type Counterexample struct {
	Room    room.Room
	Verdict string // "wrong-answer", "runtime-error" or "time-limit"
	Want    int    // the oracle's answer
	Got     int    // the function's, if the verdict is "wrong-answer"
	Detail  string // otherwise the panic, or the limit that ran out
	Minimal bool   // every room of less area was tried, and passed

	// Diagnosis names the bug. It is empty if no known fault matches.
	Diagnosis []Diagnosis

	notes []string
}

// A Diagnosis is the name of a bug and what to do about it.
type Diagnosis struct {
	ID      string // such as "east-west-swapped"
	Message string
}

func newCounterexample(result judge.Result) *Counterexample {
	found := result.Counterexample
	c := &Counterexample{
		Room: found.Room, Verdict: string(result.Verdict), Want: found.Want, Detail: found.Outcome.Stderr, Minimal: found.Minimal,
		notes: message.All(slices.Concat(result.Observations, result.Warnings), message.English),
	}
	if result.Verdict == judge.TimeLimit {
		c.Detail = fmt.Sprintf("no return within %v", found.Outcome.Deadline)
	}
	c.Got, _ = found.Outcome.Number() // which is 0 unless the function returned
	for _, f := range result.Findings {
		c.Diagnosis = append(c.Diagnosis, Diagnosis{f.ID, f.Text.In(message.English)})
	}
	if result.Findings == nil {
		for _, rule := range result.BrokenRules() {
			text := fmt.Sprintf("By its counts, it breaks the rule %q. %v\n%v", rule.ID, rule.Text, rule.Scene.Room)
			c.notes = append(c.notes, strings.TrimSpace(text))
		}
	}
	return c
}

// Error gives the two answers, the room in the judge's format, and the diagnosis.
// If there is none, it gives any rule that the function is seen to break.
func (c *Counterexample) Error() string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s on this %d×%d room: ", c.Verdict, c.Room.Rows(), c.Room.Cols())
	if c.Detail == "" {
		fmt.Fprintf(&b, "got %d, ", c.Got)
	}
	fmt.Fprintf(&b, "want %d", c.Want)
	if c.Minimal {
		b.WriteString("; no smaller room fails")
	}
	fmt.Fprintf(&b, "\n%v", c.Room)
	if c.Detail != "" {
		fmt.Fprintln(&b, c.Detail)
	}
	for _, d := range c.Diagnosis {
		fmt.Fprintf(&b, "%s: %s\n", d.ID, d.Message)
	}
	b.WriteString(strings.Join(c.notes, "\n"))
	return strings.TrimSuffix(b.String(), "\n")
}
