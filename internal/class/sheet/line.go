package sheet

import (
	"regexp"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
)

// A Line is a row of a saved sheet. It keeps the bytes of each cell, quotes and all, which package csv cannot.
type Line struct {
	cells []string
	end   string // empty if the file ends here
}

var (
	quotedPart = regexp.MustCompile(`^ *"((?:[^"]|"")*)"`)
	lineEnd    = regexp.MustCompile(`\r\n|\r|\n`)
)

// split returns the lines of a text, as far as it can be read. It needs no decoding, since no
// code page that spreadsheets write has a quote, a separator or a line end within a character.
func split(text, separator string) (lines []*Line, err error) {
	line := &Line{}
	for rest := text; rest != "" || line.cells != nil; {
		length := len(quotedPart.FindString(rest))
		if length == 0 && strings.HasPrefix(rest, `"`) {
			before := text[:len(text)-len(rest)]
			return lines, message.OpenQuote(1 + len(lineEnd.FindAllString(before, -1)))
		}
		if more := strings.IndexAny(rest[length:], separator+"\r\n"); more >= 0 {
			length += more
		} else {
			length = len(rest)
		}
		line.cells, rest = append(line.cells, rest[:length]), rest[length:]

		if strings.HasPrefix(rest, separator) {
			rest = rest[len(separator):]
			continue
		}
		line.end = lineEnd.FindString(rest)
		lines, rest = append(lines, line), rest[len(line.end):]
		line = &Line{}
	}
	return lines, nil
}

// at returns a cell without its quotes and the space around it.
func (l *Line) at(column int) string {
	if column < 0 || column >= len(l.cells) {
		return ""
	}
	cell := l.cells[column]
	if m := quotedPart.FindStringSubmatch(cell); m != nil {
		cell = strings.ReplaceAll(m[1], `""`, `"`) + cell[len(m[0]):]
	}
	return strings.Trim(cell, " \t")
}

// widen adds empty cells until there are that many.
func (l *Line) widen(cells int) {
	l.cells = append(l.cells, make([]string, max(0, cells-len(l.cells)))...)
}
