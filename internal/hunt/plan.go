package hunt

import (
	"iter"
	"slices"
	"time"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// DefaultCases is how many rooms a plan holds unless it says otherwise.
const DefaultCases = 500

// A Plan is the rooms to try, in order: the user's own, the corpus, the
// tiniest rooms, and then generated ones.
type Plan struct {
	Own    []room.Room // tried first, and beside those that Cases counts
	Only   bool        // try Own and nothing else: no shrinking, no diagnosis
	Corpus []room.Room
	Seed   uint64
	Cases  int           // 0 for DefaultCases or, with Time, for no bound
	Time   time.Duration // after DefaultCases rooms, stop once this has passed
}

// tiniest is the area up to which every plan tries every room.
const tiniest = 15

// rooms yields the plan, in which Time counts from start.
func (p Plan) rooms(start time.Time) iter.Seq[room.Room] {
	return func(yield func(room.Room) bool) {
		for _, r := range p.Own {
			if !yield(r) {
				return
			}
		}
		if p.Only {
			return
		}
		// Generated rooms are often tiny, and trying one twice tells nothing.
		n, seen := 0, map[room.Room]bool{}
		for _, part := range []iter.Seq[room.Room]{slices.Values(p.Corpus), roomsUpTo(tiniest), gen.Rooms(p.Seed)} {
			for r := range part {
				if seen[r] {
					continue
				}
				if area(r) <= certainArea {
					seen[r] = true
				}
				if p.ends(n, start) || !yield(r) {
					return
				}
				n++
			}
		}
	}
}

func (p Plan) ends(n int, start time.Time) bool {
	if p.Cases > 0 && n >= p.Cases {
		return true
	}
	return n >= DefaultCases && (p.Time > 0 || p.Cases == 0) && time.Since(start) >= p.Time
}

// deepest returns the corpus rooms that would take a recursive program
// deepest, whether it recurses for each cell, each move or each turn.
func (p Plan) deepest() (rooms []room.Room) {
	if len(p.Corpus) == 0 {
		return nil
	}
	for _, perReverse := range []int{0, 1, 2} {
		rooms = append(rooms, slices.MaxFunc(p.Corpus, func(a, b room.Room) int {
			x, y := fast.Run(a), fast.Run(b)
			return x.Forward - y.Forward + perReverse*(x.Reverse-y.Reverse)
		}))
	}
	return rooms
}

func area(r room.Room) int { return r.Rows() * r.Cols() }

// sizesUpTo yields every size of at most the given area, the least area first.
func sizesUpTo(most int) iter.Seq2[int, int] {
	return func(yield func(rows, cols int) bool) {
		for cells := range most + 1 {
			for rows := min(cells/room.MinSize, room.MaxSize); rows >= room.MinSize; rows-- {
				if cells%rows == 0 && cells/rows <= room.MaxSize && !yield(rows, cells/rows) {
					return
				}
			}
		}
	}
}

// roomsUpTo yields every room of at most the given area, the least area first.
func roomsUpTo(most int) iter.Seq[room.Room] {
	return func(yield func(room.Room) bool) {
		for rows, cols := range sizesUpTo(most) {
			for r := range gen.All(rows, cols) {
				if !yield(r) {
					return
				}
			}
		}
	}
}
