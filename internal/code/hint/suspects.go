package hint

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/diagnose"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
)

// This file chooses the lines to show.

const (
	mostOfARule = 2
	mostOfAll   = 3 // unless more rules than that are broken
)

// Suspects returns the places that may need an edit, the likeliest first. These are what the hints suspect, and
// the lines of the findings. Only a broken rule that has none of those gets the parts of the program that decide it.
func Suspects(src *source.Compiled, x diagnose.Explanation) []judge.Suspect {
	p := read(src)
	var sure, guessed [][]judge.Suspect // for each rule
	for _, r := range p.runsOf(x) {
		if found := r.hinted(); found != nil {
			sure = append(sure, r.withCrash(found))
		} else {
			guessed = append(guessed, r.guessed())
		}
	}
	for _, s := range judge.SuspectsOf(x.Findings) {
		sure = append(sure, []judge.Suspect{s})
	}
	if found := interleaved(slices.Concat(sure, guessed)); found != nil {
		return found
	}
	return lastTouch(x)
}

// runsOf returns one for each broken rule or, if there is none, one of which only its crash is known.
func (p *program) runsOf(x diagnose.Explanation) (all []*run) {
	for _, broken := range x.Clues {
		if broken.Status != judge.Broken {
			continue
		}
		r := &run{program: p, Clue: broken.Clue, rule: broken.ID, diagnosed: x.Findings}
		if broken.Crashes {
			r.crash = broken.Scene.Outcome.Line
		}
		all = append(all, r)
	}
	for _, r := range all {
		r.hasOtherFaults = len(all) > 1
	}
	if all == nil {
		return []*run{{program: p, crash: x.Scene.Outcome.Line, diagnosed: x.Findings}}
	}
	return all
}

// hinted returns the suspects of the hints that could account for the slip.
// One that could account for fewer rules says more.
func (r *run) hinted() (found []judge.Suspect) {
	byBreadth := func(a, b hint) int { return len(a.rules) - len(b.rules) }
	for _, h := range slices.SortedStableFunc(slices.Values(hints), byBreadth) {
		if !h.accountsFor(r) {
			continue
		}
		for _, s := range h.look(r).suspects {
			s.Rule, s.Hint = r.rule, h.id
			found = append(found, s)
		}
	}
	return found
}

// withCrash adds the line of one, if it is the slip. Its cause may be elsewhere, but it may be a second fault too.
func (r *run) withCrash(found []judge.Suspect) []judge.Suspect {
	if r.crash == 0 {
		return found
	}
	return append(found, judge.Suspect{Place: judge.Place{Line: r.crash}, Rule: r.rule})
}

// accountsFor reports whether the fault could be why a rule is broken. One of the walk may be mended
// for the sake of the count or the size, but breaks a rule of the walk first, unless it crashes only late.
func (h hint) accountsFor(r *run) bool {
	crashesLate := r.shows(rules.Outgrown) && r.crash > 0
	switch {
	case r.rule == "":
		return true
	case r.rule == judge.Count, r.rule == judge.Size && !crashesLate:
		return h.rules[0] == r.rule
	}
	return slices.Contains(h.rules, r.rule)
}

// guessed returns the line of a crash, and the parts that decide the rule.
func (r *run) guessed() (found []judge.Suspect) {
	var lines []int
	for _, p := range parts[r.Symptom] {
		for _, s := range p(r) {
			lines = append(lines, s.Line)
		}
	}
	if crashIsAnEffect := r.shows(rules.MixesSizes); r.crash > 0 && crashIsAnEffect {
		lines = slices.Insert(lines, min(1, len(lines)), r.crash)
	} else if r.crash > 0 {
		lines = slices.Insert(lines, 0, r.crash)
	}
	for _, line := range lines {
		found = append(found, judge.Suspect{Place: judge.Place{Line: line}, Rule: r.rule})
	}
	return found
}

// interleaved takes the first new line of each list, and then the second while there is space.
func interleaved(lists [][]judge.Suspect) (found []judge.Suspect) {
	isNew := func(s judge.Suspect) bool { return !slices.Contains(judge.LinesOfSuspects(found), s.Line) }
	for round := range mostOfARule {
		for _, list := range lists {
			if i := slices.IndexFunc(list, isNew); i >= 0 && (round == 0 || len(found) < mostOfAll) {
				found = append(found, list[i])
			}
		}
	}
	return found
}

// lastTouch returns the line at which a walk leaves the rules, for a program of which no more is known.
func lastTouch(x diagnose.Explanation) []judge.Suspect {
	for _, s := range []*judge.Scene{&x.Scene, x.Larger} {
		if s != nil && s.Walk != nil && len(s.Walk.Lines) > 0 {
			return []judge.Suspect{{Place: judge.Place{Line: s.Walk.Lines[0]}}}
		}
	}
	return nil
}
