// Package hunt searches for a room that breaks a solution, confirms the
// failure, shrinks the room and has the bug diagnosed.
package hunt

import (
	"context"
	"errors"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/diagnose"
	"github.com/cleanroom-oracle/cleanroom/internal/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/message"
	"github.com/cleanroom-oracle/cleanroom/internal/trial"
)

// A Config says what to hunt in and how hard.
type Config struct {
	trial.Config
	Plan     Plan
	Distrust int           // how many of the first rooms must not be left to a warm host
	Source   *judge.Source // nil if there is none
	Score    bool          // go on to try every fixed room of the plan
	// Progress, if set, is told of each phase, and of each room that passes in the first.
	Progress func(phase Phase, passed int)
}

// A Phase is a part of a hunt.
type Phase int

// The phases.
const (
	Searching Phase = iota
	Confirming
	Shrinking
	Diagnosing
	Scoring
)

type hunt struct {
	Config
	ctx     context.Context
	runner  *trial.Runner
	started time.Time
	alarms  int // failures that did not repeat
}

// Run carries out a hunt. If it is cut short before a failure is confirmed,
// the verdict is [judge.NotChecked] and the error says why. A confirmed failure
// is kept whatever happens next.
func Run(ctx context.Context, cfg Config) (judge.Result, error) {
	h := &hunt{Config: cfg, ctx: ctx, runner: trial.NewRunner(ctx, cfg.Config), started: time.Now()}
	result, err := h.judge()
	if cold := h.runner.WentCold(); cold != (message.Text{}) {
		result.Warnings = append(result.Warnings, cold)
	}
	if err == nil && cfg.Score {
		err = h.score(&result)
	}
	switch {
	case err == nil, errors.Is(err, trial.ErrStuck):
	case result.Verdict == judge.NotChecked:
		return result, err
	case ctx.Err() != nil:
		result.Warnings = append(result.Warnings, message.CutShort(message.Interrupted))
	default:
		result.Warnings = append(result.Warnings, message.CutShort(message.Of(err)))
	}
	return result, nil
}

func (h *hunt) judge() (judge.Result, error) {
	for from := 0; ; {
		warm := h.runner.IsWarm()
		passed, suspect, err := h.search(from)
		var found failure
		if suspect == nil {
			suspect = h.runner.Condemned()
		}
		if suspect != nil {
			h.runner.Record(*suspect)
			h.runner.Pursue(*suspect)
			err = judge.Guard(func() error { return h.pursue(*suspect, &found) })
		}
		if t := h.runner.Condemned(); t != nil && err != nil && !found.Condemns() {
			found.Trial = *t
		}
		switch {
		case found.Condemns():
			return h.explain(found, passed+1, err)
		case err != nil:
			return judge.Result{Verdict: judge.NotChecked, Cases: passed}, err
		case warm && !h.runner.IsWarm():
			from = 0 // what passed in that host counts for nothing
		case suspect != nil:
			from = passed
		default:
			warnings := diagnose.Warnings(h.ctx, h.Source, h.Plan.Fixed(), h.Limit)
			return judge.Result{Verdict: judge.Accepted, Cases: passed, Warnings: warnings}, nil
		}
	}
}

// explain makes a result of a failure. After an error it looks no further.
func (h *hunt) explain(found failure, cases int, err error) (judge.Result, error) {
	c := diagnose.New(h.runner, found.Trial, found.minimal)
	if err == nil {
		h.progress(Diagnosing, 0)
		err = judge.Guard(func() error {
			return c.Examine(h.ctx, diagnose.Means{Source: h.Source, Corpus: h.Plan.Corpus, Seed: h.Plan.Seed, OneRoom: h.Plan.Only})
		})
	}
	result := c.Result()
	result.Cases = cases
	return result, err
}

func (h *hunt) progress(phase Phase, passed int) {
	if h.Progress != nil {
		h.Progress(phase, passed)
	}
}
