package toolchain

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

var golang = &Language{
	Name: "go", Extensions: []string{".go"},
	time: 4 * time.Second, memory: 1024 * megabyte, cost: 2 * time.Millisecond,
	finder:  finder{[]string{"go"}, goBehind, version{1, 18}},
	install: installer{"Go", "https://go.dev/dl", "brew install go", "winget install GoLang.Go"},
	file:    "Main.go", sample: goSample, build: buildGo, run: runExecutable,
	Syntax: source.Go, onlyLF: true,
	logger: logger{function: "CleanroomAt", files: map[string]string{"watch.go": embedded("watch.go")}, args: []string{"watch.go"}},
	complaint: complaint{
		frame:    regexp.MustCompile(`(?m)^\t\S*Main\.go:(\d+)`),
		overflow: regexp.MustCompile(`fatal error: stack overflow`), outOfMemory: regexp.MustCompile(`runtime: out of memory`),
	},
}

func goBehind(ctx context.Context, path string) (Tool, error) {
	lines, err := linesOf(ctx, path, 2, "env", "GOROOT", "GOVERSION")
	if err != nil {
		return Tool{}, err
	}
	return Tool{Path: filepath.Join(lines[0], "bin", "go"), Version: lines[1], read: lines[:1]}, nil
}

// goSample imports what solutions commonly do.
const goSample = `package main
import (_ "bufio"; _ "container/list"; _ "fmt"; _ "io/ioutil"; _ "log"; _ "math"; _ "os"; _ "sort"; _ "strconv"; _ "strings")
func main() {}
`

// buildGo spares each solution from compiling the standard library, without a
// cache that it could poison: it gets links to the one that the sample filled.
func buildGo(ctx context.Context, b *build) error {
	c := compilation{
		args: []string{b.tool.Path, "build", "-buildmode=exe", "-trimpath", "-o", executable, "Main.go"},
		env:  strings.Fields("CGO_ENABLED=0 GO111MODULE=off GOENV=off GOFLAGS= GOTOOLCHAIN=local"), slow: true,
	}
	if b.Source == goSample {
		c.env = append(c.env, "GOCACHE={scratch}/out/cache")
		return b.compile(ctx, c)
	}
	c.args = append(c.args, b.logger().args...)
	c.files = b.logger().files
	sample, err := b.builder.build(ctx, build{language: b.language, Source: goSample})
	if err != nil {
		return err
	}
	seed := filepath.Join(sample.dir, "cache")
	c.env, c.read = append(c.env, "GOCACHE={scratch}/cache"), []string{seed}
	c.prepare = func(scratch string) error {
		return fs.WalkDir(os.DirFS(seed), ".", func(path string, entry fs.DirEntry, err error) error {
			link := filepath.Join(scratch, "cache", path)
			if err != nil || entry.IsDir() {
				return errors.Join(err, os.Mkdir(link, 0o700))
			}
			if strings.Contains(path, "/") { // the files at the top are ones that go rewrites
				_ = os.Symlink(filepath.Join(seed, path), link) // without links the build is only slower
			}
			return nil
		})
	}
	return b.compile(ctx, c)
}
