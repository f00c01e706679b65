// Package room is the vocabulary of the robot vacuum problem: rooms, poses and
// headings, and the text that rooms are written in.
package room

import (
	"encoding/binary"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/rooms/flood"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/roomtext"
)

// The least and the greatest number of rows or columns, the border included.
const (
	MinSize = 3
	MaxSize = 50
)

// The values of a cell, as in the problem's input.
const (
	Floor = 0
	Wall  = 1
)

// A Room is a grid of walls and dirty floor, with the robot's starting pose.
//
// Every Room is valid: its size is in range, its border is wall and the robot
// starts on floor. The zero Room is the 3×3 room with the robot facing north.
// A Room never changes, is cheap to copy, and can be compared with ==.
type Room struct {
	// Each field holds the difference from the zero Room.
	rows, cols, row, col, heading uint8
	floor                         string // FloorBits of each interior row, little-endian; empty for 3×3
}

// smallest is the floor of the 3×3 room.
const smallest = "\x02\x00\x00\x00\x00\x00\x00\x00"

// noLine is the place of numbers that were not read from a text.
const noLine = 0

// New returns the room with the given cells, each [Floor] or [Wall], or an
// error that says which of the problem's constraints they break.
func New(cells [][]int, start Pose) (Room, error) {
	rows, cols := len(cells), 0
	if rows > 0 {
		cols = len(cells[0])
	}
	if err := roomtext.CheckSize(noLine, rows, cols); err != nil {
		return Room{}, err
	}
	for row := range cells {
		if err := roomtext.CheckRow(noLine, cells[row], row, rows, cols); err != nil {
			return Room{}, err
		}
	}
	return Build(rows, cols, start, func(row, col int) bool { return cells[row][col] == Wall })
}

// Build returns a bordered room. It asks wall about each interior cell, row by row.
func Build(rows, cols int, start Pose, wall func(row, col int) bool) (Room, error) {
	return fromRows(rows, cols, start, func(row int) (bits uint64) {
		for col := 1; col < cols-1; col++ {
			if !wall(row, col) {
				bits |= 1 << col
			}
		}
		return bits
	})
}

// fromRows is [Build] for rows as [Room.FloorBits] gives them. Bits on or beyond the border are dropped.
func fromRows(rows, cols int, start Pose, floorBits func(row int) uint64) (Room, error) {
	if err := roomtext.CheckSize(noLine, rows, cols); err != nil {
		return Room{}, err
	}
	interior := uint64(1)<<(cols-1) - 2
	floor := make([]byte, 0, 8*(MaxSize-2))
	for row := 1; row < rows-1; row++ {
		floor = binary.LittleEndian.AppendUint64(floor, floorBits(row)&interior)
	}
	r := Room{rows: uint8(rows - MinSize), cols: uint8(cols - MinSize)}
	if rows*cols > MinSize*MinSize || string(floor) != smallest {
		r.floor = string(floor)
	}
	return r.WithStart(start)
}

// WithStart returns the same grid with the robot starting at p.
func (r Room) WithStart(p Pose) (Room, error) {
	start := roomtext.Start{Row: p.Row, Col: p.Col, Heading: int(p.Heading)}
	if err := start.Check(noLine, r.Rows(), r.Cols(), r.IsWall); err != nil {
		return Room{}, err
	}
	r.row, r.col, r.heading = uint8(p.Row-1), uint8(p.Col-1), uint8(p.Heading)
	return r, nil
}

// Rows returns N, the number of rows.
func (r Room) Rows() int { return int(r.rows) + MinSize }

// Cols returns M, the number of columns.
func (r Room) Cols() int { return int(r.cols) + MinSize }

// Start returns the robot's starting pose.
func (r Room) Start() Pose {
	return Pose{Row: int(r.row) + 1, Col: int(r.col) + 1, Heading: Heading(r.heading)}
}

// IsWall reports whether a cell is a wall. Everything outside the room is.
func (r Room) IsWall(row, col int) bool { return r.FloorBits(row)>>uint(col)&1 == 0 }

// FloorBits returns one row as a word, in which bit c is set if column c is floor.
func (r Room) FloorBits(row int) uint64 {
	floor := r.floor
	if floor == "" {
		floor = smallest
	}
	if uint(row-1) > uint(r.rows) {
		return 0
	}
	return binary.LittleEndian.Uint64([]byte(floor[8*row-8 : 8*row]))
}

// Reachable returns the number of floor cells that are connected to the start by
// their sides, the start included. The robot cleans at most that many.
func (r Room) Reachable() int {
	start := r.Start()
	connected := flood.Fill(r.Rows(), r.FloorBits, start.Row, start.Col)
	return connected.Count()
}

// Cells returns a copy of the grid, indexed by row and then column, for the
// caller to keep and change.
func (r Room) Cells() [][]int {
	cells, cols := make([][]int, r.Rows()), r.Cols()
	all := make([]int, r.Rows()*cols)
	for row := range cells {
		cells[row], all = all[:cols:cols], all[cols:]
		walls := ^r.FloorBits(row)
		for col := range cells[row] {
			cells[row][col] = int(walls & 1)
			walls >>= 1
		}
	}
	return cells
}

// String returns the room in the judge's exact input format.
func (r Room) String() string {
	p := r.Start()
	start := roomtext.Start{Row: p.Row, Col: p.Col, Heading: int(p.Heading)}
	text := make([]byte, 0, 2*r.Rows()*r.Cols()+len("50 50\n48 48 3\n"))
	return string(roomtext.Append(text, r.Rows(), r.Cols(), start, r.FloorBits))
}

// GoString returns the room on one line, as [Parse] reads it. This is how rapid
// and the verb %#v print a room.
func (r Room) GoString() string {
	lines := strings.SplitN(strings.TrimSpace(r.String()), "\n", 3)
	return lines[0] + " " + lines[1] + " " + strings.NewReplacer(" ", "", "\n", " ").Replace(lines[2])
}
