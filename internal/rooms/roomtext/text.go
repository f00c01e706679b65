package roomtext

import (
	"slices"
	"strings"
	"unicode"

	utf "golang.org/x/text/encoding/unicode"

	"github.com/cleanroom-oracle/cleanroom/internal/base/decode"
)

// textOf returns the input with lines that end in LF. Without its NULs, ASCII in
// UTF-16 needs no byte order mark to be read.
func textOf(data []byte) string {
	return lineEnds.Replace(strings.ReplaceAll(decode.Text(data, utf.UTF8), "\x00", ""))
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n")

// A line is a line of input that is not blank.
type line struct {
	number int
	words  []string // as the eye sees them
	parts  []string // the same, but parted at zero-width characters too
}

func newLine(number int, text string) line {
	visible := strings.Join(strings.FieldsFunc(text, isInvisible), "")
	return line{
		number: number,
		words:  strings.FieldsFunc(visible, isSeparator),
		parts:  strings.FieldsFunc(text, func(c rune) bool { return isSeparator(c) || isInvisible(c) }),
	}
}

func isInvisible(c rune) bool {
	const dosEndOfFile = 0x1a
	return c == dosEndOfFile || c > unicode.MaxASCII && unicode.Is(unicode.Cf, c)
}

// split returns the lines that hold something, without any title above them
// or any footer below.
func split(text string) []line {
	var lines []line
	number := 0
	for s := range strings.Lines(text) {
		number++
		l := newLine(number, s)
		if len(l.words) > 0 && (len(lines) > 0 || !isTitle(l.words[0])) {
			lines = append(lines, l)
		}
	}
	if i := slices.IndexFunc(lines, func(l line) bool { return isTitle(l.words[0]) }); i >= 0 && isFooter(lines[i:]) {
		return lines[:i]
	}
	return lines
}

// isFooter reports whether lines are no more than fences, labels, and a number after a label.
func isFooter(lines []line) bool {
	labelled := false
	for _, l := range lines {
		switch {
		case isTitle(l.words[0]):
			labelled = labelled || strings.ContainsFunc(strings.Join(l.words, ""), inText)
		case labelled && l.isNumber():
			labelled = false
		default:
			return false
		}
	}
	return true
}

// isNumber reports whether the line holds one number, short enough to be an answer.
func (l line) isNumber() bool {
	return len(l.words) == 1 && len(l.words[0]) <= len("2304") && strings.Trim(l.words[0], "0123456789") == ""
}

func isSeparator(c rune) bool {
	return unicode.IsSpace(c) || c == ',' || c == ';' || c == '"'
}

// isTitle judges a line by its first word. One that could be a mistyped
// number, such as "-3" or "3.5", is left to be reported.
func isTitle(word string) bool {
	return strings.ContainsFunc(word, inText) || !strings.ContainsFunc(word, unicode.IsDigit)
}

func inText(c rune) bool { return unicode.IsLetter(c) || c == unicode.ReplacementChar }
