package vary

import (
	"bytes"
	"crypto/sha256"
	"math/rand/v2"

	"github.com/cleanroom-oracle/cleanroom/room"
)

// Mark, anywhere in a fuzz entry, says that the entry stands for a drawn room.
const Mark = "\xffvary 1\xff"

// FromEntry returns the room that a marked entry stands for. Any change to the
// entry gives an unrelated room, so a fuzzer that mutates one draws afresh.
func FromEntry(data []byte) (_ room.Room, marked bool) {
	if !bytes.Contains(data, []byte(Mark)) {
		return room.Room{}, false
	}
	return Draw(pinned{rand.NewChaCha8(sha256.Sum256(data))}), true
}

// pinned takes its choices straight from a specified cipher, and so does not
// depend on how a release of Go bounds a random number.
type pinned struct{ *rand.ChaCha8 }

func (p pinned) IntN(n int) int { return int(p.Uint64() % uint64(n)) }
