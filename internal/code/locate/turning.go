package locate

import (
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// This file holds the parts that choose a heading.

// tables selects the lists of steps or headings. One that a loop merely goes through is left out if there are others.
func tables(r *run) statements {
	counters := roles.Names{}
	for _, s := range r.All.Where(func(s *source.Statement) bool { return s.Is("for") }) {
		counters.Add(s.Targets()...)
	}
	all := r.All.Where(func(s *source.Statement) bool { return r.TableValues(s) != nil })
	steering := all.Where(func(s *source.Statement) bool {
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
	return tables(r).Where(func(s *source.Statement) bool {
		values := r.TableValues(s)
		return slices.Contains(values, "-1") && !slices.Contains(usual, strings.Join(values, " ")) || r.isCrossed(s, values)
	})
}

// headingTables selects the tables that give a heading, and not a step.
func headingTables(r *run) statements {
	return r.All.Where(func(s *source.Statement) bool {
		values := r.TableValues(s)
		return slices.Contains(values, "3") && slices.Contains(values, "2")
	})
}

// isCrossed reports whether a table of the steps of rows is added to a column, or the other way round.
func (p program) isCrossed(table *source.Statement, values []string) bool {
	wrongKeys := map[string]roles.Names{"-1 0 1 0": p.ColKeys, "0 1 0 -1": p.RowKeys}[strings.Join(values, " ")]
	return slices.ContainsFunc(p.All, func(s *source.Statement) bool {
		targets := s.Targets()
		return len(targets) == 1 && s.Has(table.Targets()[0]+" [") && wrongKeys[targets[0]] && p.RowKeys[targets[0]] != p.ColKeys[targets[0]]
	})
}

// turns selects what computes a heading. A mere copy of one comes last.
func turns(r *run) statements {
	isTurn := func(s *source.Statement) bool {
		setsHeading := r.Headings.HoldAny(s.Targets()) && r.TableValues(s) == nil && (!s.Is("for") || !r.hasModulo())
		return (setsHeading || s.Has("% 4")) && !isHalfTurn(s) && !roles.OnlyDeclares(s)
	}
	found := r.ranOrDue(isTurn)
	computes := func(s *source.Statement) bool { return s.Has("NUMBER|++|--|[|(|+|-") }
	return append(found.Where(computes), found.Where(func(s *source.Statement) bool { return !computes(s) })...)
}

func isHalfTurn(s *source.Statement) bool { return s.Has("+|- 2") }

func halfTurns(r *run) statements { return r.ran(isHalfTurn) }

// hasModulo reports whether headings are computed, and not just counted through by a loop.
func (p program) hasModulo() bool { return p.Has("+|- 1|3 ) % 4") || p.Has("NAME ) % 4") }

// turnsInALoop selects those that search for dirt, and not one that is made once for the way back.
func turnsInALoop(r *run) statements { return turns(r).Where((*source.Statement).InLoop) }

func loops(r *run) statements {
	return r.ran(func(s *source.Statement) bool {
		return s.Is("for") && !slices.ContainsFunc(r.All, func(inner *source.Statement) bool { return inner.IsWithin(s) && roles.IsReading(inner) })
	})
}

// turnsBelowZero selects, for a crash on a line that looks up a table, what lowers a heading and does not wrap it.
func (p program) turnsBelowZero(crash int) statements {
	return p.All.Where(func(s *source.Statement) bool {
		lowers := slices.ContainsFunc(slices.Concat(s.Find("NAME -|-= 1"), s.Find("NAME --")), func(i int) bool { return p.Headings[p.At(i).Text] })
		return lowers && !s.Has("% 4") && slices.ContainsFunc(p.statementAt(crash), func(at *source.Statement) bool { return p.Tables.HoldAny(at.Names()) })
	})
}
