// Package check takes solutions from paths to results: it finds them, builds
// them and hunts in each, several at a time.
package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/cleanroom-oracle/cleanroom/internal/hunt"
	"github.com/cleanroom-oracle/cleanroom/internal/toolchain"
)

// A Request says what to check and how.
type Request struct {
	Paths    []string // files and folders
	Command  []string // instead of paths
	Language *toolchain.Language
	Options  toolchain.Options
	Plan     hunt.Plan
	Jobs     int
	// Progress is told how many solutions are done, of how many, and how many
	// rooms have passed in all. Calls may be concurrent.
	Progress func(done, of, rooms int)
}

// A Result is the judgement on one solution.
type Result struct {
	Solution string
	Language string
	hunt.Result
	Reason string // the compiler's errors, or why it was not checked
}

// Run returns a result for every solution, even if ctx ends first.
func Run(ctx context.Context, req Request) ([]Result, error) {
	builder, err := toolchain.NewBuilder(ctx, req.Options)
	if err != nil {
		return nil, err
	}
	defer builder.Close()

	var solutions []solution
	for _, path := range req.Paths {
		solutions = append(solutions, find(path, req.Language)...)
	}
	if len(req.Command) > 0 {
		solutions = append(solutions, solution{name: strings.Join(req.Command, " "), command: req.Command})
	}

	var done, rooms atomic.Int64
	report := func() { req.Progress(int(done.Load()), len(solutions), int(rooms.Load())) }
	cfg := hunt.Config{Plan: req.Plan, Jobs: max(1, req.Jobs/len(solutions)), Passed: func() { rooms.Add(1); report() }}
	report()

	results := make([]Result, len(solutions))
	var group errgroup.Group
	group.SetLimit(req.Jobs)
	for i, s := range solutions {
		group.Go(func() error {
			results[i] = s.check(ctx, builder, cfg)
			done.Add(1)
			report()
			return nil
		})
	}
	return results, group.Wait()
}

// A solution is a source file, a command, or a path that could not be followed.
type solution struct {
	name     string
	language *toolchain.Language
	command  []string
	err      error
}

func (s solution) check(ctx context.Context, b *toolchain.Builder, cfg hunt.Config) Result {
	result := Result{Solution: s.name}
	var program *toolchain.Program
	err := cmp.Or(s.err, ctx.Err())
	switch {
	case s.language != nil:
		if result.Language = s.language.Name; err == nil {
			program, err = b.Build(ctx, s.name, s.language)
		}
	case s.command != nil:
		result.Language = "command"
		program, err = b.Command(s.command)
	}
	if err == nil {
		result.Result, err = examine(ctx, program, cfg)
	}

	switch _, uncompiled := errors.AsType[*toolchain.CompileError](err); {
	case err == nil:
	case ctx.Err() != nil:
		result.Verdict, result.Reason = hunt.NotChecked, "interrupted"
	case uncompiled:
		result.Verdict, result.Reason = hunt.CompileError, err.Error()
	default:
		result.Verdict, result.Reason = hunt.NotChecked, err.Error()
	}
	return result
}

func examine(ctx context.Context, program *toolchain.Program, cfg hunt.Config) (hunt.Result, error) {
	cfg.Fresh, cfg.Warm = program.Solutions()
	cfg.Limit = program.Limit
	result, err := hunt.Run(ctx, cfg)
	result.Warnings = append(program.Warnings, result.Warnings...)
	if err := program.Close(); err != nil {
		result.Warnings = append(result.Warnings, fmt.Sprintf("a scratch folder is left behind: %v", err))
	}
	if result.Counterexample != nil {
		if finding, ok := program.Explain(ctx, result.Counterexample); ok {
			result.Overrule(finding)
		}
	}
	return result, err
}
