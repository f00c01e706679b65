package locate

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/source"
)

// This file holds the parts that take in the start and the heading.

func (r *run) reading(input int) statements {
	return r.all.where(func(s *source.Statement) bool { return isReading(s) && slices.Contains(s.Targets(), r.input(input)) })
}

func readsStart(r *run) statements {
	if found := r.reading(inputR); len(found) > 0 {
		return found[:1]
	}
	return r.all.where(func(s *source.Statement) bool { return s.Has("charAt") && !s.InLoop() })
}

func readsHeading(r *run) statements { return r.reading(inputD) }

// beforeTheWalk returns the statements, outside any loop, that follow the reading of a number in the same function.
func (r *run) beforeTheWalk(input int) (found statements) {
	for _, reads := range r.reading(input) {
		found = r.all.where(func(s *source.Statement) bool {
			return s.First > reads.First && !s.InLoop() && s.Function() == reads.Function() && s.Defines() == "" && !isReading(s)
		})
	}
	return found
}

func placesStart(r *run) statements {
	return r.beforeTheWalk(inputR).where(func(s *source.Statement) bool { return r.mentions(s, inputR) })
}

// setsOut selects the call that begins the walk of a program that marks other cells than its start.
func setsOut(r *run) statements {
	return placesStart(r).where(func(s *source.Statement) bool {
		return slices.ContainsFunc(s.Find("NAME ("), func(i int) bool { return !r.Match(i, printingWords) }) && slices.ContainsFunc(r.all, r.isMark)
	})
}

// dropsHeading selects that call if it gives a number, and not the heading that was read.
func dropsHeading(r *run) statements {
	return setsOut(r).where(func(s *source.Statement) bool {
		return s.Has(", 0|1|2|3 ,|)") && !r.mentions(s, inputD)
	})
}

func convertsHeading(r *run) statements {
	return r.beforeTheWalk(inputD).where(func(s *source.Statement) bool { return r.headings.holdAny(s.Targets()) && !s.Is("for") })
}
