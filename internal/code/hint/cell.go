package hint

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// This file finds the uses of cells.

// A cell is a use of a grid with two subscripts.
type cell struct {
	source.Span
	row, col source.Span
	in       statement
}

func (c cell) grid() string { return c.Word() }

var twoSubscripts = pattern("NAME row:[...] col:[...]")

func (p *program) cells() (all []cell) {
	for _, s := range p.Live {
		all = append(all, p.cellsIn(s)...)
	}
	return all
}

func (p *program) cellsIn(s statement) (all []cell) {
	for _, m := range s.Find(twoSubscripts) {
		c := cell{m.Span, m.Part("row"), m.Part("col"), s}
		if p.Grids[c.grid()] && c.row.Len() > 0 && c.col.Len() > 0 && !p.FollowsType(c.First) {
			all = append(all, c)
		}
	}
	return all
}

var givenAConstant = pattern("= NUMBER|STRING|True|False|true|false|-")

// marks returns the cells to which a constant is written, other than as the room is read.
func (p *program) marks() []cell {
	return slices.DeleteFunc(p.cells(), func(c cell) bool {
		return !p.Fits(c.End, givenAConstant) || roles.IsReading(c.in)
	})
}

// valueOf returns what a mark writes.
func (p *program) valueOf(mark cell) source.Span { return p.Span(mark.End+1, mark.in.End) }
