package room

import "fmt"

// A Heading is the way the robot faces, numbered as in the problem's input.
type Heading int

// The headings, clockwise.
const (
	North Heading = iota
	East
	South
	West
)

// Left returns the heading after a quarter turn counter-clockwise.
func (h Heading) Left() Heading { return (h + 3) % 4 }

// Right returns the heading after a quarter turn clockwise.
func (h Heading) Right() Heading { return (h + 1) % 4 }

// String returns the heading's name in lower case.
func (h Heading) String() string {
	if h < North || h > West {
		return fmt.Sprintf("Heading(%d)", int(h))
	}
	return [...]string{"north", "east", "south", "west"}[h]
}

// A Pose is the robot's cell and heading. Row 0 is the northmost row and
// column 0 the westmost column.
type Pose struct {
	Row, Col int
	Heading  Heading
}

// Left returns the pose after a quarter turn counter-clockwise on the spot.
func (p Pose) Left() Pose {
	p.Heading = p.Heading.Left()
	return p
}

// Ahead returns the pose one cell forward.
func (p Pose) Ahead() Pose { return p.advance(1) }

// Behind returns the pose one cell backward, with the same heading.
func (p Pose) Behind() Pose { return p.advance(-1) }

func (p Pose) advance(cells int) Pose {
	switch p.Heading {
	case North:
		p.Row -= cells
	case East:
		p.Col += cells
	case South:
		p.Row += cells
	case West:
		p.Col -= cells
	}
	return p
}

// String returns the pose in the form "(1, 2) facing north".
func (p Pose) String() string {
	return fmt.Sprintf("(%d, %d) facing %v", p.Row, p.Col, p.Heading)
}

// A Result sums up the robot's walk through a room.
type Result struct {
	Count   int  // cells cleaned: the problem's answer
	Forward int  // moves onto a dirty cell
	Reverse int  // moves backward
	Final   Pose // where the robot stopped
}

// Moves returns the number of moves in either direction. Turns are not moves.
func (r Result) Moves() int { return r.Forward + r.Reverse }
