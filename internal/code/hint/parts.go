package hint

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
)

// This file tells statements by their parts in the walk, for a fault that looks like right code. A symptom
// says which parts to look at, and the course of the walk which statements of each had run.

// A part selects some statements, the likeliest first.
type part func(*run) statements

// first keeps a part to so many statements, and so leaves lines for the next.
func first(n int, p part) part {
	return func(r *run) statements {
		found := p(r)
		return found[:min(n, len(found))]
	}
}

// parts lists those to look at for each symptom.
var parts = map[rules.Symptom][]part{
	rules.WrongStart:   {readsStart, first(1, placesStart), first(1, marks)},
	rules.NeverMarks:   {first(1, setsOut), first(1, guardsMark), first(1, counts), first(1, looks)},
	rules.WrongHeading: {convertsHeading, readsHeading, tables},
	rules.WrongSide:    {first(2, turns), first(1, loops), tables},
	rules.Overlooks:    {first(1, turnsInALoop), first(1, setsFlags), first(1, loops), first(1, looks), turns},
	rules.Ignores:      {first(1, looks), first(1, setsFlags), first(1, looksAtDirt), first(1, moves), decisions},
	rules.Trespasses:   {first(1, looks), first(2, moves), marks},
	rules.Halts:        {first(1, looks), first(1, moves), first(1, decisions), setsFlags},
	rules.LooksAway:    {first(1, looks), guardsLook, first(1, halfTurns), first(1, moves), first(1, turns), decisions},
	rules.Spins:        {first(1, decisions), first(1, setsFlags), first(1, looks), moves},
	rules.Drifts:       {first(1, moves), first(1, halfTurns), first(1, looks), first(1, setsFlags), turns},
	rules.Veers:        {first(1, halfTurns), first(2, turns), moves},
	rules.GoesOn:       {first(2, callsAgain), first(1, exits), first(1, looks), decisions},
	rules.Miscounts:    {first(1, counts), first(1, guardsCount), setsCount, printsAnswer},
}

// lastResort selects the parts that are shown only if no hint has a suspect.
func lastResort(r *run) statements {
	switch r.Symptom {
	case rules.PrintsMore:
		return printsAnswer(r)
	case rules.MixesSizes:
		return usesSizes(r)
	case rules.Misreads:
		return readsStart(r)
	}
	return nil
}

func usesSizes(r *run) statements {
	return r.Live.Where(func(s statement) bool {
		isUsed := r.uses(s, r.Input(roles.InputN)) != nil && !s.Sets(r.Input(roles.InputN)) ||
			r.uses(s, r.Input(roles.InputM)) != nil && !s.Sets(r.Input(roles.InputM))
		return isUsed && s.Has("<", ">", "<=", ">=", "==", "!=", "[", "range")
	})
}

func readsStart(r *run) statements {
	if found := r.Reading(roles.InputR); len(found) > 0 {
		return found[:1]
	}
	return r.All.Where(func(s statement) bool { return s.Has("charAt") && !s.InLoop() })
}

func readsHeading(r *run) statements { return r.Reading(roles.InputD) }

func placesStart(r *run) statements {
	return r.BeforeTheWalk(roles.InputR).Where(func(s statement) bool { return r.Mentions(s, roles.InputR) })
}

// setsOut selects the call that begins the walk of a program that marks other cells than its start.
func setsOut(r *run) statements {
	isOwn := func(call int) bool { return !r.Is(call, roles.PrintingWords...) }
	return placesStart(r).Where(func(s statement) bool { return slices.ContainsFunc(s.Calls(), isOwn) && r.All.Any(r.IsMark) })
}

func convertsHeading(r *run) statements {
	return r.BeforeTheWalk(roles.InputD).Where(func(s statement) bool { return r.Headings.HoldAny(s.Targets()) && !s.Is("for") })
}

// tables selects the lists of steps that steer the robot.
func tables(r *run) (found statements) {
	for _, t := range r.stepTables() {
		if r.steers(t) {
			found = append(found, r.statementAt(t[0][0].First), r.statementAt(t[0][1].First))
		}
	}
	return found
}

var (
	byTwo           = pattern("+|- 2")
	turnsByAQuarter = pattern("+|- 1|3 ) % 4")
	turnsByAName    = pattern("NAME ) % 4")
)

// turns selects what computes a heading. A mere copy of one comes last.
func turns(r *run) statements {
	isComputed := r.Holds(turnsByAQuarter) || r.Holds(turnsByAName) // and not just counted through by a loop
	found := r.ranOrDue(func(s statement) bool {
		setsHeading := r.Headings.HoldAny(s.Targets()) && r.TableValues(s) == nil && (!s.Is("for") || !isComputed)
		return (setsHeading || s.Holds(moduloFour)) && !s.Holds(byTwo) && !roles.OnlyDeclares(s)
	})
	computes := func(s statement) bool { return s.Holds(number) || s.Has("++", "--", "[", "(", "+", "-") }
	return append(found.Where(computes), found.Where(func(s statement) bool { return !computes(s) })...)
}

func halfTurns(r *run) statements { return r.ran(func(s statement) bool { return s.Holds(byTwo) }) }

// turnsInALoop selects those that search for dirt, and not one that is made once for the way back.
func turnsInALoop(r *run) statements { return turns(r).Where(statement.InLoop) }

func loops(r *run) statements {
	return r.ran(func(s statement) bool { return s.Is("for") && !r.restOf(s, s).Any(roles.IsReading) })
}

var goesDown = []source.Pattern{pattern("name:NAME -|-= 1"), pattern("name:NAME --")}

// turnsBelowZero selects, for a crash on a line that looks up a table, what lowers a heading and does not wrap it.
func (p *program) turnsBelowZero(crash int) statements {
	if !p.onLine(crash).Any(func(s statement) bool { return p.Tables.HoldAny(s.Names()) }) {
		return nil
	}
	return p.All.Where(func(s statement) bool {
		lowers := slices.ContainsFunc(goesDown, func(way source.Pattern) bool { return s.Holds(way.Where("name", sorted(p.Headings)...)) })
		return lowers && !s.Holds(moduloFour)
	})
}

// looks selects the tests of other cells than the robot's own.
func looks(r *run) statements {
	return r.touching(func(judge.Event) bool { return true }).Where(func(s statement) bool {
		body := r.children(s)
		onlyCleans := s.Is("if") && body.Any(r.IsMark) && !body.Any(r.IsMove)
		return !r.IsMark(s) && !onlyCleans
	})
}

// guardsLook selects the test on which the last of those depends, unless that only checks the bounds.
func guardsLook(r *run) statements {
	for _, s := range first(1, looks)(r) {
		if guard := s.Parent; s.IsUnder("if", "elif") && (!r.Places.HoldAny(guard.Names()) || r.touchesGrid(guard)) {
			return statements{guard}
		}
	}
	return nil
}

func looksAtDirt(r *run) statements {
	return r.touching(func(e judge.Event) bool { return e.Cell == r.Due })
}

func marks(r *run) statements { return r.touching(func(e judge.Event) bool { return e.Cleans }) }

// guardsMark selects the test on which the marking of a cell depends.
func guardsMark(r *run) statements {
	return r.All.Where(func(s statement) bool { return s.Is("if") && r.children(s).Any(r.IsMark) })
}

func moves(r *run) statements { return r.ran(r.IsMove) }

// decisions selects the tests of something other than a cell or a place, such as a flag or a count of turns.
func decisions(r *run) statements {
	return r.ran(func(s statement) bool { return isTest(s) && !r.touchesGrid(s) && !r.Places.HoldAny(s.Names()) })
}

// setsFlags selects what gives a value to something that those test.
func setsFlags(r *run) statements {
	flags := roles.Names{}
	for _, s := range decisions(r) {
		flags.Add(s.Names()...)
	}
	return r.ranOrDue(func(s statement) bool {
		return flags.HoldAny(s.Targets()) && !r.Headings.HoldAny(s.Targets()) && !s.Is("for")
	})
}

func exits(r *run) statements {
	return r.ran(func(s statement) bool { return s.Is("break") || isJust(s, "return") })
}

// callsAgain selects the recursive calls that another may follow.
func callsAgain(r *run) statements {
	return r.ran(func(s statement) bool { return s.CallsItself() && !s.Is("return") && r.nextTest(s.Parent) != nil })
}

func printsAnswer(r *run) statements { return r.printsOfTheCount() }

func setsCount(r *run) statements {
	counters := r.Counters()
	return r.All.Where(func(s statement) bool { return counters.HoldAny(s.Targets()) && !roles.IsReading(s) && !s.Is("for") })
}

func counts(r *run) statements { return setsCount(r).Where(roles.IsIncrement) }

func guardsCount(r *run) (found statements) {
	for _, s := range counts(r) {
		if s.IsUnder("if", "elif") {
			found = append(found, s.Parent)
		}
	}
	return found
}
