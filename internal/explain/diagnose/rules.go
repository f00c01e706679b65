package diagnose

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func (x *Explanation) judgeRules(e rules.Evidence) {
	x.Clues, x.CountsOnly = rules.Check(e)
	x.Rules = nil
	for _, f := range x.Clues {
		x.Rules = append(x.Rules, f.Rule)
	}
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

// underRules sets each finding under the broken rule that it causes, or under none.
// One fault can show in several rules, so a wrong robot goes under another if its usual one is not broken.
func underRules(d judge.Diagnosis) []judge.Finding {
	findings, broken := slices.Clone(d.Findings), d.BrokenRules()
	for i, f := range findings {
		isRobot := f.Rule != ""
		if !isRobot {
			f.Rule = causes[f.ID]
		}
		switch {
		case slices.ContainsFunc(broken, func(r judge.Rule) bool { return r.ID == f.Rule }):
		case isRobot && len(broken) == 1:
			f.Rule = broken[0].ID
		default:
			f.Rule = ""
		}
		findings[i] = f
	}
	return findings
}
