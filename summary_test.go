package cleanroom_test

import (
	"testing"

	"github.com/cleanroom-oracle/cleanroom"
	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/coverage"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/decision"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func TestASummaryIsOfTheRoomsThatWereTried(t *testing.T) {
	for _, given := range []options{{cleanroom.Cases(700)}, {cleanroom.Cases(700), cleanroom.MaxSize(6, 7)}} {
		var tried []room.Room
		got := cleanroom.Summary{Rooms: 1} // as an earlier search has left it
		record := func(r room.Room) error { tried = append(tried, r); return nil }
		err := cleanroom.ForAll(record, append(given, cleanroom.Summarize(&got))...)

		counts := coverage.Count(tried)
		want := cleanroom.Summary{
			Rooms:     700,
			Sizes:     counts.Sizes,
			Answers:   counts.Answers,
			Decisions: len(decision.MetIn(tried...)),
		}
		if err != nil || got != want {
			t.Errorf("got %v and %v, want %v", got, err, want)
		}
	}
}

func TestASummaryEndsWithTheFirstRoomThatFails(t *testing.T) {
	var got cleanroom.Summary
	twoCells := gen.FromBytes([]byte{0, 1}) // in which the robot starts, moves forward and backs up
	counterexample(t, cleanroom.ForAll(cleansUnder(2), cleanroom.Rooms(twoCells), cleanroom.Summarize(&got)))
	if want := "1 room, 1 size, 1 answer, 3 of 280 decisions"; got.String() != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
