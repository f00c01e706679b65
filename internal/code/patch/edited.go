// Package patch carries edits of a program's text over to the bytes of its
// file, and writes the difference as git apply takes it.
package patch

import (
	"cmp"
	"regexp"
	"strings"

	"golang.org/x/text/encoding"

	"github.com/cleanroom-oracle/cleanroom/internal/base/decode"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

var lineEnd = regexp.MustCompile(`\r\n|\r|\n`)

// Edited returns a file after edits of its decoded text. What they add takes the
// file's own encoding and line ends, and every other byte stays as it is.
func Edited(raw []byte, edits []source.Edit) []byte {
	enc, mark := decode.SourceEncoding(raw)
	text := decode.Source(raw)
	inBytes := func(offset int) int {
		_, consumed, _ := enc.NewDecoder().Transform(make([]byte, offset), raw[mark:], true) // which stops when it has no more room
		return mark + consumed
	}
	var converted []source.Edit
	for _, e := range edits {
		newline := cmp.Or(lineEnd.FindString(text[e.Start:]), lineEnd.FindString(text), "\n")
		added, _ := encoding.ReplaceUnsupported(enc.NewEncoder()).String(strings.ReplaceAll(e.Text, "\n", newline))
		converted = append(converted, source.Edit{Start: inBytes(e.Start), End: inBytes(e.End), Text: added})
	}
	return []byte(source.Edited(string(raw), converted...))
}
