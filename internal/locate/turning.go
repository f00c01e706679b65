package locate

import (
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/source"
)

// This file holds the parts that choose a heading.

// tables selects the lists of steps or headings. One that a loop merely goes through is left out if there are others.
func tables(r *run) statements {
	counters := names{}
	for _, s := range r.all.where(func(s *source.Statement) bool { return s.Is("for") }) {
		counters.add(s.Targets()...)
	}
	all := r.all.where(func(s *source.Statement) bool { return r.tableValues(s) != nil })
	steering := all.where(func(s *source.Statement) bool {
		return slices.ContainsFunc(s.Targets(), func(table string) bool {
			return slices.ContainsFunc(r.Find(table+" [ NAME|("), func(i int) bool { return !counters[r.At(i+2).Text] })
		})
	})
	if len(steering) > 0 {
		return steering
	}
	return all
}

// oddTables selects the tables of steps that steer the robot, and do not run north, east, south, west.
func oddTables(r *run) statements {
	const rows, cols = "-1 0 1 0", "0 1 0 -1"
	usual := []string{rows, cols, rows + " " + cols, cols + " " + rows, "-1 0 0 1 1 0 0 -1", "0 -1 1 0 0 1 -1 0"}
	return tables(r).where(func(s *source.Statement) bool {
		values := r.tableValues(s)
		return slices.Contains(values, "-1") && !slices.Contains(usual, strings.Join(values, " ")) || r.isCrossed(s, values)
	})
}

// headingTables selects the tables that give a heading, and not a step.
func headingTables(r *run) statements {
	return r.all.where(func(s *source.Statement) bool {
		values := r.tableValues(s)
		return slices.Contains(values, "3") && slices.Contains(values, "2")
	})
}

// isCrossed reports whether a table of the steps of rows is added to a column, or the other way round.
func (p *program) isCrossed(table *source.Statement, values []string) bool {
	wrongKeys := map[string]names{"-1 0 1 0": p.colKeys, "0 1 0 -1": p.rowKeys}[strings.Join(values, " ")]
	return slices.ContainsFunc(p.all, func(s *source.Statement) bool {
		targets := s.Targets()
		return len(targets) == 1 && s.Has(table.Targets()[0]+" [") && wrongKeys[targets[0]] && p.rowKeys[targets[0]] != p.colKeys[targets[0]]
	})
}

// turns selects what computes a heading. A mere copy of one comes last.
func turns(r *run) statements {
	isTurn := func(s *source.Statement) bool {
		setsHeading := r.headings.holdAny(s.Targets()) && r.tableValues(s) == nil && (!s.Is("for") || !r.hasModulo())
		return (setsHeading || s.Has("% 4")) && !isHalfTurn(s) && !onlyDeclares(s)
	}
	found := r.ranOrDue(isTurn)
	computes := func(s *source.Statement) bool { return s.Has("NUMBER|++|--|[|(|+|-") }
	return append(found.where(computes), found.where(func(s *source.Statement) bool { return !computes(s) })...)
}

func onlyDeclares(s *source.Statement) bool { return s.Is("int|let|var NAME = NUMBER") }

func isHalfTurn(s *source.Statement) bool { return s.Has("+|- 2") }

func halfTurns(r *run) statements { return r.ran(isHalfTurn) }

// hasModulo reports whether headings are computed, and not just counted through by a loop.
func (p *program) hasModulo() bool { return p.Has("+|- 1|3 ) % 4") || p.Has("NAME ) % 4") }

// turnsInALoop selects those that search for dirt, and not one that is made once for the way back.
func turnsInALoop(r *run) statements { return turns(r).where((*source.Statement).InLoop) }

func loops(r *run) statements {
	return r.ran(func(s *source.Statement) bool {
		return s.Is("for") && !slices.ContainsFunc(r.all, func(inner *source.Statement) bool { return isWithin(inner, s) && isReading(inner) })
	})
}

// turnsBelowZero selects, for a crash on a line that looks up a table, what lowers a heading and does not wrap it.
func (p *program) turnsBelowZero(crash int) statements {
	return p.all.where(func(s *source.Statement) bool {
		lowers := slices.ContainsFunc(slices.Concat(s.Find("NAME -|-= 1"), s.Find("NAME --")), func(i int) bool { return p.headings[p.At(i).Text] })
		return lowers && !s.Has("% 4") && slices.ContainsFunc(p.statementAt(crash), func(at *source.Statement) bool { return p.tables.holdAny(at.Names()) })
	})
}
