package edit

import (
	"strconv"
	"strings"
)

// This file holds the edits of tables of steps and of headings.

// A slot is a number in a table.
type slot struct {
	span
	value int
}

// numbers returns what a bracket holds, if that is so many numbers, each perhaps after a key.
func (p *program) numbers(open, count int) (all []slot) {
	for _, item := range p.items(open) {
		if p.Match(item.first, "NUMBER :") {
			item.first += 2
		}
		value, err := strconv.Atoi(p.terse(item))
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
	moves := false
	for _, s := range slots {
		moves = moves || s.value != 0
		if s.value < -1 || s.value > 1 {
			return false
		}
	}
	return moves
}

// A stepTable has the two halves of the step for each heading.
type stepTable [4][2]slot

// stepTables returns each list of four pairs, and each two lists of four.
func (p *program) stepTables() (all []stepTable) {
	var waiting []slot // a list whose twin is yet to come
	for _, open := range p.Find("(|[|{") {
		var t stepTable
		if list := p.numbers(open, 4); areSteps(list) && waiting == nil {
			waiting = list
		} else if areSteps(list) {
			for h := range t {
				t[h] = [2]slot{waiting[h], list[h]}
			}
			all, waiting = append(all, t), nil
		}
		pairs, items := 0, p.items(open)
		for h, item := range items[:min(len(items), 4)] {
			if pair := p.numbers(p.At(item.end-1).Partner, 2); len(items) == 4 && areSteps(pair) {
				t[h], pairs = [2]slot(pair), pairs+1
			}
		}
		if pairs == 4 {
			all = append(all, t)
		}
	}
	return all
}

// directionTable puts the steps in each order that goes round the compass. A
// table that has the usual order may only have its halves the wrong way round.
func directionTable(p *program) (found []change) {
	const north, west, clockwise, anticlockwise = 0, 3, 1, 3
	for _, t := range p.stepTables() {
		rowsFirst, columnsFirst := p.inOrder(t, north, clockwise), p.inOrder(t, west, anticlockwise)
		found = append(found, rowsFirst, columnsFirst)
		for first := 0; first < 4 && rowsFirst != nil && columnsFirst != nil; first++ {
			found = append(found, p.inOrder(t, first, clockwise), p.inOrder(t, first, anticlockwise))
		}
	}
	return found
}

// inOrder makes a table start at one heading, and go round by so many quarter turns to the right.
func (p *program) inOrder(t stepTable, first, turn int) (c change) {
	compass := [4][2]int{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}
	for h, pair := range t {
		c = append(c, p.fill(pair[:], compass[(first+turn*h)%4][:])...)
	}
	return c
}

func (p *program) fill(slots []slot, values []int) (c change) {
	for i, s := range slots {
		if s.value != values[i] {
			c = append(c, p.replace(s.span, strconv.Itoa(values[i])))
		}
	}
	return c
}

// headingTables makes each table of four headings give the one that is so many quarter turns to the right.
func (p *program) headingTables(turn int) (found []change) {
	for _, open := range p.Find("[|{|(") {
		slots := p.numbers(open, 4)
		if slots == nil || areSteps(slots) {
			continue
		}
		if written := p.terse(span{open, p.At(open).Partner}); strings.ContainsAny(written, "23") && !strings.Contains(written, "0,1,2,3") {
			found = append(found, p.fill(slots, []int{turn, (turn + 1) % 4, (turn + 2) % 4, (turn + 3) % 4}))
		}
	}
	return found
}
