package property_test

import (
	"strings"

	"github.com/cleanroom-oracle/cleanroom/room"
)

// A simulator stands for somebody's own. The zero one is right.
type simulator struct {
	turnsRight, neverReverses, logsTurns, omitsStart, logsLastStep bool
}

func (s simulator) walk(r room.Room) (poses []room.Pose) {
	at, cells := r.Start(), r.Cells()
	if !s.omitsStart {
		poses = append(poses, at)
	}
	for turns := 0; ; {
		cells[at.Row][at.Col] = room.Wall // to the search for dirt
		if turns == 4 {
			at, turns = at.Behind(), 0
			if r.IsWall(at.Row, at.Col) && s.logsLastStep {
				return append(poses, at)
			} else if r.IsWall(at.Row, at.Col) || s.neverReverses {
				return poses
			}
			poses = append(poses, at)
		}
		at, turns = at.Left(), turns+1
		if s.turnsRight {
			at = at.Left().Left()
		}
		if s.logsTurns {
			poses = append(poses, at)
		}
		if next := at.Ahead(); cells[next.Row][next.Col] == room.Floor {
			at, turns, poses = next, 0, append(poses, next)
		}
	}
}

func parse(text string) room.Room {
	r, err := room.Parse(strings.NewReader(text))
	if err != nil {
		panic(err)
	}
	return r
}
