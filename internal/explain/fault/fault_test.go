package fault_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom"
	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/fault"
	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func TestTheRightRobotWalksAsTheOracleDoes(t *testing.T) {
	right := fault.Right()
	for name, r := range cleanroom.Corpus() {
		got, want := right.Trace(r), oracle.Run(r)
		if got.Endless || got.Strays || got.Count != want.Count || got.Moves != want.Moves() || !slices.Equal(got.Cleaned(), judge.NewScene(r, judge.Outcome{}).Due()) {
			t.Errorf("%s: got %+v, want %+v", name, got.Prediction, want)
		}
	}
}

// This also shows that no fault is the right robot in disguise.
func TestTheCorpusCatchesEveryFormOfEveryFault(t *testing.T) {
	var rooms []room.Room
	for _, r := range cleanroom.Corpus() {
		rooms = append(rooms, r)
	}
	caught := map[string]bool{}
	for _, s := range fault.Singles() {
		caught[s.Faults[0].ID] = true
		if !slices.ContainsFunc(rooms, s.FailsIn) {
			t.Errorf("a form of %s passes the corpus: %+v", s.Faults[0].ID, s.Robot)
		}
	}
	if len(caught) != len(fault.All) {
		t.Errorf("%d distinct faults have a form, want %d", len(caught), len(fault.All))
	}
}

func TestPredictions(t *testing.T) {
	for _, c := range []struct {
		id, room, why   string
		count           int
		endless, strays bool
	}{
		{"never-reverses", "3 5 1 2 0 11111 10001 11111", "it stops at the west end", 2, false, false},
		{"counts-clean-again", "3 4 1 1 1 1111 1001 1111", "it backs onto the start", 3, false, false},
		{"flood-fill", "4 4 1 1 0 1111 1001 1001 1111", "all four cells connect", 4, false, false},
		{"never-marks-clean", "3 4 1 1 1 1111 1001 1111", "two cells stay dirty for ever", 0, true, false},
		{"aliased-rows", "4 3 1 1 0 111 101 101 111", "the cell below seems clean", 1, false, false},
		{"reverses-two-cells", "3 5 1 2 0 11111 10001 11111", "it leaps over the start onto dirt", 2, false, false},
		{"reverses-through-walls", "3 3 1 1 0 111 101 111", "it backs out of the room", 1, false, true},
	} {
		r, err := room.Parse(strings.NewReader(c.room))
		if err != nil {
			t.Fatal(err)
		}
		for _, s := range fault.Singles() {
			if s.Faults[0].ID != c.id {
				continue
			}
			if p := s.Predict(r); p.Endless != c.endless || p.Strays != c.strays || !p.Endless && p.Count != c.count {
				t.Errorf("%s: got %+v, want %+v", c.id, p, c)
			}
			break
		}
	}
}

func TestACapCutsTheWalkShort(t *testing.T) {
	open := gen.FromBytes([]byte{9, 9})
	for limit, want := range map[fault.Cap]int{
		{Unit: fault.Moves, Limit: 10}:   11,
		{Unit: fault.Cells, Limit: 10}:   10,
		{Unit: fault.Turns, Limit: 1000}: 100,
	} {
		if robot := fault.Capped(limit); robot.Predict(open).Count != want {
			t.Errorf("%v: counts %d, want %d", limit, robot.Predict(open).Count, want)
		}
	}
}

func TestTwoFaultsCombineUnlessTheyTouchTheSamePart(t *testing.T) {
	named := func(id string) *fault.Fault {
		return &fault.All[slices.IndexFunc(fault.All, func(f fault.Fault) bool { return f.ID == id })]
	}
	swapped, counts := named("east-west-swapped"), named("counts-clean-again")
	if !swapped.Combines(counts) || swapped.Combines(named("north-south-swapped")) || swapped.Combines(swapped) {
		t.Error("want a table to combine with a count, and with no other table")
	}
	if got := len(fault.Forms(named("fixed-order"), counts)); got != 3*3 {
		t.Errorf("two faults of three forms each make %d robots", got)
	}
}
