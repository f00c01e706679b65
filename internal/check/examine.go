package check

import (
	"cmp"
	"context"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/inspect"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/diagnose"
	"github.com/cleanroom-oracle/cleanroom/internal/search/hunt"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
)

// An examination takes one program to its whole result: first the verdict, and then all that is said beside it.
type examination struct {
	hunt.Config
	source *source.Compiled // nil for a command
	score  []string         // as in [Request]
	pool   *hunt.Pool

	early *earlyEvidence
}

// earlyEvidence is what was gathered while the hunt waited out the time limit of a program that seemed endless.
type earlyEvidence struct {
	inspect.Evidence
	err error
}

// run returns an error only if there is no verdict. Whatever goes wrong after a failure is a warning.
func (x *examination) run(ctx context.Context) (judge.Result, error) {
	x.Meanwhile = x.gatherEarly
	h, err := hunt.Run(ctx, x.Config)
	result := h.Result()

	if failure, failed := h.Failure(); failed {
		err = cmp.Or(err, x.explain(ctx, h.Runner(), failure, &result))
	} else if result.Verdict == judge.Accepted {
		result.Warnings = inspect.Luck(ctx, x.source, x.Plan.Fixed(), x.Limit)
	}
	if cause := h.Runner().WentCold(); cause != nil {
		result.Warnings = append(result.Warnings, message.WentCold(*cause))
	}
	if result.Verdict == judge.NotChecked {
		return result, err
	}

	if err == nil && x.score != nil {
		result.Score, err = h.Score(x.score, x.pool)
	}
	if s := result.Score; s != nil && s.Undecided != nil {
		result.Warnings = append(result.Warnings, message.RoomsUndecided(len(s.Undecided), int(s.TimeToDecide.Minutes())))
	}
	switch {
	case err == nil:
		result.Usage = h.Usage()
	case ctx.Err() != nil:
		result.Warnings = append(result.Warnings, message.CutShort(message.Interrupted))
	default:
		result.Warnings = append(result.Warnings, message.CutShort(message.Of(err)))
	}
	return result, nil
}

// explain adds to the result of a hunt all that can be found out about its failure.
func (x *examination) explain(ctx context.Context, r *trial.Runner, failure trial.Trial, result *judge.Result) error {
	return judge.Guard(func() error {
		evidence, err := x.evidenceOf(ctx, r, failure)
		inspect.Explain(evidence).AddTo(result)
		return err
	})
}

// evidenceOf takes the early evidence if that is of the same failure, and otherwise gathers some.
func (x *examination) evidenceOf(ctx context.Context, r *trial.Runner, failure trial.Trial) (inspect.Evidence, error) {
	wasExpected := x.early != nil && x.early.Failure.Room == failure.Room && failure.Verdict() == judge.TimeLimit
	if !wasExpected {
		return x.gather(ctx, r, failure)
	}
	x.early.Confirm(failure)
	return x.early.Evidence, x.early.err
}

func (x *examination) gatherEarly(ctx context.Context, fork *trial.Runner, expected trial.Trial) {
	x.early = nil
	_ = judge.Guard(func() error { // after a panic, it is gathered again in the usual way
		evidence, err := x.gather(ctx, fork, expected)
		if ctx.Err() == nil {
			x.early = &earlyEvidence{evidence, err}
		}
		return nil
	})
}

func (x *examination) gather(ctx context.Context, r *trial.Runner, failure trial.Trial) (inspect.Evidence, error) {
	if x.Progress != nil {
		x.Progress(message.Diagnosing)
	}
	scope := diagnose.Scope{Corpus: x.Plan.Corpus, Seed: x.Plan.Seed, OneRoom: x.Plan.Only}
	evidence := inspect.Gather(ctx, r, failure, scope, x.source)
	return evidence, r.Err()
}
