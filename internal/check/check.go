// Package check takes solutions to their results, several at a time. It joins the other
// parts: it builds each solution, hunts for a room that breaks it, and has any failure explained.
package check

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/class/submissions"
	"github.com/cleanroom-oracle/cleanroom/internal/run/toolchain"
	"github.com/cleanroom-oracle/cleanroom/internal/search/hunt"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
)

// A Request says what to check and how.
type Request struct {
	Solutions []submissions.Solution
	Options   toolchain.Options
	Plan      hunt.Plan
	Score     []string // if set, each solution is scored on the fixed rooms of the plan, of which these are the names
	Jobs      int
	Progress  func(message.Text) // is told what is being done, perhaps concurrently
}

// Run returns a result for every solution, even if ctx ends first.
func Run(ctx context.Context, req Request) ([]judge.Result, error) {
	builder, err := toolchain.NewBuilder(ctx, req.Options)
	if err != nil {
		return nil, err
	}
	defer builder.Close()

	c := checker{Request: req, builder: builder, pool: &hunt.Pool{Jobs: req.Jobs, Progress: req.Progress}}
	var done atomic.Int64
	results := make([]judge.Result, len(req.Solutions))
	var group errgroup.Group
	group.SetLimit(req.Jobs)
	for i, s := range req.Solutions {
		group.Go(func() error {
			results[i] = c.check(ctx, s)
			req.Progress(message.SolutionsDone(int(done.Add(1)), len(req.Solutions)))
			return nil
		})
	}
	return results, group.Wait()
}

type checker struct {
	Request
	builder *toolchain.Builder
	pool    *hunt.Pool // for scores
}

// check gives a result whatever happens, even a panic of ours.
func (c checker) check(ctx context.Context, s submissions.Solution) (result judge.Result) {
	began := time.Now()
	err := judge.Guard(func() (err error) {
		result, err = c.buildAndExamine(ctx, s)
		return err
	})

	refusal, isRefused := errors.AsType[*toolchain.CompileError](err)
	switch {
	case err == nil:
	case ctx.Err() != nil:
		result.Verdict, result.Reason = judge.NotChecked, message.Interrupted
	case isRefused:
		result.Verdict, result.Reason = judge.CompileError, refusal.Advice
		result.Compiler, result.Score = &refusal.CompilerError, c.scoreOfNoProgram()
		result.Language = refusal.Language
	default:
		result.Verdict, result.Reason = judge.NotChecked, message.Of(err)
	}

	result.Solution, result.Owner, result.Time = s.Name, s.Owner, time.Since(began)
	if s.Language != nil {
		result.Language = cmp.Or(result.Language, s.Language.Name)
	} else if s.Command != nil {
		result.Language = judge.Command
	}
	return result
}

func (c checker) buildAndExamine(ctx context.Context, s submissions.Solution) (result judge.Result, err error) {
	program, err := build(ctx, c.builder, s)
	if err != nil {
		return judge.Result{}, err
	}
	defer func() {
		if err := program.Close(); err != nil {
			result.Warnings = append(result.Warnings, message.LeftBehind(message.Of(err)))
		}
	}()

	x := examination{Config: c.huntFor(program), source: program.Source, score: c.Score, pool: c.pool}
	result, err = x.run(ctx)
	result.Language, result.Warnings = program.Language, slices.Concat(program.Warnings, result.Warnings)
	if result.Counterexample != nil && program.Source != nil {
		result.Source = program.Source.Text
		if why, ok := program.MissingModule(result.Counterexample.Outcome); ok {
			result.Warnings = append(result.Warnings, why)
		}
	}
	return result, err
}

// huntFor gives a program its share of the jobs.
func (c checker) huntFor(p *toolchain.Program) hunt.Config {
	cfg := hunt.Config{
		Config:     trial.Config{Fresh: p.Fresh, Warm: p.Warm, Limit: p.Limit, Jobs: max(1, c.Jobs/len(c.Solutions))},
		Plan:       c.Plan,
		FreshRooms: p.FreshRooms,
		Weighed:    p.Weighed(),
	}
	if len(c.Solutions) == 1 {
		cfg.Progress = c.Progress
	}
	return cfg
}

// scoreOfNoProgram returns that of a source which does not compile, if scores are asked for.
func (c checker) scoreOfNoProgram() *judge.Score {
	if c.Score == nil {
		return nil
	}
	score := &judge.Score{Of: len(c.Plan.Fixed())}
	for _, name := range c.Score[:score.Of] {
		score.Failed = append(score.Failed, judge.FailedCase{Name: name, Verdict: judge.CompileError})
	}
	return score
}

func build(ctx context.Context, b *toolchain.Builder, s submissions.Solution) (*toolchain.Program, error) {
	if err := cmp.Or(s.Err, ctx.Err()); err != nil {
		return nil, err
	}
	if s.Command != nil {
		return b.Command(s.Command)
	}
	file, err := s.Read()
	if err != nil {
		return nil, err
	}
	return b.Build(ctx, file, s.Language)
}
