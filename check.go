package cleanroom

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/hunt"
	"github.com/cleanroom-oracle/cleanroom/internal/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/message"
	"github.com/cleanroom-oracle/cleanroom/internal/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// Check tries solve on the corpus, on the tiniest rooms and on generated ones:
// at least 500, and more until two seconds have passed. It returns nil if solve
// gives the oracle's answer to all. Otherwise it shrinks the room, looks for the
// name of the bug, and returns a [*Counterexample]:
//
//	if err := cleanroom.Check(solve); err != nil {
//		t.Fatal(err)
//	}
//
// Check makes one call at a time, on a goroutine of its own. A panic is a
// failure like any other. A call that overruns the time limit is the last one
// made, and is left running, as Go cannot stop it. A stack overflow cannot be
// caught: it ends the whole process.
func Check(solve func(room.Room) int, options ...Option) error {
	s := settings{Plan: hunt.Plan{Corpus: corpus.Rooms(corpus.BuiltIn()), Seed: 1, Cases: math.MaxInt, Time: defaultTime}, limit: defaultLimit}
	for _, option := range options {
		option(&s)
	}
	switch {
	case s.err != nil:
		return s.err
	case s.Cases < 0 || s.Cases == 0 && len(s.Own) == 0:
		return fmt.Errorf("cleanroom: got Cases(%d), want a number above zero, or zero beside Rooms or Folder", s.Cases)
	case s.limit <= 0:
		return fmt.Errorf("cleanroom: got TimeLimit(%v), want a duration above zero", s.limit)
	}
	return run(context.Background(), solve, s.Plan, s.limit)
}

// Compare tries solve on one room, as [Check] would but without shrinking or
// diagnosis. It returns nil or a [*Counterexample].
func Compare(r room.Room, solve func(room.Room) int) error {
	return run(context.Background(), solve, hunt.Plan{Own: []room.Room{r}, Only: true}, defaultLimit)
}

func run(ctx context.Context, solve function, plan hunt.Plan, limit time.Duration) error {
	if solve == nil {
		return errors.New("cleanroom: the function to check is nil")
	}
	result, err := hunt.Run(ctx, hunt.Config{Plan: plan, Config: trial.Config{Fresh: solve, Limit: limit, Jobs: 1, Unkillable: true}})
	if err != nil || result.Verdict == judge.Accepted {
		return err
	}
	return newCounterexample(result)
}

// An Option changes how [Check] works.
type Option func(*settings)

type settings struct {
	hunt.Plan
	limit time.Duration
	err   error
}

const (
	defaultTime  = 2 * time.Second
	defaultLimit = 4 * time.Second // what the judge gave Go
)

// Cases sets exactly how many rooms are tried, beside those of [Rooms] and
// [Folder]. With zero, only those are.
func Cases(n int) Option { return func(s *settings) { s.Cases, s.Time = n, 0 } }

// Rooms gives rooms to try first. One that fails is shrunk like any other.
func Rooms(rooms ...room.Room) Option { return func(s *settings) { s.Own = append(s.Own, rooms...) } }

// Folder gives the saved cases in dir and its subfolders to try first: each is a
// NAME.in with a NAME.out or NAME.ans. A broken pair, or none at all, is an error.
func Folder(dir string) Option {
	return func(s *settings) {
		cases, err := corpus.Load(os.DirFS(dir))
		if err == nil && len(cases) == 0 {
			err = message.NoCases
		}
		if s.Own = append(s.Own, corpus.Rooms(cases)...); err != nil {
			s.err = errors.Join(s.err, fmt.Errorf("cleanroom: Folder(%q): %w", dir, err))
		}
	}
}

// Seed chooses the generated rooms. The default is 1.
func Seed(seed uint64) Option { return func(s *settings) { s.Seed = seed } }

// TimeLimit sets how long one call may take by the clock. The default is 4 seconds.
func TimeLimit(d time.Duration) Option { return func(s *settings) { s.limit = d } }
