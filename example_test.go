package cleanroom_test

import (
	"errors"
	"fmt"
	"strings"

	"github.com/cleanroom-oracle/cleanroom"
	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// solve is a learner's attempt. It never reverses.
func solve(r room.Room) int {
	cells, at, count := r.Cells(), r.Start(), 1
	for turns := 0; turns < 4; turns++ {
		cells[at.Row][at.Col] = room.Wall
		at = at.Left()
		if next := at.Ahead(); cells[next.Row][next.Col] == room.Floor {
			at, count, turns = next, count+1, -1
		}
	}
	return count
}

func ExampleCheck() {
	fmt.Println(cleanroom.Check(solve))
	// Output:
	// wrong-answer on this 3×5 room: got 2, want 3; no smaller room fails
	// 3 5
	// 1 2 0
	// 1 1 1 1 1
	// 1 0 0 0 1
	// 1 1 1 1 1
	// never-reverses: Your program behaves like a robot that will not reverse over cells that it has cleaned. Only a wall ends the walk: mark clean cells differently from walls, and back up over them.
	// By its counts, it breaks the rule "reverse" in the room below. To reach all of this room the robot must back up. Here the answer is 3, but your program gives 2.
	// 5 5
	// 2 2 0
	// 1 1 1 1 1
	// 1 1 1 1 1
	// 1 0 0 0 1
	// 1 1 1 1 1
	// 1 1 1 1 1
}

func ExampleCounterexample() {
	err := cleanroom.Check(solve, cleanroom.Cases(10_000), cleanroom.Seed(7))
	if c, ok := errors.AsType[*cleanroom.Counterexample](err); ok {
		fmt.Println(c.Room.Rows(), c.Room.Cols(), c.Diagnosis[0].ID)
	}
	// Output: 3 5 never-reverses
}

func ExampleRooms() {
	mine, _ := room.Parse(strings.NewReader("3 4  1 1 0  1111 1001 1111"))
	fmt.Println(cleanroom.Check(solve, cleanroom.Rooms(mine), cleanroom.Cases(0)))
	// Output: <nil>
}

func ExampleCompare() {
	data := []byte{2, 0, 1, 0, 1}
	fmt.Println(cleanroom.Compare(gen.FromBytes(data), solve))
	// Output:
	// wrong-answer on this 5×3 room: got 2, want 3
	// 5 3
	// 2 1 1
	// 1 1 1
	// 1 0 1
	// 1 0 1
	// 1 0 1
	// 1 1 1
}
