package toolchain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/decode"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/run/sandbox"
)

// Options apply to every program of a [Builder].
type Options struct {
	Sandbox sandbox.Mode
	Strict  bool          // forgive nothing that the judge would not
	Cold    bool          // use no warm host
	Time    time.Duration // 0 for the judge's limit
	Memory  int64         // in bytes; 0 for the judge's limit
	Cache   string        // the folder for builds; empty for one in the user's cache
	Tools   Tools         // nil for its own
}

// Tools finds the toolchain of each language once, for all the builders that share it.
type Tools map[string]func() (Tool, error)

// NewTools returns tools that are sought when they are first needed, until ctx ends.
func NewTools(ctx context.Context) Tools {
	tools := Tools{}
	for _, l := range Languages {
		tools[l.Name] = sync.OnceValues(func() (Tool, error) { return l.find(ctx) })
	}
	return tools
}

// A Builder turns sources into programs. It is safe for concurrent use.
type Builder struct {
	opts   Options
	cache  *cache
	drafts *cache // which is not kept

	asking sync.Mutex
	taken  map[string]bool // by a compiler and some flags
}

// NewBuilder returns a builder, which the caller must close after its programs.
func NewBuilder(ctx context.Context, opts Options) (*Builder, error) {
	cache, err := openCache(opts.Cache)
	if err != nil {
		return nil, fmt.Errorf("making a build cache: %w", err)
	}
	if opts.Tools == nil {
		opts.Tools = NewTools(ctx)
	}
	return &Builder{opts: opts, cache: cache, drafts: cache.forThisRun(), taken: map[string]bool{}}, nil
}

// Close tidies the build cache.
func (b *Builder) Close() {
	b.drafts.close()
	b.cache.close()
}

// Tool finds a language's toolchain. Its error says what to install.
func (b *Builder) Tool(l *Language) (Tool, error) {
	tool, err := b.opts.Tools[l.Name]()
	if err != nil {
		return tool, message.WithAdvice(message.Of(err), l.installAdvice())
	}
	return tool, nil
}

// Build returns the program in a file. A [*CompileError] is the file's fault,
// and any other error is not.
func (b *Builder) Build(ctx context.Context, file File, l *Language) (*Program, error) {
	p, err := b.buildAs(ctx, file, l)
	if l.otherwise == nil || !refused(err) {
		return p, err
	}
	p, otherErr := b.buildAs(ctx, file, l.otherwise)
	if refused(otherErr) && !isPlainlyCpp(l.Syntax.Read(decode.Source(file.Raw))) {
		return nil, err
	}
	return p, otherErr
}

func (b *Builder) buildAs(ctx context.Context, file File, l *Language) (*Program, error) {
	text := decode.Source(file.Raw)
	if !l.onlyLF {
		text = strings.NewReplacer("\r\n", "\r\n", "\r", "\n").Replace(text) // so that we count lines as its compiler does
	}
	built, err := b.build(ctx, build{language: l, extension: extension(file.Path), Source: text})
	if failed, ok := errors.AsType[*CompileError](err); ok {
		if _, err := b.build(ctx, build{language: l, Source: l.sample}); err != nil {
			return nil, message.BrokenToolchain(cmp.Or(ulimitAdvice(), l.installAdvice()), message.Of(err))
		}
		return nil, failed.explained(l, file, text)
	} else if err != nil {
		return nil, err
	}
	return newProgram(ctx, built, file, text)
}
