package chosen_test

import (
	"flag"
	"slices"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/chosen"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/decision"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/design"
	"github.com/cleanroom-oracle/cleanroom/room"
)

var update = flag.Bool("update", false, "search for the rooms again, in some three minutes, and rewrite rooms.txt")

const ofEachKind = 26

func TestSearch(t *testing.T) {
	if !*update {
		t.Skip("it is for -update")
	}
	grown := design.Grown(1, ofEachKind)
	forFlags := design.ForFlags(1, ofEachKind, 100_000, grown, corpus.ForDecisions())
	if err := design.Save("rooms.txt", slices.Concat(grown, forFlags)); err != nil {
		t.Fatal(err)
	}
}

// Package design measures what they are for, with robots that its searches do not know.
func TestTheyCatchNearlyEverySlipWithoutTheCorpus(t *testing.T) {
	rooms, slips := chosen.Rooms(1), decision.Slips()
	if missed := decision.Missed(slips, rooms...); len(missed) > len(slips)/50 || len(rooms) != 2*ofEachKind*4 {
		t.Errorf("%d rooms miss %v", len(rooms), missed)
	}
}

func TestTheSeedMovesAboutHalfAndChangesNoAnswer(t *testing.T) {
	one, other := chosen.Rooms(1), chosen.Rooms(2)
	if !slices.Equal(one, chosen.Rooms(1)) {
		t.Error("one seed gives different rooms")
	}
	same, largest := 0, 0
	for i, r := range one {
		if fast.Count(r) != fast.Count(other[i]) {
			t.Errorf("room %d has the answer %d, and with another seed %d", i, fast.Count(r), fast.Count(other[i]))
		}
		if r == other[i] {
			same++
		}
		if max(r.Rows(), r.Cols()) == room.MaxSize {
			largest++
		}
	}
	if same < len(one)/8 || same > len(one)/2 || largest < len(one)/16 {
		t.Errorf("of %d rooms, %d are the same for two seeds and %d have the longest side", len(one), same, largest)
	}
}
