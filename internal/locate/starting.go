package locate

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/source"
)

// This file holds the parts that take in the start and the heading.

func (r *run) reading(input int) statements {
	return r.All.Where(func(s *source.Statement) bool {
		return roles.IsReading(s) && slices.Contains(s.Targets(), r.Input(input))
	})
}

func readsStart(r *run) statements {
	if found := r.reading(roles.InputR); len(found) > 0 {
		return found[:1]
	}
	return r.All.Where(func(s *source.Statement) bool { return s.Has("charAt") && !s.InLoop() })
}

func readsHeading(r *run) statements { return r.reading(roles.InputD) }

// beforeTheWalk returns the statements, outside any loop, that follow the reading of a number in the same function.
func (r *run) beforeTheWalk(input int) (found statements) {
	for _, reads := range r.reading(input) {
		found = r.All.Where(func(s *source.Statement) bool {
			return s.First > reads.First && !s.InLoop() && s.Function() == reads.Function() && s.Defines() == "" && !roles.IsReading(s)
		})
	}
	return found
}

func placesStart(r *run) statements {
	return r.beforeTheWalk(roles.InputR).Where(func(s *source.Statement) bool { return r.Mentions(s, roles.InputR) })
}

// setsOut selects the call that begins the walk of a program that marks other cells than its start.
func setsOut(r *run) statements {
	return placesStart(r).Where(func(s *source.Statement) bool {
		return slices.ContainsFunc(s.Find("NAME ("), func(i int) bool { return !r.Match(i, roles.PrintingWords) }) && slices.ContainsFunc(r.All, r.IsMark)
	})
}

// dropsHeading selects that call if it gives a number, and not the heading that was read.
func dropsHeading(r *run) statements {
	return setsOut(r).Where(func(s *source.Statement) bool {
		return s.Has(", 0|1|2|3 ,|)") && !r.Mentions(s, roles.InputD)
	})
}

func convertsHeading(r *run) statements {
	return r.beforeTheWalk(roles.InputD).Where(func(s *source.Statement) bool { return r.Headings.HoldAny(s.Targets()) && !s.Is("for") })
}
