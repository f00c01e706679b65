package diagnose

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/locate"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// unseenRules is for a program of which no rule can be judged.
func unseenRules(why message.Text) (all []judge.Rule) {
	for _, id := range judge.RuleIDs {
		all = append(all, judge.Rule{ID: id, Status: judge.Unseen, Text: why})
	}
	return all
}

// checkRules judges each rule by the trials that have been made, and finds the lines of those that are broken. src may be nil.
func checkRules(e rules.Evidence, trials []trial.Trial, src *source.Compiled) (all []judge.Rule, countsOnly bool) {
	e.Ask = func(r room.Room) (trial.Trial, bool) {
		if i := slices.IndexFunc(trials, func(t trial.Trial) bool { return t.Room == r }); i >= 0 {
			return trials[i], true
		}
		return trial.Trial{}, false
	}
	found, countsOnly := rules.Check(e)
	for _, f := range found {
		if f.Status == judge.Broken && src != nil {
			f.Lines = locate.Lines(src.File, f)
		}
		all = append(all, f.Rule)
	}
	return all, countsOnly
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
