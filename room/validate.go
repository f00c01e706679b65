package room

import (
	"fmt"
	"io"
	"strings"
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
	if _, ok := utf16Order(data); ok {
		return &ParseError{Line: 1, Reason: "the text is UTF-16, want ASCII"}
	}
	// Both end in an empty string if the text ends in a newline.
	got, want := strings.SplitAfter(string(data), "\n"), strings.SplitAfter(r.String(), "\n")
	for i := range want {
		if got[i] != want[i] {
			return &ParseError{Line: i + 1, Reason: difference(got[i], want[i])}
		}
	}
	return nil
}

// difference puts into words how one line departs from the line that was due.
func difference(got, want string) string {
	switch {
	case strings.HasPrefix(got, "\ufeff"):
		return "the line starts with a byte order mark, want plain ASCII"
	case strings.Contains(got, "\r"):
		return "the line has a carriage return (CRLF or CR), want LF alone"
	case want == "":
		return "there is more after the last row, want the input to end"
	case strings.TrimSpace(got) == "":
		return fmt.Sprintf("the line is blank, want %q", want)
	case got+"\n" == want:
		return "the last line has no newline, want one"
	case strings.TrimRight(got, " \t\n")+"\n" == want:
		return "the line ends in white space, want none"
	}
	return fmt.Sprintf("found %.120q, want %q", got, want)
}
