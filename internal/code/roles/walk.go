package roles

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// This file holds the roles of the statements that make the walk.

// IsMark reports whether a statement writes to a cell of a grid.
func (p *Program) IsMark(s *source.Statement) bool {
	return p.Grids.HoldAny(s.Targets()) && !s.Has("new", "for")
}

// IsMove reports whether a statement in a block changes a place, or hands one on.
func (p *Program) IsMove(s *source.Statement) bool {
	if s.Parent == nil || s.Is("for") || OnlyDeclares(s) {
		return false
	}
	returns := s.Is("return") && !s.Has("<", ">", "<=", ">=", "==", "!=")
	return p.Places.HoldAny(s.Targets()) || (returns || HandsOn(s)) && p.Places.HoldAny(s.Names())
}

var (
	addsToQueue  = source.MustCompile("append|push|offer|add|push_back|emplace (")
	testsForDirt = source.MustCompile("] == 0")
	newVariable  = source.MustCompile("int|let|var NAME = NUMBER")
)

// HandsOn reports whether a statement leaves the next step to a recursive call, or to a queue.
func HandsOn(s *source.Statement) bool { return s.CallsItself() || s.Holds(addsToQueue) }

// TakesDirt reports whether a statement in a block is a move onto a cell that has been found dirty.
func (p *Program) TakesDirt(s *source.Statement) bool {
	if !p.IsMove(s) {
		return false
	}
	marksToo := p.All.Any(func(other *source.Statement) bool { return other.Parent == s.Parent && p.IsMark(other) })
	return HandsOn(s) || s.IsUnder("if", "elif", "else") && (marksToo || s.Parent.Holds(testsForDirt))
}

// Recurses reports whether a statement calls the function that holds it, directly or by way of others.
func (p *Program) Recurses(s *source.Statement) bool {
	own, seen := s.Function(), Names{}
	var leadsBack func(*source.Statement) bool
	leadsBack = func(call *source.Statement) bool {
		return call.Defines() == "" && slices.ContainsFunc(call.Calls(), func(i int) bool {
			callee := p.Word(i)
			if callee == own || seen[callee] {
				return !seen[callee]
			}
			seen.Add(callee)
			return p.All.Any(func(inner *source.Statement) bool { return inner.Function() == callee && leadsBack(inner) })
		})
	}
	return own != "" && leadsBack(s)
}

// OnlyDeclares reports whether a statement gives a new variable a number to start from.
func OnlyDeclares(s *source.Statement) bool { return s.Starts(newVariable) }
