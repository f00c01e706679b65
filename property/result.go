// Package property holds claims about a simulator of the robot. Each is a
// function of one room that returns nil if the claim holds there, so it suits
// cleanroom.ForAll and cleanroom.FuzzAll, a rapid property, or a table of rooms.
//
// [SameResult], [SameMoves] and [SameWalk] compare with the oracle, and [Invariants] needs none.
// The errors are written for people, and their wording may change.
package property

import (
	"fmt"

	"github.com/google/go-cmp/cmp"

	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// SameResult is the property that run gives the oracle's count, its numbers of
// moves forward and backward, and its final pose.
func SameResult(run func(room.Room) room.Result) func(room.Room) error {
	return func(r room.Room) error {
		if got, want := run(r), oracle.Run(r); got != want {
			return fmt.Errorf("the result is not the oracle's (-want +got):\n%s", cmp.Diff(want, got))
		}
		return nil
	}
}
