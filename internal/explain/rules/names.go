package rules

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
)

// This file weighs the faults of a wrong robot that the program behaves just like.

// A Fault is one of those.
type Fault struct {
	CanBreak []judge.RuleID // its own rule first
	Witness  trial.Trial    // in which the robot would do otherwise without it
}

// Under returns the first broken rule that the fault can break, or nothing. No fault of a robot makes it print more.
func (fault Fault) Under(all []Finding) judge.RuleID {
	for _, id := range fault.CanBreak {
		if slices.ContainsFunc(all, func(f Finding) bool { return f.ID == id && f.isTheRobots() }) {
			return id
		}
	}
	return ""
}

func (f Finding) isTheRobots() bool { return f.Status == judge.Broken && f.Symptom != PrintsMore }

// weighNames lets each fault break its own rule, unless that was seen to be kept while another is broken.
// If each then has a rule, they account for any other slip in the walk too.
func (f findings) weighNames(e Evidence) {
	nothingIsKnown, named := !f.anyBroken(), map[judge.RuleID]bool{}
	for _, fault := range e.Faults {
		i := slices.IndexFunc(fault.CanBreak, func(id judge.RuleID) bool { return f[id].isTheRobots() })
		id := fault.CanBreak[max(0, i)]
		if i < 0 && f.isKept(id) && !nothingIsKnown {
			return
		}
		if i < 0 {
			f[id] = f.brokenIn(e, fault.Witness, id)
		}
		named[id] = true
	}
	for _, id := range ofTheWalk {
		if len(named) > 0 && !named[id] {
			f.excuse(id)
		}
	}
}

// brokenIn tells how a trial breaks a rule: by the walk if that shows it, and otherwise by the count.
func (f findings) brokenIn(e Evidence, t trial.Trial, id judge.RuleID) Finding {
	s := e.sceneOf(t)
	if found, ok := f.shownIn(e, s, id); ok && found.isTheRobots() {
		return found
	}
	found := broken(s, Clue{Symptom: blamed[id].symptom}, message.AnswerIs(t.Want), e.instead(t.Outcome))
	found.repeatsOutcome = true
	return found
}
