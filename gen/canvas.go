package gen

import (
	"github.com/cleanroom-oracle/cleanroom/internal/base/must"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A canvas is a room being painted. It starts as open floor, and whatever is
// painted on or beyond the border is ignored.
type canvas struct {
	src        Source
	rows, cols int
	start      room.Pose
	transposed bool
	walls      [room.MaxSize][room.MaxSize]bool
}

func (c *canvas) inside(row, col int) bool {
	return 0 < row && row < c.rows-1 && 0 < col && col < c.cols-1
}

func (c *canvas) set(row, col int, wall bool) {
	if c.inside(row, col) {
		c.walls[row][col] = wall
	}
}

// fill paints a rectangle, given by its first and last row and column.
func (c *canvas) fill(top, left, bottom, right int, wall bool) {
	for row := top; row <= bottom; row++ {
		for col := left; col <= right; col++ {
			c.set(row, col, wall)
		}
	}
}

// sprinkle puts a wall in about one of every so many cells.
func (c *canvas) sprinkle(every int) {
	width := c.cols - 2
	gap := func() int { return 2*every - 1 - c.src.IntN(2*every-1) }
	for i := gap() - 1; i < (c.rows-2)*width; i += gap() {
		c.set(1+i/width, 1+i%width, true)
	}
}

// room finishes the painting, clearing the cell under the robot.
func (c *canvas) room() room.Room {
	c.set(c.start.Row, c.start.Col, false)
	if c.transposed {
		start := room.Pose{Row: c.start.Col, Col: c.start.Row, Heading: c.start.Heading}
		return must.Get(room.Build(c.cols, c.rows, start, func(row, col int) bool { return c.walls[col][row] }))
	}
	return must.Get(room.Build(c.rows, c.cols, c.start, func(row, col int) bool { return c.walls[row][col] }))
}
