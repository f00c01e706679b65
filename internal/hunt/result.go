package hunt

import (
	"fmt"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/fault"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Result is what a hunt found.
type Result struct {
	Verdict        Verdict
	Cases          int // rooms of the plan that were tried, the failing one included
	Counterexample *Counterexample
	Diagnosis      []Finding
	Ties           [][]string   // other faults, or pairs, that behave just the same
	Robot          *fault.Robot // the wrong robot that the program matches, if any
	Observations   []string     // what was seen, when no fault matches
	Unmatched      bool         // the diagnosis ran to its end and named nothing
	Warnings       []string
}

// A Counterexample is a room on which the solution fails.
type Counterexample struct {
	Room    room.Room
	Want    int
	Outcome Outcome
	Minimal bool // every room of less area was tried, and passed
}

// A Finding names a bug.
type Finding struct {
	ID      string `json:"id"`
	Message string `json:"message"`
}

// Overrule replaces the diagnosis with a cause that was found by other means.
func (r *Result) Overrule(f Finding) {
	*r = Result{Verdict: r.Verdict, Cases: r.Cases, Counterexample: r.Counterexample, Warnings: r.Warnings, Diagnosis: []Finding{f}}
}

// Remarks returns the sentences that go with the diagnosis: its ties, or what
// was seen if there is none.
func (r Result) Remarks() []string {
	if r.Unmatched {
		return append([]string{"No known fault matches."}, r.Observations...)
	}
	if len(r.Ties) == 0 {
		return nil
	}
	const most = 3
	var ties []string
	for _, ids := range r.Ties[:min(most, len(r.Ties))] {
		ties = append(ties, strings.Join(ids, " + "))
	}
	if len(r.Ties) > most {
		ties = append(ties, fmt.Sprintf("and %d more", len(r.Ties)-most))
	}
	return []string{"From outside, this looks the same as: " + strings.Join(ties, "; ") + "."}
}
