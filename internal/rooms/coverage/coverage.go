// Package coverage measures what a set of rooms asks of a program. Coverage of
// code says nothing here: a solver's few branches are all taken in a 4×5 room.
package coverage

import (
	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Situation is a cell, a heading, and what the look round from there finds.
type Situation struct {
	room.Pose
	Turns int // to face dirt, or 0 if there is none
}

// Situations returns those of a walk, in order, until it cleans its last cell. Only they can change an answer.
func Situations(r room.Room) []Situation {
	var all []Situation
	now, cleaning := Situation{Pose: r.Start()}, 0
	oracle.Trace(r, func(s oracle.Step) {
		switch s.Action {
		case oracle.Turn:
			now.Turns++
		case oracle.Reverse:
			all, now = append(all, Situation{Pose: now.Pose}), Situation{Pose: s.Pose}
		case oracle.Forward:
			all, now = append(all, now), Situation{Pose: s.Pose}
			cleaning = len(all)
		}
	})
	return all[:cleaning]
}

// Counts says how many different things a set of rooms holds.
type Counts struct{ Situations, Sizes, Answers int }

// Count walks each room.
func Count(rooms []room.Room) Counts {
	situations, sizes, answers := map[Situation]bool{}, map[[2]int]bool{}, map[int]bool{}
	for _, r := range rooms {
		for _, s := range Situations(r) {
			situations[s] = true
		}
		sizes[[2]int{r.Rows(), r.Cols()}], answers[oracle.Count(r)] = true, true
	}
	return Counts{len(situations), len(sizes), len(answers)}
}
