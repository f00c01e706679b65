// Package fault models robots that are wrong in a known way, and predicts what
// a program built like one of them does in a room.
package fault

// A Robot is a set of independent choices, each of which a program can get wrong.
// Turns and sides are counted in quarters, clockwise from the robot's heading.
type Robot struct {
	// How it reads the input.
	headings    [4]int // It takes the heading headings[d].
	startShift  int    // It adds this to r and to c.
	startSwap   bool   // It exchanges r and c.
	sizeRead    sizeReading
	boundsAhead bool // It keeps only a move forward within the bounds.

	// How it moves.
	offsets [4]offset

	// How it looks for dirt.
	looks        []int // It tries these sides, in order.
	clockwise    bool  // It makes every turn the other way.
	absolute     bool  // It counts the sides from north, and not from its heading.
	turnsBack    bool  // After a fruitless search it faces as it did before, and not as it last looked.
	frozen       bool  // It never changes its heading.
	rooted       bool  // It never moves forward.
	keepsOnMove  bool  // It keeps its count of fruitless turns when it moves forward.
	keepsOnBack  bool  // It keeps that count when it reverses.
	neverGivesUp bool  // It never lets that count reach four.
	testsApart   bool  // It turns only if a true neighbour is dirty, as the 2023 wording has it.
	crashesAt    int   // Unless this is 0, it only ever decreases its heading, and crashes on reaching this.
	spareTurns   int   // It makes so many more turns after a fruitless search.

	// What it makes of cells.
	seeks       ground // It moves forward onto this.
	stopsAt     ground // It will not back onto this.
	unmarked    marking
	marksColumn bool // Its table of visited cells is one row many times.

	// How it reverses.
	backTest      int    // It tests the cell on this side,
	backTested    int    // so many cells away.
	backMove      int    // It moves to the cell on this side,
	backMoved     int    // so many cells away.
	backTurn      int    // It turns by this much as it goes.
	backSlips     [4]int // It adds backSlips[heading] to both sides.
	backing       backing
	floodReverses bool // A search that goes on after its calls reverses too.

	// How it counts and stops.
	countFrom      int
	countsReverses bool
	countsTurns    bool // It counts the fruitless turns before a move forward.
	countsWalls    bool // It counts a wall that it backs into.
	stop           stopping
	cap            Cap

	habits habits
}

type offset struct{ row, col int }

var compass = [4]offset{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}

// Right returns the robot that follows the rules.
func Right() Robot {
	return Robot{
		headings:   [4]int{0, 1, 2, 3},
		offsets:    compass,
		looks:      []int{3, 2, 1, 0},
		seeks:      dirty,
		stopsAt:    wall,
		backTest:   2,
		backMove:   2,
		backTested: 1,
		backMoved:  1,
	}
}

// ground is a set of the states that a cell can be in.
type ground uint8

const (
	dirty ground = 1 << iota
	wall
	clean
	cleanedWall // a wall that a robot has entered and marked in a separate table
)

type sizeReading int

const (
	sizeRight     sizeReading = iota
	sizeReshaped              // M rows of N numbers are read
	sizeMLines                // M lines are read
	boundsSwapped             // moves are kept within M rows and N columns
	boundsNByN
	boundsMByM
	boundsTight // the last interior row and column are out of bounds
)

type marking int

const (
	noCell marking = iota
	startCell
	allButStart
	everyCell
)

type backing int

const (
	backOneCell backing = iota
	backNever
	backOnceInARow
	backToWall
	backOnTheSpot
)

type stopping int

const (
	stopByRule    stopping = iota
	stopWallFirst          // as soon as a wall is behind, dirt or no dirt
	stopWhenFlooded
	stopCountingFloor
)

// habits are ways of writing a program that are all correct, and that show
// only once some fault has put the robot where it should not be.
type habits uint8

const (
	marksSeparately habits = 1 << iota // keeps a table of visited cells, so a wall stays a wall
	checksStart                        // counts the start only if it is dirty
	cleansOnReverse                    // as the 2023 wording has it
	negatesOffset                      // reverses by subtracting the offset ahead
	everyHabit      habits = 1<<iota - 1
)

// A Unit is something that a program can run out of.
type Unit string

// The units of a [Cap].
const (
	Moves      Unit = "moves"
	Cells      Unit = "cells"
	Turns      Unit = "turns"
	Passes     Unit = "passes"      // turns and reverses
	Passes2023 Unit = "passes-2023" // the same, but for the turns that the 2023 wording spares
)

// Units lists the units, the likeliest first.
var Units = []Unit{Moves, Cells, Passes2023, Passes, Turns}

// A Cap is a bound on a walk. There the robot stops and prints its count.
type Cap struct {
	Unit  Unit
	Limit int
}
