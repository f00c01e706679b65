package cleanroom

import (
	"errors"
	"fmt"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/decision"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Summary says what a search has tried, and so what a pass is worth.
type Summary struct {
	Rooms     int
	Sizes     int // different pairs of rows and columns
	Answers   int // different ones that were due
	Decisions int // of the robot's 280, which [Corpus] describes, that the rules meet in those rooms
}

// Summarize has [ForAll] or [Check] fill in a summary, pass or fail. After a failure
// it is of the rooms up to the first that failed, without those of shrinking and diagnosis.
func Summarize(into *Summary) Option {
	return func(s *settings) {
		s.summary = into
		if into == nil {
			s.refuse(errors.New("got Summarize(nil), want a Summary to fill in"))
		}
	}
}

var allDecisions = len(decision.All())

// String returns the summary in the form "500 rooms, 9 sizes, 64 answers, 275 of 280 decisions".
func (s Summary) String() string {
	return fmt.Sprintf("%s, %s, %s, %d of %d decisions",
		counted(s.Rooms, "room"), counted(s.Sizes, "size"), counted(s.Answers, "answer"), s.Decisions, allDecisions)
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// A tally keeps a summary up to date.
type tally struct {
	*Summary
	sizes     [room.MaxSize + 1][room.MaxSize + 1]bool
	answers   [room.MaxSize * room.MaxSize]bool
	decisions [decision.Indexes]bool
}

func (t *tally) add(r room.Room) {
	t.Rooms++
	countOnce(&t.Sizes, &t.sizes[r.Rows()][r.Cols()])
	countOnce(&t.Answers, &t.answers[fast.Count(r)])
	if t.Decisions == allDecisions { // so no walk can add any
		return
	}
	for _, d := range decision.Walk(r) {
		countOnce(&t.Decisions, &t.decisions[d.Index()])
	}
}

func countOnce(count *int, seen *bool) {
	if !*seen {
		*count++
		*seen = true
	}
}
