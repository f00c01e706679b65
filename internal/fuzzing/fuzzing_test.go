package fuzzing

import (
	"testing"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/vary"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func TestOnlyAMarkedEntryIsDrawn(t *testing.T) {
	unmarked := []byte("\x01\x02\x01\x02\x03 vary 1")
	if corpus.FuzzRoom(unmarked) != gen.FromBytes(unmarked) || corpus.FuzzRoom([]byte(boxedIn)) != (room.Room{}) || corpus.FuzzRoom([]byte(vary.Mark)) == gen.FromBytes([]byte(vary.Mark)) {
		t.Error("only a marked entry may stand for a drawn room, and the seed for the least")
	}
}

func FuzzWithoutTheFlagTriesTheSeeds(f *testing.F) {
	seed, tried := gen.FromBytes([]byte{1, 2}), 0
	Rooms(f, []room.Room{seed}, func(t *testing.T, r room.Room) {
		if tried++; r != seed {
			t.Errorf("got\n%v", r)
		}
	})
	if tried != 1 {
		f.Errorf("%d rooms were tried", tried)
	}
}
