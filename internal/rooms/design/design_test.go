package design

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/internal/base/must"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/decision"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/vary"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// Package corpus tests ForSlips, by the rooms that it has stored.

var corridor = must.Get(room.Parse(strings.NewReader("3 5 1 2 0 11111 10001 11111")))

func TestWhatARobotRemembers(t *testing.T) {
	type moment struct{ moves, reverses, turns, streak, visits, timesMet, fromStart int }
	var got []moment
	for m := range byTheRules(corridor) { // west, back, east, and back twice
		got = append(got, moment{m.moves, m.reverses, m.turns, m.streak, m.timesHere(), m.timesMet(m.previous), m.fromStart()})
	}
	want := []moment{
		{0, 0, 0, 0, 0, 0, 0},
		{1, 0, 1, 1, 0, 1, 1},
		{2, 1, 5, 1, 1, 1, 0},
		{3, 1, 7, 1, 0, 1, 1},
		{4, 2, 11, 1, 2, 1, 0},
		{5, 3, 15, 2, 1, 1, 1},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestARobotThatFacesNorthStandsForAllFour(t *testing.T) {
	slips := newFamily(func(*memory) bool { return true })
	for _, r := range corpus.ForDecisions() {
		missed := decision.Missed(decision.Slips(), vary.InFourDirections([]room.Room{r})...)
		if escaping := slips.escaping(r).family; 4*len(escaping) != len(missed) {
			t.Fatalf("%#v: %d escape it, and %d its four directions", r, len(escaping), len(missed))
		}
	}
}

func TestAGrownRoomHasALongWalkWithRareDecisions(t *testing.T) {
	grown := Grown(1, 1)[0]
	plain := vary.Sized(newRand(1), grown.Rows(), grown.Cols())
	got, usual := len(decision.MetIn(grown)), len(decision.MetIn(plain))
	if moves := fast.Run(grown).Moves(); moves < 300 || 2*got < 3*usual {
		t.Errorf("it has %d moves and %d decisions, and a plain room of its size %d decisions", moves, got, usual)
	}
}

func TestARoomForFlagsCatchesWhatTheGivenOnesMiss(t *testing.T) {
	given := corpus.ForDecisions()
	before := newFamily(tunedFlags()...).escaping(given...)
	after := before.escaping(ForFlags(1, 1, 400, given, given)...)
	if caught := len(before.family) - len(after.family); caught < 500 {
		t.Errorf("it catches %d of %d", caught, len(before.family))
	}
}

func TestRoomsForEdgesPutEachStartInACorner(t *testing.T) {
	reached := new(reach)
	for _, r := range ForEdges(1, 20_000, corpus.ForDecisions()) {
		reached.addAll(r)
	}
	for _, d := range decision.All() {
		// The first corner lies ahead and to the right.
		fits := d.Around[decision.Ahead] == decision.Wall && d.Around[decision.Right] == decision.Wall
		if got := reached[northward(d).Index()][0][0][0]; d.Arrival == decision.Started && got != fits {
			t.Errorf("%v: got %t, want %t", d, got, fits)
		}
	}
}

func TestSavedRoomsReadBack(t *testing.T) {
	path, want := filepath.Join(t.TempDir(), "rooms.txt"), []room.Room{corridor, {}}
	if err := Save(path, want); err != nil {
		t.Fatal(err)
	}
	if got := vary.Parse(string(must.Get(os.ReadFile(path)))); !slices.Equal(got, want) {
		t.Errorf("got %#v", got)
	}
}
