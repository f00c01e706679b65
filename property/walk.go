package property

import (
	"fmt"
	"iter"
	"slices"

	"github.com/google/go-cmp/cmp"

	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// SameMoves is the property that walk yields the poses of [oracle.Moves]: the start, and
// then the pose after each move, forward or backward. A turn on the spot is no move.
//
// It ends the walk at the first wrong pose. So a robot that would go on moving for
// ever fails at once, and its room can be shrunk. The error gives that pose,
// counting the start as pose 0, and the rule that was due there.
func SameMoves(walk func(room.Room) iter.Seq[room.Pose]) func(room.Room) error {
	return func(r room.Room) error {
		if p := firstWrongPose(r, walk(r)); p != nil {
			return p
		}
		return nil
	}
}

// SameWalk is [SameMoves] for a walk that is returned whole, and so must end.
// If little of the walk is left after the wrong pose, the error has a diff of that too.
func SameWalk(walk func(room.Room) []room.Pose) func(room.Room) error {
	return func(r room.Room) error {
		got := walk(r)
		p := firstWrongPose(r, slices.Values(got))
		if p == nil {
			return nil
		}
		p.diff = diffIfShort(p.want[p.index:], got[p.index:])
		return p
	}
}

// A parting is the place where a walk leaves the oracle's.
type parting struct {
	want  []room.Pose // the oracle's whole walk
	index int
	got   string // what the other walk has there
	diff  string
}

const noMorePoses = "no more poses"

func (p *parting) Error() string {
	want := noMorePoses
	if p.index < len(p.want) {
		want = p.want[p.index].String()
	}
	return fmt.Sprintf("the walks part at pose %d: got %s, want %s\n%s%s",
		p.index, p.got, want, ruleDue(p.want, p.index), p.diff)
}

// firstWrongPose follows a walk for as long as that is right. It returns nil if the whole is.
func firstWrongPose(r room.Room, walk iter.Seq[room.Pose]) (found *parting) {
	// Go ends a walk that ignores the result of yield with a panic. The wrong pose came first, and says more.
	defer func() {
		if found != nil {
			_ = recover()
		}
	}()

	want := slices.Collect(oracle.Moves(r))
	agreed := 0
	for pose := range walk {
		if agreed == len(want) || pose != want[agreed] {
			found = &parting{want: want, index: agreed, got: pose.String()}
			break
		}
		agreed++
	}
	if found == nil && agreed < len(want) {
		found = &parting{want: want, index: agreed, got: noMorePoses}
	}
	return found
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
