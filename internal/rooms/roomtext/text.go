package roomtext

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/encoding"
	utf "golang.org/x/text/encoding/unicode"

	"github.com/cleanroom-oracle/cleanroom/internal/base/decode"
)

// A decoding is one way to take bytes as text.
type decoding struct {
	unmarked  encoding.Encoding // of input with no byte order mark
	invisible rune              // stands for a zero-width character, or is negative to drop it
}

// decodings start with what the eye sees. Zero-width spaces may be all that parts the numbers.
var decodings = []decoding{
	{utf.UTF8, -1},
	{utf.UTF8, ' '},
	{utf.UTF16(utf.LittleEndian, utf.IgnoreBOM), -1},
	{utf.UTF16(utf.BigEndian, utf.IgnoreBOM), -1},
}

// text returns the input with lines that end in LF.
func (d decoding) text(data []byte) string {
	const dosEndOfFile = 0x1a
	return strings.Map(func(c rune) rune {
		switch {
		case c == 0:
			return -1
		case c == dosEndOfFile || c > unicode.MaxASCII && unicode.Is(unicode.Cf, c):
			return d.invisible
		}
		return c
	}, lineEnds.Replace(decode.Text(data, d.unmarked)))
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n")

// A line is a line of input that is not blank.
type line struct {
	number int
	words  []string
}

// split returns the lines that hold something, without any title above them
// or any footer below.
func split(text string) []line {
	var lines []line
	number := 0
	for s := range strings.Lines(text) {
		number++
		words := strings.FieldsFunc(s, isSeparator)
		if len(words) > 0 && (len(lines) > 0 || !isTitle(words[0])) {
			lines = append(lines, line{number, words})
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
