package room

import (
	"errors"
	"fmt"
	"io"

	"github.com/cleanroom-oracle/cleanroom/internal/rooms/roomtext"
)

// A ParseError says where some text fails to be a room, why, and what was due.
type ParseError struct {
	Line   int // counted from 1
	Reason string
}

func (e *ParseError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Reason) }

// Parse reads one room as people save and paste it. Beside the judge's format
// it takes any line ending, UTF-8 or UTF-16, tabs, commas and Unicode spaces
// between numbers, blank lines, rows without spaces, the whole room on one line,
// title lines above it, and a closing code fence or a labelled answer below it.
// UTF-16 needs its byte order mark only for characters beyond ASCII.
//
// Text that is wrong or ambiguous gives a [*ParseError], as does input over
// 1 MiB, of which no more is read.
func Parse(src io.Reader) (Room, error) {
	data, err := read(src)
	if err != nil {
		return Room{}, err
	}
	g, err := roomtext.Parse(data)
	if err != nil {
		return Room{}, asParseError(err)
	}
	return New(g.Cells, Pose{g.Start.Row, g.Start.Col, Heading(g.Start.Heading)})
}

// Validate is the strict reader: it returns nil only if src holds a room in
// the judge's exact format, byte for byte what [Room.String] writes. Otherwise
// a [*ParseError] gives the first difference.
func Validate(src io.Reader) error {
	data, err := read(src)
	if err != nil {
		return err
	}
	return asParseError(roomtext.Validate(data))
}

// read takes one byte more than a room may have, so that the parser sees a longer input to be too long.
func read(src io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(src, roomtext.MaxInput+1))
	if err != nil {
		return nil, fmt.Errorf("reading a room: %w", err)
	}
	return data, nil
}

func asParseError(err error) error {
	if flaw, ok := errors.AsType[*roomtext.Flaw](err); ok {
		return &ParseError{flaw.Line, flaw.Reason()}
	}
	return err
}
