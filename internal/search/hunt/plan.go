package hunt

import (
	"iter"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/bound"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/chosen"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/shape"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/vary"
	"github.com/cleanroom-oracle/cleanroom/internal/search/shrink"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// DefaultCases is how many rooms a check tries unless it is told otherwise.
const DefaultCases = 500

// A Plan is the rooms to try, in order: the user's own, the corpus, the other designed
// rooms, generated ones, and any that are to come last. After the first [DefaultCases],
// every second one is a small room that has been placed somewhere in the largest.
type Plan struct {
	Own    []room.Room // tried first, and beside those that Cases counts
	Only   bool        // no room but these may be tried, even after a failure
	Corpus []room.Room
	Seed   uint64
	Cases  int
	Time   time.Duration         // if set, then after DefaultCases rooms, stop once it has passed
	Last   []iter.Seq[room.Room] // tried whatever Cases and Time say

	// MaxSize is given to the runner, which passes over any larger room. Cases counts only those that fit.
	MaxSize bound.Size
	// SmallestFirst puts the first DefaultCases rooms in order of area. That is for a
	// solution that may allow no run after its first failure, and so no shrinking.
	SmallestFirst bool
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

// designed yields the rooms that follow a corpus, none twice: those in which failures are
// explained, the tiniest, those for flags and counters, and one for each small answer that these lack.
func designed(corpus []room.Room, seed uint64) iter.Seq[room.Room] {
	return func(yield func(room.Room) bool) {
		all := slices.Clone(corpus)
		for _, r := range slices.Concat(shape.All(), tiniest(), chosen.Rooms(seed)) {
			if !slices.Contains(all, r) {
				all = append(all, r)
			}
		}
		all = append(all, missingAnswers(all, seed)...)
		for _, r := range all[len(corpus):] {
			if !yield(r) {
				return
			}
		}
	}
}

// missingAnswers returns a room for each answer up to 64 that some rooms
// lack. Generated rooms come to any one answer only by and by.
func missingAnswers(rooms []room.Room, seed uint64) (missing []room.Room) {
	hasAnswer := map[int]bool{}
	for _, r := range rooms {
		hasAnswer[fast.Count(r)] = true
	}
	src := rand.New(rand.NewPCG(seed, 1))
	for answer := 1; answer <= 64; answer++ {
		if !hasAnswer[answer] {
			missing = append(missing, vary.WithAnswer(src, answer))
		}
	}
	return missing
}

// tiniest returns the rooms of one row or column of up to three cells, with no wall inside.
func tiniest() []room.Room {
	return slices.DeleteFunc(slices.Collect(shrink.Tiniest()), func(r room.Room) bool {
		return r.Reachable() < (r.Rows()-2)*(r.Cols()-2)
	})
}

// Rooms yields the plan, in which Time counts from start, for a solution with the given cost.
func (p Plan) Rooms(start time.Time, cost time.Duration) iter.Seq[room.Room] {
	counted := p.counted(start, cost)
	if p.SmallestFirst {
		counted = sortedAtFirst(DefaultCases, counted)
	}
	return concat(slices.Values(p.Own), counted, concat(p.Last...))
}

// counted yields the rooms that Cases and Time are about.
func (p Plan) counted(start time.Time, cost time.Duration) iter.Seq[room.Room] {
	return func(yield func(room.Room) bool) {
		if p.Cases <= 0 {
			return
		}
		rooms := p.usual(cost)
		if p.MaxSize.AllowsAll() {
			rooms = withPlaced(DefaultCases, rooms, p.Seed)
		}
		n := 0
		for r := range rooms {
			timeIsUp := p.Time > 0 && n >= DefaultCases && time.Since(start) >= p.Time
			if timeIsUp || !yield(r) {
				return
			}
			n++
			if n == p.Cases { // now, as the next room may be dear to make
				return
			}
		}
	}
}

// usual yields the corpus, the designed rooms, and then generated ones. It ends only if MaxSize allows no more.
func (p Plan) usual(cost time.Duration) iter.Seq[room.Room] {
	generated := p.MaxSize.Rooms(p.Seed)
	if cost >= time.Millisecond {
		generated = thinned(generated)
	}
	return func(yield func(room.Room) bool) {
		// Generated rooms are often tiny, and trying one twice tells nothing.
		seen := map[room.Room]bool{}
		for r := range concat(slices.Values(p.Corpus), designed(p.Corpus, p.Seed), generated) {
			if seen[r] || !p.MaxSize.Allows(r) {
				continue
			}
			if trial.Area(r) <= trial.Tiny || p.MaxSize.AllowsFew() {
				seen[r] = true
			}
			if !yield(r) {
				return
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
