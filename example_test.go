package cleanroom_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/cleanroom-oracle/cleanroom"
	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/oracle"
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
	// never-reverses: Your program behaves like a robot that will not reverse over cells that it has cleaned.
	// By its counts, it breaks the rule "reverse" in the room below. To reach all of this room the robot must back up. Here the answer is 3, but your program gives 2.
	// 5 5
	// 2 2 0
	// 1 1 1 1 1
	// 1 1 1 1 1
	// 1 0 0 0 1
	// 1 1 1 1 1
	// 1 1 1 1 1
}

func ExampleForAll() {
	errLeftDirty := errors.New("dirt is left within reach")
	err := cleanroom.ForAll(func(r room.Room) error {
		if oracle.Count(r) < r.Reachable() {
			return errLeftDirty
		}
		return nil
	})
	fmt.Println(errors.Is(err, errLeftDirty))
	fmt.Println(err)
	// Output:
	// true
	// the property fails on this 4×5 room; no smaller room fails
	// 4 5
	// 1 1 2
	// 1 1 1 1 1
	// 1 0 0 0 1
	// 1 0 0 0 1
	// 1 1 1 1 1
	// dirt is left within reach
}

func ExampleSummarize() {
	var tried cleanroom.Summary
	err := cleanroom.Check(fast.Count, cleanroom.Cases(500), cleanroom.Summarize(&tried))
	fmt.Println(err, "after", tried) // in a test, t.Log(tried)
	// Output: <nil> after 500 rooms, 225 sizes, 143 answers, 280 of 280 decisions
}

func ExampleMaxSize() {
	var tried cleanroom.Summary
	err := cleanroom.Check(fast.Count, cleanroom.MaxSize(8, 8), cleanroom.Cases(7000), cleanroom.Summarize(&tried))
	fmt.Println(err, "after", tried)
	// Output: <nil> after 7000 rooms, 36 sizes, 36 answers, 276 of 280 decisions
}

func ExampleExhaustive() {
	var tried cleanroom.Summary
	err := cleanroom.Check(fast.Count, cleanroom.Exhaustive(5, 5), cleanroom.Cases(0), cleanroom.Summarize(&tried))
	fmt.Println(err, "after", tried)
	fmt.Println(cleanroom.Check(fast.Count, cleanroom.Exhaustive(7, 7)))
	// Output:
	// <nil> after 11012 rooms, 9 sizes, 9 answers, 232 of 280 decisions
	// cleanroom: got Exhaustive(7, 7), which is 1765928580 rooms and could not finish; want a size with at most 100 million, such as 6×7
}

func ExampleSave() {
	dir, _ := os.MkdirTemp("", "regressions") // in a test, a folder such as testdata/regressions
	defer os.RemoveAll(dir)

	// Each run tries what earlier ones have saved, and saves its own failure.
	fmt.Println(cleanroom.Check(solve, cleanroom.Folder(dir), cleanroom.Save(dir)) != nil)
	fmt.Println(fs.Glob(os.DirFS(dir), "*"))
	// Output:
	// true
	// [3x5-dd001730.in 3x5-dd001730.out] <nil>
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
	var tried cleanroom.Summary
	err := cleanroom.Check(solve, cleanroom.Rooms(mine), cleanroom.Cases(0), cleanroom.Summarize(&tried))
	fmt.Println(err, "after", tried) // which shows how little this pass is worth
	// Output: <nil> after 1 room, 1 size, 1 answer, 3 of 280 decisions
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
