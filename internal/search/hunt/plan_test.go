package hunt_test

import (
	"iter"
	"slices"
	"testing"
	"time"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/chosen"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/decision"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/placed"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/shape"
	"github.com/cleanroom-oracle/cleanroom/internal/search/hunt"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func TestThePlan(t *testing.T) {
	plan := config(nil).Plan
	plan.Own = []room.Room{{}}
	rooms, answers := slices.Collect(plan.Rooms(time.Now(), time.Millisecond)), map[int]bool{}
	for i, r := range rooms[1:] {
		answers[fast.Count(r)] = true
		if area(r) <= 20 && slices.Index(rooms[1:], r) != i {
			t.Errorf("%#v comes twice", r)
		}
	}
	for answer := 1; answer <= 64; answer++ {
		if !answers[answer] {
			t.Errorf("no default room has the answer %d", answer)
		}
	}
	if len(rooms) != 1+hunt.DefaultCases || !slices.Equal(rooms[:len(plan.Fixed())], plan.Fixed()) {
		t.Errorf("there are %d rooms, or the fixed ones do not come first", len(rooms))
	}

	plan.Cases, plan.Time = 700, time.Hour
	for want, start := range map[int]time.Time{701: time.Now(), 501: time.Now().Add(-time.Hour)} {
		if got := len(slices.Collect(plan.Rooms(start, 0))); got != want {
			t.Errorf("got %d rooms, want %d", got, want)
		}
	}
	short := hunt.Plan{Cases: 1, Last: []iter.Seq[room.Room]{gen.All(3, 3), gen.All(3, 4)}}
	if got := slices.Collect(short.Rooms(time.Now(), 0)); len(got) != 1+4+16 || got[len(got)-1].Cols() != 4 {
		t.Errorf("got %d rooms, want one and then all that are to come last", len(got))
	}
}

func planned(cases int, seed uint64, cost time.Duration) []room.Room {
	plan := config(nil).Plan
	plan.Cases, plan.Seed = cases, seed
	return slices.Collect(plan.Rooms(time.Now(), cost))
}

func TestAProcessGetsFewerLongWalksThanAFunction(t *testing.T) {
	long := func(cost time.Duration) int {
		generated := planned(1000, 1, cost)[hunt.DefaultCases:]
		return len(slices.DeleteFunc(generated, func(r room.Room) bool { return fast.Run(r).Moves() <= 1200 }))
	}
	if process, function := long(time.Millisecond), long(0); process == 0 || 2*process > function {
		t.Errorf("a process gets %d long walks, and a function %d", process, function)
	}
}

func TestWhatEveryDefaultCheckTries(t *testing.T) {
	for seed := range uint64(4) {
		rooms := planned(hunt.DefaultCases, seed, time.Millisecond)
		if met, missed := decision.MetIn(rooms...), decision.Missed(decision.Slips(), rooms...); len(met) != 280 || len(missed) > 0 {
			t.Errorf("seed %d: it holds %d decisions, and misses the slips %v", seed, len(met), missed)
		}
		for _, r := range slices.Concat(shape.All(), chosen.Rooms(seed), slices.Collect(gen.All(3, 3))) {
			if !slices.Contains(rooms, r) {
				t.Errorf("seed %d: it lacks %#v", seed, r)
			}
		}
	}
}

func TestAfterTheDefaultEverySecondRoomIsAPlacedOne(t *testing.T) {
	rest := planned(hunt.DefaultCases+20, 7, 0)[hunt.DefaultCases:]
	for want := range placed.Rooms(7) {
		if len(rest) == 0 {
			break
		}
		if rest[0] != want {
			t.Fatalf("got %#v, want %#v", rest[0], want)
		}
		rest = rest[2:]
	}
}

func TestSmallestFirstChangesOnlyTheOrderOfTheDefaultRooms(t *testing.T) {
	for _, cases := range []int{40, hunt.DefaultCases + 40} {
		plan := config(nil).Plan
		plan.Own, plan.Cases = []room.Room{gen.FromBytes([]byte{9, 9})}, cases
		want := slices.Collect(plan.Rooms(time.Now(), 0))
		slices.SortStableFunc(want[1:1+min(cases, hunt.DefaultCases)], trial.ByArea)

		plan.SmallestFirst = true
		if got := slices.Collect(plan.Rooms(time.Now(), 0)); !slices.Equal(got, want) {
			t.Errorf("%d cases: got\n%#v\nwant\n%#v", cases, got, want)
		}
	}
}
