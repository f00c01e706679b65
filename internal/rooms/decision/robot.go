package decision

import (
	"iter"

	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Robot does as it is told, right or wrong, and cleans each dirty cell that it comes to.
type Robot struct {
	Pose  room.Pose
	Count int // of the cells that it has cleaned

	arrival Arrival
	floor   [room.MaxSize]uint64 // as [room.Room.FloorBits] gives it
	dirt    [room.MaxSize]uint64
	idle    int // moves since it last cleaned a cell
}

// NewRobot returns one that has cleaned the start of a room.
func NewRobot(r room.Room) Robot {
	b := Robot{Pose: r.Start()}
	for row := range r.Rows() {
		b.floor[row] = r.FloorBits(row)
	}
	b.dirt = b.floor
	b.clean()
	return b
}

// Decision returns the one that the robot is in.
func (b *Robot) Decision() Decision {
	row, col := b.Pose.Row, b.Pose.Col
	compass := [4]Cell{b.cell(row-1, col), b.cell(row, col+1), b.cell(row+1, col), b.cell(row, col-1)}
	d := Decision{Heading: b.Pose.Heading, Arrival: b.arrival}
	for side := range Ahead + 1 {
		d.Around[side] = compass[side.From(d.Heading)]
	}
	return d
}

func (b *Robot) cell(row, col int) Cell {
	switch {
	case b.floor[row]>>col&1 == 0:
		return Wall
	case b.dirt[row]>>col&1 == 0:
		return Clean
	}
	return Dirty
}

// Move carries out any action but [Stop] that the robot's decision allows.
func (b *Robot) Move(a Action) {
	if a == BackUp {
		b.Pose, b.arrival = b.Pose.Behind(), BackedUp
	} else {
		b.Pose.Heading = Side(a).From(b.Pose.Heading)
		b.Pose, b.arrival = b.Pose.Ahead(), MovedForward
	}
	b.idle++
	b.clean()
}

func (b *Robot) clean() {
	if b.cell(b.Pose.Row, b.Pose.Col) == Dirty {
		b.dirt[b.Pose.Row] &^= 1 << b.Pose.Col
		b.Count++
		b.idle = 0
	}
}

// AddWall changes a cell that the robot has not been in.
func (b *Robot) AddWall(row, col int) { b.floor[row] &^= 1 << col }

// IsWall reports whether a cell is one, or has been made one.
func (b *Robot) IsWall(row, col int) bool { return b.cell(row, col) == Wall }

// IsGoingRound reports whether the robot has been in some pose twice, by the same arrival, and has cleaned
// nothing in between. One that chooses by the decision alone will then do the same for ever.
func (b *Robot) IsGoingRound() bool {
	const statesInACell = 4 * 2 // the headings, and the arrivals after a move
	return b.idle > statesInACell*b.Count
}

// Walk yields the pose and the decision before each action of a robot that keeps the rules.
func Walk(r room.Room) iter.Seq2[room.Pose, Decision] {
	return func(yield func(room.Pose, Decision) bool) {
		b := NewRobot(r)
		for {
			d := b.Decision()
			if !yield(b.Pose, d) || d.Due() == Stop {
				return
			}
			b.Move(d.Due())
		}
	}
}

// MetIn returns the decisions that the walks through some rooms hold.
func MetIn(rooms ...room.Room) map[Decision]bool {
	met := map[Decision]bool{}
	for _, r := range rooms {
		for _, d := range Walk(r) {
			met[d] = true
		}
	}
	return met
}
