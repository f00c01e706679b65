package room

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"unicode"

	utf "golang.org/x/text/encoding/unicode"
)

// maxInput is some fifty times the size of the largest room in UTF-16.
const maxInput = 1 << 20

// read returns all of src, unless that is too much to be a room.
func read(src io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(src, maxInput+1))
	if err != nil {
		return nil, fmt.Errorf("reading a room: %w", err)
	}
	if len(data) > maxInput {
		return nil, &ParseError{Line: 1, Reason: "the input is over 1 MiB, want one room (the largest takes 5 KB)"}
	}
	return data, nil
}

// utf16Order recognises UTF-16 by its byte order mark or, without one, by the
// zero byte beside the last character, which in a room is ASCII.
func utf16Order(data []byte) (order utf.Endianness, ok bool) {
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		return utf.LittleEndian, true
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		return utf.BigEndian, true
	case len(data) < 2 || len(data)%2 != 0:
		return order, false
	}
	if data[len(data)-1] == 0 {
		return utf.LittleEndian, true
	}
	return utf.BigEndian, data[len(data)-2] == 0
}

// decode returns the input as text whose lines end in LF.
func decode(data []byte) string {
	if order, ok := utf16Order(data); ok {
		// The decoder replaces what it cannot read, so it never fails.
		data, _ = utf.UTF16(order, utf.IgnoreBOM).NewDecoder().Bytes(data)
	}
	return lineEnds.Replace(string(data))
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n")

// replaceInvisible puts with in the place of byte order marks, zero-width
// spaces and the like. A negative with drops them.
func replaceInvisible(text string, with rune) string {
	const dosEndOfFile = 0x1a
	return strings.Map(func(c rune) rune {
		if c == dosEndOfFile || c > unicode.MaxASCII && unicode.Is(unicode.Cf, c) {
			return with
		}
		return c
	}, text)
}

// A line is a line of input that is not blank.
type line struct {
	number int
	words  []string
}

// split returns the lines that hold something, without any title above them.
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
	return lines
}

func isSeparator(c rune) bool {
	return unicode.IsSpace(c) || c == ',' || c == ';' || c == '"'
}

// isTitle judges a line by its first word. One that could be a mistyped
// number, such as "-3" or "3.5", is left to be reported.
func isTitle(word string) bool {
	inText := func(c rune) bool { return unicode.IsLetter(c) || c == unicode.ReplacementChar }
	return strings.ContainsFunc(word, inText) || !strings.ContainsFunc(word, unicode.IsDigit)
}
