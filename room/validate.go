package room

import (
	"bytes"
	"io"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/message"
)

// Validate is the strict reader: it returns nil only if src holds a room in
// the judge's exact format, byte for byte what [Room.String] writes. Otherwise
// a [*ParseError] gives the first difference.
func Validate(src io.Reader) error {
	data, err := read(src)
	if err != nil {
		return err
	}
	r, err := parseBytes(data)
	if err != nil {
		return err
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return parseError(1, message.ZeroBytes)
	}
	// Both end in an empty string if the text ends in a newline.
	got, want := strings.SplitAfter(string(data), "\n"), strings.SplitAfter(r.String(), "\n")
	for i := range want {
		if got[i] != want[i] {
			return parseError(i+1, difference(got[i], want[i]))
		}
	}
	return nil
}

// difference puts into words how one line departs from the line that was due.
func difference(got, want string) message.Text {
	switch {
	case strings.HasPrefix(got, "\ufeff"):
		return message.ByteOrderMark
	case strings.Contains(got, "\r"):
		return message.CarriageReturn
	case want == "":
		return message.MoreAfterRoom
	case strings.TrimSpace(got) == "":
		return message.BlankLine(want)
	case got+"\n" == want:
		return message.NoLastNewline
	case strings.TrimRight(got, " \t\n")+"\n" == want:
		return message.TrailingSpace
	}
	return message.OtherLine(got, want)
}
