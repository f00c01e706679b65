package property_test

import (
	"errors"
	"fmt"
	"iter"
	"strings"

	"github.com/cleanroom-oracle/cleanroom"
	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/property"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func ExampleSameResult() {
	var tried cleanroom.Summary
	err := cleanroom.ForAll(property.SameResult(fast.Run), cleanroom.Cases(1000), cleanroom.Summarize(&tried))
	fmt.Println(err, "after", tried)
	// Output: <nil> after 1000 rooms, 350 sizes, 301 answers, 280 of 280 decisions
}

func ExampleSameMoves() {
	// This robot decides to back up but stays where it is, and so it never stops.
	walk := func(r room.Room) iter.Seq[room.Pose] {
		return func(yield func(room.Pose) bool) {
			const clean = 2
			cells, at := r.Cells(), r.Start()
			for yield(at) {
				cells[at.Row][at.Col] = clean
				isDirtAhead := false
				for turns := 0; turns < 4 && !isDirtAhead; turns++ {
					at = at.Left()
					isDirtAhead = cells[at.Ahead().Row][at.Ahead().Col] == room.Floor
				}
				switch {
				case isDirtAhead:
					at = at.Ahead()
				case r.IsWall(at.Behind().Row, at.Behind().Col):
					return
				} // The slip: a default case should set at to at.Behind().
			}
		}
	}
	fmt.Println(cleanroom.ForAll(property.SameMoves(walk)))
	// Output:
	// the property fails on this 4×3 room; no smaller room fails
	// 4 3
	// 2 1 0
	// 1 1 1
	// 1 0 1
	// 1 0 1
	// 1 1 1
	// the walks part at pose 2: got (1, 1) facing north, want (2, 1) facing north
	// At (1, 1) facing north, rule "reverse" (2.3) is due: no neighbour is dirty, so the robot backs up one cell and keeps its heading.
}

func ExampleSameWalk() {
	staysPut := func(r room.Room) []room.Pose { return []room.Pose{r.Start()} }
	err := cleanroom.ForAll(property.SameWalk(staysPut))

	report, _, _ := strings.Cut(errors.Unwrap(err).Error(), "From there on") // and then comes a diff
	fmt.Print(report)
	// Output:
	// the walks part at pose 1: got no more poses, want (1, 1) facing north
	// At (2, 1) facing north, rule "turn" (2.1) is due: looking left, behind, right and ahead, the robot first finds dirt ahead, and moves onto it.
}

func ExampleInvariants() {
	countsInterior := func(r room.Room) int { return (r.Rows() - 2) * (r.Cols() - 2) }
	fmt.Println(cleanroom.ForAll(property.Invariants(countsInterior)))
	// Output:
	// the property fails on this 3×3 room; no smaller room fails
	// 3 3
	// 1 1 0
	// 1 1 1
	// 1 0 1
	// 1 1 1
	// padding the room with walls on the east, to 50 columns, changes the count from 1 to 48
}
