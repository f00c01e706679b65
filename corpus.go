package cleanroom

import (
	"iter"

	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// Corpus yields the name and the room of each built-in regression case, those
// that catch common bugs first. Later releases may add, rename or replace cases.
//
// Their walks hold each of the robot's 280 decisions: its heading, how it came to
// its cell, and what is beside it. Take a solver that chooses each move by the
// decision alone, and enters no wall. If it is wrong in just one decision, then
// in some case it gives a wrong count or does not return.
func Corpus() iter.Seq2[string, room.Room] {
	return func(yield func(string, room.Room) bool) {
		for _, c := range corpus.BuiltIn() {
			if !yield(c.Name, c.Room) {
				return
			}
		}
	}
}
