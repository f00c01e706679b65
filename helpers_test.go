package cleanroom_test

import (
	"slices"

	"pgregory.net/rapid"

	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
)

type cell struct{ row, col int }

func cellOf(p room.Pose) cell { return cell{p.Row, p.Col} }

func (c cell) neighbours() [4]cell {
	return [4]cell{{c.row - 1, c.col}, {c.row + 1, c.col}, {c.row, c.col - 1}, {c.row, c.col + 1}}
}

// walk returns the steps without the turns and rule numbers, in which the wordings differ.
func walk(trace func(room.Room, func(oracle.Step)) room.Result, r room.Room) (steps []oracle.Step) {
	trace(r, func(s oracle.Step) {
		if s.Action != oracle.Turn {
			steps = append(steps, oracle.Step{Action: s.Action, Pose: s.Pose})
		}
	})
	return steps
}

func sameWalk(t rapid.TB, a, b []oracle.Step) {
	for i := range max(len(a), len(b)) {
		if x, y := a[i:min(i+1, len(a))], b[i:min(i+1, len(b))]; !slices.Equal(x, y) {
			t.Fatalf("step %d is %v in one walk, and %v in the other", i, x, y)
		}
	}
}

func cleaned(r room.Room) map[cell]bool {
	clean := map[cell]bool{}
	oracle.Trace(r, func(s oracle.Step) {
		if s.Action == oracle.Clean {
			clean[cellOf(s.Pose)] = true
		}
	})
	return clean
}

func floorCells(r room.Room) (floor []cell) {
	for row, cells := range r.Cells() {
		for col, value := range cells {
			if value == room.Floor {
				floor = append(floor, cell{row, col})
			}
		}
	}
	return floor
}
