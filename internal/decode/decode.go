// Package decode is the one place where bytes become text.
package decode

import (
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
	if utf8.Valid(data) {
		return Text(data, unicode.UTF8)
	}
	return Text(data, korean.EUCKR)
}
