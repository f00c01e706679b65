package audit

import (
	"fmt"
	"slices"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/coverage"
	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// ofSize holds the forms of the faults that only a large room or a long walk shows.
var ofSize = []form{
	// The shallowest recursion has a frame for each cell that it cleans, and Python allows 1,000.
	{"recursion-depth", reaches(coverage.MostCells, 1001)},
	// People bound a walk by the cells of the largest room, or by less.
	{"step-cap", reaches(coverage.MostMoves, room.MaxSize*room.MaxSize+1)},
	// An array of visited cells may be touched only where the robot goes.
	{"size-cap", standsWhere(func(p room.Pose) bool { return p.Row == room.MaxSize-2 })},
	{"size-cap", standsWhere(func(p room.Pose) bool { return p.Col == room.MaxSize-2 })},
	{"one-digit-start", misreadsStart(func(p *room.Pose) { p.Row = firstDigit(p.Row) })},
	{"one-digit-start", misreadsStart(func(p *room.Pose) { p.Col = firstDigit(p.Col) })},
	{"one-digit-start", misreadsStart(func(p *room.Pose) {
		digits := fmt.Sprintf("%d%d%d", p.Row, p.Col, p.Heading)
		*p = room.Pose{Row: int(digits[0] - '0'), Col: int(digits[1] - '0'), Heading: room.Heading(digits[2] - '0')}
	})},
}

func reaches(e coverage.Extreme, least int) func(room.Room) bool {
	return func(r room.Room) bool { return e.Of(coverage.Measure(r)) >= least }
}

func standsWhere(holds func(room.Pose) bool) func(room.Room) bool {
	return func(r room.Room) bool { return slices.ContainsFunc(slices.Collect(oracle.Moves(r)), holds) }
}

// misreadsStart needs more than a start of two digits, since another start may come to the same count.
func misreadsStart(misread func(*room.Pose)) func(room.Room) bool {
	return func(r room.Room) bool {
		start := r.Start()
		misread(&start)
		if elsewhere, err := r.WithStart(start); err == nil {
			return fast.Count(elsewhere) != fast.Count(r)
		}
		return fast.Count(r) > 1 // which a robot that starts in a wall may well count
	}
}

func firstDigit(n int) int { return int(fmt.Sprint(n)[0] - '0') }
