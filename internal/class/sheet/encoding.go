package sheet

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/unicode/norm"

	"github.com/cleanroom-oracle/cleanroom/internal/base/decode"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
)

// A charset says what the bytes of a sheet's cells mean. Those of a cell that is not set are never converted.
type charset int

const (
	unicodeText charset = iota
	cp949
	unknownPage // of which only the ASCII can be read and written
)

// A container is what lies around the text of a sheet.
type container struct {
	mark  string            // the byte order mark, as it is saved
	utf16 encoding.Encoding // nil unless the text was converted from it
}

// unpack returns the text of a file, which it reads as it would a source.
func unpack(data []byte) (text string, set charset, c container, err error) {
	enc, markLength := decode.SourceEncoding(data)
	c.mark, text = string(data[:markLength]), string(data[markLength:])
	decoded := decode.Source(data)
	again, _ := enc.NewEncoder().String(decoded)

	const utf16Mark = 2 // bytes
	isWhole := again == text
	switch {
	case markLength == utf16Mark && !isWhole:
		return "", 0, c, message.SheetIsNoText
	case markLength == utf16Mark:
		c.utf16 = enc
		return decoded, unicodeText, c, nil
	case enc != korean.EUCKR:
		return text, unicodeText, c, nil
	case isWhole:
		return text, cp949, c, nil
	}
	return text, unknownPage, c, nil
}

func (c container) pack(text string) []byte {
	if c.utf16 != nil {
		text, _ = c.utf16.NewEncoder().String(text) // which has every character
	}
	return []byte(c.mark + text)
}

func (set charset) read(cell string) string {
	if set == cp949 {
		return decode.Text([]byte(cell), korean.EUCKR)
	}
	return cell
}

// write spells out any character that the sheet cannot hold, as \u00e9.
func (set charset) write(cell string) string {
	if set == unicodeText {
		return cell
	}
	var written strings.Builder
	for _, c := range norm.NFC.String(cell) {
		encoded, err := korean.EUCKR.NewEncoder().String(string(c))
		if err != nil || c >= utf8.RuneSelf && set == unknownPage {
			encoded = strings.Trim(fmt.Sprintf("%+q", c), "'")
		}
		written.WriteString(encoded)
	}
	return written.String()
}

// holdsName reports whether a name is sure to be found if it is there. A sheet
// that reads as CP949 may be in GBK all the same, so there only a Korean one is.
func (set charset) holdsName(name string) bool {
	isSure := func(c rune) bool { return c < utf8.RuneSelf || set == cp949 && unicode.Is(unicode.Hangul, c) }
	return set == unicodeText || !strings.ContainsFunc(name, func(c rune) bool { return !isSure(c) })
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(c rune) bool { return c >= utf8.RuneSelf })
}
