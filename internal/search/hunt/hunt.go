// Package hunt searches for a room that breaks a solution, confirms the
// failure, shrinks the room and has the bug diagnosed.
package hunt

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/diagnose"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Config says what to hunt in and how hard.
type Config struct {
	trial.Config
	Plan       Plan
	FreshRooms int              // how many of the first rooms must not be left to a warm host
	Source     *source.Compiled // nil if there is none
	Score      []string         // if set, go on to try every fixed room of the plan, of which these are the names
	// Weighed is the solution in a form that shows even a small peak of memory. Without it, no usage is measured.
	Weighed judge.Solution
	// Progress, if set, is told what the hunt is doing.
	Progress func(message.Text)
}

type hunt struct {
	Config
	ctx     context.Context
	runner  *trial.Runner
	started time.Time
	passed  int // rooms of the plan
	alarms  int // failures that did not repeat
	gauge   gauge

	// found is the best confirmed failure so far, with what has been gathered of it.
	found    *diagnose.Evidence
	gathered bool
}

func newHunt(ctx context.Context, cfg Config) *hunt {
	return &hunt{Config: cfg, ctx: ctx, runner: trial.NewRunner(ctx, cfg.Config), started: time.Now()}
}

// Run carries out a hunt. If it is cut short before a failure is confirmed,
// the verdict is [judge.NotChecked] and the error says why. A confirmed failure
// is kept whatever happens next.
func Run(ctx context.Context, cfg Config) (judge.Result, error) {
	h := newHunt(ctx, cfg)
	err := cmp.Or(judge.Guard(func() error { h.findFailure(h.pursue); h.gatherAll(); return nil }), h.runner.Err())
	if t := h.runner.FirstFailure(); t != nil && h.found == nil {
		h.keep(*t, false)
	}

	result := judge.Result{Verdict: judge.NotChecked, Cases: h.passed}
	if h.found != nil {
		result = h.found.Result()
		err = cmp.Or(err, judge.Guard(func() error { result = diagnose.Explain(*h.found); return nil }))
		result.Cases = h.passed + 1
	} else if err == nil {
		result.Verdict, result.Warnings = judge.Accepted, diagnose.Warnings(ctx, h.Source, h.Plan.Fixed(), h.Limit)
	}
	if cold := h.runner.WentCold(); cold != nil {
		result.Warnings = append(result.Warnings, message.WentCold(*cold))
	}
	if err == nil && cfg.Score != nil {
		result.Score, err = h.score(result.Verdict)
	}
	if err == nil {
		result.Usage = h.usage(result)
	}

	switch {
	case result.Verdict == judge.NotChecked:
		return result, err
	case err == nil, errors.Is(err, trial.ErrStuck):
	case ctx.Err() != nil:
		result.Warnings = append(result.Warnings, message.CutShort(message.Interrupted))
	default:
		result.Warnings = append(result.Warnings, message.CutShort(message.Of(err)))
	}
	return result, nil
}

// Pass tries the rooms as [Run] does, but neither shrinks nor explains a failure. It
// returns how many passed if all did, and otherwise 0 and any room that failed.
func Pass(ctx context.Context, cfg Config) (passed int, failing *room.Room, err error) {
	h := newHunt(ctx, cfg)
	h.findFailure(func(suspect trial.Trial) {
		if t, stillFails := h.confirm(suspect); stillFails {
			h.found = &diagnose.Evidence{Failure: t}
		}
	})
	if h.found != nil {
		return 0, &h.found.Failure.Room, nil
	} else if err := h.runner.Err(); err != nil {
		return 0, nil, err
	}
	return h.passed, nil, nil
}

// findFailure goes through the plan until pursue has found a failure in a room that did not pass.
func (h *hunt) findFailure(pursue func(suspect trial.Trial)) {
	for h.found == nil && h.runner.Err() == nil {
		wasWarm := h.runner.IsWarm()
		suspect := cmp.Or(h.search(), h.runner.FirstFailure())
		if suspect != nil {
			h.runner.Record(*suspect)
			h.runner.Pursue(*suspect)
			pursue(*suspect)
		}
		if wentCold := wasWarm && !h.runner.IsWarm(); wentCold && h.found == nil {
			h.passed = 0 // what passed in that host counts for nothing
		} else if suspect == nil {
			return
		}
	}
}

// gatherAll completes the evidence of a failure, if one has been found.
func (h *hunt) gatherAll() {
	if h.found != nil && !h.Plan.Only && !h.runner.IsFlaky() {
		h.lookPastPrints()
	}
	if h.found != nil && !h.gathered && h.runner.Err() == nil {
		h.gather(h.found)
	}
}

// search goes on with the plan until a room does not pass or the warm host is given up.
func (h *hunt) search() (suspect *trial.Trial) {
	from, deepest, warm := h.passed, sync.OnceValue(h.Plan.deepest), h.runner.IsWarm()
	attempts := func(yield func(trial.Attempt) bool) {
		i := 0
		for r := range h.Plan.Rooms(h.started, h.Fresh.Cost()) {
			if i >= from && !yield(h.attempt(i, r, !warm || slices.Contains(deepest(), r))) {
				return
			}
			i++
		}
	}
	for t := range h.runner.InOrder(attempts) {
		if h.measure(t); t.Failed() {
			return &t
		} else if h.passed < DefaultCases { // so that a long hunt takes no more memory
			h.runner.Record(t)
		}
		if warm && !h.runner.IsWarm() {
			break
		}
		h.passed++
		h.progress(message.RoomsPassed(h.passed))
	}
	return nil
}

// attempt says how to run the room at an index of the plan. No pass rests on a
// warm host alone: the first rooms run fresh, and so do as many again in every 500.
func (h *hunt) attempt(i int, r room.Room, fresh bool) trial.Attempt {
	a := trial.Attempt{Room: r, Seed: h.Plan.Seed + uint64(i)}
	freshRooms := max(h.FreshRooms, 1)
	spotCheck := i < freshRooms || i%(DefaultCases/freshRooms) == 0
	if a.Fresh = fresh || spotCheck || h.Plan.Only; !a.Fresh {
		const roomsPerSeed = 170 // since a host has to start again to take another
		a.Seed = h.Plan.Seed + uint64(i/roomsPerSeed)
	} else if h.Plan.Only || h.alarms > 0 {
		a.Wait = trial.Full // so that the next run to hang is not excused as well
	}
	return a
}

func (h *hunt) gather(e *diagnose.Evidence) {
	h.progress(message.Diagnosing)
	diagnose.Gather(h.ctx, h.runner, e, diagnose.Scope{Corpus: h.Plan.Corpus, Seed: h.Plan.Seed, OneRoom: h.Plan.Only})
}

func (h *hunt) progress(doing message.Text) {
	if h.Progress != nil {
		h.Progress(doing)
	}
}
