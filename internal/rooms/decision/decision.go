// Package decision is a fault model that leaves nothing out. Before each move the robot is in one of
// 280 decisions, and a slip is any other action in one of them than the rules call for.
// docs/trust.md says what follows for a set of rooms that holds every decision and catches every slip.
package decision

import (
	"fmt"

	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Decision is all that a robot knows as it chooses its next move, if it keeps no flag or counter.
type Decision struct {
	Heading room.Heading
	Arrival Arrival
	Around  [4]Cell // by [Side]
}

// An Arrival is how the robot came to its cell.
type Arrival uint8

// The arrivals.
const (
	Started Arrival = iota
	MovedForward
	BackedUp
)

// A Cell is what a neighbour holds.
type Cell uint8

// The cells.
const (
	Wall Cell = iota
	Dirty
	Clean
)

// A Side is where a neighbour lies, as the robot faces.
type Side uint8

// The sides, in the order in which the rules look at them.
const (
	Left Side = iota
	Behind
	Right
	Ahead
)

// From returns the heading of a robot that has turned to the side.
func (s Side) From(h room.Heading) room.Heading { return (h + room.Heading(Ahead-s)) % 4 }

// An Action is what a robot does in a decision. To go to a side is to face it and move forward.
type Action uint8

// The actions.
const (
	GoLeft   = Action(Left)
	GoBehind = Action(Behind)
	GoRight  = Action(Right)
	GoAhead  = Action(Ahead)
	BackUp   = GoAhead + 1
	Stop     = GoAhead + 2
)

// Due returns the action that the rules call for.
func (d Decision) Due() Action {
	for side, cell := range d.Around {
		if cell == Dirty {
			return Action(side)
		}
	}
	if d.Around[Behind] != Wall {
		return BackUp
	}
	return Stop
}

// Allows reports whether an action keeps the robot out of the walls.
func (d Decision) Allows(a Action) bool {
	switch a {
	case Stop:
		return true
	case BackUp:
		return d.Around[Behind] != Wall
	}
	return d.Around[a] != Wall
}

// All returns every decision that a robot can be in, whether or not it keeps the rules.
func All() (all []Decision) {
	for heading := range room.Heading(4) {
		for arrival := range BackedUp + 1 {
			for n := range Cell(surroundings) {
				d := Decision{heading, arrival, [4]Cell{n % 3, n / 3 % 3, n / 9 % 3, n / 27}}
				if d.canOccur() {
					all = append(all, d)
				}
			}
		}
	}
	return all
}

// canOccur holds that the cell just left is clean, and that at the start none is.
func (d Decision) canOccur() bool {
	switch d.Arrival {
	case MovedForward:
		return d.Around[Behind] == Clean
	case BackedUp:
		return d.Around[Ahead] == Clean
	}
	return d.Around[Left] != Clean && d.Around[Behind] != Clean && d.Around[Right] != Clean && d.Around[Ahead] != Clean
}

// Indexes is the length of a table that has a place for each decision.
const Indexes = 4 * 3 * surroundings

const surroundings = 3 * 3 * 3 * 3

// Index returns the decision's place in such a table.
func (d Decision) Index() int {
	index := 3*int(d.Heading) + int(d.Arrival)
	for _, cell := range d.Around {
		index = 3*index + int(cell)
	}
	return index
}

// String returns the decision in the form "facing north, backed up: left wall, behind clean, right dirty, ahead clean".
func (d Decision) String() string {
	return fmt.Sprintf("facing %v, %v: left %v, behind %v, right %v, ahead %v",
		d.Heading, d.Arrival, d.Around[Left], d.Around[Behind], d.Around[Right], d.Around[Ahead])
}

func (a Arrival) String() string { return [...]string{"started", "moved forward", "backed up"}[a] }

func (c Cell) String() string { return [...]string{"wall", "dirty", "clean"}[c] }

func (a Action) String() string {
	return [...]string{"goes left", "goes behind", "goes right", "goes ahead", "backs up", "stops"}[a]
}
