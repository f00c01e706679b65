package report

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A sketch is a small picture of a room, beside which a finding is told.
type sketch struct {
	rows []string // of one width
	key  message.Text
}

// sketchOf draws two walks if they differ, and otherwise the one.
// It gives nothing for a room that would leave no space for words.
func sketchOf(s judge.Scene, l message.Locale) (k sketch) {
	const mostSide = 9
	if max(s.Room.Rows(), s.Room.Cols()) > mostSide {
		return sketch{}
	}
	all, titles := boards(s), []message.Text{message.HeadRules, message.HeadRobot}
	k.key = message.KeySketch(string(arrows[s.Room.Start().Heading]))
	if walksDiffer(s) {
		k.key = message.Verbatim(k.key.In(l) + "  " + message.KeyParting.In(l))
	} else {
		all = all[:1]
	}
	if s.Walk != nil && s.Walk.Modelled {
		titles[1] = message.HeadModel
	}
	k.rows = make([]string, 1+s.Room.Rows())
	for i, b := range all {
		column := append([]string{titles[i].In(l)}, b.sketch(s.Room)...)
		to := max(width(column[0])+1, width(column[1])) + 2
		for row, text := range column {
			k.rows[row] += pad(text, to)
		}
	}
	return k
}

func walksDiffer(s judge.Scene) bool { return boards(s)[0].parting >= 0 }

// sketch returns a line for each row, with two characters for each cell. A number has only its last digit.
func (b board) sketch(r room.Room) (lines []string) {
	cells, marks := map[judge.Cell]string{}, map[judge.Cell]string{}
	for i, c := range b.cleaned {
		cells[c] = strconv.Itoa((i + 1) % 10)
		if i == b.parting {
			marks[c] = "*"
		}
	}
	cells[judge.CellOf(r.Start())] = string(arrows[r.Start().Heading])
	for row, values := range r.Cells() {
		var line strings.Builder
		for col, value := range values {
			here := judge.Cell{Row: row, Col: col}
			line.WriteString(cmp.Or(cells[here], string(".#"[value])) + cmp.Or(marks[here], " "))
		}
		lines = append(lines, line.String())
	}
	return lines
}
