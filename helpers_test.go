package cleanroom_test

import (
	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
)

type cell struct{ row, col int }

func cellOf(p room.Pose) cell { return cell{p.Row, p.Col} }

func (c cell) neighbours() [4]cell {
	return [4]cell{{c.row - 1, c.col}, {c.row + 1, c.col}, {c.row, c.col - 1}, {c.row, c.col + 1}}
}

// steps returns those of the oracle's walk, but for the turns.
func steps(r room.Room) (all []oracle.Step) {
	oracle.Trace(r, func(s oracle.Step) {
		if s.Action != oracle.Turn {
			all = append(all, s)
		}
	})
	return all
}

func isMove(s oracle.Step) bool { return s.Action == oracle.Forward || s.Action == oracle.Reverse }

// walkBy makes a wording give the start and the pose after each move.
func walkBy(trace func(room.Room, func(oracle.Step)) room.Result) func(room.Room) []room.Pose {
	return func(r room.Room) []room.Pose {
		walk := []room.Pose{r.Start()}
		trace(r, func(s oracle.Step) {
			if isMove(s) {
				walk = append(walk, s.Pose)
			}
		})
		return walk
	}
}

func run2023(r room.Room) room.Result { return oracle.Trace2023(r, func(oracle.Step) {}) }

func cleaned(r room.Room) map[cell]bool {
	clean := map[cell]bool{}
	oracle.Trace(r, func(s oracle.Step) {
		if s.Action == oracle.Clean {
			clean[cellOf(s.Pose)] = true
		}
	})
	return clean
}
