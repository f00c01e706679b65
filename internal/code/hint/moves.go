package hint

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
)

// This file holds the hints of a move that is missing.

// An idleStep is one that is worked out and tested, and never taken.
type idleStep struct {
	step
	newRow, newCol string
	test           statement
}

// idleSteps returns those that a program works out from plain names.
func (p *program) idleSteps() (all []idleStep) {
	steps := p.steps()
	for i, s := range steps {
		at := s.statements[0]
		if s.row.from == "" || s.col.from == "" || at.Sets(s.row.from) || p.Is(s.row.sign-2, ".") {
			continue
		}
		idle := idleStep{step: s, newRow: p.textOf(s.row), newCol: p.textOf(s.col), test: at}
		if row, col, ok := s.results(); ok && !isBranch(at) {
			idle.newRow, idle.newCol, idle.test = row, col, p.lastTestOf(at, row)
		}
		if idle.test == nil || !isBranch(idle.test) {
			continue
		}
		isInItsBlock := func(later step) bool { return later.statements[0].IsWithin(at.Parent) }
		isWorkedOutAgain := idle.test == at && slices.ContainsFunc(steps[i+1:], isInItsBlock)
		if !p.isTaken(idle) && !isWorkedOutAgain {
			all = append(all, idle)
		}
	}
	return all
}

func (p *program) textOf(half halfOfStep) string { return p.Span(half.sign-1, half.entry.End).Text() }

// lastTestOf returns the last branch after a statement, in its block, that looks at the cell in a row.
func (p *program) lastTestOf(at statement, row string) (found statement) {
	for _, s := range p.restOf(at.Parent, at) {
		if s != at && s.Sets(row) {
			break
		}
		if isBranch(s) && s.Has(row) && (p.touchesGrid(s) || p.questionsIn(s) != nil) {
			found = s
		}
	}
	return found
}

// isTaken reports whether anything after a step, in its block, moves the robot or hands the new cell on.
func (p *program) isTaken(s idleStep) bool {
	at := s.statements[0]
	return p.restOf(at.Parent, at).Any(func(later statement) bool {
		isNewPlace := later.Has(s.newRow) && !isBranch(later) && !p.IsMark(later) && !slices.Contains(s.statements, later)
		return later.Sets(s.row.from) || isNewPlace || roles.HandsOn(later)
	})
}

// placesToTake returns the changes that add a statement where a step's test has let it through, the likelier first.
func (p *program) placesToTake(s idleStep, text string) []change {
	inside, after := p.atEnd(s.test, text), p.after(s.test, text)
	if otherwise := p.next(s.test); otherwise != nil && otherwise.Is("else") && len(p.children(otherwise)) > 0 {
		after = p.atEnd(otherwise, text)
	}
	if p.children(s.test).Any(p.stops) && !p.isInLoopOverSides(s.test) {
		return []change{after, inside}
	}
	return []change{inside, after}
}

// storeStep gives the robot the place that it has worked out and tested.
func storeStep(p *pass) {
	for _, s := range p.idleSteps() {
		if len(p.children(s.test)) == 0 || p.queueAround(s.test) != nil {
			continue
		}
		all := p.placesToTake(s, p.assigning(s.row.from, s.col.from, s.newRow, s.newCol))
		if p.isNeverTaken(s) {
			p.suspectPlaceOf(all[0], message.StepNotTaken(s.row.from, s.col.from))
		}
		p.proposeEach(all)
	}
}

// isNeverTaken reports whether an idle step is the one that the robot was seen not to take, and is no mere look round.
func (r *run) isNeverTaken(s idleStep) bool {
	isMovedLater := r.Live.Any(func(later statement) bool {
		isBeside := later.First > s.test.First && later.Function() == s.test.Function()
		returnsAPlace := later.Is("return") && r.IsMove(later)
		moves := later.Sets(s.row.from) || roles.HandsOn(later) || returnsAPlace
		return isBeside && moves
	})
	if r.isInLoopOverSides(s.test) {
		return r.choosesWrongly() && r.children(s.test).Any(func(inner statement) bool {
			return r.IsMark(inner) || r.addsToCount(inner)
		})
	}
	isOnlyAQuestion := s.test.Function() != "" && !r.Live.Any(func(other statement) bool {
		return other.Function() == s.test.Function() && other.Sets(s.row.from)
	})
	hasOtherBranches := s.test.Is("elif") || r.Is(s.test.First-1, "else")
	return r.shows(rules.Spins) && !isMovedLater && !isOnlyAQuestion && !hasOtherBranches
}
