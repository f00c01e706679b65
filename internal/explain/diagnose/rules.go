package diagnose

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// judgeRules returns a match with each of its faults under a broken rule. If one can stand
// under none, the program only happens to count as that robot does, and there is no match.
func (x *Explanation) judgeRules(m match, e rules.Evidence) match {
	e.Faults = m.faults
	x.Clues, x.CountsOnly = rules.Check(e)
	for i, f := range m.faults {
		m.findings[i].Rule = f.Under(x.Clues)
		if m.findings[i].Rule == "" {
			return x.judgeRules(match{}, e)
		}
	}
	x.Rules = nil
	for _, f := range x.Clues {
		x.Rules = append(x.Rules, f.Rule)
	}
	return m
}

// lookUpIn returns an Ask that runs nothing.
func lookUpIn(trials []trial.Trial) Ask {
	return func(r room.Room) (trial.Trial, bool) {
		for _, t := range trials {
			if t.Room == r {
				return t, true
			}
		}
		return trial.Trial{}, false
	}
}

// causes holds the rule that each finding would break, apart from those of wrong robots.
var causes = map[string]judge.RuleID{
	StepCap: judge.Size, SizeCap: judge.Size, RecursionDepth: judge.Size, TooSlow: judge.Size,
	ExtraOutput: judge.Count, NoOutput: judge.Count, NotReturned: judge.Count, NotAnInteger: judge.Count, PrintsCharacter: judge.Count,
}

// setUnderRules sets each such finding under its rule, if that is broken. If it
// is not, some room has still been seen to go wrong, so it is not called kept either.
func (x *Explanation) setUnderRules() {
	for i, f := range x.Findings {
		n := slices.Index(judge.RuleIDs, causes[f.ID])
		if n < 0 {
			continue
		}
		switch rule := &x.Rules[n]; rule.Status {
		case judge.Broken:
			x.Findings[i].Rule = rule.ID
		case judge.Kept:
			rule.Status, rule.Text = judge.Unseen, message.Hidden
		}
	}
}
