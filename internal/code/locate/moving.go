package locate

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// This file holds the parts that move the robot, and decide whether it goes on.

func moves(r *run) statements { return r.ran(r.IsMove) }

// oddSteps selects steps that look wrong in themselves.
func oddSteps(r *run) statements {
	return slices.Concat(first(1, copiedSteps)(r), first(2, oddBranches)(r))
}

// oddBranches selects, in each branch for a heading, the first step that is unlike those of the other branches.
func oddBranches(r *run) (found statements) {
	for _, steps := range r.OddSteps() {
		found = append(found, steps[0].Statement)
	}
	return found
}

// copiedSteps selects the second of two statements that work out a row and a column, if it
// starts from the same number as the first, or adds the same: one was copied from the other.
func copiedSteps(r *run) (found statements) {
	halves := func(s *source.Statement) (from string, by []string) {
		for _, i := range s.Find("NAME = NAME +|- NAME") {
			from = r.At(i + 2).Text
			for _, t := range r.Tokens[i+4 : s.End] {
				by = append(by, t.Text)
			}
		}
		return from, by
	}
	for i := 1; i < len(r.All); i++ {
		row, col := r.All[i-1], r.All[i]
		rowFrom, rowBy := halves(row)
		colFrom, colBy := halves(col)
		arePair := rowFrom != "" && colFrom != "" && row.Parent == col.Parent && r.IsMove(row) && !slices.Equal(row.Targets(), col.Targets())
		if arePair && (rowFrom == colFrom || slices.Equal(rowBy, colBy)) && !r.IsDead(col) {
			found = append(found, col)
		}
	}
	return found
}

// decisions selects the tests of something other than a cell, a place or a heading, such as a flag or a count of turns.
func decisions(r *run) statements {
	return r.ran(func(s *source.Statement) bool {
		return isTest(s) && !r.Grids.HoldAny(s.Names()) && !r.Places.HoldAny(s.Names())
	})
}

// setsFlags selects what gives a value to something that those test.
func setsFlags(r *run) statements {
	flags := roles.Names{}
	for _, s := range decisions(r) {
		flags.Add(s.Names()...)
	}
	return r.ranOrDue(func(s *source.Statement) bool {
		return flags.HoldAny(s.Targets()) && !r.Headings.HoldAny(s.Targets()) && !s.Is("for")
	})
}

func exits(r *run) statements {
	return r.ran(func(s *source.Statement) bool { return s.Is("break") || s.Is("return") && s.End == s.First+1 })
}

// stopsAtEdge selects the tests of the room's bounds that no test of a cell follows in their block.
func stopsAtEdge(r *run) statements {
	return r.ran(func(s *source.Statement) bool {
		bounds := s.Is("if|elif") && (r.Mentions(s, roles.InputN) || r.Mentions(s, roles.InputM))
		return bounds && !slices.ContainsFunc(r.restOf(s.Parent, s), func(next *source.Statement) bool {
			leavesToCaller := next.Is("return True|False|true|false|0|1")
			return r.Grids.HoldAny(next.Names()) || leavesToCaller
		})
	})
}

func recurses(r *run) statements { return r.All.Where(r.Recurses) }

// carriesOn selects the last move onto dirt in a loop over the four sides, if nothing then leaves that loop.
func carriesOn(r *run) statements {
	found := r.All.Where(func(s *source.Statement) bool {
		loop := s.Parent
		for loop != nil && !loop.Is("for") {
			loop = loop.Parent
		}
		return loop != nil && r.TakesDirt(s) && !r.IsDead(s) && !slices.ContainsFunc(r.restOf(loop, s), func(next *source.Statement) bool {
			return next.Has("break|return|exit") || next.Is("continue") && next.End > next.First+1
		})
	})
	return found[max(0, len(found)-1):]
}

// callsAgain selects the recursive calls that another may follow.
func callsAgain(r *run) statements {
	return r.ran(func(s *source.Statement) bool {
		return s.CallsItself() && !s.Is("return") && r.nextTest(s.Parent) != nil
	})
}
