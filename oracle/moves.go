package oracle

import (
	"iter"

	"github.com/cleanroom-oracle/cleanroom/room"
)

// Moves yields the robot's start, and then its pose after each move, forward or
// backward. A turn on the spot is no move, so both wordings give the same poses.
//
// With [iter.Pull] it is a model to step beside a simulator, one move at a time.
func Moves(r room.Room) iter.Seq[room.Pose] {
	return func(yield func(room.Pose) bool) {
		wantsMore := yield(r.Start())
		Trace(r, func(s Step) {
			isMove := s.Action == Forward || s.Action == Reverse
			if isMove && wantsMore {
				wantsMore = yield(s.Pose)
			}
		})
	}
}
