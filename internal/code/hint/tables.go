package hint

import (
	"slices"
	"strconv"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
)

// This file holds the hints of tables of steps and of headings.

// A slot is a number in a table.
type slot struct {
	source.Span
	value int
}

var key = pattern("NUMBER :")

// numbers returns what a bracket holds, if that is so many numbers, each perhaps after a key.
func (p *program) numbers(open, count int) (all []slot) {
	for _, item := range p.Inside(open).Items() {
		if m, ok := p.Match(item.First, key); ok {
			item.First = m.End
		}
		value, err := strconv.Atoi(item.Terse())
		if err != nil {
			return nil
		}
		all = append(all, slot{item, value})
	}
	if len(all) != count {
		return nil
	}
	return all
}

func areSteps(slots []slot) bool {
	moves := slices.ContainsFunc(slots, func(s slot) bool { return s.value != 0 })
	leaps := slices.ContainsFunc(slots, func(s slot) bool { return s.value < -1 || s.value > 1 })
	return moves && !leaps
}

func (p *program) openingBrackets() []int { return p.Whole().Each("(", "[", "{") }

// A stepTable has the two halves of the step for each heading.
type stepTable [4][2]slot

// stepTables returns each list of four pairs, and each two lists of four.
func (p *program) stepTables() (all []stepTable) {
	var waiting []slot // a list whose twin is yet to come
	for _, open := range p.openingBrackets() {
		if t, ok := p.pairsAt(open); ok {
			all = append(all, t)
		}
		switch list := p.numbers(open, 4); {
		case !areSteps(list):
		case waiting == nil:
			waiting = list
		default:
			var t stepTable
			for h := range t {
				t[h] = [2]slot{waiting[h], list[h]}
			}
			all, waiting = append(all, t), nil
		}
	}
	return all
}

// pairsAt returns the list of four pairs that a bracket holds, if it does.
func (p *program) pairsAt(open int) (t stepTable, ok bool) {
	items := p.Inside(open).Items()
	if len(items) != len(t) {
		return t, false
	}
	for h, item := range items {
		pair := p.numbers(p.At(item.End-1).Partner, 2)
		if !areSteps(pair) {
			return t, false
		}
		t[h] = [2]slot(pair)
	}
	return t, true
}

const north, west, clockwise, anticlockwise = 0, 3, 1, 3

// directionTable puts the steps in each order that goes round the compass. A
// table that has the usual order may only have its halves the wrong way round.
func directionTable(p *pass) {
	for _, t := range p.stepTables() {
		rowsFirst, columnsFirst := t.inOrder(north, clockwise), t.inOrder(west, anticlockwise)
		p.propose(rowsFirst...)
		p.propose(columnsFirst...)
		suspectTable(p, t)
		for first := 0; first < 4 && rowsFirst != nil && columnsFirst != nil; first++ {
			p.propose(t.inOrder(first, clockwise)...)
			p.propose(t.inOrder(first, anticlockwise)...)
		}
	}
}

// withRowsFirst returns a table whose first half is that of the rows, as far as can be told.
func (p *program) withRowsFirst(t stepTable) stepTable {
	first := p.nameOfList(t[0][0])
	isRows, isColumns := p.isAddedTo(first, p.RowKeys, p.ColKeys), p.isAddedTo(first, p.ColKeys, p.RowKeys)
	if isColumns || !isRows && len(t.inOrder(west, anticlockwise)) < len(t.inOrder(north, clockwise)) {
		for h := range t {
			t[h][0], t[h][1] = t[h][1], t[h][0]
		}
	}
	return t
}

// goes reports whether a table goes round the compass one way, wherever it starts.
func (t stepTable) goes(way int) bool {
	return slices.ContainsFunc([]int{0, 1, 2, 3}, func(first int) bool { return t.inOrder(first, way) == nil })
}

// headingsGoClockwise reports whether there is a table that steers the robot, and every such one does.
func (p *program) headingsGoClockwise() bool {
	steering := slices.DeleteFunc(p.stepTables(), func(t stepTable) bool { return !p.steers(t) })
	return len(steering) > 0 && !slices.ContainsFunc(steering, func(t stepTable) bool {
		return !p.withRowsFirst(t).goes(clockwise)
	})
}

// suspectTable is for a table that steers the robot, and is not in the input's order. One that goes
// round the compass may be right all the same, if the program turns and converts its heading to suit.
func suspectTable(p *pass, t stepTable) {
	t = p.withRowsFirst(t)
	isJumbled := !t.goes(clockwise) && !t.goes(anticlockwise)
	turnsAgainstIt := t.goes(anticlockwise) && slices.ContainsFunc(p.formulas(), func(f formula) bool {
		return f.goes(left)
	})
	isTheOnlyOne := len(p.stepTables()) == 1 && len(p.Tables) <= 2
	mayLookLeft := t.inOrder(west, clockwise) == nil // as a table of the cell on the left of each heading does
	isUnconverted := p.shows(rules.WrongHeading) && convertsHeading(p.run) == nil && isTheOnlyOne && !mayLookLeft
	turnsRight := turnsAgainstIt && p.choosesWrongly()
	isWrong := isJumbled || turnsRight || isUnconverted
	if !p.steers(t) || !isWrong {
		return
	}
	for _, e := range t.inOrder(north, clockwise) {
		p.suspectPlaceOf(change{e}, message.OddTable)
	}
}

var entryOf = pattern("table:NAME [ key:NAME|(")

// steers reports whether a table is looked up by a heading, and not merely gone through by a loop.
func (p *program) steers(t stepTable) bool {
	lookups := p.find(entryOf.Where("table", p.statementAt(t[0][0].First).Targets()...))
	return slices.ContainsFunc(lookups, func(m source.Match) bool { return !p.counters[m.Get("key")] })
}

// isAddedTo reports whether a list of four goes into one kind of key, and never into the other.
func (p *program) isAddedTo(list string, keys, others roles.Names) bool {
	var places []string
	for _, half := range p.halvesOfSteps() {
		if targets := p.statementAt(half.sign).Targets(); half.by == list && len(targets) == 1 {
			places = append(places, targets[0])
		} else if half.by == list {
			places = append(places, half.from)
		}
	}
	return keys.HoldAny(places) && !others.HoldAny(places)
}

// nameOfList returns that of the list of four in which a slot lies, or nothing. One statement may name several.
func (p *program) nameOfList(s slot) string {
	in := p.statementAt(s.First)
	lists := slices.DeleteFunc(in.Each("(", "[", "{"), func(open int) bool { return p.numbers(open, 4) == nil })
	if i, names := slices.Index(lists, p.At(s.First).Within), in.Targets(); i >= 0 && len(names) == len(lists) {
		return names[i]
	}
	return ""
}

// inOrder makes a table start at one heading, and go round by so many quarter turns to the right.
func (t stepTable) inOrder(first, turn int) (c change) {
	compass := [4][2]int{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}
	for h, pair := range t {
		c = append(c, fill(pair[:], compass[(first+turn*h)%4][:])...)
	}
	return c
}

func fill(slots []slot, values []int) (c change) {
	for i, s := range slots {
		if s.value != values[i] {
			c = append(c, replace(s.Span, strconv.Itoa(values[i])))
		}
	}
	return c
}

// headingTables returns each table of four headings, other than one that gives each for itself.
func (p *program) headingTables() (all [][]slot) {
	for _, open := range p.openingBrackets() {
		slots := p.numbers(open, 4)
		hasHeadings := slices.ContainsFunc(slots, func(s slot) bool { return s.value == 2 || s.value == 3 })
		if hasHeadings && turnTable(slots, 0) != nil {
			all = append(all, slots)
		}
	}
	return all
}

// turnTable makes such a table give the heading that is so many quarter turns to the right.
func turnTable(slots []slot, turn int) change {
	return fill(slots, []int{turn, (turn + 1) % 4, (turn + 2) % 4, (turn + 3) % 4})
}
