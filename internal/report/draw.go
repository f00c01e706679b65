package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/room"
)

const (
	screenWidth = 80
	indent      = "  "
	gutter      = 4 // between two pictures
)

// draw returns the walks as lines of ASCII that fit the screen, and a key.
// Cells hold their numbers if there is space for that, and otherwise one
// character each.
func (s scene) draw() (lines []string, key string) {
	most := 0
	for _, w := range s.walks {
		most = max(most, w.frames[len(w.frames)-1].count)
	}
	cellWidth, order := len(strconv.Itoa(most))+2, "1 2 3 order of cleaning"
	if len(indent)+cellWidth*s.room.Cols() > screenWidth {
		cellWidth, order = 1, "0-9 cleaned, first to last"
	}
	key = fmt.Sprintf("# wall  . left dirty  %c start  %s", arrows[s.room.Start().Heading], order)

	lines = s.picture(s.walks[0], cellWidth)
	if len(s.walks) == 1 {
		return lines, key
	}
	other := s.picture(s.walks[1], cellWidth)
	key += "  * they part"
	width := max(len(lines[0]), len(lines[1])) + gutter
	if len(indent)+width+max(len(other[0]), len(other[1])) > screenWidth {
		return slices.Concat(lines, []string{""}, other), key
	}
	for i := range lines {
		lines[i] = fmt.Sprintf("%-*s%s", width, lines[i], other[i])
	}
	return lines, key
}

const arrows = "^>v<"

// picture returns a walk's title and then a line for each row.
func (s scene) picture(w walk, cellWidth int) []string {
	moves := w.moves()
	place := func(f frame) room.Pose { return room.Pose{Row: f.Pose.Row, Col: f.Pose.Col} }
	order, last := map[room.Pose]int{}, 0
	for _, f := range moves {
		if _, seen := order[place(f)]; !seen && f.count > last {
			order[place(f)] = f.count
		}
		last = f.count
	}

	lines := []string{w.title}
	for row := range s.room.Rows() {
		var line strings.Builder
		for col := range s.room.Cols() {
			here := room.Pose{Row: row, Col: col}
			before, text, after := "", ".", " "
			if n, cleaned := order[here]; cleaned && cellWidth == 1 {
				text = strconv.Itoa(10 * (n - 1) / last)
			} else if cleaned {
				text = strconv.Itoa(n)
			} else if s.room.IsWall(row, col) {
				text = "#"
			}
			if here == place(moves[0]) {
				before = string(arrows[moves[0].Pose.Heading])
			}
			if len(s.walks) > 1 && here == place(moves[min(s.parting, len(moves)-1)]) {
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
