package hint

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
)

// This file chooses the lines to show for a broken rule.

const mostLines = 3

// Lines returns up to three lines for a broken rule, the likeliest first: that of a crash,
// then the suspects of the hints, and then the parts of the program that decide the rule.
func Lines(src *source.Compiled, broken rules.Finding) (lines []int) {
	r := &run{program: read(src), Clue: broken.Clue}
	if o := broken.Scene.Outcome; broken.Crashes && o.Line > 0 {
		lines = []int{o.Line}
		if broken.Symptom != rules.MixesSizes {
			lines = addLines(lines, r.turnsBelowZero(o.Line))
		}
	}
	suspects := r.suspectsFor(broken.Symptom)
	lines = addLines(lines, suspects)
	for _, p := range parts[broken.Symptom] {
		lines = addLines(lines, p(r))
	}
	if len(suspects) == 0 {
		lines = addLines(lines, lastResort(r))
	}
	return lines
}

// DebugPrints returns up to three lines that print something other than the answer.
func DebugPrints(src *source.Compiled) []int {
	return Lines(src, rules.Finding{Rule: judge.Rule{Scene: &judge.Scene{}}, Clue: rules.Clue{Symptom: rules.PrintsMore}})
}

// suspectsFor returns those of the hints that could cause a symptom.
func (p *program) suspectsFor(symptom rules.Symptom) (found statements) {
	for _, h := range hints {
		if slices.Contains(h.symptoms, symptom) {
			found = append(found, h.look(p).suspects...)
		}
	}
	return found
}

func addLines(lines []int, all statements) []int {
	for _, s := range all {
		if len(lines) < mostLines && !slices.Contains(lines, s.Line) {
			lines = append(lines, s.Line)
		}
	}
	return lines
}
