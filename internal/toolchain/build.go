package toolchain

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/sandbox"
)

// A build is one source on its way to being a program. The exported fields are
// what building adds, and are cached beside the compiler's output.
type build struct {
	builder  *Builder
	language *Language
	tool     Tool
	dir      string   // in the cache
	flags    []string // beyond the language's
	read     []string // beyond the toolchain
	furnish  func(dir string) error

	Source   string // as compiled
	Main     string // the class to start
	Log      string
	Warnings []string
}

// A buildFunc compiles, as many times and in as many ways as it needs.
type buildFunc func(context.Context, *build) error

// cacheFormat changes whenever the same key would give a different build.
const cacheFormat = "1"

func (b *Builder) build(ctx context.Context, l *Language, source string, flags ...string) (*build, error) {
	tool, err := b.Tool(l)
	if err != nil {
		return nil, err
	}
	j := &build{builder: b, language: l, tool: tool, flags: flags, Source: source}
	const notes = "build.json"
	key := append([]string{cacheFormat, tool.Path, tool.Version, l.compile, fmt.Sprint(b.opts.Confine, b.opts.Strict), source}, flags...)
	j.dir, err = b.cache.get(key, func(dir string) (err error) {
		if j.dir = dir; l.build != nil {
			err = l.build(ctx, j)
		} else {
			err = j.compile(ctx)
		}
		if err != nil {
			return err
		}
		text, err := json.Marshal(j)
		return errors.Join(err, os.WriteFile(filepath.Join(dir, notes), text, 0o600))
	})
	if err != nil {
		return nil, err
	}
	text, err := os.ReadFile(filepath.Join(j.dir, notes))
	if err == nil {
		err = json.Unmarshal(text, j)
	}
	if err != nil {
		return nil, fmt.Errorf("a cached build is damaged: remove %s: %w", j.dir, err)
	}
	return j, nil
}

// The compiler's limits.
const (
	compileTime     = 30 * time.Second
	slowCompileTime = 120 * time.Second
	compileMemory   = 2048 * megabyte
)

// compile runs the compiler in a box of its own, and keeps what it made.
func (j *build) compile(ctx context.Context, env ...string) (err error) {
	l := j.language
	box, err := sandbox.Open(sandbox.Config{
		Confine: j.builder.opts.Confine, Memory: compileMemory,
		Read: slices.Concat(j.tool.read, j.read), Env: j.env(append(strings.Fields(l.env), env...)...),
	})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, box.Close()) }()
	out := filepath.Join(box.Dir, "out")
	if err := errors.Join(os.Mkdir(out, 0o700), os.WriteFile(filepath.Join(out, l.file), []byte(j.Source), 0o600)); err != nil {
		return err
	}
	if j.furnish != nil {
		if err := j.furnish(out); err != nil {
			return err
		}
	}

	c := sandbox.Command{Args: j.command(), Dir: out, Time: compileTime}
	if l.slow {
		c.Time = slowCompileTime
	}
	result, err := box.Run(ctx, c)
	if err != nil {
		return err
	}
	j.Log = strings.ReplaceAll(result.Stderr+result.Stdout, out+string(filepath.Separator), "")
	if result.Exceeded != "" {
		return &CompileError{"the compiler " + overrun(result.Exceeded, c.Time, compileMemory)}
	} else if !result.OK() {
		return &CompileError{j.Log}
	}
	if err := os.CopyFS(j.dir, os.DirFS(out)); err != nil {
		return err
	}
	if l.run == native { // a confined linker may not change modes
		return os.Chmod(j.expand(native)[0], 0o700)
	}
	return nil
}

// command returns the compiler's arguments. A flag of the build that starts
// with "!" removes one of the language's.
func (j *build) command() []string {
	args := append(j.expand(j.language.compile), j.flags...)
	return slices.DeleteFunc(args, func(arg string) bool { return arg[0] == '!' || slices.Contains(j.flags, "!"+arg) })
}

// expand splits a command of the language's, and fills in its blanks.
func (j *build) expand(command string, more ...string) []string {
	blanks := strings.NewReplacer(append(more,
		"{tool}", j.tool.Path, "{home}", j.tool.home, "{java}", j.tool.java, "{out}", j.dir, "{main}", j.Main)...)
	args := strings.Fields(command)
	for i := range args {
		args[i] = blanks.Replace(args[i])
	}
	return args
}

// env returns settings that let the toolchain find its parts, and more.
func (j *build) env(more ...string) []string {
	return append(more, "PATH="+filepath.Dir(j.tool.Path)+listSeparator+os.Getenv("PATH"))
}

const listSeparator = string(filepath.ListSeparator)

// renamer puts the user's name for a source in place of ours.
func renamer(l *Language, path string) *strings.Replacer {
	return strings.NewReplacer("./"+l.file, filepath.Base(path), l.file, filepath.Base(path))
}

// firstErrors returns a screenful of a compiler's log, from its first error.
func firstErrors(log string) string {
	const most = 16
	lines := shortLines(log)
	if first := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, " error: ") }); first > 0 {
		lines = lines[first:]
	}
	if len(lines) > most {
		lines = append(lines[:most], "…")
	}
	return strings.Join(lines, "\n")
}
