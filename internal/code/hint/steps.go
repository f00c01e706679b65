package hint

import "github.com/cleanroom-oracle/cleanroom/internal/code/source"

// This file holds the hints of how a step is taken.

// stepSign turns a step round: one half that differs from the other, a run of them, or those of branches that differ from the rest.
func stepSign(p *pass) {
	for _, s := range p.steps() {
		if s.row.adds != s.col.adds {
			p.propose(p.flip(s.row.sign))
			p.propose(p.flip(s.col.sign))
		}
	}
	for _, run := range p.runs() {
		p.propose(p.turnRound(run...)...)
	}
	var reversed change
	for _, branch := range p.OddSteps() {
		p.suspect(branch[0].Statement)
		for _, s := range branch {
			if s.Reversed {
				reversed = append(reversed, p.flip(s.Sign))
			}
		}
	}
	p.propose(reversed...)
}

// halfStep is for cells that have the row after a step and the column before it, or the reverse. It makes them the cell after.
func halfStep(p *pass) {
	type keys struct{ after, otherBefore string }
	missing := map[keys]string{}
	for _, s := range p.steps() {
		var after []string
		for _, assigns := range s.statements {
			after = append(after, assigns.Targets()...)
		}
		if len(after) == 2 {
			missing[keys{after[0], s.col.from}], missing[keys{after[1], s.row.from}] = after[1], after[0]
		}
	}
	var c change
	mend := func(after, before source.Span) {
		if name := missing[keys{after.Text(), before.Text()}]; name != "" && name != before.Text() {
			c = append(c, replace(before, name))
		}
	}
	for _, cell := range p.cells() {
		mend(cell.row, cell.col)
		mend(cell.col, cell.row)
	}
	p.propose(c...)
}

// keepHeading is for a robot that turns round and goes ahead in order to back up. It takes the same steps backwards instead.
func keepHeading(p *pass) {
	for _, f := range p.formulas() {
		turn := p.statementAt(f.First)
		if !f.goes(behind) || !turn.Starts(assigned.Where("name", f.heading)) || f.End != turn.End {
			continue
		}
		c := p.remove(turn)
		for _, s := range p.steps() {
			if first := s.statements[0]; first.First > turn.First && first.IsWithin(turn.Parent) {
				c = append(c, p.turnRound(s)...)
			}
		}
		p.propose(c...)
	}
}
