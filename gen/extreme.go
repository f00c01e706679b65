package gen

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/internal/base/must"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/coverage"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// An Extreme is the best 50×50 room that a search found for one goal.
type Extreme struct {
	Goal  string // such as "most-moves"
	Room  room.Room
	Score int // how much of the goal the walk reaches before it cleans its last cell
}

// Extremes searches for walks that random walls never give. It anneals the
// hardest goals for the given number of tries, and the others for a twentieth
// of that. The same arguments give the same rooms.
//
// Only what happens before the last cell is cleaned counts, so a program that
// gives up at the extreme prints a different answer.
func Extremes(seed uint64, tries int) []Extreme {
	rough, found := make([]Extreme, len(goals)), make([]Extreme, len(goals))
	inParallel := func(search func(i int, g goal, rng *rand.Rand)) {
		var wg sync.WaitGroup
		for i, g := range goals {
			wg.Go(func() { search(i, g, rand.New(rand.NewPCG(seed, uint64(i)))) })
		}
		wg.Wait()
	}
	inParallel(func(i int, g goal, rng *rand.Rand) {
		if g.hard {
			rough[i] = g.anneal(rng, g.open(), tries, 1)
		} else {
			rough[i] = g.anneal(rng, g.open(), tries/20, 1)
		}
	})
	// The hard goals are akin, so each takes the best of all the rooms and polishes it.
	inParallel(func(i int, g goal, rng *rand.Rand) {
		found[i] = rough[i]
		if g.hard {
			from := slices.MaxFunc(rough, func(a, b Extreme) int { return g.score(a.Room) - g.score(b.Room) })
			found[i] = g.anneal(rng, from.Room, tries/10, 0.2)
		}
	})
	return found
}

type goal struct {
	// Extreme is the exact measure, taken only of the rooms that lead the climb.
	coverage.Extreme
	// steer is what the annealing climbs, millions of times, on the fast engine's summary.
	steer func(room.Room, room.Result) int
	// band, if set, holds all the floor that the room may have.
	band func(row, col int) bool
	hard bool
}

const side = room.MaxSize

var goals = []goal{
	{Extreme: coverage.MostCells, steer: func(_ room.Room, w room.Result) int { return w.Count }},
	{Extreme: coverage.MostMoves, hard: true, steer: moves},
	{Extreme: coverage.MostReverses, hard: true, steer: func(_ room.Room, w room.Result) int { return w.Reverse }},
	{Extreme: coverage.MostTurns, hard: true, steer: likelyTurns},
	{Extreme: coverage.LongestReverse, steer: moves, band: func(row, _ int) bool { return row >= side-5 }},
	{Extreme: coverage.MostLeftDirty, steer: func(r room.Room, w room.Result) int { return r.Reachable() - w.Count }},
	{Extreme: coverage.LastRow, steer: moves, band: func(row, _ int) bool { return row >= side-4 }},
	{Extreme: coverage.LastColumn, steer: moves, band: func(_, col int) bool { return col >= side-4 }},
}

func (g goal) score(r room.Room) int { return g.Of(coverage.Measure(r)) }

func moves(_ room.Room, w room.Result) int { return w.Moves() }

// likelyTurns goes by the summary of a walk, in which a move forward takes fewer turns than a reverse.
func likelyTurns(_ room.Room, w room.Result) int { return w.Forward*3/5 + w.Reverse }

// anneal starts from a room, at a warmth from 0 to 1. Left to itself, annealing
// walls up the floor that the walk has yet to reach, so each wall has a price,
// and one that changes nothing is refused.
func (g goal) anneal(rng *rand.Rand, from room.Room, tries int, warmth float64) Extreme {
	const hot, cold, wallPrice, nearLead = 9.0, 2.0, 4.0, 20
	current, cells := g.try(from), g.cells()
	lead, best := current.height, Extreme{g.Name, current.room, g.score(current.room)}
	for try := range tries {
		r, ok := mutate(rng, current.room, cells)
		if !ok {
			continue
		}
		next := g.try(r)
		if next.walk == current.walk && next.floor < current.floor {
			continue
		}
		left := warmth * float64(tries-try) / float64(tries)
		gain := float64(next.height-current.height) + wallPrice*left*float64(next.floor-current.floor)
		if gain < (cold+(hot-cold)*left)*math.Log(rng.Float64()) {
			continue
		}
		// Walks in a band are short enough to measure them all.
		lead = max(lead, next.height)
		if (next.height >= lead-nearLead || g.band != nil) && next.walk != current.walk {
			if score := g.score(r); score > best.Score {
				best.Room, best.Score = r, score
			}
		}
		current = next
	}
	return best
}

type candidate struct {
	room          room.Room
	walk          room.Result
	height, floor int
}

func (g goal) try(r room.Room) candidate {
	c := candidate{room: r, walk: fast.Run(r)}
	c.height = g.steer(r, c.walk)
	for row := range side {
		c.floor += bits.OnesCount64(r.FloorBits(row))
	}
	return c
}

// cells returns the cells that may be floor.
func (g goal) cells() (cells []room.Pose) {
	for row := 1; row < side-1; row++ {
		for col := 1; col < side-1; col++ {
			if g.band == nil || g.band(row, col) {
				cells = append(cells, room.Pose{Row: row, Col: col})
			}
		}
	}
	return cells
}

// open returns the room in which they all are, with the best start for the goal.
func (g goal) open() room.Room {
	best := g.try(must.Get(room.Build(side, side, room.Pose{Row: side - 2, Col: side - 2}, func(row, col int) bool {
		return g.band != nil && !g.band(row, col)
	})))
	for _, p := range g.cells() {
		for p.Heading = range room.Heading(4) {
			if c := g.try(must.Get(best.room.WithStart(p))); c.height > best.height {
				best = c
			}
		}
	}
	return best.room
}

// mutate moves the start, or flips a cell and perhaps a few near it.
func mutate(rng *rand.Rand, r room.Room, cells []room.Pose) (_ room.Room, ok bool) {
	p := cells[rng.IntN(len(cells))]
	var err error
	if rng.IntN(64) == 0 {
		p.Heading = room.Heading(rng.IntN(4))
		r, err = r.WithStart(p)
		return r, err == nil
	}
	for range 1 + rng.IntN(3) {
		r, err = r.WithCell(p.Row, p.Col, !r.IsWall(p.Row, p.Col))
		if err != nil {
			return r, false
		}
		p.Row, p.Col = p.Row+rng.IntN(3)-1, p.Col+rng.IntN(3)-1
	}
	return r, true
}
