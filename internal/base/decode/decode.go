// Package decode is the one place where bytes become text.
package decode

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text reads data as its byte order mark says or, without one, as unmarked.
func Text(data []byte, unmarked encoding.Encoding) string {
	// A decoder replaces what it cannot read, and so never fails.
	text, _, _ := transform.Bytes(transform.Chain(unicode.BOMOverride(unmarked.NewDecoder()), unicode.UTF8.NewDecoder()), data)
	return string(text)
}

// Source reads a program, which Korean editions of Windows save as CP949.
func Source(data []byte) string {
	enc, _ := SourceEncoding(data)
	return Text(data, enc)
}

// Name reads the name of a file as [Source] does. One that cannot be read whole stays
// as it is, since two names must not become one.
func Name(raw string) string {
	if utf8.ValidString(raw) {
		return raw
	}
	name := Source([]byte(raw))
	if strings.ContainsRune(name, utf8.RuneError) {
		return raw
	}
	return name
}

// SourceEncoding returns the encoding of a program, and the length of its byte order mark.
func SourceEncoding(data []byte) (_ encoding.Encoding, mark int) {
	switch {
	case bytes.HasPrefix(data, []byte("\xef\xbb\xbf")):
		return unicode.UTF8, 3
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), 2
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), 2
	case utf8.Valid(data):
		return unicode.UTF8, 0
	}
	return korean.EUCKR, 0
}
