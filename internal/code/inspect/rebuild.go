package inspect

import (
	"context"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
)

// The ways in which a source is built again.
var (
	asJudged    = source.Build{}
	unoptimised = source.Build{Unoptimised: true}
	sanitized   = source.Build{Sanitized: true}
	zeroFilled  = source.Build{Sanitized: true, ZeroFilled: true}
	logging     = source.Build{Logs: true}
)

// A rebuilder makes other builds of a source, whose runs are all charged to one meter.
type rebuilder struct {
	ctx    context.Context
	source *source.Compiled
	meter  *trial.Meter
}

func newRebuilder(ctx context.Context, src *source.Compiled) rebuilder {
	return rebuilder{ctx, src, trial.NewMeter(trial.Rebuild)}
}

// build builds the source, after any edits.
func (r rebuilder) build(how source.Build, edits ...source.Edit) (judge.Solution, error) {
	return r.buildText(r.source.Edited(edits...), how)
}

func (r rebuilder) buildText(text string, how source.Build) (judge.Solution, error) {
	s, err := r.source.Rebuild(r.ctx, text, how)
	if err != nil {
		return nil, err
	}
	return r.meter.Metered(s), nil
}

// try returns the trial of a build, or nil if there is no such build or it could not be run.
func (r rebuilder) try(s judge.Solution, a trial.Attempt, deadline time.Duration) *trial.Trial {
	if s == nil {
		return nil
	}
	o, err := s.Run(r.ctx, judge.Run{Room: a.Room, Deadline: deadline, Seed: a.Seed})
	if err != nil {
		return nil
	}
	return new(trial.New(a, o))
}
