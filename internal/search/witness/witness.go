// Package witness tells the user the room of a call that has ended the whole process.
//
// Go cannot recover from a stack overflow, from running out of memory, from os.Exit or from
// a panic on another goroutine. So each room is written down before its call, in memory
// that is shared with a small process, which prints what is there once this one has ended.
package witness

import (
	"sync"

	"github.com/cleanroom-oracle/cleanroom/internal/rooms/roomtext"
	"github.com/cleanroom-oracle/cleanroom/room"
)

const heading = "\ncleanroom: the process ended while a function was being checked. It was last called in this room:\n"

// leastPage is enough for the heading and the largest room.
const leastPage = 8 << 10

// A Note holds the room of one function's latest call. It is for one goroutine at a time.
type Note struct {
	text []byte // at the start of a page, of which the rest is zero
}

var spare struct {
	sync.Mutex
	notes []*Note
}

// Open returns a note that says nothing yet. Where there can be no witness, nobody will read it.
func Open() *Note {
	spare.Lock()
	defer spare.Unlock()
	if last := len(spare.notes) - 1; last >= 0 {
		n := spare.notes[last]
		spare.notes = spare.notes[:last]
		return n
	}
	page, err := sharedPage()
	if err != nil {
		page = make([]byte, leastPage)
	}
	return &Note{text: page[:0]}
}

// Write puts a room in the place of the last.
func (n *Note) Write(r room.Room) {
	p := r.Start()
	start := roomtext.Start{Row: p.Row, Col: p.Col, Heading: int(p.Heading)}
	n.erase()
	n.text = roomtext.Append(append(n.text, heading...), r.Rows(), r.Cols(), start, r.FloorBits)
}

// Close takes the note back, so that nothing is printed for it.
func (n *Note) Close() {
	n.erase()
	spare.Lock()
	defer spare.Unlock()
	spare.notes = append(spare.notes, n)
}

func (n *Note) erase() {
	clear(n.text)
	n.text = n.text[:0]
}
