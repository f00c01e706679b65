package corpus_test

import (
	"testing"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/vary"
)

func TestOnlyAMarkedEntryIsDrawn(t *testing.T) {
	for entry, wantDrawn := range map[string]bool{"\x01\x02\x01\x02\x03 vary 1": false, vary.Mark: true} {
		if drawn := corpus.FuzzRoom([]byte(entry)) != gen.FromBytes([]byte(entry)); drawn != wantDrawn {
			t.Errorf("%q: drawn is %t", entry, drawn)
		}
	}
}
