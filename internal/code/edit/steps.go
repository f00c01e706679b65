package edit

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// This file holds the edits of how a step is taken.

// A step adds an entry of a table to a row and to a column, or subtracts it.
type step struct {
	signs      [2]int // the tokens before the two entries
	statements statements
}

// steps returns them in order.
func (p *program) steps() (all []step) {
	entries := roles.Names{} // the tables, and what is taken from them
	for _, s := range p.All {
		for _, i := range s.Find("=|in|of NAME") {
			if p.Tables[p.word(i+1)] {
				entries.Add(s.Targets()...)
			}
		}
		if p.TableValues(s) != nil {
			entries.Add(s.Targets()...)
		}
	}
	signs := slices.DeleteFunc(p.find("+|-|+=|-= NAME"), func(i int) bool {
		name, end := p.Dotted(i + 1) // either half of which may be the entry, as in self.dx or step.x
		return !entries.HoldAny([]string{p.word(i + 1), p.word(end - 1)}) || p.Headings[name]
	})
	for len(signs) >= 2 {
		row, col := p.statementAt(signs[0]), p.statementAt(signs[1])
		if row != col && p.next(row) != col {
			signs = signs[1:]
			continue
		}
		all, signs = append(all, step{[2]int(signs), slices.Compact(statements{row, col})}), signs[2:]
	}
	return all
}

// runs returns each statement's steps alone, and with those of the next few that go the
// same way. A cell is often worked out anew for each test of it, and for the move.
func (p *program) runs() (all [][]step) {
	const longest = 6
	steps := p.steps()
	startsStatement := func(i int) bool {
		return i == 0 || i == len(steps) || steps[i].statements[0] != steps[i-1].statements[0]
	}
	for i := range steps {
		for end := i + 1; end <= min(i+longest, len(steps)) && p.isAdded(steps[end-1].signs[0]) == p.isAdded(steps[i].signs[0]); end++ {
			if startsStatement(i) && startsStatement(end) {
				all = append(all, steps[i:end])
			}
		}
	}
	return all
}

func (p *program) isAdded(sign int) bool { return p.Match(sign, "+|+=") }

func (p *program) flip(sign int) source.Edit {
	return p.set(sign, map[string]string{"+": "-", "-": "+", "+=": "-=", "-=": "+=", "++": "--", "--": "++"}[p.word(sign)])
}

// stepSign turns a step round: one half that differs from the other, a run of them, or those of branches that differ from the rest.
func stepSign(p *program) (found []change) {
	for _, s := range p.steps() {
		if p.isAdded(s.signs[0]) != p.isAdded(s.signs[1]) {
			found = append(found, change{p.flip(s.signs[0])}, change{p.flip(s.signs[1])})
		}
	}
	for _, run := range p.runs() {
		var c change
		for _, s := range run {
			c = append(c, p.flip(s.signs[0]), p.flip(s.signs[1]))
		}
		found = append(found, c)
	}
	var reversed change
	for _, s := range slices.Concat(p.OddSteps()...) {
		if s.Reversed {
			reversed = append(reversed, p.flip(s.Sign))
		}
	}
	return append(found, reversed)
}

// halfStep is for cells that have the row after a step and the column before it, or the reverse. It makes them the cell after.
func halfStep(p *program) []change {
	missing := map[[2]string]string{} // by the name after a step, and the other name before it
	for _, s := range p.steps() {
		var after []string
		for _, assigns := range s.statements {
			after = append(after, assigns.Targets()...)
		}
		if len(after) == 2 {
			missing[[2]string{after[0], p.word(s.signs[1] - 1)}] = after[1]
			missing[[2]string{after[1], p.word(s.signs[0] - 1)}] = after[0]
		}
	}
	var c change
	for _, cell := range p.cells() {
		for _, keys := range [][2]span{{cell.row, cell.col}, {cell.col, cell.row}} {
			if name, before := missing[[2]string{p.text(keys[0]), p.text(keys[1])}], p.text(keys[1]); name != "" && name != before {
				c = append(c, p.replace(keys[1], name))
			}
		}
	}
	return []change{c}
}

// keepHeading is for a robot that turns round and goes ahead in order to back up. It takes the same steps backwards instead.
func keepHeading(p *program) (found []change) {
	for _, f := range p.formulas() {
		turn := p.statementAt(f.first)
		if !f.goes(behind) || !turn.Is(f.heading+" =") || f.end != turn.End {
			continue
		}
		c := p.remove(statements{turn})
		for _, s := range p.steps() {
			if first := s.statements[0]; first.First > turn.First && first.IsWithin(turn.Parent) {
				c = append(c, p.flip(s.signs[0]), p.flip(s.signs[1]))
			}
		}
		found = append(found, c)
	}
	return found
}
