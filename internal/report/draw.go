package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/room"
)

const (
	gutter = 4 // between two pictures
	arrows = "^>v<"
)

// A board is a room with the cells that one robot cleans.
type board struct {
	title   message.Text
	cleaned []judge.Cell
	parting int // index of the cell at which it parts from the other, or -1
}

// boards returns the right walk and, if there is one, the program's.
func boards(s judge.Scene) []board {
	rules := board{message.TitleRules(s.Want), s.Due(), -1}
	w := s.Walk
	if w == nil {
		return []board{rules}
	}
	other := board{message.TitleProgram(len(w.Cleaned())), w.Cleaned(), -1}
	if w.Modelled {
		other.title = message.TitleModel(len(other.cleaned))
	} else if w.Cut {
		other.title = message.TitleAtLeast(len(other.cleaned))
	} else if endIsInexact(s) {
		other.title = message.TitleAbout(len(other.cleaned))
	}
	partsOnlyByOverflow := endIsInexact(s) && w.Departure == judge.Crashes
	if !slices.Equal(rules.cleaned, other.cleaned) && !partsOnlyByOverflow {
		rules.parting, other.parting = min(w.Agreed, len(rules.cleaned)-1), min(w.Agreed, len(other.cleaned)-1)
	}
	return []board{rules, other}
}

// endIsInexact reports whether a walk is cut off by a stack overflow. The logger
// takes some of the stack, so the watched copy does not get just as far as the program.
func endIsInexact(s judge.Scene) bool { return s.Outcome.Overflow && len(s.Walk.Round) == 0 }

// draw returns the walks as lines that fit the screen, and a key. Cells hold
// their numbers if there is space for that, and otherwise one character each.
func draw(s judge.Scene, l message.Locale) (lines []string, key string) {
	all, arrow := boards(s), string(arrows[s.Room.Start().Heading])
	most := max(len(all[0].cleaned), len(all[len(all)-1].cleaned))
	cellWidth := len(strconv.Itoa(most)) + 2
	key = message.KeyNumbered(arrow).In(l)
	if len(indent)+cellWidth*s.Room.Cols() > screenWidth {
		cellWidth, key = 1, message.KeyTenths(arrow).In(l)
	}
	if all[0].parting >= 0 {
		key += "  " + message.KeyParting.In(l)
	}

	lines = all[0].picture(s.Room, cellWidth, most, l)
	if len(all) == 1 {
		return lines, key
	}
	other := all[1].picture(s.Room, cellWidth, most, l)
	left := max(width(lines[0]), width(lines[1])) + gutter
	if len(indent)+left+max(width(other[0]), width(other[1])) > screenWidth {
		return slices.Concat(lines, []string{""}, other), key
	}
	for i := range lines {
		lines[i] = pad(lines[i], left) + other[i]
	}
	return lines, key
}

// picture returns a title and then a line for each row. Its tenths are those of the most cells that any board cleans.
func (b board) picture(r room.Room, cellWidth, most int, l message.Locale) []string {
	order := map[judge.Cell]int{}
	for i, c := range b.cleaned {
		order[c] = i
	}
	lines := []string{b.title.In(l)}
	for row := range r.Rows() {
		var line strings.Builder
		for col := range r.Cols() {
			here := judge.Cell{Row: row, Col: col}
			before, text, after := "", ".", " "
			i, cleaned := order[here]
			switch {
			case cleaned && cellWidth == 1:
				text = strconv.Itoa(10 * i / most)
			case cleaned:
				text = strconv.Itoa(i + 1)
			case r.IsWall(row, col):
				text = "#"
			}
			if here == judge.CellOf(r.Start()) {
				before = string(arrows[r.Start().Heading])
			}
			if cleaned && i == b.parting {
				after = "*"
			}
			switch {
			case cellWidth == 1:
				line.WriteByte((before + strings.TrimSpace(after) + text)[0])
			case before+text+after == "# ":
				line.WriteString(strings.Repeat("#", cellWidth))
			default:
				fmt.Fprintf(&line, "%*s", cellWidth, before+text+after)
			}
		}
		lines = append(lines, line.String())
	}
	return lines
}
