// Package locate finds the lines that decide a broken rule.
//
// It tells the statements of a source by their parts in the walk, such as a table of directions
// or a change of heading. A symptom says which parts to look at, and the course of the walk which
// statements of each had run. The lines are places to look, and not proof of a fault.
package locate

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
)

const mostLines = 3

// A part selects some statements, the likeliest first.
type part func(*run) statements

// first keeps a part to so many statements, and so leaves lines for the next.
func first(n int, p part) part {
	return func(r *run) statements {
		found := p(r)
		return found[:min(n, len(found))]
	}
}

// suspects lists the parts to look at for each symptom.
var suspects = map[rules.Symptom][]part{
	rules.WrongStart:   {readsStart, first(1, placesStart), first(1, marks)},
	rules.NeverMarks:   {comparesText, oddMarks, first(1, setsOut), first(1, guardsMark), first(1, counts), first(1, looks)},
	rules.WrongHeading: {oddTables, first(2, oddBranches), dropsHeading, convertsHeading, readsHeading, tables},
	rules.WrongSide:    {oddSteps, sharesRows, oddTables, carriesOn, first(1, headingTables), first(2, turns), first(1, loops), tables},
	rules.Overlooks:    {oddSteps, sharesRows, oddTables, carriesOn, first(1, turnsInALoop), first(1, setsFlags), first(1, loops), first(1, looks), turns},
	rules.Ignores:      {oddSteps, comparesText, sharesRows, first(1, oddTables), carriesOn, first(1, looks), first(1, setsFlags), first(1, looksAtDirt), first(1, moves), decisions},
	rules.Trespasses:   {oddSteps, first(1, looks), first(2, moves), marks},
	rules.Halts:        {oddSteps, first(1, looks), oddMarks, carriesOn, first(1, moves), first(1, decisions), setsFlags},
	rules.LooksAway:    {oddSteps, carriesOn, first(1, looks), guardsLook, first(1, halfTurns), first(1, moves), first(1, turns), decisions},
	rules.Spins:        {oddSteps, first(1, decisions), first(1, setsFlags), first(1, looks), moves},
	rules.Drifts:       {oddSteps, carriesOn, first(1, oddMarks), first(1, moves), first(1, halfTurns), first(1, looks), first(1, setsFlags), turns},
	rules.Veers:        {oddSteps, carriesOn, first(1, halfTurns), first(2, turns), moves},
	rules.GoesOn:       {comparesText, carriesOn, first(1, stopsAtEdge), first(2, callsAgain), first(1, oddMarks), first(1, exits), first(1, looks), decisions},
	rules.Miscounts:    {first(1, counts), first(1, guardsCount), setsCount, printsAnswer},
	rules.PrintsMore:   {debugPrints},
	rules.MixesSizes:   {mixesSizes},
	rules.Misreads:     {readsStart},
	rules.Outgrown:     {allocates},
	rules.Recurses:     {recurses},
}

// Lines returns up to three lines for a broken rule, the likeliest first. That of a crash comes before all.
func Lines(f *source.File, broken rules.Finding) (lines []int) {
	r := &run{program: read(f), Clue: broken.Clue}
	if o := broken.Scene.Outcome; broken.Crashes && o.Line > 0 {
		lines = []int{o.Line}
		if broken.Symptom != rules.MixesSizes {
			lines = addLines(lines, r.turnsBelowZero(o.Line))
		}
	}
	for _, p := range suspects[broken.Symptom] {
		lines = addLines(lines, p(r))
		if len(lines) == mostLines {
			break
		}
	}
	return lines
}

// DebugPrints returns up to three lines that print something other than the answer.
func DebugPrints(f *source.File) []int { return addLines(nil, debugPrints(&run{program: read(f)})) }

type statements = source.Statements

// A program has the methods that only this package needs.
type program struct{ *roles.Program }

func read(f *source.File) program { return program{roles.Read(f)} }

func addLines(lines []int, all statements) []int {
	for _, s := range all {
		if len(lines) < mostLines && !slices.Contains(lines, s.Line) {
			lines = append(lines, s.Line)
		}
	}
	return lines
}
