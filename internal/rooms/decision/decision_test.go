package decision_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/cleanroom-oracle/cleanroom/gen/rapidgen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/must"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/decision"
	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
)

const wall, dirty, clean = decision.Wall, decision.Dirty, decision.Clean

func parse(text string) room.Room { return must.Get(room.Parse(strings.NewReader(text))) }

// in takes the neighbours in the order in which the rules look: left, behind, right, ahead.
func in(h room.Heading, a decision.Arrival, around ...decision.Cell) decision.Decision {
	return decision.Decision{Heading: h, Arrival: a, Around: [4]decision.Cell(around)}
}

var corridor = parse("3 5 1 2 0 11111 10001 11111")

func TestTheSizeOfTheModel(t *testing.T) {
	decisions, slips := map[decision.Arrival]int{}, map[decision.Arrival]int{}
	var taken [decision.Indexes]bool
	for _, d := range decision.All() {
		decisions[d.Arrival]++
		if taken[d.Index()] {
			t.Errorf("%v has the index of another decision", d)
		}
		taken[d.Index()] = true
	}
	for _, s := range decision.Slips() {
		slips[s.In.Arrival]++
	}
	for arrival, want := range map[decision.Arrival][2]int{
		decision.Started:      {4 * 16, 4 * 40},
		decision.MovedForward: {4 * 27, 4 * 108},
		decision.BackedUp:     {4 * 27, 4 * 99},
	} {
		if got := [2]int{decisions[arrival], slips[arrival]}; got != want {
			t.Errorf("%v: got %v decisions and slips, want %v", arrival, got, want)
		}
	}
}

func TestTheDueActionsMakeTheOraclesWalk(t *testing.T) {
	all := decision.All()
	rapid.Check(t, func(t *rapid.T) {
		r := rapidgen.Room().Draw(t, "room")
		var poses []room.Pose
		for pose := range decision.Walk(r) {
			poses = append(poses, pose)
		}
		if want := slices.Collect(oracle.Moves(r)); !slices.Equal(poses, want) {
			t.Fatalf("(-oracle +model):\n%s", cmp.Diff(want, poses))
		}
		for d := range decision.MetIn(r) {
			if !slices.Contains(all, d) {
				t.Fatalf("the model lacks %v", d)
			}
		}
	})
}

func TestTheDecisionsOfAWalk(t *testing.T) {
	var got []string
	for _, d := range decision.Walk(corridor) {
		got = append(got, decision.Slip{In: d, Does: d.Due()}.String())
	}
	want := []string{
		"facing north, started: left dirty, behind wall, right dirty, ahead wall; it goes left",
		"facing west, moved forward: left wall, behind clean, right wall, ahead wall; it backs up",
		"facing west, backed up: left wall, behind dirty, right wall, ahead clean; it goes behind",
		"facing east, moved forward: left wall, behind clean, right wall, ahead wall; it backs up",
		"facing east, backed up: left wall, behind clean, right wall, ahead clean; it backs up",
		"facing east, backed up: left wall, behind wall, right wall, ahead clean; it stops",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestWhatASlipComesTo(t *testing.T) {
	atTheStart := in(room.North, decision.Started, dirty, wall, dirty, wall)
	inTheMiddle := in(room.West, decision.BackedUp, wall, dirty, wall, clean)
	atTheEnd := in(room.East, decision.BackedUp, wall, wall, wall, clean)
	for why, tt := range map[string]struct {
		slip          decision.Slip
		count         int
		stops, missed bool
	}{
		"it stops too soon":            {decision.Slip{In: inTheMiddle, Does: decision.Stop}, 2, true, false},
		"it takes the other end first": {decision.Slip{In: atTheStart, Does: decision.GoRight}, 3, true, true},
		"it backs onto dirt":           {decision.Slip{In: inTheMiddle, Does: decision.BackUp}, 3, true, true},
		"it goes to and fro":           {decision.Slip{In: inTheMiddle, Does: decision.GoAhead}, 2, false, false},
		"it does so when all is clean": {decision.Slip{In: atTheEnd, Does: decision.GoAhead}, 3, false, false},
		"it never meets its decision":  {decision.Slip{In: in(room.South, decision.Started, dirty, wall, dirty, wall)}, 3, true, true},
	} {
		count, stops := tt.slip.Run(corridor)
		missed := len(decision.Missed([]decision.Slip{tt.slip}, room.Room{}, corridor)) == 1
		if count != tt.count || stops != tt.stops || missed != tt.missed {
			t.Errorf("%s: got count %d, stops %t, missed %t; want %+v", why, count, stops, missed, tt)
		}
	}
}

// A robot that is taken to go round must be seen to: it comes to a state twice with nothing cleaned in between.
func TestARobotGoesRoundOnlyIfItRepeatsAState(t *testing.T) {
	type state struct {
		pose    room.Pose
		arrival decision.Arrival
		count   int
	}
	r := parse("6 6 2 2 0 111111 100001 100101 100001 101001 111111")
	for _, s := range decision.Slips() {
		b, seen := decision.NewRobot(r), map[state]bool{}
		repeats, stops := false, false
		for !repeats && !stops {
			d := b.Decision()
			now := state{b.Pose, d.Arrival, b.Count}
			repeats, seen[now] = seen[now], true
			action := d.Due()
			if d == s.In {
				action = s.Does
			}
			stops = action == decision.Stop
			if !stops {
				b.Move(action)
			}
		}
		if gotCount, gotStops := s.Run(r); gotCount != b.Count || gotStops != stops {
			t.Errorf("%v: got %d and %t, want %d and %t", s, gotCount, gotStops, b.Count, stops)
		}
	}
}

// This slip leads back to the cell where it was made, and then on as is due, unless the cell behind has dirt beside it.
// That takes a robot which leaves its start backwards, walks round a wall, and backs in from the other side.
func TestTheRarestSlipCanChangeACount(t *testing.T) {
	slip := decision.Slip{In: in(room.North, decision.BackedUp, wall, clean, dirty, clean), Does: decision.GoBehind}
	r := parse("7 6 3 3 0 111111 111011 100011 101001 100011 111011 111111")
	for range 4 {
		if count, stops := slip.Run(r); count != 11 || !stops || oracle.Count(r) != 10 {
			t.Errorf("%v: got %d for %d, want 11 for 10", slip, count, oracle.Count(r))
		}
		r, slip.In.Heading = r.Rotate(), slip.In.Heading.Right()
	}
}
