// Package user stands for somebody else's module that imports cleanroom.
package user

import (
	"errors"
	"os"
	"testing"

	"pgregory.net/rapid"

	"github.com/cleanroom-oracle/cleanroom"
	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/gen/rapidgen"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func TestCheck(t *testing.T) {
	if err := cleanroom.Check(fast.Count); err != nil {
		t.Error(err)
	}
	err := cleanroom.Check(func(r room.Room) int { return fast.Count(r.Mirror()) })
	if c, ok := errors.AsType[*cleanroom.Counterexample](err); !ok || len(c.Diagnosis) == 0 {
		t.Errorf("got %v, want a counterexample with a diagnosis", err)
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
