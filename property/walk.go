package property

import (
	"fmt"
	"slices"

	"github.com/google/go-cmp/cmp"

	"github.com/cleanroom-oracle/cleanroom/internal/rooms/coverage"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// SameWalk is the property that walk gives the oracle's poses: the start, and
// then the pose after each move, forward or backward. A turn on the spot is no move.
//
// Its error gives the first pose that differs, counting the start as pose 0,
// and the rule that was due there.
func SameWalk(walk func(room.Room) []room.Pose) func(room.Room) error {
	return func(r room.Room) error {
		got := walk(r)
		want := coverage.AppendWalk(make([]room.Pose, 0, len(got)), r)
		if slices.Equal(want, got) {
			return nil
		}
		i := 0
		for i < min(len(want), len(got)) && want[i] == got[i] {
			i++
		}
		return fmt.Errorf("the walks part at pose %d: got %s, want %s\n%s%s",
			i, first(got[i:]), first(want[i:]), ruleDue(want, i), diffIfShort(want[i:], got[i:]))
	}
}

func first(rest []room.Pose) string {
	if len(rest) == 0 {
		return "no more poses"
	}
	return rest[0].String()
}

// ruleDue says why the oracle's walk has the pose that it has at an index, or ends there.
// A rule goes by its name in a report, and its number in the first wording.
func ruleDue(want []room.Pose, i int) string {
	if i == 0 {
		return `Rule "start" (1) is due: the walk begins in the given cell, with the given heading.`
	}
	from := want[i-1]
	switch {
	case i == len(want):
		return fmt.Sprintf(`At %v, rule "stop" (2.4) is due: `+
			`no neighbour is dirty and a wall is behind, so the walk ends.`, from)
	case want[i] == from.Behind():
		return fmt.Sprintf(`At %v, rule "reverse" (2.3) is due: `+
			`no neighbour is dirty, so the robot backs up one cell and keeps its heading.`, from)
	}
	side := [...]string{"ahead", "on the right", "behind", "on the left"}[(want[i].Heading-from.Heading+4)%4]
	return fmt.Sprintf(`At %v, rule "turn" (2.1) is due: `+
		`looking left, behind, right and ahead, the robot first finds dirt %s, and moves onto it.`, from, side)
}

// diffIfShort shows what one pose cannot, such as poses left out or given twice.
func diffIfShort(want, got []room.Pose) string {
	const screenful = 30
	if max(len(want), len(got)) > screenful {
		return ""
	}
	return "\nFrom there on (-want +got):\n" + cmp.Diff(lines(want), lines(got))
}

func lines(walk []room.Pose) []string {
	all := make([]string, len(walk))
	for i, p := range walk {
		all[i] = p.String()
	}
	return all
}
