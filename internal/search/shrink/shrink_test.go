package shrink

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/gen/rapidgen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/decision"
	"github.com/cleanroom-oracle/cleanroom/internal/search/fake"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// shrunk shrinks from a room, for a program that fails in the given way where it is broken.
func shrunk(from room.Room, failure judge.Outcome, broken func(room.Room) bool) (_ room.Room, least bool, runs int) {
	r := trial.NewRunner(context.Background(), trial.Config{Limit: time.Second, Jobs: 1, Fresh: judge.Func(func(run judge.Run) (judge.Outcome, error) {
		runs++
		if broken(run.Room) {
			return failure, nil
		}
		return judge.Outcome{Output: fmt.Sprint(fast.Count(run.Room))}, nil
	})})
	first, _ := r.Once(trial.Attempt{Room: from})
	best := New(r, trial.Trial.Failed).Room(first)
	return best.Room, IsLeast(r, best.Room), runs
}

func open(rows, cols int) room.Room { return gen.FromBytes([]byte{byte(rows - 3), byte(cols - 3)}) }

func TestAShrunkRoomStillFailsAndIsNoLarger(t *testing.T) {
	measures := []func(room.Room) int{fast.Count, room.Room.Cols, func(r room.Room) int { return fast.Run(r).Reverse }, func(r room.Room) int { return r.Start().Row }}
	rapid.Check(t, func(t *rapid.T) {
		from, measure := rapidgen.Room().Draw(t, "room"), measures[rapid.IntRange(0, len(measures)-1).Draw(t, "measure")]
		bound := min(measure(from), rapid.IntRange(0, 30).Draw(t, "bound"))
		broken := func(r room.Room) bool { return measure(r) >= bound }
		got, least, _ := shrunk(from, judge.Outcome{}, broken)
		if !broken(got) || trial.Area(got) > trial.Area(from) {
			t.Fatalf("got\n%v", got)
		}
		if least && slices.ContainsFunc(slices.Collect(roomsUpTo(trial.Area(got)-1)), broken) {
			t.Fatalf("a smaller room fails than\n%v", got)
		}
	})
}

func TestTheKnownLeastRoomIsFound(t *testing.T) {
	for _, c := range []struct {
		name   string
		broken func(room.Room) bool
		area   int
		least  bool
	}{
		{"always", func(room.Room) bool { return true }, 9, true},
		{"four cells fit in 4×4", func(r room.Room) bool { return fast.Count(r) >= 4 }, 16, true},
		{"six cells fit in 4×5", func(r room.Room) bool { return fast.Count(r) >= 6 }, 20, true},
		{"a lone tiny room beside large ones", func(r room.Room) bool {
			return trial.Area(r) > 600 || r.Rows() == 5 && r.Cols() == 4 && r.Start() == room.Pose{Row: 3, Col: 2, Heading: room.West} && fast.Count(r) == 5
		}, 20, true},
		{"seven rows fit in 7×3", func(r room.Room) bool { return r.Rows() >= 7 }, 21, true},
		{"a hundred cells fit in 12×12", func(r room.Room) bool { return fast.Count(r) >= 100 }, 144, false},
		{"forty columns fit in 3×40", func(r room.Room) bool { return r.Cols() >= 40 }, 120, false},
		{"small rooms of another character", func(r room.Room) bool {
			return trial.Area(r) > 1000 || trial.Area(r) == 30 && fast.Run(r).Reverse >= 7 && fast.Count(r) >= 8
		}, 30, false},
	} {
		if got, least, _ := shrunk(open(50, 50), judge.Outcome{}, c.broken); trial.Area(got) != c.area || least != c.least {
			t.Errorf("%s: got %#v, and least is %t", c.name, got, least)
		}
	}
}

func TestNoSmallRoomIsTriedInVainForAnOverflow(t *testing.T) {
	long := func(r room.Room) bool { return fast.Count(r) >= 400 }
	got, _, few := shrunk(open(50, 50), judge.Outcome{Status: 1, Overflow: true}, long)
	if _, _, many := shrunk(open(50, 50), judge.Outcome{Status: 1}, long); trial.Area(got) > 23*23 || few > 800 || many < few+2000 {
		t.Errorf("got %d cells after %d runs, against %d for another crash", trial.Area(got), few, many)
	}
}

func TestEverySimplerRoomIsSimplerAndComesOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		from, seen := rapidgen.Room().Draw(t, "room"), map[room.Room]bool{}
		for r := range simpler(from) {
			if seen[r] || cmp.Or(trial.Area(from)-trial.Area(r), floorCells(r)-floorCells(from)) <= 0 {
				t.Fatalf("got\n%v", r)
			}
			seen[r] = true
		}
	})
}

func TestEachWayOfSimplifying(t *testing.T) {
	from, _ := room.Parse(strings.NewReader("5 7 3 4 0 1111111 1011111 1111001 1111011 1111111"))
	for want, family := range map[string]func(room.Room, func(room.Room, error)){
		"5 5 1 1 0 11111 10001 10001 10001 11111":           opened,
		"4 4 2 1 0 1111 1001 1011 1111":                     cropped,
		"3 4 1 1 0 1111 1001 1111":                          cropped, // from the second cell on
		"4 7 2 4 0 1111111 1111001 1111011 1111111":         narrowed,
		"5 5 3 2 0 11111 10111 11001 11011 11111":           narrowed,
		"5 7 3 4 0 1111111 1000001 1000001 1000001 1111111": cleared,
		"5 7 3 4 0 1111111 1011111 1111001 1110011 1111111": cleared,
	} {
		found := false
		family(from, func(r room.Room, err error) { found = found || err == nil && r.GoString() == want })
		if !found {
			t.Errorf("%s is not offered", want)
		}
	}
}

func TestARoomThatIsOpenFromItsCornerIsNotOpenedAgain(t *testing.T) {
	elsewhere := func(row, col int) room.Room { return gen.FromBytes([]byte{9, 9, byte(row), byte(col)}) }
	for r, want := range map[room.Room]bool{open(12, 12): false, elsewhere(0, 1): true, elsewhere(1, 0): true} {
		offered := false
		opened(r, func(room.Room, error) { offered = true })
		if offered != want {
			t.Errorf("from %v: got %t", r.Start(), offered)
		}
	}
}

func TestSmallRoomsComeByArea(t *testing.T) {
	all, sample := slices.Collect(roomsUpTo(trial.Tiny)), smallRooms(40)
	if len(all) != 2052 || countUpTo(trial.Tiny) != 2052 || !slices.IsSortedFunc(append(all, sample...), trial.ByArea) {
		t.Errorf("there are %d, counted as %d", len(all), countUpTo(trial.Tiny))
	}
	if trial.Area(sample[0]) != trial.Tiny+1 || trial.Area(sample[len(sample)-1]) != 40 {
		t.Errorf("the sample runs from\n%vto\n%v", sample[0], sample[len(sample)-1])
	}
}

func TestARoomIsNotCalledLeastIfTheSmallerOnesWereNotAllTried(t *testing.T) {
	from := open(4, 5)
	r := trial.NewRunner(t.Context(), trial.Config{Limit: time.Minute, Jobs: 1, Fresh: judge.Func(func(run judge.Run) (judge.Outcome, error) {
		if run.Room == from {
			return judge.Outcome{}, nil
		}
		return judge.Outcome{Output: fmt.Sprint(fast.Count(run.Room)), Time: time.Second}, nil
	})})
	first, _ := r.Once(trial.Attempt{Room: from})
	best := New(r, trial.Trial.Failed).Room(first).Room
	if least := IsLeast(r, best); best != from || least {
		t.Errorf("got %#v and least is %t, want %#v and false", best, least, from)
	}
}

// fifthTurn is a robot that, once it has backed up from a corner, looks round from the wrong side.
func fifthTurn(r room.Room) int {
	at, look, clean := r.Start(), r.Start().Heading, map[judge.Cell]bool{}
	towards := func(h room.Heading) room.Pose { return room.Pose{Row: at.Row, Col: at.Col, Heading: h % 4}.Ahead() }
	for !r.IsWall(at.Row, at.Col) {
		clean[judge.CellOf(at)] = true
		sides := []room.Pose{towards(look + 3), towards(look + 2), towards(look + 1), towards(look)}
		if i := slices.IndexFunc(sides, func(p room.Pose) bool { return !r.IsWall(p.Row, p.Col) && !clean[judge.CellOf(p)] }); i >= 0 {
			at, look = sides[i], sides[i].Heading
			continue
		}
		if clean[judge.CellOf(sides[3])] && r.IsWall(sides[0].Row, sides[0].Col) {
			look = sides[0].Heading
		}
		at = at.Behind()
	}
	return len(clean)
}

func TestARoomWithNoSimplerVersionIsShakenSmaller(t *testing.T) {
	for name, broken := range map[string]func(room.Room) bool{
		"a fifth turn":       func(r room.Room) bool { return fifthTurn(r) != fast.Count(r) },
		"five turns at once": func(r room.Room) bool { return leftTurnsInARow(slices.Collect(oracle.Moves(r))) >= 5 },
	} {
		tried := 0
		for from := range gen.Rooms(1) {
			if !broken(from) {
				continue
			}
			if got, _, _ := shrunk(from, judge.Outcome{}, broken); trial.Area(got) > 42 {
				t.Errorf("%s: got\n%v", name, got)
			}
			tried++
			if tried == 5 {
				break
			}
		}
	}
}

func TestWhatIsRareInAShortWalkIsCounted(t *testing.T) {
	cross, _ := room.Build(5, 5, room.Pose{Row: 2, Col: 2}, func(row, col int) bool { return row != 2 && col != 2 })
	if walk := slices.Collect(oracle.Moves(cross)); resumptions(walk) != 3 || leftTurnsInARow(walk) != 4 {
		t.Errorf("got %d and %d in %v", resumptions(walk), leftTurnsInARow(walk), walk)
	}
}

func TestAShrinkerThatIsUsedAgainGetsNoMoreTime(t *testing.T) {
	from, runs := open(9, 9), 0
	r := fake.Program(func(in room.Room) judge.Outcome {
		runs++
		if in == from {
			return fake.Crash
		}
		return judge.Outcome{Output: fmt.Sprint(fast.Count(in)), Time: time.Second}
	}).Runner()
	r.Jobs = 1
	r.Once(trial.Attempt{Wait: trial.Full}) // from which it learns how long to wait
	first, _ := r.Once(trial.Attempt{Room: from})

	s := New(r, trial.Trial.Failed)
	s.Room(first)
	before := runs
	s.Room(first)
	if runs != before {
		t.Errorf("it made %d more runs, want none", runs-before)
	}
}

// A run that has to be stopped is dear, so few are made. Reshaping alone would leave some of these in large rooms.
func TestASlipThatNeverEndsIsShownInASmallRoom(t *testing.T) {
	large, tried := corpus.Rooms(corpus.BuiltIn()), 0
	large = slices.DeleteFunc(large, func(r room.Room) bool { return !trial.IsLarge(r) })
	for _, slip := range decision.Slips() {
		if slip.In.Heading != room.East || slip.In.Arrival != decision.BackedUp || slip.Does != decision.GoAhead {
			continue
		}
		program := fake.Program(func(r room.Room) judge.Outcome {
			if count, stops := slip.Run(r); stops {
				return fake.Prints(count)
			}
			return fake.Late
		})
		trials := program.On(large...)
		if i := slices.IndexFunc(trials, trial.Trial.Failed); i >= 0 {
			tried++
			if got := New(program.Runner(), trial.Trial.Failed).Room(trials[i]); got.Area() > trial.Small {
				t.Errorf("%v: got %#v", slip, got.Room)
			}
		}
	}
	if tried == 0 {
		t.Error("no slip fails in a large room")
	}
}

// losing returns where a solver fails that takes some cells for walls.
func losing(isLost func(row, col int) bool) func(room.Room) bool {
	return func(r room.Room) bool {
		seen, err := room.Build(r.Rows(), r.Cols(), r.Start(), func(row, col int) bool {
			isStart := row == r.Start().Row && col == r.Start().Col
			return r.IsWall(row, col) || isLost(row, col) && !isStart
		})
		return err != nil || fast.Count(seen) != fast.Count(r)
	}
}

func TestAFaultOfFarColumnsOrRowsIsShownInACorridor(t *testing.T) {
	for name, broken := range map[string]func(room.Room) bool{
		"columns": losing(func(_, col int) bool { return col >= 32 }),
		"rows":    losing(func(row, _ int) bool { return row >= 32 }),
	} {
		failing := slices.DeleteFunc(corpus.Rooms(corpus.BuiltIn()), func(r room.Room) bool { return !broken(r) })
		for _, from := range failing[:6] {
			if got, _, _ := shrunk(from, judge.Outcome{}, broken); trial.Area(got) != 3*34 {
				t.Errorf("%s: got %#v, want a corridor of 3×34 cells", name, got)
			}
		}
	}
}
