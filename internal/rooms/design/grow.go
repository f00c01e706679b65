package design

import (
	"math/rand/v2"

	"github.com/cleanroom-oracle/cleanroom/internal/base/must"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/decision"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// Grown returns n rooms with long walks, to be used in their four directions. Each
// is full of the decisions whose slips those before it have shown least often.
func Grown(seed uint64, n int) (rooms []room.Room) {
	const leastSide, mostSide, candidates = 18, 40, 4
	rng, shown := newRand(seed), newTally()
	side := func() int { return leastSide + rng.IntN(mostSide-leastSide+1) }
	for range n {
		open := must.Get(room.Build(side(), side(), room.Pose{Row: 1, Col: 1}, func(int, int) bool { return false }))
		var best find
		for range candidates {
			r := grow(rng, open, shown.clone())
			best = better(best, find{r, shown.clone().addRoom(r)})
		}
		shown.addRoom(best.room)
		rooms = append(rooms, best.room)
	}
	return rooms
}

// grow puts walls in an open room by adding one stretch of the walk after another, each the best of many.
func grow(rng *rand.Rand, open room.Room, shown *tally) room.Room {
	const tries, firstTries = 1000, 30_000 // some decisions can occur only near the start
	anyStart := func() *sprout { return newSprout(must.Get(open.WithStart(anyPose(rng, open.Rows(), open.Cols())))) }
	s := bestStretch(rng, anyStart, firstTries, shown).walk(shown.expect)
	for !s.hasStopped() {
		s = bestStretch(rng, func() *sprout { return s }, tries, shown).walk(shown.expect)
	}
	return must.Get(room.Build(open.Rows(), open.Cols(), s.Room.Start(), s.IsWall))
}

// A sprout is a room that is made as the robot walks it: a cell becomes wall or floor only when it is first seen.
type sprout struct {
	memory
	seen [room.MaxSize]uint64 // a bit for each column
}

func newSprout(open room.Room) *sprout {
	s := &sprout{memory: *newMemory(open)}
	s.seen[s.Pose.Row] = 1 << s.Pose.Col
	return s
}

func (s *sprout) hasStopped() bool { return s.now.Due() == decision.Stop }

// step makes the move that is due.
func (s *sprout) step(rng *rand.Rand, wallsOneIn int) {
	s.move(s.now.Due())
	s.look(rng, wallsOneIn)
}

// look settles the neighbours that are seen for the first time.
func (s *sprout) look(rng *rand.Rand, wallsOneIn int) {
	facing := s.Pose
	for range 4 {
		facing = facing.Left()
		cell := facing.Ahead()
		if s.seen[cell.Row]>>cell.Col&1 == 0 && rng.IntN(wallsOneIn) == 0 {
			s.AddWall(cell.Row, cell.Col)
		}
		s.seen[cell.Row] |= 1 << cell.Col
	}
	s.now = s.Decision()
}

// A stretch is one way for a sprout to go on for some moves.
type stretch struct {
	from *sprout
	seed uint64
}

// walk tells each moment of the stretch, and returns the sprout at its end.
func (s stretch) walk(tell func(*memory)) *sprout {
	rng, at := newRand(s.seed), *s.from
	wallsOneIn, moves := 2+rng.IntN(5), 8+rng.IntN(24)
	if at.moves == 0 {
		at.look(rng, wallsOneIn)
		tell(&at.memory)
	}
	for ; moves > 0 && !at.hasStopped(); moves-- {
		at.step(rng, wallsOneIn)
		tell(&at.memory)
	}
	return &at
}

// bestStretch goes by the worth of a move, and before that by whether the walk ends when it is time to.
func bestStretch(rng *rand.Rand, from func() *sprout, tries int, shown *tally) (best stretch) {
	const longEnough, onTimeBonus = 800, 1 << 30
	bestWorth := -1
	for range tries {
		s, sum, moments := stretch{from(), rng.Uint64()}, 0, 0
		end := s.walk(func(m *memory) {
			sum += shown.worth(m)
			moments++
		})
		worth := sum / (moments + 8) // or the shortest would win by luck
		isTimeToStop := s.from.moves >= longEnough
		if isTimeToStop && end.hasStopped() || !isTimeToStop && end.canGoOn(rng) {
			worth += onTimeBonus
		}
		if worth > bestWorth {
			best, bestWorth = s, worth
		}
	}
	return best
}

// canGoOn uses the sprout up, to see that it has not walled itself in.
func (s *sprout) canGoOn(rng *rand.Rand) bool {
	const moves, wallsOneIn = 24, 8
	for range moves {
		if s.hasStopped() {
			return false
		}
		s.step(rng, wallsOneIn)
	}
	return true
}
