package judge

import "github.com/cleanroom-oracle/cleanroom/internal/base/message"

// A RuleID names one property of a robot's walk.
type RuleID string

// The rules.
const (
	Start   RuleID = "start"   // it cleans the given cell first, and sets out from the given heading
	Turn    RuleID = "turn"    // it takes the first dirty neighbour of left, behind, right and ahead
	Reverse RuleID = "reverse" // with none, it backs up one cell, keeps its heading and looks round again
	Stop    RuleID = "stop"    // it stops when it cannot back up, and does nothing more
	Count   RuleID = "count"   // it prints how many cells it cleaned
	Size    RuleID = "size"    // it does the same in a room of any size
)

// RuleIDs lists them in the order of a report.
var RuleIDs = []RuleID{Start, Turn, Reverse, Stop, Count, Size}

// A Status is what is known of a rule.
type Status string

// The statuses.
const (
	Kept   Status = "kept"
	Broken Status = "broken"
	Unseen Status = "unseen" // the robot does not get there, or another fault would look the same
)

// A Rule is the judgement on one rule.
type Rule struct {
	ID     RuleID
	Status Status
	Text   message.Text // how it is broken, or why it is unseen
	Scene  *Scene       // in which it is broken

	// If the failing room shows it to be broken too, a report needs no other. It then tells
	// how by InFailure, which is empty if there is nothing to add to what the program printed.
	ShowsInFailure bool
	InFailure      message.Text
}

// BrokenRules returns those that the solution breaks.
func (d Diagnosis) BrokenRules() (broken []Rule) {
	for _, r := range d.Rules {
		if r.Status == Broken {
			broken = append(broken, r)
		}
	}
	return broken
}

// UnseenRules is for a program of which no rule can be judged.
func UnseenRules(why message.Text) (all []Rule) {
	for _, id := range RuleIDs {
		all = append(all, Rule{ID: id, Status: Unseen, Text: why})
	}
	return all
}
