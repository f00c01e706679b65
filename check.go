package cleanroom

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/diagnose"
	"github.com/cleanroom-oracle/cleanroom/internal/search/call"
	"github.com/cleanroom-oracle/cleanroom/internal/search/hunt"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// ForAll tries a property on the corpus, on other designed rooms and on generated
// ones: at least 500, and more until two seconds have passed. Their walks hold
// every decision that the robot can be in. It returns nil if holds returns nil
// for them all. Otherwise it shrinks the room, for as long as that fails in the same
// way, and returns a [*Counterexample], which wraps the property's error in that room:
//
//	if err := cleanroom.ForAll(property.SameMoves(moves)); err != nil {
//		t.Fatal(err)
//	}
//
// ForAll makes one call at a time, on a goroutine of its own. A panic is a
// failure like any other. A call that overruns the time limit is the last one
// made, and is left running, as Go cannot stop it. If a call ends the whole process,
// as by a stack overflow, its room is then printed on standard error, except on Windows.
func ForAll(holds func(room.Room) error, options ...Option) error {
	return search(call.Property(holds), options)
}

// Check is [ForAll] for the property that solve gives the oracle's answer. From
// the counts it also finds the name of the bug, and the rules that it breaks:
//
//	if err := cleanroom.Check(solve); err != nil {
//		t.Fatal(err)
//	}
func Check(solve func(room.Room) int, options ...Option) error {
	return search(call.Solver(solve), options)
}

// Compare tries solve on one room, as [Check] would but without shrinking or
// diagnosis. It returns nil or a [*Counterexample].
//
// A call that does not return takes the whole time limit, so rapid cannot shrink
// its room. For a robot that may never stop, use property.SameMoves or Check.
func Compare(r room.Room, solve func(room.Room) int) error {
	err := run(call.Solver(solve), settings{Plan: hunt.Plan{Own: []room.Room{r}, Only: true}, limit: defaultLimit})
	if c, failed := err.(*Counterexample); failed && c.Verdict == string(judge.TimeLimit) {
		c.notes = append(c.notes, useCheck)
	}
	return err
}

func search(f *call.Function, options []Option) error {
	s, err := newSettings(options)
	if s.summary != nil {
		*s.summary = Summary{}
	}
	if err != nil {
		return err
	}
	err = run(f, s)
	if c, failed := err.(*Counterexample); failed && s.saveTo != "" {
		return c.save(s.saveTo)
	}
	return err
}

func run(f *call.Function, s settings) error {
	if f == nil {
		return errors.New("cleanroom: the function to check is nil")
	}
	cfg := hunt.Config{Plan: s.Plan, Known: s.known, Config: trial.Config{Fresh: f, Limit: s.limit, Jobs: 1}}
	if s.summary != nil {
		cfg.Tried = (&tally{Summary: s.summary}).add
	}
	h, err := hunt.Run(context.Background(), cfg)
	if _, failed := h.Failure(); !failed {
		return err
	}

	var explanation *diagnose.Explanation
	err = cmp.Or(err, judge.Guard(func() error {
		explanation = new(explain(h, diagnose.Scope{Corpus: s.Corpus, Seed: s.Seed, OneRoom: s.Only}))
		return h.Runner().Err()
	}))
	result := h.Result()
	if explanation != nil {
		explanation.AddTo(&result)
	}
	if err != nil && !errors.Is(err, trial.ErrStuck) {
		result.Warnings = append(result.Warnings, message.CutShort(message.Of(err)))
	}
	c := newCounterexample(result)
	c.notes = slices.Insert(c.notes, 0, caveat(result.Findings, h.Runner().Evidence()))
	if other, found := h.OtherFailure(); found {
		c.notes = append(c.notes, howElseItFails(other))
	}
	return c
}

// explain diagnoses a hunt's failure. That takes more rooms,
// and if a smaller one fails alike it starts again from there.
func explain(h *hunt.Hunt, scope diagnose.Scope) diagnose.Explanation {
	for {
		failure, _ := h.Failure()
		evidence := diagnose.Gather(h.Runner(), failure, scope, nil)
		if !h.Reconsider() {
			return diagnose.Explain(evidence, nil)
		}
	}
}
