package gen

import (
	_ "embed"
	"sync"

	"github.com/cleanroom-oracle/cleanroom/internal/base/must"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/vary"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// Draw returns a room of any size. It is for when few rooms are tried, as in a
// property test, so it favours those that ask most of a solver.
func Draw(src Source) room.Room {
	switch kind := src.IntN(16); {
	case kind < 2:
		return Spec{}.draw(src)
	case kind < 4:
		return atTheLimits(src)
	case kind < 5:
		return vary.WithAnswer(src, roundAnswers[src.IntN(len(roundAnswers))])
	case kind < 7:
		return vary.Draw(src)
	case kind < 10:
		return vary.TurnedRecord(src)
	}
	return tours()[src.IntN(len(tours()))]
}

// roundAnswers are those at which a counter or a table is likely to run out.
var roundAnswers = []int{100, 128, 255, 256, 1000, 1024, 2048, vary.MaxAnswer}

// atTheLimits returns an open room with sides at or beside their limits, and the robot in a corner.
func atTheLimits(src Source) room.Room {
	const least, most = room.MinSize, room.MaxSize
	sides := []int{least, least, least, least + 1, most - 1, most, most, most}
	rows, cols := sides[src.IntN(len(sides))], sides[src.IntN(len(sides))]
	firstOrLast := func(side int) int { return 1 + src.IntN(2)*(side-least) }
	start := room.Pose{Row: firstOrLast(rows), Col: firstOrLast(cols), Heading: room.Heading(src.IntN(4))}
	return must.Get(room.Build(rows, cols, start, func(int, int) bool { return false }))
}

// tourLines holds 50×50 rooms with long walks, each chosen for the situations that the
// others miss. To search for them again: go test ./gen -run Tours -update
//
//go:embed tours.txt
var tourLines string

// tours returns each of them in the four directions.
var tours = sync.OnceValue(func() []room.Room { return vary.InFourDirections(vary.Parse(tourLines)) })
