package gen

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"sync"

	"github.com/cleanroom-oracle/cleanroom/fast"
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
	found := make([]Extreme, len(goals))
	var wg sync.WaitGroup
	for i, g := range goals {
		wg.Go(func() {
			rng := rand.New(rand.NewPCG(seed, uint64(i)))
			if g.hard {
				found[i] = g.search(rng, tries)
			} else {
				found[i] = g.search(rng, tries/20)
			}
		})
	}
	wg.Wait()
	return found
}

type goal struct {
	name string
	// steer is what the annealing climbs, millions of times, on the fast engine's summary.
	steer func(room.Room, room.Result) int
	// score is the exact measure, taken only of the rooms that lead the climb.
	score func(feats) int
	// band, if set, holds all the floor that the room may have.
	band func(row, col int) bool
	hard bool
}

const side = room.MaxSize

var goals = []goal{
	{name: "most-cells",
		steer: func(_ room.Room, w room.Result) int { return w.Count },
		score: func(f feats) int { return f.count }},
	{name: "most-moves", hard: true,
		steer: moves,
		score: func(f feats) int { return f.count - 1 + f.reverses }},
	{name: "most-reverses", hard: true,
		steer: func(_ room.Room, w room.Result) int { return w.Reverse },
		score: func(f feats) int { return f.reverses }},
	{name: "most-turns", hard: true,
		steer: func(_ room.Room, w room.Result) int { return w.Forward*3/5 + w.Reverse },
		score: func(f feats) int { return f.turns }},
	{name: "longest-reverse",
		steer: moves, band: func(row, _ int) bool { return row >= side-5 },
		score: func(f feats) int { return f.longestReverse }},
	{name: "most-left-dirty",
		steer: func(r room.Room, w room.Result) int { return reachable(r) - w.Count },
		score: func(f feats) int { return f.leftDirty }},
	{name: "last-row",
		steer: moves, band: func(row, _ int) bool { return row >= side-4 },
		score: func(f feats) int { return f.inLastRow }},
	{name: "last-column",
		steer: moves, band: func(_, col int) bool { return col >= side-4 },
		score: func(f feats) int { return f.inLastCol }},
}

func moves(_ room.Room, w room.Result) int { return w.Moves() }

// search anneals from open floor. Left to itself, annealing fills the floor
// that the walk has yet to reach with walls, so each wall has a price, and one
// that changes nothing is refused.
func (g goal) search(rng *rand.Rand, tries int) Extreme {
	const hot, cold, wallPrice, nearLead = 9.0, 2.0, 4.0, 20
	current, cells := g.open()
	lead, best := current.height, Extreme{g.name, current.room, g.score(measure(current.room))}
	for try := range tries {
		r, ok := mutate(rng, current.room, cells)
		if !ok {
			continue
		}
		next := g.try(r)
		if next.walk == current.walk && next.floor < current.floor {
			continue
		}
		left := float64(tries-try) / float64(tries)
		gain := float64(next.height-current.height) + wallPrice*left*float64(next.floor-current.floor)
		if gain < (cold+(hot-cold)*left)*math.Log(rng.Float64()) {
			continue
		}
		if lead = max(lead, next.height); next.height >= lead-nearLead && next.walk != current.walk {
			if score := g.score(measure(r)); score > best.Score {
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

// open returns the goal's open floor with its best start, and the floor's cells.
func (g goal) open() (best candidate, cells []room.Pose) {
	r := must(room.Build(side, side, room.Pose{Row: side - 2, Col: side - 2}, func(row, col int) bool {
		if g.band != nil && !g.band(row, col) {
			return true
		}
		cells = append(cells, room.Pose{Row: row, Col: col})
		return false
	}))
	best = g.try(r)
	for _, p := range cells {
		for p.Heading = range room.Heading(4) {
			if c := g.try(must(r.WithStart(p))); c.height > best.height {
				best = c
			}
		}
	}
	return best, cells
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
		if r, err = r.WithCell(p.Row, p.Col, !r.IsWall(p.Row, p.Col)); err != nil {
			return r, false
		}
		p.Row, p.Col = p.Row+rng.IntN(3)-1, p.Col+rng.IntN(3)-1
	}
	return r, true
}
