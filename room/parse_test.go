package room_test

import (
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/room"
)

// Package roomtext has the tests of all that Parse and Validate take and refuse.

// Programs may write a ParseError without the names of its fields, and assert its type.
var _ struct {
	Line   int
	Reason string
} = room.ParseError{}

func TestTextThatIsNoRoomGivesAParseError(t *testing.T) {
	const text = "3 3\n1 1 4\n1 1 1\n1 0 1\n1 1 1\n"
	want := room.ParseError{Line: 2, Reason: "the heading is 4, want 0 (north), 1 (east), 2 (south) or 3 (west)"}
	_, err := room.Parse(strings.NewReader(text))
	for _, err := range []error{err, room.Validate(strings.NewReader(text))} {
		if got, ok := err.(*room.ParseError); !ok || *got != want || err.Error() != "line 2: "+want.Reason {
			t.Errorf("got %#v, want %#v", err, &want)
		}
	}
}

const clean = "4 5\n1 2 3\n1 1 1 1 1\n1 0 0 0 1\n1 0 1 0 1\n1 1 1 1 1\n"

func parse(t *testing.T, text string) room.Room {
	t.Helper()
	r, err := room.Parse(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return r
}
