package cleanroom

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/hunt"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// Check tries solve on the corpus, on the tiniest rooms and on generated ones,
// and returns nil if it gives the oracle's answer to all. Otherwise it shrinks
// the room, looks for the name of the bug, and returns a [*Counterexample]:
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
	s := settings{seed: 1, cases: hunt.DefaultCases, limit: defaultLimit}
	for _, option := range options {
		option(&s)
	}
	if s.cases < 1 || s.limit <= 0 {
		return fmt.Errorf("cleanroom: got Cases(%d) and TimeLimit(%v), want both above zero", s.cases, s.limit)
	}
	plan := hunt.Plan{Seed: s.seed, Cases: s.cases}
	for _, r := range Corpus() {
		plan.Corpus = append(plan.Corpus, r)
	}
	return run(solve, plan, s.limit)
}

// Compare tries solve on one room, as [Check] would but without shrinking or
// diagnosis. It returns nil or a [*Counterexample].
func Compare(r room.Room, solve func(room.Room) int) error {
	return run(solve, hunt.Plan{Own: []room.Room{r}, Only: true}, defaultLimit)
}

func run(solve function, plan hunt.Plan, limit time.Duration) error {
	if solve == nil {
		return errors.New("cleanroom: the function to check is nil")
	}
	result, err := hunt.Run(context.Background(), hunt.Config{Plan: plan, Fresh: solve, Limit: limit, Jobs: 1, Unkillable: true})
	if err != nil || result.Verdict == hunt.Accepted {
		return err
	}
	return newCounterexample(result)
}

// An Option changes how [Check] works.
type Option func(*settings)

type settings struct {
	seed  uint64
	cases int
	limit time.Duration
}

// defaultLimit is what the judge gave Go.
const defaultLimit = 4 * time.Second

// Cases sets how many rooms are tried. The default is 500.
func Cases(n int) Option { return func(s *settings) { s.cases = n } }

// Seed chooses the generated rooms. The default is 1.
func Seed(seed uint64) Option { return func(s *settings) { s.seed = seed } }

// TimeLimit sets how long one call may take by the clock. The default is 4 seconds.
func TimeLimit(d time.Duration) Option { return func(s *settings) { s.limit = d } }
