package decision

import (
	"fmt"
	"slices"

	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Slip is a robot that keeps the rules, but for one decision. There it always takes one other action.
type Slip struct {
	In   Decision
	Does Action
}

// Slips returns them all.
func Slips() (all []Slip) {
	for _, d := range All() {
		for a := range Stop + 1 {
			if a != d.Due() && d.Allows(a) {
				all = append(all, Slip{d, a})
			}
		}
	}
	return all
}

// Run returns how many cells the robot cleans in a room, and whether it then stops.
func (s Slip) Run(r room.Room) (count int, stops bool) {
	b := NewRobot(r)
	for !b.IsGoingRound() {
		d := b.Decision()
		action := d.Due()
		if d == s.In {
			action = s.Does
		}
		if action == Stop {
			return b.Count, true
		}
		b.Move(action)
	}
	return b.Count, false
}

// Missed returns those of some slips that stop with the oracle's count in every one of the rooms.
func Missed(slips []Slip, rooms ...room.Room) []Slip {
	missed := slices.Clone(slips)
	for _, r := range rooms {
		met, want := MetIn(r), oracle.Count(r)
		missed = slices.DeleteFunc(missed, func(s Slip) bool {
			if !met[s.In] { // so it walks by the rules
				return false
			}
			count, stops := s.Run(r)
			return count != want || !stops
		})
	}
	return missed
}

// String returns the decision, and what the robot does in it.
func (s Slip) String() string { return fmt.Sprintf("%v; it %v", s.In, s.Does) }
