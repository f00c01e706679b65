// Package coverage measures what a set of rooms asks of a program. Coverage of
// code says nothing here: a solver's few branches are all taken in a 4×5 room.
package coverage

import (
	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A situation is a cell, a heading, and what the look round from there finds.
type situation struct {
	room.Pose
	turns int // to face dirt, or 0 if there is none
}

// Counts says how many different things a set of rooms holds.
type Counts struct {
	Situations int // that come before the last cell is cleaned
	Sizes      int
	Answers    int
}

// Count walks each room.
func Count(rooms []room.Room) Counts {
	situations, sizes, answers := map[situation]bool{}, map[[2]int]bool{}, map[int]bool{}
	for _, r := range rooms {
		now, pending := situation{Pose: r.Start()}, []situation(nil)
		result := oracle.Trace(r, func(s oracle.Step) {
			switch s.Action {
			case oracle.Turn:
				now.turns++
			case oracle.Reverse:
				now, pending = situation{Pose: s.Pose}, append(pending, situation{Pose: now.Pose})
			case oracle.Forward:
				for _, earlier := range append(pending, now) {
					situations[earlier] = true
				}
				now, pending = situation{Pose: s.Pose}, pending[:0]
			}
		})
		sizes[[2]int{r.Rows(), r.Cols()}], answers[result.Count] = true, true
	}
	return Counts{len(situations), len(sizes), len(answers)}
}
