package oracle_test

import (
	"fmt"
	"iter"
	"testing"

	"pgregory.net/rapid"

	"github.com/cleanroom-oracle/cleanroom/gen/rapidgen"
	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A simulator is the system under test. It is driven from outside, one move at a time.
type simulator struct {
	cells [][]int
	at    room.Pose
}

// step makes one move, and reports whether there was one to make.
func (s *simulator) step() bool {
	const clean = 2
	s.cells[s.at.Row][s.at.Col] = clean
	for range 4 {
		s.at = s.at.Left()
		if next := s.at.Ahead(); s.cells[next.Row][next.Col] == room.Floor {
			s.at = next
			return true
		}
	}
	back := s.at.Behind()
	if s.cells[back.Row][back.Col] == room.Wall {
		return false
	}
	s.at = back
	return true
}

// Pulled one pose at a time, Moves is the model in a rapid state machine. The simulator
// moves only when it is told to, so even one that would never stop fails quickly.
func ExampleMoves_stateMachine() {
	rapid.Check(exampleT{}, func(t *rapid.T) {
		r := rapidgen.Room().Draw(t, "room")
		sim := &simulator{cells: r.Cells(), at: r.Start()}
		nextPose, stop := iter.Pull(oracle.Moves(r))
		defer stop()
		want, _ := nextPose() // the start

		step := func(t *rapid.T) {
			pose, isDue := nextPose()
			if moved := sim.step(); moved != isDue {
				t.Fatalf("at %v: moved is %t, want %t", want, moved, isDue)
			}
			if isDue {
				want = pose
			}
			if sim.at != want {
				t.Fatalf("the robot is at %v, want %v", sim.at, want)
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"step": step,
			"fast-forward": func(t *rapid.T) {
				for range rapid.IntRange(2, 200).Draw(t, "moves") {
					step(t)
				}
			},
		})
	})
	fmt.Println("checked")
	// Output: checked
}

// An exampleT stands in for the *testing.T that a test would give to rapid. It prints any failure.
type exampleT struct{ testing.TB }

func (exampleT) Errorf(format string, args ...any) { fmt.Printf(format+"\n", args...) }
func (exampleT) Logf(string, ...any)               {}
func (exampleT) Helper()                           {}
func (exampleT) Name() string                      { return "ExampleMoves" }
func (exampleT) Failed() bool                      { return false }
