package cleanroom_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/property"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A walker takes a robot through a room, and reports each step. Both wordings of the oracle are walkers.
type walker func(room.Room, func(oracle.Step)) room.Result

func (w walker) run(r room.Room) room.Result { return w(r, func(oracle.Step) {}) }

// steps returns all but the turns.
func (w walker) steps(r room.Room) (all []oracle.Step) {
	w(r, func(s oracle.Step) {
		if s.Action != oracle.Turn {
			all = append(all, s)
		}
	})
	return all
}

// poses returns the start, and the pose after each move.
func (w walker) poses(r room.Room) []room.Pose {
	all := []room.Pose{r.Start()}
	w(r, func(s oracle.Step) {
		if isMove(s) {
			all = append(all, s.Pose)
		}
	})
	return all
}

func (w walker) cleaned(r room.Room) map[cell]bool {
	clean := map[cell]bool{}
	w(r, func(s oracle.Step) {
		if s.Action == oracle.Clean {
			clean[cellOf(s.Pose)] = true
		}
	})
	return clean
}

func isMove(s oracle.Step) bool { return s.Action == oracle.Forward || s.Action == oracle.Reverse }

type cell struct{ row, col int }

func cellOf(p room.Pose) cell { return cell{p.Row, p.Col} }

func (c cell) neighbours() []cell {
	return []cell{{c.row - 1, c.col}, {c.row + 1, c.col}, {c.row, c.col - 1}, {c.row, c.col + 1}}
}

// A slip is the one thing that a wrong robot does wrongly.
type slip string

const (
	noSlip              slip = "has no slip"
	movesOntoClean      slip = "moves forward onto clean floor"
	reversesTwoCells    slip = "reverses two cells at a time"
	turnsAsItReverses   slip = "turns as it reverses"
	neverReverses       slip = "never reverses"
	reversesOnTheSpot   slip = "reverses on the spot"
	stopsOnceAllIsClean slip = "stops as soon as no dirt is within reach"
)

// walk is the walker with the slip. One that would never stop gives up after a thousand moves.
func (s slip) walk(r room.Room, report func(oracle.Step)) (result room.Result) {
	const mostMoves = 1000
	at, clean := r.Start(), map[cell]bool{}
	isFloor := func(p room.Pose) bool { return !r.IsWall(p.Row, p.Col) }
	isDirty := func(p room.Pose) bool { return isFloor(p) && (!clean[cellOf(p)] || s == movesOntoClean) }

	for result.Moves() < mostMoves {
		if !clean[cellOf(at)] {
			clean[cellOf(at)] = true
			result.Count++
			report(oracle.Step{Action: oracle.Clean, Pose: at})
		}
		if s == stopsOnceAllIsClean && result.Count == r.Reachable() {
			break
		}

		sides := []room.Pose{at.Left().Ahead(), at.Left().Left().Ahead(), at.Left().Left().Left().Ahead(), at.Ahead()}
		if i := slices.IndexFunc(sides, isDirty); i >= 0 {
			at = sides[i]
			result.Forward++
			report(oracle.Step{Action: oracle.Forward, Pose: at})
		} else if isFloor(at.Behind()) && s != neverReverses {
			at = s.reverse(at)
			result.Reverse++
			report(oracle.Step{Action: oracle.Reverse, Pose: at})
		} else {
			break
		}
	}
	result.Final = at
	return result
}

func (s slip) reverse(from room.Pose) room.Pose {
	switch s {
	case reversesTwoCells:
		return from.Behind().Behind()
	case turnsAsItReverses:
		return from.Behind().Left()
	case reversesOnTheSpot:
		return from
	}
	return from.Behind()
}

// So whatever an invariant catches in a wrong robot is its slip.
func TestTheWrongRobotsAreOtherwiseRight(t *testing.T) {
	walksRightly := property.SameWalk(walker(noSlip.walk).poses)
	for r := range gen.All(4, 5) {
		if err := errors.Join(walksRightly(r), property.SameResult(walker(noSlip.walk).run)(r)); err != nil {
			t.Fatalf("%v\n%v", err, r)
		}
	}
}
