package hunt

import (
	"iter"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/vary"
	"github.com/cleanroom-oracle/cleanroom/internal/search/shrink"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// DefaultCases is how many rooms a check tries unless it is told otherwise.
const DefaultCases = 500

// A Plan is the rooms to try, in order: the user's own, the corpus, the tiniest
// rooms, one with each small answer, generated ones, and any that are to come last.
type Plan struct {
	Own    []room.Room // tried first, and beside those that Cases counts
	Only   bool        // no room but these may be tried, even after a failure
	Corpus []room.Room
	Seed   uint64
	Cases  int
	Time   time.Duration         // if set, then after DefaultCases rooms, stop once it has passed
	Last   []iter.Seq[room.Room] // tried whatever Cases and Time say
}

// thinned keeps one in five of the long walks, which would take a process most of its time.
func thinned(rooms iter.Seq[room.Room]) iter.Seq[room.Room] {
	return func(yield func(room.Room) bool) {
		const long = 1200 // moves
		seen := 0
		for r := range rooms {
			if fast.Run(r).Moves() > long {
				seen++
				if seen%5 != 0 {
					continue
				}
			}
			if !yield(r) {
				return
			}
		}
	}
}

// smallAnswers yields a room for each answer up to 64. Generated rooms come to any one answer only by and by.
func smallAnswers(seed uint64) iter.Seq[room.Room] {
	return func(yield func(room.Room) bool) {
		src := rand.New(rand.NewPCG(seed, 1))
		for answer := 1; answer <= 64; answer++ {
			if !yield(vary.WithAnswer(src, answer)) {
				return
			}
		}
	}
}

// Rooms yields the plan, in which Time counts from start, for a solution with the given cost.
func (p Plan) Rooms(start time.Time, cost time.Duration) iter.Seq[room.Room] {
	return concat(slices.Values(p.Own), p.counted(start, cost), concat(p.Last...))
}

// counted yields the rooms that Cases and Time are about.
func (p Plan) counted(start time.Time, cost time.Duration) iter.Seq[room.Room] {
	generated := gen.Rooms(p.Seed)
	if cost >= time.Millisecond {
		generated = thinned(generated)
	}
	return func(yield func(room.Room) bool) {
		// Generated rooms are often tiny, and trying one twice tells nothing.
		n, seen := 0, map[room.Room]bool{}
		for r := range concat(slices.Values(p.Corpus), shrink.Tiniest(), smallAnswers(p.Seed), generated) {
			if seen[r] {
				continue
			}
			if trial.Area(r) <= trial.Tiny {
				seen[r] = true
			}
			timeIsUp := p.Time > 0 && n >= DefaultCases && time.Since(start) >= p.Time
			if n >= p.Cases || timeIsUp || !yield(r) {
				return
			}
			n++
		}
	}
}

func concat(parts ...iter.Seq[room.Room]) iter.Seq[room.Room] {
	return func(yield func(room.Room) bool) {
		for _, part := range parts {
			for r := range part {
				if !yield(r) {
					return
				}
			}
		}
	}
}

// Fixed returns the rooms of the plan that are not generated.
func (p Plan) Fixed() []room.Room {
	return slices.Concat(p.Own, p.Corpus[:min(p.Cases, len(p.Corpus))])
}

// deepest returns the fixed rooms that would take a recursive program deepest,
// whether it recurses for each cell, each move or each turn.
func (p Plan) deepest() (rooms []room.Room) {
	fixed := p.Fixed()
	if len(fixed) == 0 {
		return nil
	}
	for _, framesPerReverse := range []int{0, 1, 2} {
		depth := func(r room.Room) int {
			walk := fast.Run(r)
			return walk.Forward + framesPerReverse*walk.Reverse
		}
		rooms = append(rooms, slices.MaxFunc(fixed, func(a, b room.Room) int { return depth(a) - depth(b) }))
	}
	return rooms
}
