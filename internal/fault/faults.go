package fault

import "slices"

// A Fault is a mistake that people make.
type Fault struct {
	ID      string
	Rule    string // what it breaks: a rule of the first wording, or "input"
	Meaning string // completes "a robot that …"
	Advice  string

	touches aspect
	forms   []func(*Robot) // the ways of making it
}

// An aspect is a part of a program. Two faults combine if they touch different ones.
type aspect uint

const (
	theHeading aspect = 1 << iota
	theStart
	theSize
	theOffsets
	theTurn
	theLooks
	theCounter
	theDirt
	theMarks
	theBackTest
	theBackMove
	theCount
	theStop
)

// All lists the named faults, the commonest first. Of two that explain a
// program equally well, the earlier is named.
var All = []Fault{
	{"east-west-swapped", "input", "has east and west swapped",
		"Look at your direction table: d = 1 is east, column + 1.",
		theOffsets, forms(table(0, 3, 2, 1))},
	{"turns-right", "2", "turns right instead of left",
		"A left turn is (d + 3) % 4.",
		theTurn, forms(func(b *Robot) { b.clockwise = true })},
	{"looks-ahead-first", "2", "looks ahead before it turns",
		"Turn left first, then look: the cell ahead comes last.",
		theLooks, forms(looks(true, 0, 3, 2, 1))},
	{"fixed-order", "2", "tries its neighbours in a fixed order, whatever its heading",
		"Start from the left of the current heading.",
		theLooks | theTurn | theCounter, forms(fixed(0, 1, 2, 3), fixed(3, 2, 1, 0), fixed(0, 3, 2, 1))},
	{"never-reverses", "2.3", "will not reverse over cells that it has cleaned",
		"Only a wall ends the walk: mark clean cells differently from walls, and back up over them.",
		theBackTest | theBackMove, forms(func(b *Robot) { b.backing = backNever })},
	{"flood-fill", "2.4", "cleans all that it can reach, as a flood fill or a search that goes on after its recursive call does",
		"The robot has one path: return straight after the recursive call, and stop for good at the wall.",
		^(theStart | theSize | theCount), forms(func(b *Robot) { b.stop = stopWhenFlooded })},
	{"never-marks-clean", "1", "never marks a cell as clean",
		"Record each cleaned cell, and check that you wrote = rather than ==.",
		theMarks, forms(func(b *Robot) { b.unmarked = everyCell })},
	{"never-moves", "2.1", "turns towards dirt but never moves onto it",
		"Assign the new row and column to the robot's position.",
		^(theStart | theSize | theCount), forms(func(b *Robot) { b.rooted = true })},
	{"counts-clean-again", "1", "counts a clean cell again when it reverses onto it",
		"Count a cell only if it is still dirty.",
		theCount, forms(func(b *Robot) { b.countsReverses = true })},
	{"turn-counter-kept", "2.3", "does not reset its count of turns after a move",
		"Reversing takes four fruitless turns in a row: set the counter to 0 after every move, forward or back.",
		theCounter, forms(func(b *Robot) { b.keepsOnMove = true }, func(b *Robot) { b.keepsOnBack = true })},
	{"turn-counter-always-reset", "2.3", "resets its count of turns on every pass, and so spins for ever",
		"Keep the counter outside the loop, and reset it only after a move.",
		theCounter | theBackTest | theBackMove, forms(func(b *Robot) { b.neverGivesUp = true })},
	{"heading-not-updated", "2.1", "never updates its heading",
		"When the robot moves forward, the direction of that move becomes its heading.",
		theLooks, forms(func(b *Robot) { b.frozen = true })},
	{"turns-pile-up", "2.2", "adds the loop index to a heading that has already turned",
		"Either turn d by one on each pass, or offset the original d by the index, not both.",
		theLooks | theCounter, slices.Concat(eitherWay(3, 1, 2, 2), eitherWay(0, 3, 1, 2), eitherWay(3, 3, 0, 2))},
	{"one-turn-only", "2.2", "gives up after one turn",
		"Try all four neighbours before reversing or stopping.",
		theLooks | theCounter, eitherWay(3)},
	{"three-turns-only", "2.3", "gives up after three turns",
		"The fourth turn looks at the cell ahead, and restores the heading.",
		theLooks | theCounter, eitherWay(3, 2, 1)},
	{"left-then-clockwise", "2.2", "looks left first but then goes round clockwise",
		"The order is left, behind, right, ahead.",
		theLooks | theCounter, eitherWay(3, 0, 1, 2)},
	{"reverse-tests-front", "2.4", "tests the cell in front when it should test the one behind",
		"The cell behind lies in direction (d + 2) % 4.",
		theBackTest | theBackMove, forms(back(0, 2), back(0, 0))},
	{"turns-round-to-reverse", "2.3", "turns round to reverse",
		"Move backwards but keep the heading.",
		theBackMove, forms(func(b *Robot) { b.backTurn = 2 })},
	{"reverses-on-the-spot", "2.3", "decides to reverse but stays where it is",
		"Assign the cell behind to the robot's position.",
		theBackMove, forms(func(b *Robot) { b.backing = backOnTheSpot })},
	{"reverses-sideways", "2.3", "steps sideways instead of backwards",
		"The cell behind lies in direction (d + 2) % 4.",
		theBackTest | theBackMove, forms(back(1, 1), back(3, 3))},
	{"extra-turn-before-reverse", "2.3", "faces the wrong way after a fruitless search",
		"Four turns leave the heading as it was: reverse from that heading.",
		theLooks | theCounter, forms(looks(false, 0, 3, 2, 1), func(b *Robot) { b.spareTurns = 3 })},
	{"reverses-once", "2.3", "stops rather than reverse twice in a row",
		"After a reverse, go back to looking, and reverse again as often as needed.",
		theBackMove, forms(func(b *Robot) { b.backing = backOnceInARow })},
	{"reverses-to-wall", "2.3", "reverses all the way to the wall without looking round",
		"Back up one cell, then examine the neighbours again.",
		theBackMove, forms(func(b *Robot) { b.backing = backToWall })},
	{"reverses-through-walls", "2.4", "reverses through walls",
		"Stop when the cell behind is a wall, not only at the edge of the grid.",
		theBackTest, forms(func(b *Robot) { b.stopsAt = 0 })},
	{"stops-too-soon", "2.4", "stops whenever a wall is behind it, even with dirt beside it",
		"Look behind only after all four neighbours have failed.",
		theStop, forms(func(b *Robot) { b.stop = stopWallFirst })},
	{"ignores-walls", "2.1", "moves forward without testing for walls",
		"A cell is dirty only if it is floor and not yet cleaned.",
		theDirt, forms(func(b *Robot) { b.seeks = dirty | wall })},
	{"wall-floor-inverted", "input", "takes walls for floor and floor for walls",
		"0 is floor and 1 is wall.",
		theDirt | theBackTest, forms(inverted(wall), inverted(dirty), inverted(dirty|clean))},
	{"start-not-marked", "1", "counts its starting cell without marking it",
		"Mark the start as clean too.",
		theMarks, forms(func(b *Robot) { b.unmarked = startCell })},
	{"start-not-counted", "1", "counts one cell too few",
		"The starting cell is cleaned, and counts.",
		theCount, forms(func(b *Robot) { b.countFrom = -1 })},
	{"start-counted-twice", "1", "counts one cell too many",
		"If the loop counts the starting cell, start the count at 0.",
		theCount, forms(func(b *Robot) { b.countFrom = 1 })},
	{"start-not-cleaned", "1", "leaves its starting cell dirty",
		"Clean the cell under the robot before looking round.",
		theMarks | theCount, forms(func(b *Robot) { b.unmarked, b.countFrom = startCell, -1 })},
	{"counts-all-floor", "1", "counts every floor cell, reached or not",
		"Count only the cells that the robot cleans.",
		^aspect(0), forms(func(b *Robot) { b.stop = stopCountingFloor })},
	{"north-south-swapped", "input", "has north and south swapped",
		"Look at your direction table: d = 0 is north, row - 1.",
		theOffsets, forms(table(2, 1, 0, 3))},
	{"offsets-transposed", "input", "adds the row offset to the column, and the column offset to the row",
		"Look at which of your two direction arrays goes with the row.",
		theOffsets, forms(table(3, 2, 1, 0))},
	{"row-column-swapped", "input", "indexes the grid by column and then row",
		"r is the row, and the first index.",
		theOffsets | theStart, forms(func(b *Robot) { table(3, 2, 1, 0)(b); b.startSwap = true })},
	{"start-swapped", "input", "reads its start as column and then row",
		"The second line is r c d: the row comes first.",
		theStart, forms(func(b *Robot) { b.startSwap = true })},
	{"one-based-start", "input", "takes r and c to count from 1",
		"Rows and columns count from 0, border included: use r and c as they are.",
		theStart, forms(func(b *Robot) { b.startShift = -1 }, func(b *Robot) { b.startShift = 1 })},
	{"n-m-mixed-up", "input", "has N and M mixed up",
		"N is the number of rows and M of columns: look at your input loops and bounds checks.",
		theSize, sizes(boundsSwapped, boundsNByN, boundsMByM, sizeReshaped, sizeMLines)},
	{"bounds-too-tight", "2.1", "never enters the last interior row or column",
		"The floor runs to row N - 2 and column M - 2, inclusive.",
		theSize, sizes(boundsTight)},
	{"heading-east-west-misread", "input", "starts facing west for d = 1 and east for d = 3",
		"The input numbers headings clockwise: convert d if your table runs the other way.",
		theHeading, forms(reads(0, 3, 2, 1))},
	{"heading-north-south-misread", "input", "starts facing south for d = 0 and north for d = 2",
		"d = 0 is north, towards row 0.",
		theHeading, forms(reads(2, 1, 0, 3))},
	{"heading-shifted", "input", "starts turned away from the heading that it is given",
		"Your direction table must start at north, and the robot must not turn before its first look.",
		theHeading, forms(reads(1, 2, 3, 0), reads(2, 3, 0, 1), reads(3, 0, 1, 2))},
	{"heading-ignored", "input", "always starts facing north",
		"Use d from the input, and check that nothing overwrites it.",
		theHeading, forms(reads(0, 0, 0, 0))},
	{"direction-order", "input", "has its directions in the wrong order",
		"Your direction table must run north, east, south, west.",
		theOffsets, shuffledTables()},
	{"offset-typo", "input", "has one wrong entry in its direction table",
		"The row offsets are -1, 0, 1, 0 and the column offsets 0, 1, 0, -1.",
		theOffsets, mistypedTables()},
}
