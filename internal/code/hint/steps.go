package hint

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
)

// This file holds the hints of how a step is taken.

// stepSign turns a step round:
// one half that differs from the other, a run of them, or those of branches that differ from the rest.
func stepSign(p *pass) {
	steps := p.steps()
	for i, s := range steps {
		looksBehind := p.backsUpWrongly() && !p.shows(rules.LooksAway)
		if i > 0 && looksBehind && p.undoesItsTest(steps[i-1], s) {
			p.suspect(s.statements[0], message.OtherWay)
		}
		if s.hasMixedSigns() && slices.ContainsFunc(steps, func(other step) bool { return !other.hasMixedSigns() }) {
			p.suspect(s.statements[0], message.MixedSigns)
		}
		if s.hasMixedSigns() {
			p.propose(p.flip(s.row.sign))
			p.propose(p.flip(s.col.sign))
		}
	}
	for _, run := range p.runs() {
		p.propose(p.turnRound(run...)...)
	}
	var reversed change
	for _, branch := range p.OddSteps() {
		if looksAllRound := len(p.cellsIn(branch[0].Statement)) > 2; !looksAllRound {
			p.suspect(branch[0].Statement, message.OddBranch)
		}
		for _, s := range branch {
			if s.Reversed {
				reversed = append(reversed, p.flip(s.Sign))
			}
		}
	}
	p.propose(reversed...)
}

// undoesItsTest reports whether a move has the opposite signs of the test just before it, and is otherwise the same.
func (p *program) undoesItsTest(test, move step) bool {
	tests, moves := test.statements[0], move.statements[0]
	if !isBranch(tests) || isBranch(moves) {
		return false
	}
	isSame := test.row.entry.Terse() == move.row.entry.Terse() && test.row.from == move.row.from
	isOpposite := test.row.adds != move.row.adds && test.col.adds != move.col.adds
	isNext := p.next(tests) == moves || moves.Parent == tests || moves.Parent != nil && moves.Parent.If == tests
	return isSame && isOpposite && isNext
}

// halfStep is for cells that have the row after a step and the column before it, or the reverse.
// It makes them the cell after.
func halfStep(p *pass) {
	type keys struct{ after, otherBefore string }
	missing := map[keys]string{}
	for _, s := range p.steps() {
		if row, col, ok := s.results(); ok {
			missing[keys{row, s.col.from}], missing[keys{col, s.row.from}] = col, row
		}
	}
	var c change
	mend := func(after, before source.Span) {
		if name := missing[keys{after.Text(), before.Text()}]; name != "" && name != before.Text() {
			p.suspect(p.statementAt(before.First), message.HalfAStep)
			c = append(c, replace(before, name))
		}
	}
	for _, cell := range p.cells() {
		mend(cell.row, cell.col)
		mend(cell.col, cell.row)
	}
	p.propose(c...)
}

// keepHeading is for a robot that turns round and goes ahead in order to back up.
// It takes the same steps backwards instead.
func keepHeading(p *pass) {
	for _, f := range p.formulas() {
		turn := p.statementAt(f.First)
		if !f.goes(behind) || !turn.Starts(assigned.Where("name", f.heading)) || f.End != turn.End {
			continue
		}
		if p.shows(rules.Veers, rules.Drifts, rules.GoesOn) && p.keepsItsTurn(turn, f.heading) {
			p.suspect(turn, message.TurnsRound)
		}
		c := p.remove(turn)
		for _, s := range p.steps() {
			if first := s.statements[0]; first.First > turn.First && first.IsWithin(turn.Parent) {
				c = append(c, p.turnRound(s)...)
			}
		}
		p.propose(c...)
	}
	dropExtraTurn(p)
}

// dropExtraTurn removes a quarter turn that starts the block in which the robot
// backs up, if another turn makes the search.
func dropExtraTurn(p *pass) {
	turns := slices.DeleteFunc(p.formulas(), func(f formula) bool {
		return !f.goes(left) && !f.goes(right) || p.givenTo(f) != f.heading
	})
	for _, f := range turns {
		turn := p.statementAt(f.First)
		if len(turns) < 2 || !isInABranch(turn) || p.previous(turn) != nil || !p.restOf(turn.Parent, turn).Any(p.stepsBack) {
			continue
		}
		if p.shows(rules.LooksAway) && p.previous(turn.Parent) != nil && p.previous(turn.Parent).Is("for") {
			p.suspect(turn, message.TurnsOnceMore)
		}
		p.propose(p.remove(turn)...)
	}
}

// stepsBack reports whether a statement subtracts a step, or works out the opposite heading.
func (p *program) stepsBack(s statement) bool {
	subtracts := func(one step) bool { return one.statements[0] == s && !one.row.adds && !one.col.adds }
	return s.Holds(byTwo) && s.Holds(moduloFour) || slices.ContainsFunc(p.steps(), subtracts)
}

var givenAName = pattern("name:NAME = NAME")

// keepsItsTurn reports whether a statement turns the robot's own heading, and nothing
// later in its block turns that again or stands in for it.
func (p *program) keepsItsTurn(turn statement, heading string) bool {
	isTurnedBack := p.restOf(turn.Parent, turn).Any(func(s statement) bool {
		return s != turn && (s.Sets(heading) || s.Holds(moduloFour))
	})
	turnsBack := p.children(turn.Parent).Any(func(s statement) bool {
		return s != turn && s.Sets(heading) && s.Holds(byTwo)
	})
	isACopy := slices.ContainsFunc(p.find(givenAName.Where("name", heading)), func(m source.Match) bool {
		return m.End == p.statementAt(m.First).End
	})
	isUndone := isTurnedBack || turnsBack
	isTheRobots := !isACopy && len(p.Headings) <= 1+len(p.counters)
	return turn.InLoop() && isTheRobots && !isUndone
}
