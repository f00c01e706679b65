package gen

import (
	"math/bits"

	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// feats are what a walk has done by the time it cleans its last cell.
type feats struct {
	count, reverses, turns, longestReverse, inLastRow, inLastCol, leftDirty int
}

func measure(r room.Room) feats {
	var now, atLastClean feats
	streak := 0
	oracle.Trace(r, func(s oracle.Step) {
		switch s.Action {
		case oracle.Clean:
			now.count++
			atLastClean, streak = now, 0
		case oracle.Turn:
			now.turns++
		case oracle.Reverse:
			now.reverses++
			streak++
			now.longestReverse = max(now.longestReverse, streak)
			fallthrough
		case oracle.Forward:
			if s.Pose.Row == r.Rows()-2 {
				now.inLastRow++
			}
			if s.Pose.Col == r.Cols()-2 {
				now.inLastCol++
			}
		}
	})
	if atLastClean.reverses > 0 {
		atLastClean.leftDirty = reachable(r) - atLastClean.count
	}
	return atLastClean
}

// reachable counts the floor connected to the start, flooding a row at a time.
func reachable(r room.Room) (count int) {
	var wet [room.MaxSize]uint64
	wet[r.Start().Row] = 1 << r.Start().Col
	for spread := true; spread; {
		spread, count = false, 0
		for row := 1; row < r.Rows()-1; row++ {
			floor := r.FloorBits(row)
			for {
				next := (wet[row] | wet[row]<<1 | wet[row]>>1 | wet[row-1] | wet[row+1]) & floor
				if next == wet[row] {
					break
				}
				wet[row], spread = next, true
			}
			count += bits.OnesCount64(wet[row])
		}
	}
	return count
}
