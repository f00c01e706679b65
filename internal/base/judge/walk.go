package judge

import (
	"fmt"
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Scene is a room with the right walk and, if it is known, a program's.
type Scene struct {
	Room    room.Room
	Want    int
	Rules   []oracle.Step
	Outcome Outcome // of the program
	Walk    *Walk
	Unseen  message.Text // why its own walk could not be seen, if that is known
}

// NewScene returns the scene in which a program had an outcome.
func NewScene(r room.Room, o Outcome) Scene {
	s := Scene{Room: r, Outcome: o}
	s.Want = oracle.Trace(r, func(step oracle.Step) { s.Rules = append(s.Rules, step) }).Count
	return s
}

// Due returns the cells that the rules clean, in order.
func (s Scene) Due() (cells []Cell) {
	for _, step := range s.Rules {
		if step.Action == oracle.Clean {
			cells = append(cells, CellOf(step.Pose))
		}
	}
	return cells
}

// An Ending is how a program's walk ends.
type Ending string

// The endings.
const (
	Stops   Ending = "stops"
	Loops   Ending = "loops"
	Dies    Ending = "dies"
	Unknown Ending = "unknown" // the log or a limit cut it short
)

// Ending returns that of the program's walk, which must have been seen.
func (s Scene) Ending() Ending {
	_, answers := s.Outcome.Number()
	switch o := s.Outcome; {
	case s.Walk.Cut:
		return Unknown
	case len(s.Walk.Round) > 0 || o.Exceeded == Time:
		return Loops
	case o.Exceeded != "":
		return Unknown
	case !o.Ended() || o.Line > 0 && !answers: // the death of a thread leaves the exit status at 0
		return Dies
	}
	return Stops
}

// A Cell is a place in a room, or outside it.
type Cell struct{ Row, Col int }

// CellOf returns the cell of a pose.
func CellOf(p room.Pose) Cell { return Cell{p.Row, p.Col} }

func (c Cell) String() string { return fmt.Sprintf("(%d, %d)", c.Row, c.Col) }

// In reports whether the cell is one of a room's, wall or floor.
func (c Cell) In(r room.Room) bool {
	return 0 <= c.Row && c.Row < r.Rows() && 0 <= c.Col && c.Col < r.Cols()
}

// Distance returns the number of moves between two cells in open floor.
func (c Cell) Distance(d Cell) int {
	return max(c.Row-d.Row, d.Row-c.Row) + max(c.Col-d.Col, d.Col-c.Col)
}

// A Walk is the cells that a program touches.
type Walk struct {
	// Modelled marks the walk of a known wrong robot, which stands in where the
	// program's own could not be seen.
	Modelled bool
	Touches  []Touch
	Course   []Event // the touches as they were logged, with the tests between them

	Departure Departure // empty if it keeps to the rules
	Agreed    int       // how many cells it cleans as the rules do, from the start
	Lines     []int     // of the departure
	Round     []Touch   // that it repeats for ever, if it never stops
	Cut       bool      // its end is not known: the log ran out after the departure, or it waited for input
	Printed   int       // by a program that [Miscounts]
}

// A Touch is one use of a cell.
type Touch struct {
	Cell
	Line   int  // 0 if no line was seen to do it
	Writes bool // and does not only look
	Cleans bool // it is the first to mark the cell
}

// An Event is a touch, or the test of an if or a while, which has a line but no cell.
type Event struct {
	Touch
	Tests, Held bool
}

// Cleaned returns each cell once, in the order of cleaning.
func (w *Walk) Cleaned() (cells []Cell) {
	for _, t := range w.Touches {
		if t.Cleans {
			cells = append(cells, t.Cell)
		}
	}
	return cells
}

// Loop returns each cell of the round once.
func (w *Walk) Loop() (cells []Cell) {
	for _, t := range w.Round {
		if !slices.Contains(cells, t.Cell) {
			cells = append(cells, t.Cell)
		}
	}
	return cells
}

// LinesOf returns the lines of some touches, in order and each once.
func LinesOf(touches ...Touch) (lines []int) {
	for _, t := range touches {
		if t.Line > 0 && !slices.Contains(lines, t.Line) {
			lines = append(lines, t.Line)
		}
	}
	slices.Sort(lines)
	return lines
}

// A Departure is the first way in which a walk leaves the rules.
type Departure string

// The departures.
const (
	WrongCell  Departure = "wrong-cell"  // cleans another cell than the one that is due next
	StopsEarly Departure = "stops-early" // ends while the right robot has more to clean
	GoesOn     Departure = "goes-on"     // cleans more after the right robot has stopped
	Stuck      Departure = "stuck"       // loops without cleaning anything new
	Crashes    Departure = "crashes"     // dies before its walk has left the rules
	Miscounts  Departure = "miscounts"   // walks rightly, and prints another number
)
