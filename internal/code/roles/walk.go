package roles

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// This file holds the roles of the statements that make the walk.

// IsMark reports whether a statement writes to a cell of a grid.
func (p *Program) IsMark(s *source.Statement) bool {
	return p.Grids.HoldAny(s.Targets()) && !s.Has("new|for")
}

// IsMove reports whether a statement in a block changes a place, or hands one on.
func (p *Program) IsMove(s *source.Statement) bool {
	returns := s.Is("return") && !s.Has("<|>|<=|>=|==|!=")
	return s.Parent != nil && !s.Is("for") && !OnlyDeclares(s) && (p.Places.HoldAny(s.Targets()) || (returns || HandsOn(s)) && p.Places.HoldAny(s.Names()))
}

// HandsOn reports whether a statement leaves the next step to a recursive call, or to a queue.
func HandsOn(s *source.Statement) bool {
	return s.CallsItself() || s.Has("append|push|offer|add|push_back|emplace (")
}

// TakesDirt reports whether a statement in a block is a move onto a cell that has been found dirty.
func (p *Program) TakesDirt(s *source.Statement) bool {
	marksToo := slices.ContainsFunc(p.All, func(other *source.Statement) bool { return other.Parent == s.Parent && p.IsMark(other) })
	return p.IsMove(s) && (HandsOn(s) || s.Parent.Is("if|elif|else") && (marksToo || s.Parent.Has("] == 0")))
}

// Recurses reports whether a statement calls the function that holds it, directly or by way of others.
func (p *Program) Recurses(s *source.Statement) bool {
	seen := Names{}
	var leadsBack func(*source.Statement) bool
	leadsBack = func(call *source.Statement) bool {
		return call.Defines() == "" && slices.ContainsFunc(call.Find("NAME ("), func(i int) bool {
			callee := p.At(i).Text
			if callee == s.Function() || seen[callee] {
				return !seen[callee]
			}
			seen.Add(callee)
			return slices.ContainsFunc(p.All, func(inner *source.Statement) bool { return inner.Function() == callee && leadsBack(inner) })
		})
	}
	return s.Function() != "" && leadsBack(s)
}

// IsDead reports whether a statement is in a function that nothing else calls.
func (p *Program) IsDead(s *source.Statement) bool {
	name := s.Function()
	return name != "" && name != "main" && !slices.ContainsFunc(p.All, func(other *source.Statement) bool {
		return other.Function() != name && other.Defines() != name && other.Has(name)
	})
}

// OnlyDeclares reports whether a statement gives a new variable a number to start from.
func OnlyDeclares(s *source.Statement) bool { return s.Is("int|let|var NAME = NUMBER") }
