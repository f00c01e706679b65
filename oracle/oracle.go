// Package oracle walks a room by the problem's rules, read literally. It is
// written to be checked against the statement, not to be quick.
//
// The statement has had two wordings. [Trace] follows the first and
// [Trace2023] the second; they differ only in turns made on the spot.
package oracle

import "github.com/cleanroom-oracle/cleanroom/room"

// Count returns the problem's answer: how many cells the robot cleans.
func Count(r room.Room) int { return Run(r).Count }

// Run returns the summary of the robot's walk.
func Run(r room.Room) room.Result { return Trace(r, func(Step) {}) }

// Trace walks the room by the first wording, and reports each step.
func Trace(r room.Room, report func(Step)) room.Result {
	b := newRobot(r, report)

	b.clean("1") // 1. Clean the cell under the robot.
	turns := 0   // turns in a row that found nothing
	for {        // 2. Examine the neighbours, starting on the left.
		switch {
		case turns < 4 && b.isDirty(b.pose.Left().Ahead()):
			// 2.1. The cell on the left is dirty: turn, move onto it, go to 1.
			b.turnLeft("2.1")
			b.forward("2.1")
			b.clean("1")
			turns = 0
		case turns < 4:
			// 2.2. It is not: turn left, go to 2.
			b.turnLeft("2.2")
			turns++
		case !b.isWall(b.pose.Behind()):
			// 2.3. No neighbour is dirty: back up one cell, go to 2.
			b.reverse("2.3")
			turns = 0
		default:
			// 2.4. No neighbour is dirty and a wall is behind: stop.
			return b.stop("2.4")
		}
	}
}
