// Package user stands for somebody else's module that imports cleanroom.
package user

import (
	"errors"
	"iter"
	"os"
	"testing"

	"pgregory.net/rapid"

	"github.com/cleanroom-oracle/cleanroom"
	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/gen/rapidgen"
	"github.com/cleanroom-oracle/cleanroom/property"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func TestCheck(t *testing.T) {
	var tried cleanroom.Summary
	if err := cleanroom.Check(fast.Count, cleanroom.Summarize(&tried)); err != nil || tried.Decisions != 280 {
		t.Errorf("got %v after %v, want nil after every decision", err, tried)
	}
	t.Log(tried)
	err := cleanroom.Check(func(r room.Room) int { return fast.Count(r.Mirror()) })
	if c, ok := errors.AsType[*cleanroom.Counterexample](err); !ok || len(c.Diagnosis) == 0 {
		t.Errorf("got %v, want a counterexample with a diagnosis", err)
	}
}

func TestForAll(t *testing.T) {
	for _, holds := range []func(room.Room) error{property.SameResult(fast.Run), property.Invariants(fast.Count)} {
		if err := cleanroom.ForAll(holds, cleanroom.Exhaustive(5, 5), cleanroom.Cases(500)); err != nil {
			t.Error(err)
		}
	}
	staysPut := func(r room.Room) []room.Pose { return []room.Pose{r.Start()} }
	err := cleanroom.ForAll(property.SameWalk(staysPut), cleanroom.Folder("saved"), cleanroom.Save("saved"))
	if c, ok := errors.AsType[*cleanroom.Counterexample](err); !ok || c.Room.Reachable() != 2 {
		t.Errorf("got %v, want a room with one move to make", err)
	}
}

func TestAWalkThatNeverEnds(t *testing.T) {
	staysForEver := func(r room.Room) iter.Seq[room.Pose] {
		return func(yield func(room.Pose) bool) {
			for yield(r.Start()) {
			}
		}
	}
	err := cleanroom.ForAll(property.SameMoves(staysForEver), cleanroom.MaxSize(8, 8))
	if c, ok := errors.AsType[*cleanroom.Counterexample](err); !ok || !c.Minimal {
		t.Errorf("got %v, want the smallest room", err)
	}
}

func TestProperty(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		if err := cleanroom.Compare(rapidgen.Room().Draw(t, "room"), fast.Count); err != nil {
			t.Fatal(err)
		}
	})
}

func FuzzSolve(f *testing.F) {
	cleanroom.Fuzz(f, func(r room.Room) int {
		if os.Getenv("PLANTED") != "" {
			r = r.Mirror()
		}
		return fast.Count(r)
	})
}
