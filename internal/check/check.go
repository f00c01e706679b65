// Package check takes solutions from paths to results: it finds them, builds
// them and hunts in each, several at a time.
package check

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/diagnose"
	"github.com/cleanroom-oracle/cleanroom/internal/run/toolchain"
	"github.com/cleanroom-oracle/cleanroom/internal/search/hunt"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Solution is a source file, a command, or a path that could not be followed.
type Solution struct {
	Name     string
	Command  []string
	file     entry
	owner    judge.Owner
	language *toolchain.Language
	err      error
}

// Command returns the solution that args start.
func Command(args []string) Solution {
	name := strings.Join(args, " ")
	return Solution{Name: name, Command: args, owner: judge.Owner{Student: name}}
}

// Student returns whose it is.
func (s Solution) Student() string { return s.owner.Student }

// IsMissing reports whether its path leads to nothing.
func (s Solution) IsMissing() bool { return errors.Is(s.err, message.NoSuchFile) }

// A Request says what to check and how.
type Request struct {
	Solutions []Solution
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
			results[i] = s.check(ctx, builder, cfg)
			req.Progress(message.SolutionsDone(int(done.Add(1)), of))
			return nil
		})
	}
	return results, group.Wait()
}

func (s Solution) check(ctx context.Context, b *toolchain.Builder, cfg hunt.Config) (result judge.Result) {
	began := time.Now()
	err := judge.Guard(func() error {
		program, err := s.build(ctx, b)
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
	result.Solution, result.Owner, result.Time = s.Name, s.owner, time.Since(began)
	if s.language != nil {
		result.Language = s.language.Name
	} else if s.Command != nil {
		result.Language = judge.Command
	}
	return result
}

func (s Solution) build(ctx context.Context, b *toolchain.Builder) (*toolchain.Program, error) {
	if err := cmp.Or(s.err, ctx.Err()); err != nil {
		return nil, err
	} else if s.Command != nil {
		return b.Command(s.Command)
	}
	file, err := s.file.source()
	if err != nil {
		return nil, err
	}
	return b.Build(ctx, file, s.language)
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
	program, err := named(open(path), l).build(ctx, builder)
	if err != nil {
		return judge.Scene{}, "", err
	}
	scene, err := diagnose.Walk(ctx, trial.Config{Fresh: program.Fresh, Limit: program.Limit, Jobs: 1}, program.Source, r)
	return scene, program.Source.Text, errors.Join(err, program.Close())
}
