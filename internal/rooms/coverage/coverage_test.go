package coverage_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/gen/rapidgen"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/coverage"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func parse(text string) room.Room {
	r, _ := room.Parse(strings.NewReader(text))
	return r
}

var (
	corridor = parse("3 5 1 2 0 11111 10001 11111") // west, one reverse, and east
	branch   = parse("4 6 1 1 1 111111 100001 101101 111111")
)

func TestMeasureStopsAtTheLastCellCleaned(t *testing.T) {
	for r, want := range map[room.Room]coverage.Reach{
		{}:       {Count: 1},
		corridor: {Count: 3, Reverses: 1, Turns: 7, LongestReverse: 1, InLastRow: 3, InLastCol: 1},
		branch:   {Count: 6, Reverses: 1, Turns: 19, LongestReverse: 1, InLastRow: 2, InLastCol: 2},
	} {
		if got := coverage.Measure(r); got != want {
			t.Errorf("%#v: got %+v, want %+v", r, got, want)
		}
	}
}

func TestDirtLeftBehindIsReachableFloor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := rapidgen.Room().Draw(t, "room")
		if reach := coverage.Measure(r); reach.Reverses > 0 && reach.LeftDirty != r.Reachable()-fast.Count(r) || reach.LeftDirty < 0 {
			t.Fatalf("got %+v of %d", reach, r.Reachable())
		}
	})
}

func TestCountCountsEachThingOnce(t *testing.T) {
	if got, want := coverage.Count([]room.Room{corridor, corridor, {}}), (coverage.Counts{Situations: 3, Sizes: 2, Answers: 2}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
