package placed_test

import (
	"flag"
	"iter"
	"slices"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/decision"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/design"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/placed"
	"github.com/cleanroom-oracle/cleanroom/room"
)

var update = flag.Bool("update", false, "search for the rooms again, in some five minutes, and rewrite edges.txt")

func TestSearch(t *testing.T) {
	if !*update {
		t.Skip("it is for -update")
	}
	if err := design.Save("edges.txt", design.ForEdges(1, 50_000_000, corpus.ForDecisions())); err != nil {
		t.Fatal(err)
	}
}

// A census counts the pairs of a decision and a cell inside the largest room.
type census struct {
	Rooms     int
	Met       int
	OnBorder  int // the decision has floor where the cell has the border
	NotFound  int
	Decisions int // of those not found
	Deepest   int // of those: how many cells lie between it and the border
}

// docs/trust.md gives these figures.
func TestHowManyPairsAreMet(t *testing.T) {
	var got census
	met := new([decision.Indexes][room.MaxSize][room.MaxSize]bool)
	for r := range placed.Rooms(1) {
		if r.Rows() != room.MaxSize || r.Cols() != room.MaxSize {
			t.Fatalf("%#v is not of the largest size", r)
		}
		got.Rooms++
		for p, d := range decision.Walk(r) {
			met[d.Index()][p.Row][p.Col] = true
		}
	}

	const last = room.MaxSize - 2
	for _, d := range decision.All() {
		before := got.NotFound
		for cell := range last * last {
			row, col := 1+cell/last, 1+cell%last
			toBorder := [4]int{row - 1, last - col, last - row, col - 1}
			switch {
			case met[d.Index()][row][col]:
				got.Met++
			case hasFloorOnTheBorder(d, toBorder):
				got.OnBorder++
			default:
				got.NotFound++
				got.Deepest = max(got.Deepest, slices.Min(toBorder[:]))
			}
		}
		if got.NotFound > before {
			got.Decisions++
		}
	}
	want := census{Rooms: 183_695, Met: 607_008, OnBorder: 36_704, NotFound: 1408, Decisions: 52, Deepest: 1}
	if got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func hasFloorOnTheBorder(d decision.Decision, toBorder [4]int) bool {
	for side, cell := range d.Around {
		if cell != decision.Wall && toBorder[decision.Side(side).From(d.Heading)] == 0 {
			return true
		}
	}
	return false
}

func TestTheSeedChoosesTheOrder(t *testing.T) {
	first := func(seed uint64) room.Room {
		next, stop := iter.Pull(placed.Rooms(seed))
		defer stop()
		r, _ := next()
		return r
	}
	if one, again, other := first(1), first(1), first(2); one != again || one == other {
		t.Errorf("seed 1 starts with %#v and %#v, and seed 2 with %#v", one, again, other)
	}
}
