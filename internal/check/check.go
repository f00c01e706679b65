// Package check takes solutions from paths to results: it builds
// them and hunts in each, several at a time.
package check

import (
	"cmp"
	"context"
	"errors"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/class/submissions"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/diagnose"
	"github.com/cleanroom-oracle/cleanroom/internal/run/toolchain"
	"github.com/cleanroom-oracle/cleanroom/internal/search/hunt"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Request says what to check and how.
type Request struct {
	Solutions []submissions.Solution
	Options   toolchain.Options
	Plan      hunt.Plan
	Score     []string // as in [hunt.Config]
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

	var done atomic.Int64
	of := len(req.Solutions)
	cfg := hunt.Config{Plan: req.Plan, Score: req.Score, Config: trial.Config{Jobs: max(1, req.Jobs/of)}}
	if of == 1 {
		cfg.Progress = req.Progress
	}

	results := make([]judge.Result, of)
	var group errgroup.Group
	group.SetLimit(req.Jobs)
	for i, s := range req.Solutions {
		group.Go(func() error {
			results[i] = checkOne(ctx, builder, s, cfg)
			req.Progress(message.SolutionsDone(int(done.Add(1)), of))
			return nil
		})
	}
	return results, group.Wait()
}

func checkOne(ctx context.Context, b *toolchain.Builder, s submissions.Solution, cfg hunt.Config) (result judge.Result) {
	began := time.Now()
	err := judge.Guard(func() error {
		program, err := build(ctx, b, s)
		if err != nil {
			return err
		}
		defer func() {
			result.Warnings = append(program.Warnings, result.Warnings...)
			if err := program.Close(); err != nil {
				result.Warnings = append(result.Warnings, message.LeftBehind(message.Of(err)))
			}
		}()
		cfg.Fresh, cfg.Warm, cfg.FreshRooms, cfg.Limit, cfg.Source = program.Fresh, program.Warm, program.FreshRooms, program.Limit, program.Source
		cfg.Weighed = program.Weighed()
		if result, err = hunt.Run(ctx, cfg); result.Counterexample != nil && program.Source != nil {
			result.Source = program.Source.Text
		}
		return err
	})

	switch uncompiled, ok := errors.AsType[*toolchain.CompileError](err); {
	case err == nil:
	case ctx.Err() != nil:
		result.Verdict, result.Reason = judge.NotChecked, message.Interrupted
	case ok:
		result.Verdict, result.Compiler, result.Reason = judge.CompileError, &uncompiled.CompilerError, uncompiled.Advice
		if cfg.Score != nil {
			result.Score = &judge.Score{Of: len(cfg.Plan.Fixed())}
			for _, name := range cfg.Score[:result.Score.Of] {
				result.Score.Failed = append(result.Score.Failed, judge.FailedCase{Name: name, Verdict: judge.CompileError})
			}
		}
	default:
		result.Verdict, result.Reason = judge.NotChecked, message.Of(err)
	}
	result.Solution, result.Owner, result.Time = s.Name, s.Owner, time.Since(began)
	if s.Language != nil {
		result.Language = s.Language.Name
	} else if s.Command != nil {
		result.Language = judge.Command
	}
	return result
}

func build(ctx context.Context, b *toolchain.Builder, s submissions.Solution) (*toolchain.Program, error) {
	if err := cmp.Or(s.Err, ctx.Err()); err != nil {
		return nil, err
	} else if s.Command != nil {
		return b.Command(s.Command)
	}
	file, err := s.Read()
	if err != nil {
		return nil, err
	}
	return b.Build(ctx, file, s.Language)
}

// Trace runs the source in a file on one room. It returns the scene, with the
// program's own walk if that can be seen, and the text of the source.
func Trace(ctx context.Context, path string, l *toolchain.Language, opts toolchain.Options, r room.Room) (judge.Scene, string, error) {
	opts.Cold = true
	builder, err := toolchain.NewBuilder(ctx, opts)
	if err != nil {
		return judge.Scene{}, "", err
	}
	defer builder.Close()
	program, err := build(ctx, builder, submissions.File(path, l))
	if err != nil {
		return judge.Scene{}, "", err
	}
	scene, err := diagnose.Walk(ctx, trial.Config{Fresh: program.Fresh, Limit: program.Limit, Jobs: 1}, program.Source, r)
	return scene, program.Source.Text, errors.Join(err, program.Close())
}
