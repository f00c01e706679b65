package design

import (
	"os"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/room"
)

// Save writes a list of rooms, one on each line.
func Save(path string, rooms []room.Room) error {
	var text strings.Builder
	for _, r := range rooms {
		text.WriteString(r.GoString() + "\n")
	}
	return os.WriteFile(path, []byte(text.String()), 0o666)
}
