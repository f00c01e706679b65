package room

import (
	"encoding/binary"
	"fmt"

	"github.com/cleanroom-oracle/cleanroom/internal/base/must"
)

// Rotate returns the room and the robot turned a quarter clockwise.
func (r Room) Rotate() Room {
	p, last := r.Start(), r.Rows()-1
	start := Pose{Row: p.Col, Col: last - p.Row, Heading: p.Heading.Right()}
	return must.Get(Build(r.Cols(), r.Rows(), start, func(row, col int) bool { return r.IsWall(last-col, row) }))
}

// Mirror returns the room and the robot with east and west exchanged.
func (r Room) Mirror() Room {
	p, last := r.Start(), r.Cols()-1
	start := Pose{Row: p.Row, Col: last - p.Col, Heading: (4 - p.Heading) % 4}
	return must.Get(Build(r.Rows(), r.Cols(), start, func(row, col int) bool { return r.IsWall(row, last-col) }))
}

// Pad returns the room with rows and columns of wall added on each side. A
// negative amount crops that side, and the new outermost cells become wall.
// It fails if the size leaves its range or the start is lost.
func (r Room) Pad(north, east, south, west int) (Room, error) {
	p := r.Start()
	start := Pose{Row: p.Row + north, Col: p.Col + west, Heading: p.Heading}
	return fromRows(north+r.Rows()+south, west+r.Cols()+east, start, func(row int) uint64 {
		if west < 0 {
			return r.FloorBits(row-north) >> -west
		}
		return r.FloorBits(row-north) << west
	})
}

// WithCell returns the room with one interior cell set to wall or to floor.
// It fails for the border and for a wall on the start.
func (r Room) WithCell(row, col int, wall bool) (Room, error) {
	if row < 1 || row > r.Rows()-2 || col < 1 || col > r.Cols()-2 {
		return Room{}, fmt.Errorf("cell (%d, %d) is not inside the border", row, col)
	}
	if r.IsWall(row, col) != wall {
		floor := make([]byte, 0, 8*(MaxSize-2))
		for row := 1; row < r.Rows()-1; row++ {
			floor = binary.LittleEndian.AppendUint64(floor, r.FloorBits(row))
		}
		floor[8*(row-1)+col/8] ^= 1 << (col % 8)
		r.floor = string(floor)
	}
	return r.WithStart(r.Start())
}
