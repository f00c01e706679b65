package hint

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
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

// parts lists those to look at for each symptom. A table of steps is in none, and nor is the reading of the start.
var parts = map[rules.Symptom][]part{
	rules.WrongStart:   {first(1, placesStart), first(1, guardsMark), first(1, marks)},
	rules.SkipsStart:   {first(1, marks), first(1, placesStart)},
	rules.NeverMarks:   {first(1, guardsMark), first(1, setsOut), first(1, counts), first(1, looks)},
	rules.WrongHeading: {convertsHeading, turns},
	rules.WrongSide:    {first(2, turns), loops},
	rules.Overlooks:    {first(1, turnsInALoop), first(1, loops), first(1, looks), turns},
	rules.Ignores:      {first(1, looksAtDirt), first(1, setsFlags), first(1, moves), looks, decisions},
	rules.Trespasses:   {first(1, looks), first(2, moves), marks},
	rules.Halts:        {first(1, looks), first(1, moves), decisions},
	rules.LooksAway: {
		first(1, halfTurns), first(1, turnsOutsideTheSearch), first(1, looks), guardsLook, moves, decisions,
	},
	rules.Spins:          {first(1, decisions), first(1, setsFlags), first(1, looks), moves},
	rules.Drifts:         {first(1, moves), first(1, halfTurns), first(1, looks), turns},
	rules.Veers:          {first(1, halfTurns), first(2, turns), moves},
	rules.GoesOn:         {first(2, callsAgain), first(1, looks), first(1, exits), decisions},
	rules.MiscountsStart: {first(1, counts), setsCount, printsAnswer},
	rules.Miscounts:      {first(1, counts), first(1, guardsCount), setsCount, printsAnswer},
	rules.Overcounts:     {first(1, guardsCount), counts, setsCount},
	rules.PrintsMore:     {printsAnswer, prints},
	rules.MixesSizes:     {comparesSizes, usesSizes},
	rules.FeelsWalls:     {comparesSizes},
	rules.Misreads:       {readsStart},
}

func usesSizes(r *run) statements {
	return r.Live.Where(func(s statement) bool {
		isUsed := func(size roles.Input) bool { return len(r.uses(s, r.Input(size))) > 0 && !s.Sets(r.Input(size)) }
		return (isUsed(roles.InputN) || isUsed(roles.InputM)) && s.Has("<", ">", "<=", ">=", "==", "!=", "[", "range")
	})
}

// comparesSizes selects the tests of the room's bounds, and not the loops that read it.
func comparesSizes(r *run) statements { return usesSizes(r).Where(isBranch) }

// readsStart is only for a program that is seen to misread it.
func readsStart(r *run) statements {
	if found := r.Reading(roles.InputR); len(found) > 0 {
		return found[:1]
	}
	return r.All.Where(func(s statement) bool { return s.Has("charAt") && !s.InLoop() })
}

func placesStart(r *run) statements {
	return r.BeforeTheWalk(roles.InputR).Where(func(s statement) bool { return r.Mentions(s, roles.InputR) })
}

// setsOut selects the call that begins the walk of a program that marks other cells than its start.
func setsOut(r *run) statements {
	isOwn := func(call int) bool { return !r.Is(call, roles.PrintingWords...) }
	return placesStart(r).Where(func(s statement) bool {
		return slices.ContainsFunc(s.Calls(), isOwn) && r.All.Any(r.IsMark)
	})
}

func convertsHeading(r *run) statements {
	return r.BeforeTheWalk(roles.InputD).Where(func(s statement) bool {
		return r.Headings.HoldAny(s.Targets()) && !s.Is("for")
	})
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

// turnsOutsideTheSearch selects those that are made after it has found nothing.
func turnsOutsideTheSearch(r *run) statements {
	if !r.Live.Any(r.isInLoopOverSides) {
		return nil
	}
	return turns(r).Where(func(s statement) bool { return s.Parent != nil && !s.Is("for") && !r.isInLoopOverSides(s) })
}

func loops(r *run) statements {
	return r.ran(func(s statement) bool { return s.Is("for") && !r.restOf(s, s).Any(roles.IsReading) })
}

// looks selects the tests of other cells than the robot's own.
func looks(r *run) statements {
	return r.askers(r.touching(func(judge.Event) bool { return true }).Where(func(s statement) bool {
		body := r.children(s)
		onlyCleans := s.Is("if") && body.Any(r.IsMark) && !body.Any(r.IsMove)
		return !r.IsMark(s) && !onlyCleans && !roles.IsReading(s)
	}))
}

// askers puts, before a look in a function that several tests call, the one of those that ran last.
func (r *run) askers(looks statements) statements {
	if len(looks) == 0 {
		return nil
	}
	callers := r.ran(func(s statement) bool {
		return slices.ContainsFunc(r.questionsIn(s), func(q question) bool { return q.Word() == looks[0].Function() })
	})
	if len(callers) > 1 && r.backsUpWrongly() {
		return append(callers[:1], looks...)
	}
	return looks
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

// setsFlags selects what gives a value to a flag or a count of turns.
func setsFlags(r *run) statements {
	flags := roles.Names{}
	for _, f := range r.flags() {
		flags.Add(f.name)
	}
	return r.ranOrDue(func(s statement) bool { return flags.HoldAny(s.Targets()) && !s.Is("for") })
}

func exits(r *run) statements {
	return r.ran(func(s statement) bool { return s.Is("break") || isJust(s, "return") })
}

// callsAgain selects the recursive calls that another may follow.
func callsAgain(r *run) statements {
	return r.ran(func(s statement) bool { return s.CallsItself() && !s.Is("return") && r.nextTest(s.Parent) != nil })
}

func printsAnswer(r *run) statements { return r.printsOfTheCount() }

func prints(r *run) statements { return r.Prints() }

func setsCount(r *run) statements {
	counters := r.Counters()
	return r.All.Where(func(s statement) bool {
		return counters.HoldAny(s.Targets()) && !roles.IsReading(s) && !s.Is("for")
	})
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
