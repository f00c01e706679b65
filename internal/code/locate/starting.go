package locate

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// This file holds the parts that take in the start and the heading.

func readsStart(r *run) statements {
	if found := r.Reading(roles.InputR); len(found) > 0 {
		return found[:1]
	}
	return r.All.Where(func(s *source.Statement) bool { return s.Has("charAt") && !s.InLoop() })
}

func readsHeading(r *run) statements { return r.Reading(roles.InputD) }

func placesStart(r *run) statements {
	return r.BeforeTheWalk(roles.InputR).Where(func(s *source.Statement) bool { return r.Mentions(s, roles.InputR) })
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
	return r.BeforeTheWalk(roles.InputD).Where(func(s *source.Statement) bool { return r.Headings.HoldAny(s.Targets()) && !s.Is("for") })
}
