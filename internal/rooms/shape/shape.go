// Package shape holds the fixed rooms in which a failure is explained, rule by rule.
// A check tries them all too, so that no program is accepted which a report would fault.
package shape

import (
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/must"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/vary"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// Each shape asks one thing of a robot, and as little else as it can. All are square, which hides
// a mix-up of N and M, and come in the four headings, since people write a branch for each.
var (
	// Boxed is the least room, in which the robot cannot move.
	Boxed = drawn("^")[:1]

	// CutOff has dirt for a robot that backs through a wall.
	CutOff = drawn(
		"#^#",
		"###",
		"#.#")
	// Cross offers every side at the start, and then has the robot back up and look round again.
	Cross = drawn(
		"#.#",
		".^.",
		"#.#")
	// The forks are entered by a forced move, each from another side.
	// A robot that does not keep track of its heading ranks the sides differently in them.
	Fork = drawn(
		"#.#",
		"...",
		"#>#")
	StraightFork = drawn(
		"#.#",
		"...",
		"#^#")
	RightFork = drawn(
		"#.#",
		"#..",
		"#<#")
	// Whichever way the robot sets out in a corridor, it must back up to reach the other end.
	Corridor = drawn(
		"###",
		".^.",
		"###")
	LongCorridor = drawn(
		"##.##",
		"##.##",
		"##^##",
		"##.##",
		"##.##")
	// Whichever way it sets out in a zigzag, it must stop with the other arm still dirty.
	Zigzag = drawn(
		"##.",
		".^.",
		".##")
)

// These shapes let a count tell what a walk would show.
var (
	// Apart has floor on which a robot lands if it starts in the wrong cell.
	Apart = drawn(
		".....",
		"..#..",
		".#^#.",
		"..#..",
		".....")[:1]
	Bend = drawn(
		"###",
		".^#",
		".##")
	// OffDiagonal has a bend at (r, c), and a cell on its own at (c, r).
	OffDiagonal = drawn(
		"####",
		"##.^",
		"##.#",
		"#.##")[:1]
	// The side that is due leads into a hook, where the robot stops. Any other gives another count.
	HookedCross = drawn(
		"#####",
		".#.##",
		"..^.#",
		"##.##",
		"#####")
	HookedFork = drawn(
		".#.##",
		"....#",
		"##>##",
		"#####",
		"#####")
	HookedRightFork = drawn(
		"##.#.",
		"##...",
		"##^##",
		"#####",
		"#####")
)

// MostFloor is the number of floor cells in the largest of the shapes that are watched.
const MostFloor = 5

// LongWalk returns the largest room, with no walls. The robot cleans all of it.
func LongWalk() room.Room {
	return must.Get(room.Build(room.MaxSize, room.MaxSize, room.Pose{Row: 1, Col: 1}, func(int, int) bool { return false }))
}

// Winding shows much of any walk. It is not square, its walk reverses in every
// direction and leaves dirt behind, and nearly every known fault changes its count.
var Winding = must.Get(room.Parse(strings.NewReader(
	"8 9  3 5 1  111111111 111101001 100000011 100010001 100000001 110010101 101010001 111111111")))

// Watched returns those in which a program's walk should be watched, the simplest first.
func Watched() []room.Room {
	return slices.Concat(Boxed, Corridor, Fork, StraightFork, RightFork, Cross, Zigzag, CutOff, LongCorridor)
}

// All returns every room by which a right program would be judged.
func All() []room.Room {
	counted := slices.Concat(Apart, Bend, OffDiagonal, HookedCross, HookedFork, HookedRightFork)
	// Size is judged by walls around a cross.
	spare := room.MaxSize - Cross[0].Rows()
	grown := func(north, west int) room.Room { return must.Get(Cross[0].Pad(north, 0, 0, west)) }
	large := []room.Room{grown(0, spare), grown(spare, 0), grown(spare, spare), LongWalk()}
	return slices.Concat(Watched(), counted, []room.Room{Winding}, large)
}

// drawn returns the room whose interior is drawn, turned in each of the four ways.
func drawn(rows ...string) []room.Room {
	const arrows = "^>v<"
	var start room.Pose
	for i, row := range rows {
		if col := strings.IndexAny(row, arrows); col >= 0 {
			start = room.Pose{Row: i + 1, Col: col + 1, Heading: room.Heading(strings.IndexByte(arrows, row[col]))}
		}
	}
	isWall := func(row, col int) bool { return rows[row-1][col-1] == '#' }
	return vary.InFourDirections([]room.Room{must.Get(room.Build(len(rows)+2, len(rows)+2, start, isWall))})
}
