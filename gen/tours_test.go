package gen

import (
	"flag"
	"math/rand/v2"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/coverage"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/design"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/vary"
	"github.com/cleanroom-oracle/cleanroom/room"
)

var update = flag.Bool("update", false, "search for the tours again, and rewrite tours.txt")

func TestTheToursMeetMostSituations(t *testing.T) {
	if *update {
		if err := design.Save("tours.txt", searchTours(24, 60_000)); err != nil {
			t.Fatal(err)
		}
		t.Skip("the new tours are built in from the next run on")
	}
	if got := coverage.Count(tours()).Situations; got < 40_000 {
		t.Errorf("they meet %d, want 40,000", got)
	}
}

// searchTours climbs to one room after another. Each is worth most where its
// predecessors, in all four directions, have been least.
func searchTours(n, tries int) (found []room.Room) {
	rng, met := rand.New(rand.NewPCG(1, 0)), new(tally)
	for range n {
		best := vary.Sized(rng, side, side)
		walk, worth := fast.Run(best), met.worth(best)
		for range tries {
			row, col := 1+rng.IntN(side-2), 1+rng.IntN(side-2)
			next, err := best.WithCell(row, col, !best.IsWall(row, col))
			if err != nil || fast.Run(next).Moves() < walk.Moves()*9/10 { // which is quick to see, and no gain
				continue
			}
			// A wall that makes no difference only stands in the way of a longer walk.
			if w := met.worth(next); w > worth || w == worth && best.IsWall(row, col) {
				best, walk, worth = next, fast.Run(next), w
			}
		}
		found = append(found, best)
		for range 4 {
			met.visit(best, func(times *int) { *times++ })
			best = best.Rotate()
		}
	}
	return found
}

// A tally holds how often each situation has been met, after a move forward and after a reverse.
type tally [side][side][4][5][2]int

func (t *tally) visit(r room.Room, each func(times *int)) {
	reversed := 0
	for _, s := range coverage.Situations(r) {
		each(&t[s.Row][s.Col][s.Heading][s.Turns][reversed])
		reversed = 1 - min(s.Turns, 1)
	}
}

func (t *tally) worth(r room.Room) (sum int) {
	t.visit(r, func(times *int) { sum += 1000 / ((1 + *times) * (1 + *times)) })
	return sum
}
