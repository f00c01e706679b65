package locate

import (
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/source"
)

// This file holds the parts that start, steer and stop the robot.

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
	return r.beforeTheWalk(inputR).where(func(s *source.Statement) bool { return slices.Contains(s.Names(), r.input(inputR)) })
}

// setsOut selects the call that begins the walk of a program that marks other cells than its start.
func setsOut(r *run) statements {
	return placesStart(r).where(func(s *source.Statement) bool {
		return s.Has("NAME (") && !s.Has(printingWords) && slices.ContainsFunc(r.all, r.isMark)
	})
}

func convertsHeading(r *run) statements {
	return r.beforeTheWalk(inputD).where(func(s *source.Statement) bool { return r.headings.holdAny(s.Targets()) && !s.Is("for") })
}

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

func moves(r *run) statements { return r.ran(r.isMove) }

func (p *program) isMove(s *source.Statement) bool {
	returns := s.Is("return") && !s.Has("<|>|<=|>=|==|!=")
	return s.Parent != nil && !s.Is("for") && !onlyDeclares(s) && (p.places.holdAny(s.Targets()) || (returns || handsOn(s)) && p.places.holdAny(s.Names()))
}

// handsOn reports whether a statement leaves the next step to a recursive call, or to a queue.
func handsOn(s *source.Statement) bool {
	return callsItself(s) || s.Has("append|push|offer|add|push_back|emplace (")
}

// oddSteps selects the second of two statements that work out a row and a column, if it
// starts from the same number as the first, or adds the same: one was copied from the other.
func oddSteps(r *run) (found statements) {
	halves := func(s *source.Statement) (from string, by []string) {
		for _, i := range s.Find("NAME = NAME +|- NAME") {
			from = r.At(i + 2).Text
			for _, t := range r.Tokens[i+4 : s.End] {
				by = append(by, t.Text)
			}
		}
		return from, by
	}
	for i := 1; i < len(r.all); i++ {
		row, col := r.all[i-1], r.all[i]
		rowFrom, rowBy := halves(row)
		colFrom, colBy := halves(col)
		arePair := rowFrom != "" && colFrom != "" && row.Parent == col.Parent && r.isMove(row) && !slices.Equal(row.Targets(), col.Targets())
		if arePair && (rowFrom == colFrom || slices.Equal(rowBy, colBy)) && !r.isDead(col) {
			found = append(found, col)
		}
	}
	return found
}

// looks selects the tests of other cells than the robot's own.
func looks(r *run) statements {
	return r.touching(func(judge.Event) bool { return true }).where(func(s *source.Statement) bool {
		body := r.all.where(func(inner *source.Statement) bool { return inner.Parent == s })
		onlyCleans := s.Is("if") && slices.ContainsFunc(body, r.isMark) && !slices.ContainsFunc(body, r.isMove)
		return !r.isMark(s) && !onlyCleans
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
func (p *program) checksBounds(s *source.Statement) bool {
	return p.places.holdAny(s.Names()) && !p.grids.holdAny(s.Names())
}

func looksAtDirt(r *run) statements {
	return r.touching(func(e judge.Event) bool { return e.Cell == r.Due })
}

func (p *program) isMark(s *source.Statement) bool {
	return p.grids.holdAny(s.Targets()) && !s.Has("new|for")
}

func marks(r *run) statements { return r.touching(func(e judge.Event) bool { return e.Cleans }) }

// guardsMark selects the test on which the marking of a cell depends.
func guardsMark(r *run) statements {
	return r.all.where(func(s *source.Statement) bool {
		return s.Is("if") && slices.ContainsFunc(r.all, func(inner *source.Statement) bool { return inner.Parent == s && r.isMark(inner) })
	})
}

// oddMarks selects what gives a clean cell the value of a dirty one, or that of a wall in the only grid that there is.
func oddMarks(r *run) statements {
	return r.all.where(func(s *source.Statement) bool {
		clears := s.Parent != nil && s.Parent.Is("for")
		return r.isMark(s) && !clears && (s.Has("] = 0|False|false") || len(r.grids) == 1 && s.Has("] = 1"))
	})
}

// comparesText selects, in Python, the reading of a grid as text and the first test of a cell against a number.
func comparesText(r *run) statements {
	reads := r.all.where(func(s *source.Statement) bool { return r.Indented && isReading(s) && r.grids.holdAny(s.Names()) })
	tests := r.all.where(func(s *source.Statement) bool { return r.grids.holdAny(s.Names()) && s.Has("] ==|!= 0|1") })
	if len(reads) != 1 || !reads[0].Has("split") || reads[0].Has("int") || len(r.grids) > 1 || len(tests) == 0 {
		return nil
	}
	return statements{reads[0], tests[0]}
}

// sharesRows selects what makes a grid of one row many times over.
func sharesRows(r *run) statements {
	return r.all.where(func(s *source.Statement) bool { return r.isMark(s) && s.Has("] * NAME|NUMBER ] *") })
}

// decisions selects the tests of something other than a cell, a place or a heading, such as a flag or a count of turns.
func decisions(r *run) statements {
	return r.ran(func(s *source.Statement) bool {
		return isTest(s) && !r.grids.holdAny(s.Names()) && !r.places.holdAny(s.Names())
	})
}

// setsFlags selects what gives a value to something that those test.
func setsFlags(r *run) statements {
	flags := names{}
	for _, s := range decisions(r) {
		flags.add(s.Names()...)
	}
	return r.ranOrDue(func(s *source.Statement) bool {
		return flags.holdAny(s.Targets()) && !r.headings.holdAny(s.Targets()) && !s.Is("for")
	})
}

func exits(r *run) statements {
	return r.ran(func(s *source.Statement) bool { return s.Is("break") || s.Is("return") && s.End == s.First+1 })
}

func callsItself(s *source.Statement) bool { return s.Function() != "" && s.Has(s.Function()+" (") }

func recurses(r *run) statements { return r.all.where(callsItself) }

// carriesOn selects the last move onto dirt in a loop over the four sides, if nothing then leaves that loop.
func carriesOn(r *run) statements {
	found := r.all.where(func(s *source.Statement) bool {
		loop := s.Parent
		for loop != nil && !loop.Is("for") {
			loop = loop.Parent
		}
		return loop != nil && r.takesDirt(s) && !r.isDead(s) && !slices.ContainsFunc(r.all, func(next *source.Statement) bool {
			return next.First >= s.First && isWithin(next, loop) && (next.Has("break|return|exit") || next.Is("continue") && next.End > next.First+1)
		})
	})
	return found[max(0, len(found)-1):]
}

// takesDirt reports whether a statement in a block is a move onto a cell that has been found dirty.
func (p *program) takesDirt(s *source.Statement) bool {
	marksToo := slices.ContainsFunc(p.all, func(other *source.Statement) bool { return other.Parent == s.Parent && p.isMark(other) })
	return p.isMove(s) && (handsOn(s) || s.Parent.Is("if|elif|else") && (marksToo || s.Parent.Has("] == 0")))
}

// callsAgain selects the recursive calls that another may follow.
func callsAgain(r *run) statements {
	return r.ran(func(s *source.Statement) bool {
		return callsItself(s) && !s.Is("return") && r.nextTest(s.Parent) != nil
	})
}

// turnsBelowZero selects, for a crash on a line that looks up a table, what lowers a heading and does not wrap it.
func (p *program) turnsBelowZero(crash int) statements {
	return p.all.where(func(s *source.Statement) bool {
		lowers := slices.ContainsFunc(slices.Concat(s.Find("NAME -|-= 1"), s.Find("NAME --")), func(i int) bool { return p.headings[p.At(i).Text] })
		return lowers && !s.Has("% 4") && slices.ContainsFunc(p.statementAt(crash), func(at *source.Statement) bool { return p.tables.holdAny(at.Names()) })
	})
}
