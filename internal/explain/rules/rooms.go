package rules

import (
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/room"
)

// Each shape asks one thing of a robot, and as little else as it can. All are square, which hides
// a mix-up of N and M, and come in the four headings, since people write a branch for each.
var (
	boxed = shape("^")[:1]

	// cutOff has dirt for a robot that backs through a wall.
	cutOff = shape(
		"#^#",
		"###",
		"#.#")
	// cross offers every side at the start, and then has the robot back up and look round again.
	cross = shape(
		"#.#",
		".^.",
		"#.#")
	// The forks are entered by a forced move, each from another side.
	// A robot that does not keep track of its heading ranks the sides differently in them.
	fork = shape(
		"#.#",
		"...",
		"#>#")
	straightFork = shape(
		"#.#",
		"...",
		"#^#")
	rightFork = shape(
		"#.#",
		"#..",
		"#<#")
	// Whichever way the robot sets out in a corridor, it must back up to reach the other end.
	corridor = shape(
		"###",
		".^.",
		"###")
	longCorridor = shape(
		"##.##",
		"##.##",
		"##^##",
		"##.##",
		"##.##")
	// Whichever way it sets out in a zigzag, it must stop with the other arm still dirty.
	zigzag = shape(
		"##.",
		".^.",
		".##")
)

// These shapes let a count tell what a walk would show.
var (
	// apart has floor on which a robot lands if it starts in the wrong cell.
	apart = shape(
		".....",
		"..#..",
		".#^#.",
		"..#..",
		".....")[:1]
	bend = shape(
		"###",
		".^#",
		".##")
	// offDiagonal has a bend at (r, c), and a cell on its own at (c, r).
	offDiagonal = shape(
		"####",
		"##.^",
		"##.#",
		"#.##")[:1]
	// The side that is due leads into a hook, where the robot stops. Any other gives another count.
	hookedCross = shape(
		"#####",
		".#.##",
		"..^.#",
		"##.##",
		"#####")
	hookedFork = shape(
		".#.##",
		"....#",
		"##>##",
		"#####",
		"#####")
	hookedRightFork = shape(
		"##.#.",
		"##...",
		"##^##",
		"#####",
		"#####")
)

// mostFloor is the number of floor cells in the largest of the shapes that are watched.
const mostFloor = 5

// longWalk returns the largest room, with no walls. The robot cleans all of it.
func longWalk() room.Room {
	r, _ := room.Build(room.MaxSize, room.MaxSize, room.Pose{Row: 1, Col: 1}, func(int, int) bool { return false }) // the start is floor
	return r
}

// Rooms returns those in which a program's walk should be watched, the simplest first.
func Rooms() []room.Room {
	return slices.Concat(boxed, corridor, fork, straightFork, rightFork, cross, zigzag, cutOff, longCorridor)
}

// shape returns the room whose interior is drawn, turned in each of the four ways.
func shape(rows ...string) []room.Room {
	const arrows = "^>v<"
	var start room.Pose
	for i, row := range rows {
		if col := strings.IndexAny(row, arrows); col >= 0 {
			start = room.Pose{Row: i + 1, Col: col + 1, Heading: room.Heading(strings.IndexByte(arrows, row[col]))}
		}
	}
	r, _ := room.Build(len(rows)+2, len(rows)+2, start, func(row, col int) bool { return rows[row-1][col-1] == '#' }) // the start is floor
	turned := []room.Room{r}
	for i := range 3 {
		turned = append(turned, turned[i].Rotate())
	}
	return turned
}
