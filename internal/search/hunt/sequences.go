package hunt

import (
	"iter"
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/rooms/placed"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// withPlaced yields so many rooms of a sequence. From then on, each follows a placed room, while those last.
func withPlaced(first int, rooms iter.Seq[room.Room], seed uint64) iter.Seq[room.Room] {
	return func(yield func(room.Room) bool) {
		nextPlaced := placed.Deal(seed)
		n := 0
		for r := range rooms {
			n++
			if n > first {
				if other, ok := nextPlaced(); ok && !yield(other) {
					return
				}
			}
			if !yield(r) {
				return
			}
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

// sortedAtFirst yields a sequence with so many of its first rooms put in order of area.
func sortedAtFirst(first int, rooms iter.Seq[room.Room]) iter.Seq[room.Room] {
	return func(yield func(room.Room) bool) {
		var held []room.Room
		release := func() (wantsMore bool) {
			slices.SortStableFunc(held, trial.ByArea)
			for _, r := range held {
				if !yield(r) {
					return false
				}
			}
			held = held[:0]
			return true
		}
		seen := 0
		for r := range rooms {
			held = append(held, r)
			seen++
			if seen >= first && !release() {
				return
			}
		}
		release()
	}
}
