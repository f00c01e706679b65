package fuzzing

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/vary"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// Users' saved fuzz entries depend on this sum: it must never change.
func TestWhatAnEntryMeansIsPinned(t *testing.T) {
	sum := sha256.New()
	for i := range 2000 {
		fmt.Fprint(sum, corpus.FuzzRoom(fmt.Appendf(nil, "%d\xffvary 1\xff", i)))
	}
	if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != "920c7f515ab7ee0d" {
		t.Errorf("the rooms now sum to %s", got)
	}
	unmarked := []byte("\x01\x02\x01\x02\x03 vary 1")
	if corpus.FuzzRoom(unmarked) != gen.FromBytes(unmarked) || corpus.FuzzRoom([]byte(boxedIn)) != (room.Room{}) || corpus.FuzzRoom([]byte(vary.Mark)) == gen.FromBytes([]byte(vary.Mark)) {
		t.Error("only a marked entry may stand for a drawn room, and the seed for the least")
	}
}
