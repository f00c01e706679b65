package toolchain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/sandbox"
)

// Options apply to every program of a [Builder].
type Options struct {
	Confine bool
	Strict  bool          // forgive nothing that the judge would not
	Cold    bool          // use no warm host
	Time    time.Duration // 0 for the judge's limit
	Memory  int64         // in bytes; 0 for the judge's limit
}

// A Builder turns sources into programs. It is safe for concurrent use.
type Builder struct {
	opts  Options
	cache *cache
	tools map[string]func() (Tool, error) // by language
}

// NewBuilder returns a builder, which the caller must close after its programs.
func NewBuilder(ctx context.Context, opts Options) (*Builder, error) {
	cache, err := openCache()
	if err != nil {
		return nil, fmt.Errorf("making a build cache: %w", err)
	}
	b := &Builder{opts, cache, map[string]func() (Tool, error){}}
	for _, l := range Languages {
		b.tools[l.Name] = sync.OnceValues(func() (Tool, error) { return l.locate(ctx) })
	}
	return b, nil
}

// Close tidies the build cache.
func (b *Builder) Close() { b.cache.close() }

// Tool finds a language's toolchain. Its error says what to install.
func (b *Builder) Tool(l *Language) (Tool, error) {
	tool, err := b.tools[l.Name]()
	if err != nil {
		return tool, fmt.Errorf("%w: %s", err, l.Install)
	}
	return tool, nil
}

// A CompileError holds the first things that the compiler said of a source.
type CompileError struct{ Log string }

func (e *CompileError) Error() string { return e.Log }

// Build returns the program in a file. A [*CompileError] is the file's fault,
// and any other error is not.
func (b *Builder) Build(ctx context.Context, path string, l *Language) (*Program, error) {
	source, err := readSource(path)
	if err != nil {
		return nil, err
	}
	built, err := b.build(ctx, l, source)
	if failed, ok := errors.AsType[*CompileError](err); ok {
		if _, err := b.build(ctx, l, l.sample); err != nil {
			return nil, fmt.Errorf("the toolchain cannot build even an empty program: %s\n%v", l.Install, err)
		}
		return nil, &CompileError{firstErrors(renamer(l, path).Replace(failed.Log))}
	} else if err != nil {
		return nil, err
	}

	p := b.program(built, path)
	if err := p.provideInputFile(ctx); err != nil {
		return nil, err
	}
	if l.host != nil && !b.opts.Cold {
		p.addHost(ctx)
	}
	return p, nil
}

func (b *Builder) program(built *build, path string) *Program {
	l := built.language
	limit := cmp.Or(b.opts.Time, l.time)
	return &Program{Limit: limit, Warnings: built.Warnings, build: built, fresh: &runner{recipe: recipe{
		box: sandbox.Config{
			Confine: b.opts.Confine, Memory: cmp.Or(b.opts.Memory, l.memory),
			Read: append([]string{built.dir}, built.tool.read...), Env: built.env("PYTHONHASHSEED=0"),
		},
		args: built.expand(l.run), files: map[string]string{l.file: built.Source},
		limit: limit, cost: l.cost, rename: renamer(l, path),
	}}}
}
