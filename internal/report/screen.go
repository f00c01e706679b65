package report

import (
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/fatih/color"
	"github.com/mattn/go-runewidth"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
)

const (
	screenWidth = 80
	indent      = "  "
)

// A screen is text for a terminal or a log. Colour is used only if standard
// output is a terminal and NO_COLOR is not set.
type screen struct {
	strings.Builder
	locale message.Locale
	colour bool
}

// columns takes × and … as narrow whatever the system's language, as today's terminals do.
var columns = runewidth.Condition{StrictEmojiNeutral: true}

func width(text string) int { return columns.StringWidth(text) }

func pad(text string, to int) string { return columns.FillRight(text, to) }

func (s *screen) paint(attribute color.Attribute, text string) string {
	if !s.colour {
		return text
	}
	return color.New(attribute).Sprint(text)
}

// block writes a blank line and then printable lines, indented and unwrapped.
func (s *screen) block(lines ...string) {
	s.WriteString("\n")
	s.lines(indent, lines...)
}

func (s *screen) lines(prefix string, lines ...string) {
	for _, line := range lines {
		s.WriteString(strings.TrimRight(prefix+line, " ") + "\n")
	}
}

// word is what stays on one line. A cell does, for all its space.
var word = regexp.MustCompile(`\(-?\d+, -?\d+\)[^ ]*|[^ ]+`)

// wrap makes prose printable and breaks it into lines that fit after a margin.
func wrap(text string, margin int) (lines []string) {
	line := ""
	for _, w := range word.FindAllString(Printable(text), -1) {
		if line != "" && margin+width(line+w) > screenWidth {
			lines, line = append(lines, line), ""
		}
		line += w + " "
	}
	return append(lines, line)
}

// wrapped returns the lines of some passages, each of which starts a new one.
func (s *screen) wrapped(margin int, passages ...passage) (lines []string) {
	for _, p := range passages {
		if !p.isEmpty() {
			lines = slices.Concat(lines, wrap(p.in(s.locale), margin), p.Quoted)
		}
	}
	return lines
}

// tell writes passages as one block.
func (s *screen) tell(passages ...passage) {
	if lines := s.wrapped(len(indent), passages...); lines != nil {
		s.block(lines...)
	}
}

var walls = regexp.MustCompile(`#+`)

// painted returns a row of a picture with its walls faint, and the place where two walks part in red.
func (s *screen) painted(row string) string {
	row = walls.ReplaceAllString(row, s.paint(color.Faint, "${0}"))
	return strings.ReplaceAll(row, "*", s.paint(color.FgRed, "*"))
}

func (s *screen) draw(scene judge.Scene) {
	lines, key := draw(scene, s.locale)
	for i, line := range lines {
		lines[i] = s.painted(line)
	}
	s.block(append(lines, key)...)
}

func (s *screen) writeTo(w io.Writer) error {
	_, err := io.WriteString(w, Inert(s.String()))
	return err
}
