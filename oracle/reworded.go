package oracle

import "github.com/cleanroom-oracle/cleanroom/room"

// Trace2023 walks the room by the wording of 2023, and reports each step.
func Trace2023(r room.Room, report func(Step)) room.Result {
	b := newRobot(r, report)
	for {
		// 1. If the cell under the robot is dirty, clean it.
		if b.isDirty(b.pose) {
			b.clean("1")
		}

		if !b.hasDirtyNeighbour() {
			// 2. No neighbour is dirty: back up one cell, or stop at a wall.
			if b.isWall(b.pose.Behind()) {
				return b.stop("2")
			}
			b.reverse("2")
		} else {
			// 3. Turn counter-clockwise; if the cell ahead is dirty, move onto it.
			b.turnLeft("3")
			if b.isDirty(b.pose.Ahead()) {
				b.forward("3")
			}
		}
	}
}

func (b *robot) hasDirtyNeighbour() bool {
	row, col := b.pose.Row, b.pose.Col
	return b.cells[row-1][col] == room.Floor || b.cells[row+1][col] == room.Floor ||
		b.cells[row][col-1] == room.Floor || b.cells[row][col+1] == room.Floor
}
