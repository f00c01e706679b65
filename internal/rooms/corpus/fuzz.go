package corpus

import (
	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/vary"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// FuzzRoom returns the room that a fuzz entry stands for: a drawn one if the
// entry is marked, and otherwise that of [gen.FromBytes].
func FuzzRoom(entry []byte) room.Room {
	if r, marked := vary.FromEntry(entry); marked {
		return r
	}
	return gen.FromBytes(entry)
}
