// Package fast walks a room as quickly as it can. It shares no stepping logic
// with package oracle, so each is a check on the other.
//
// Its functions allocate nothing and are safe for concurrent use.
package fast

import (
	"math/bits"

	"github.com/cleanroom-oracle/cleanroom/room"
)

// Count returns the problem's answer: how many cells the robot cleans.
func Count(r room.Room) int { return Run(r).Count }

// Run returns the summary of the robot's walk.
func Run(r room.Room) room.Result {
	var floor grid
	for row := 1; row < r.Rows()-1; row++ {
		floor[row&wrap] = r.FloorBits(row)
	}
	count, reverses, beyond := walk(&floor, r.Start())
	// The walk ends one move late, in the wall behind the robot.
	return room.Result{Count: count, Forward: count - 1, Reverse: reverses - 1, Final: beyond.Ahead()}
}

// A grid is a flat array with a word for each row and a bit for each column.
// No index ever wraps; masking with wrap only spares the bounds checks.
type grid [wrap + 1]uint64

const wrap = 63

// walk is a state machine that owes its speed to two things.
//
// The position in the code stands for the heading, so a turn costs nothing and
// each heading has its own branches for the processor to predict.
//
// The dirt in the robot's row and in the rows above and below stays in three
// registers, and the robot's column is the one bit set in col. Looking at a
// neighbour is then a single AND, which settles a mispredicted branch without
// waiting for memory.
//
// Each heading has three labels. goX moves forward and looks left, right and
// ahead: the cell behind was just cleaned. backX reverses. faceX, reached from
// the start or a reverse, looks left, behind, right and ahead.
func walk(floor *grid, start room.Pose) (count, reverses int, beyond room.Pose) {
	dirt := *floor
	row, col := start.Row, uint64(1)<<start.Col
	above, here, below := dirt[row-1], dirt[row]&^col, dirt[row+1]
	count = 1
	switch start.Heading {
	case room.North:
		goto faceNorth
	case room.East:
		goto faceEast
	case room.South:
		goto faceSouth
	default:
		goto faceWest
	}

goNorth:
	dirt[row&wrap] = here
	row--
	above, here, below = dirt[(row-1)&wrap], above, here
	here ^= col
	count++
	switch {
	case here&(col>>1) != 0:
		goto goWest
	case here&(col<<1) != 0:
		goto goEast
	case above&col != 0:
		goto goNorth
	}
backNorth:
	dirt[row&wrap] = here
	row++
	above, here, below = here, below, dirt[(row+1)&wrap]
	reverses++
	if floor[row&wrap]&col == 0 {
		return count, reverses, pose(row, col, room.North)
	}
faceNorth:
	switch {
	case here&(col>>1) != 0:
		goto goWest
	case below&col != 0:
		goto goSouth
	case here&(col<<1) != 0:
		goto goEast
	case above&col != 0:
		goto goNorth
	}
	goto backNorth

goEast:
	col <<= 1
	here ^= col
	count++
	switch {
	case above&col != 0:
		goto goNorth
	case below&col != 0:
		goto goSouth
	case here&(col<<1) != 0:
		goto goEast
	}
backEast:
	col >>= 1
	reverses++
	if floor[row&wrap]&col == 0 {
		return count, reverses, pose(row, col, room.East)
	}
faceEast:
	switch {
	case above&col != 0:
		goto goNorth
	case here&(col>>1) != 0:
		goto goWest
	case below&col != 0:
		goto goSouth
	case here&(col<<1) != 0:
		goto goEast
	}
	goto backEast

goSouth:
	dirt[row&wrap] = here
	row++
	above, here, below = here, below, dirt[(row+1)&wrap]
	here ^= col
	count++
	switch {
	case here&(col<<1) != 0:
		goto goEast
	case here&(col>>1) != 0:
		goto goWest
	case below&col != 0:
		goto goSouth
	}
backSouth:
	dirt[row&wrap] = here
	row--
	above, here, below = dirt[(row-1)&wrap], above, here
	reverses++
	if floor[row&wrap]&col == 0 {
		return count, reverses, pose(row, col, room.South)
	}
faceSouth:
	switch {
	case here&(col<<1) != 0:
		goto goEast
	case above&col != 0:
		goto goNorth
	case here&(col>>1) != 0:
		goto goWest
	case below&col != 0:
		goto goSouth
	}
	goto backSouth

goWest:
	col >>= 1
	here ^= col
	count++
	switch {
	case below&col != 0:
		goto goSouth
	case above&col != 0:
		goto goNorth
	case here&(col>>1) != 0:
		goto goWest
	}
backWest:
	col <<= 1
	reverses++
	if floor[row&wrap]&col == 0 {
		return count, reverses, pose(row, col, room.West)
	}
faceWest:
	switch {
	case below&col != 0:
		goto goSouth
	case here&(col<<1) != 0:
		goto goEast
	case above&col != 0:
		goto goNorth
	case here&(col>>1) != 0:
		goto goWest
	}
	goto backWest
}

func pose(row int, col uint64, heading room.Heading) room.Pose {
	return room.Pose{Row: row, Col: bits.TrailingZeros64(col), Heading: heading}
}
