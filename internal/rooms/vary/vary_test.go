package vary_test

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/vary"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func source(t *rapid.T) vary.Source { return rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)) }

func TestARoomHasTheAnswerOrTheSizeAskedFor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		answer, side := rapid.IntRange(1, vary.MaxAnswer).Draw(t, "answer"), rapid.IntRange(room.MinSize, room.MaxSize)
		if got := fast.Count(vary.WithAnswer(source(t), answer)); got != answer {
			t.Fatalf("the answer is %d", got)
		}
		rows, cols := side.Draw(t, "rows"), side.Draw(t, "cols")
		if got := vary.Sized(source(t), rows, cols); got.Rows() != rows || got.Cols() != cols {
			t.Fatalf("got\n%v", got)
		}
	})
}

// Users' saved fuzz entries depend on this sum: it must never change.
func TestWhatAnEntryMeansIsPinned(t *testing.T) {
	sum := sha256.New()
	for i := range 2000 {
		r, _ := vary.FromEntry(fmt.Appendf(nil, "%d\xffvary 1\xff", i))
		fmt.Fprint(sum, r)
	}
	if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != "920c7f515ab7ee0d" {
		t.Errorf("the rooms now sum to %s", got)
	}
	for entry, want := range map[string]bool{vary.Mark: true, "vary 1": false} {
		if _, marked := vary.FromEntry([]byte(entry)); marked != want {
			t.Errorf("%q: marked is %t", entry, marked)
		}
	}
}
