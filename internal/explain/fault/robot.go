// Package fault models robots that are wrong in a known way, and predicts what
// a program built like one of them does in a room.
package fault

// A Robot is a set of independent choices, each of which a program can get wrong.
type Robot struct {
	// Reading the input.
	headings    [4]int // the heading taken for each d
	startShift  int    // added to r and c
	startSwap   bool   // r and c change places
	sizeRead    sizeReading
	boundsAhead bool // only a move forward is kept within the bounds

	// Moving.
	offsets [4]offset

	// Looking for dirt.
	looks        []int // quarter turns clockwise from the heading, in the order tried
	clockwise    bool  // every turn goes the other way
	absolute     bool  // looks are from north, not from the heading
	turnsBack    bool  // a fruitless search leaves the heading as it was, not as last tried
	frozen       bool  // the heading never changes
	rooted       bool  // nor does the position, going forward
	keepsOnMove  bool  // the count of fruitless turns survives a move forward
	keepsOnBack  bool  // and a reverse
	neverGivesUp bool  // that count never reaches four
	testsApart   bool  // it turns only if a true neighbour is dirty, as the 2023 wording has it
	crashesAt    int   // a heading that is only ever decreased may not reach this, unless it is 0
	spareTurns   int   // made clockwise after a fruitless search

	// Cells.
	seeks, stopsAt ground // what it moves forward onto, and will not back onto
	unmarked       marking
	marksColumn    bool // its table of visited cells has one row many times

	// Reversing, in quarter turns clockwise from the heading.
	backTest, backMove, backTurn int
	backSlips                    [4]int // added to the first two, for each heading
	backTested, backMoved        int    // how many cells away
	backing                      backing
	floodReverses                bool // a search that goes on reverses too, after its calls

	// Counting and stopping.
	countFrom      int
	countsReverses bool
	countsTurns    bool // that find nothing, before a move forward
	countsWalls    bool // that it backs into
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
