package locate

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// This file holds the parts that look at cells, and mark them.

// looks selects the tests of other cells than the robot's own.
func looks(r *run) statements {
	return r.touching(func(judge.Event) bool { return true }).Where(func(s *source.Statement) bool {
		body := r.All.Where(func(inner *source.Statement) bool { return inner.Parent == s })
		onlyCleans := s.Is("if") && slices.ContainsFunc(body, r.IsMark) && !slices.ContainsFunc(body, r.IsMove)
		return !r.IsMark(s) && !onlyCleans
	})
}

// guardsLook selects the test on which the last of those depends.
func guardsLook(r *run) statements {
	for _, s := range first(1, looks)(r) {
		if guard := s.Parent; guard != nil && guard.Is("if|elif") && !r.checksBounds(guard) {
			return statements{guard}
		}
	}
	return nil
}

// checksBounds reports whether a test is of a place, but not of what the grid holds there.
func (p program) checksBounds(s *source.Statement) bool {
	return p.Places.HoldAny(s.Names()) && !p.Grids.HoldAny(s.Names())
}

func looksAtDirt(r *run) statements {
	return r.touching(func(e judge.Event) bool { return e.Cell == r.Due })
}

func marks(r *run) statements { return r.touching(func(e judge.Event) bool { return e.Cleans }) }

// guardsMark selects the test on which the marking of a cell depends.
func guardsMark(r *run) statements {
	return r.All.Where(func(s *source.Statement) bool {
		return s.Is("if") && slices.ContainsFunc(r.All, func(inner *source.Statement) bool { return inner.Parent == s && r.IsMark(inner) })
	})
}

// oddMarks selects what gives a clean cell the value of a dirty one, or that of a wall in the only grid that there is.
func oddMarks(r *run) statements {
	return r.All.Where(func(s *source.Statement) bool {
		clears := s.Parent != nil && s.Parent.Is("for")
		return r.IsMark(s) && !clears && (s.Has("] = 0|False|false") || len(r.Grids) == 1 && s.Has("] = 1"))
	})
}

// comparesText selects, in Python, the reading of a grid as text and the first test of a cell against a number.
func comparesText(r *run) statements {
	reads := r.All.Where(func(s *source.Statement) bool { return r.Indented && roles.IsReading(s) && r.Grids.HoldAny(s.Names()) })
	tests := r.All.Where(func(s *source.Statement) bool { return r.Grids.HoldAny(s.Names()) && s.Has("] ==|!= 0|1") })
	if len(reads) != 1 || !reads[0].Has("split") || reads[0].Has("int") || len(r.Grids) > 1 || len(tests) == 0 {
		return nil
	}
	return statements{reads[0], tests[0]}
}

// sharesRows selects what makes a grid of one row many times over.
func sharesRows(r *run) statements {
	return r.All.Where(func(s *source.Statement) bool { return r.IsMark(s) && s.Has("] * NAME|NUMBER ] *") })
}
