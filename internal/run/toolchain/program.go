package toolchain

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/run/sandbox"
)

// A Program is a solution that is ready to run. The caller must close it.
type Program struct {
	Language   string           // in which it was built; empty for a command
	Fresh      judge.Solution   // a new process for each room
	Warm       judge.Solution   // a host that is kept, or nil
	FreshRooms int              // how many of the first rooms must not be left to the host
	Limit      time.Duration    // for one room
	Source     *source.Compiled // nil for a command
	Warnings   []message.Text

	file  File
	built *build
	fresh recipe

	mu      sync.Mutex
	runners []*runner
}

// Weighed returns the program in a form whose peak of memory is measured however small. No verdict may rest on it.
func (p *Program) Weighed() judge.Solution {
	r := p.fresh
	r.weigh = true
	return r
}

// Close ends its processes and removes its scratch folders.
func (p *Program) Close() (err error) {
	for _, r := range p.runners {
		err = errors.Join(err, r.close())
	}
	return err
}

func (p *Program) keep(r recipe) *runner {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.runners = append(p.runners, &runner{recipe: r})
	return p.runners[len(p.runners)-1]
}

func newProgram(ctx context.Context, b *build, file File, text string) (*Program, error) {
	fresh, opts := b.recipe(file.Path), b.builder.opts
	p := &Program{Language: b.language.Name, Limit: fresh.limit, file: file, built: b}
	for _, l := range b.Forgiven {
		p.Warnings = append(p.Warnings, message.Lapses[l.Kind](l.Name))
	}
	names, needed, err := inputFiles(ctx, fresh, b.tokens())
	if err != nil {
		return nil, err
	}
	if needed {
		p.Warnings = append(p.Warnings, message.RefusesFile)
	}
	if !opts.Strict {
		fresh.inputs = append(fresh.inputs, names...)
	}
	p.fresh, p.Fresh, p.Source = fresh, p.keep(fresh), p.source(b, file.Path, text, fresh.inputs)

	l := b.language
	if l.host == nil || opts.Cold || !sandbox.Supervised {
		return p, nil
	}
	if l.actsAtExit != nil && l.actsAtExit(p.Source.File) {
		return p, nil
	}
	h, err := l.host(ctx, b)
	if err != nil {
		p.Warnings = append(p.Warnings, message.WentCold(message.Of(err)))
		return p, nil
	}
	p.Warm, p.FreshRooms = p.keep(fresh.in(h)), h.freshRooms
	return p, nil
}

// in returns the way to run the same program in a host.
func (r recipe) in(h host) recipe {
	r.args, r.files, r.box.Read = h.args, within(".", r.files, h.files), slices.Concat(r.box.Read, h.read)
	r.cost, r.warmup = 2*time.Millisecond, 2*r.cost
	return r
}

// recipe returns the way to run a build in a fresh process.
func (b *build) recipe(path string) recipe {
	l, opts, f := b.language, b.builder.opts, b.tokens()
	r := recipe{
		box: b.box(), args: l.run(b), work: shallowWork, files: b.files(), inputs: relativeStdin(f),
		limit: cmp.Or(opts.Time, l.time), cost: l.cost, how: b.how,
		languages: []*Language{l}, rename: renamer(l, path),
	}
	if slices.ContainsFunc(f.Whole().OfKind(source.String), func(i int) bool { return strings.Contains(f.At(i).Text, "..") }) {
		r.work = deepWork
	}
	if l.idle != nil {
		r.idle = l.idle(b)
	}
	return r
}

func (b *build) box() sandbox.Config {
	opts := b.builder.opts
	return sandbox.Config{Mode: opts.Sandbox, Memory: cmp.Or(opts.Memory, b.language.memory), Read: append([]string{b.dir}, b.tool.read...), Env: b.env(b.Env)}
}

// files returns those that it finds in the folder where it runs.
func (b *build) files() map[string]string {
	return within(".", b.Files, map[string]string{b.language.file: b.Source})
}

// source returns what may be looked into of a build whose text, as the user wrote it, is given.
func (p *Program) source(b *build, path, text string, inputs []string) *source.Compiled {
	l := b.language
	f := l.Syntax.Read(text)
	doubted := uninitialisedIn(b.Log, f)
	return &source.Compiled{
		File: f, AbsolutePaths: absolutePaths(f), WrittenPaths: writtenPaths(f),
		Uninitialised: doubted, NoReturn: mentions(noReturn, b.Log), Logger: l.logger.function,
		Rebuild: func(ctx context.Context, text string, how source.Build) (judge.Solution, error) {
			if (how.Unoptimised || how.Sanitized) && !l.unchecked {
				return nil, errors.ErrUnsupported
			}
			variant, err := b.builder.build(ctx, build{language: l, extension: b.extension, how: how, doubted: doubted, Source: text})
			if err != nil {
				return nil, err
			}
			r := variant.recipe(path)
			r.inputs = append(r.inputs, inputs...)
			if !how.Logs {
				return r, nil
			}
			// A watched copy runs in many rooms, so it keeps its boxes, and has a host if it can.
			if p.Warm != nil {
				if h, err := l.host(ctx, variant); err == nil && h.watches {
					return warmOrFresh{p.keep(r.in(h)), p.keep(r)}, nil
				}
			}
			return p.keep(r), nil
		},
	}
}

// A warmOrFresh starts a fresh process only where its host fails.
type warmOrFresh struct{ warm, fresh *runner }

func (s warmOrFresh) Cost() time.Duration { return s.fresh.Cost() }

func (s warmOrFresh) Run(ctx context.Context, run judge.Run) (judge.Outcome, error) {
	if o, err := s.warm.Run(ctx, run); err == nil {
		return o, nil
	}
	return s.fresh.Run(ctx, run)
}
