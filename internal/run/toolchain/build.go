package toolchain

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/run/sandbox"
)

// A build is one source on its way to being a program. The exported fields are
// what building settles, and are cached beside the compiler's output.
type build struct {
	builder   *Builder
	language  *Language
	tool      Tool
	extension string // of the user's file
	how       source.Build
	dir       string              // in the cache
	charge    func(time.Duration) // if set, is told how long each run of the compiler took
	doubted   []source.Mention    // the variables that the judge's build was warned may have no value

	Source   string            // as compiled
	Files    map[string]string // that it needs beside it when it runs
	Env      []string          // likewise
	Main     string            // how to start it, where the language has a choice
	Log      string
	Forgiven []lapse
}

// A lapse is a warning in a form that can be cached.
type lapse struct {
	Kind message.Lapse
	Name string
}

func (b *build) forgive(kind message.Lapse, name string) {
	b.Forgiven = append(b.Forgiven, lapse{kind, name})
}

// mayBeNewer reports whether a source that is refused is worth trying in a newer language than the judge's.
// Drafts are often refused, so theirs is only if the program itself has needed that.
func (b *build) mayBeNewer() bool {
	return !b.how.Draft || slices.ContainsFunc(b.Forgiven, func(l lapse) bool { return l.Kind == message.NewerLanguage })
}

func (b *build) tokens() *source.File { return b.language.Syntax.Read(b.Source) }

// logger returns the language's or, for a build that does not log, one that adds nothing.
func (b *build) logger() logger {
	if b.how.Logs {
		return b.language.logger
	}
	return logger{}
}

func (b *build) strict() bool { return b.builder.opts.Strict }

// build completes b, of which the language and the source are set.
func (builder *Builder) build(ctx context.Context, b build) (_ *build, err error) {
	b.tool, err = builder.Tool(b.language)
	if err != nil {
		return nil, err
	}
	b.builder, b.Files = builder, map[string]string{}
	const notes = "build.json"
	key := []string{b.language.Name, b.extension, b.tool.Path, b.tool.Version, fmt.Sprint(b.how, builder.opts.Sandbox, b.strict(), sandbox.AddressSpace()), b.Source}
	cache := builder.cache
	if b.how.Draft {
		cache = builder.drafts
	}
	b.dir, err = cache.get(key, func(dir string) error {
		b.dir = dir
		if runtime.GOOS == "windows" {
			b.Source = forWindows(b.tokens())
		}
		b.Source += b.logger().suffix
		if err := b.language.build(ctx, &b); err != nil {
			return err
		}
		text, err := json.Marshal(&b)
		return errors.Join(err, os.WriteFile(filepath.Join(dir, notes), text, 0o600))
	})
	if err != nil {
		return nil, err
	}
	text, err := os.ReadFile(filepath.Join(b.dir, notes))
	if err != nil {
		return nil, err
	}
	return &b, json.Unmarshal(text, &b)
}

// A compilation is one run of a compiler, in a folder that holds the source.
type compilation struct {
	args, env []string
	files     map[string]string // to put beside the source
	read      []string          // beyond the toolchain
	prepare   func(scratch string) error
	slow      bool
	discard   bool // what it makes, as when the compiler is only asked a question
}

// The compiler's limits.
const (
	compileTime     = 30 * time.Second
	slowCompileTime = 120 * time.Second
	compileMemory   = 2048 * megabyte
	compileSpace    = 32 // megabytes, without which a failure is not the source's fault
)

// compile runs the compiler in a box of its own, and keeps what it made.
func (b *build) compile(ctx context.Context, c compilation) (err error) {
	box, err := sandbox.Open(sandbox.Config{
		Mode: b.builder.opts.Sandbox, Memory: compileMemory, Read: slices.Concat(b.tool.read, c.read), Env: b.env(c.env),
	})
	if err != nil {
		return err
	}
	defer func() {
		if closeErr := box.Close(); closeErr != nil {
			err = closeErr
		}
	}()
	if err := box.Reset(within("out", c.files, map[string]string{b.language.file: b.Source})); err != nil {
		return err
	}
	if c.prepare != nil {
		if err := c.prepare(box.Dir); err != nil {
			return err
		}
	}

	out, limit := filepath.Join(box.Dir, "out"), compileTime
	if c.slow {
		limit = slowCompileTime
	}
	o, err := box.Run(ctx, sandbox.Command{Args: c.args, Dir: out, Time: limit})
	if err != nil {
		return err
	}
	if b.charge != nil {
		b.charge(o.Time)
	}
	b.Log = withoutFolder(o.Stderr+o.Output, out)
	if !o.Ended() {
		if err := box.CheckSpace(compileSpace); err != nil {
			return err
		} else if o.Exceeded != "" {
			return &CompileError{Advice: message.CompilerOverran(message.Duration(limit), compileMemory/megabyte)}
		}
		return &CompileError{CompilerError: judge.CompilerError{Log: b.Log}}
	}
	if c.discard {
		return nil
	}
	// A confined linker may not change modes.
	if err := os.Chmod(filepath.Join(out, executable), 0o700); err != nil && !errors.Is(err, os.ErrNotExist) {
		return err
	}
	return os.CopyFS(b.dir, os.DirFS(out))
}

// env returns settings that let the toolchain find its parts, and more.
func (b *build) env(more []string) []string {
	return append(slices.Clip(more), "PATH="+filepath.Dir(b.tool.Path)+listSeparator+os.Getenv("PATH"))
}

const listSeparator = string(filepath.ListSeparator)

// within joins sets of files, and moves them into a folder.
func within(dir string, sets ...map[string]string) map[string]string {
	files := map[string]string{}
	for _, set := range sets {
		for name, content := range set {
			files[path.Join(dir, name)] = content
		}
	}
	return files
}

// withoutFolder drops a scratch folder from the paths in a text.
func withoutFolder(text, dir string) string {
	return strings.NewReplacer("file://"+filepath.ToSlash(dir)+"/", "", dir+string(filepath.Separator), "").Replace(text)
}
