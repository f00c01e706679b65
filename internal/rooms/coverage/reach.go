package coverage

import (
	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// Reach is how far a walk has gone by the time it cleans its last cell. Only
// that much can change an answer.
type Reach struct {
	Count, Reverses, Turns, LongestReverse, InLastRow, InLastCol, LeftDirty int
}

// Measure walks a room.
func Measure(r room.Room) Reach {
	var now, atLastClean Reach
	streak := 0
	oracle.Trace(r, func(s oracle.Step) {
		switch s.Action {
		case oracle.Clean:
			now.Count++
			atLastClean, streak = now, 0
		case oracle.Turn:
			now.Turns++
		case oracle.Reverse:
			now.Reverses++
			streak++
			now.LongestReverse = max(now.LongestReverse, streak)
			fallthrough
		case oracle.Forward:
			if s.Pose.Row == r.Rows()-2 {
				now.InLastRow++
			}
			if s.Pose.Col == r.Cols()-2 {
				now.InLastCol++
			}
		}
	})
	if atLastClean.Reverses > 0 {
		atLastClean.LeftDirty = r.Reachable() - atLastClean.Count
	}
	return atLastClean
}

// An Extreme is one measure of a walk that random walls seldom take far.
type Extreme struct {
	Name string
	Of   func(Reach) int
}

// The extremes.
var (
	MostCells      = Extreme{"most-cells", func(r Reach) int { return r.Count }}
	MostMoves      = Extreme{"most-moves", func(r Reach) int { return r.Count - 1 + r.Reverses }}
	MostReverses   = Extreme{"most-reverses", func(r Reach) int { return r.Reverses }}
	MostTurns      = Extreme{"most-turns", func(r Reach) int { return r.Turns }}
	LongestReverse = Extreme{"longest-reverse", func(r Reach) int { return r.LongestReverse }}
	MostLeftDirty  = Extreme{"most-left-dirty", func(r Reach) int { return r.LeftDirty }}
	LastRow        = Extreme{"last-row", func(r Reach) int { return r.InLastRow }}
	LastColumn     = Extreme{"last-column", func(r Reach) int { return r.InLastCol }}

	Extremes = []Extreme{MostCells, MostMoves, MostReverses, MostTurns, LongestReverse, MostLeftDirty, LastRow, LastColumn}
)
