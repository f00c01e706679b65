package toolchain

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/file"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
)

// A Tool is an installed compiler or interpreter.
type Tool struct {
	Path    string // the real one, behind any version manager's shim
	Version string

	home string
	java string
	read []string // what a confined program needs of it
}

// firstWorking calls try with each of the named programs that is on the PATH, until it
// gives no error. On Windows, python3 may be only an advertisement, and on macOS javac.
func firstWorking(names []string, try func(path string) error) error {
	var broken error
	for _, name := range names {
		if path, err := lookPath(name); err == nil {
			err = try(path)
			if err == nil {
				return nil
			}
			broken = cmp.Or(broken, err)
		}
	}
	return cmp.Or[error](broken, message.NotOnPath(names[0]))
}

// ask runs the first of the named programs that works, and returns at least want lines of its output.
func ask(ctx context.Context, names []string, want int, args ...string) (path string, lines []string, err error) {
	err = firstWorking(names, func(found string) (err error) {
		path = found
		lines, err = linesOf(ctx, found, want, args)
		return err
	})
	return path, lines, err
}

// stub matches what macOS and Windows put on the PATH in the place of a toolchain.
var stub = regexp.MustCompile(`Unable to locate a Java Runtime|No Java runtime present|(?i:no developer tools)|invalid active developer path|Python was not found`)

// linesOf runs a program in the root folder, so that no file beside a solution can choose the toolchain.
func linesOf(ctx context.Context, path string, want int, args []string) ([]string, error) {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, path, args...)
	cmd.Dir, cmd.WaitDelay = string(filepath.Separator), time.Second
	cmd.Env = append(cmd.Environ(), "NODE_OPTIONS=") // a version manager needs the rest
	var stderr strings.Builder
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	lines := strings.FieldsFunc(string(out)+"\n"+stderr.String(), func(c rune) bool { return c == '\n' || c == '\r' })
	if stub.MatchString(stderr.String()) {
		return nil, message.OnlyAStub(path)
	} else if err != nil || len(lines) < want {
		return nil, message.DoesNotWork(path, cmp.Or(strings.TrimSpace(stderr.String()), fmt.Sprint(err)))
	}
	return lines, nil
}

func lookPath(names ...string) (string, error) {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return filepath.Abs(path)
		}
	}
	return "", message.NotOnPath(names[0])
}

// installation returns the parts of a prefix that hold a toolchain. The prefix
// itself may be a home folder, or ~/.local.
func installation(prefixes ...string) (paths []string) {
	for _, prefix := range prefixes {
		entries, _ := os.ReadDir(prefix) // what cannot be read need not be granted
		for _, entry := range entries {
			if toolchainPart.MatchString(entry.Name()) {
				paths = append(paths, filepath.Join(prefix, entry.Name()))
			}
		}
	}
	return paths
}

var toolchainPart = regexp.MustCompile(`^(bin|lib(32|64|exec|_pypy|-python)?|include|conf|jre|release|pyvenv\.cfg|\w+-\w+-linux-\w+)$`)

// around returns an executable and, if it is in a bin folder or links to one,
// what is installed with it.
func around(executable string) []string {
	paths := []string{executable}
	for _, path := range []string{executable, file.Resolve(executable)} {
		if filepath.Base(filepath.Dir(path)) == "bin" {
			paths = append(paths, installation(prefixOf(path))...)
		}
	}
	return paths
}

func prefixOf(executable string) string { return filepath.Dir(filepath.Dir(executable)) }

func onPath(names ...string) func(context.Context) (Tool, error) {
	return func(ctx context.Context) (Tool, error) {
		path, lines, err := ask(ctx, names, 1, "--version")
		if err != nil {
			return Tool{}, err
		}
		return Tool{Path: path, Version: lines[0], read: around(path)}, nil
	}
}

// submatch returns the first group that is not empty in the first match, or nothing.
func submatch(re *regexp.Regexp, text string) string {
	if m := re.FindStringSubmatch(text); m != nil {
		return cmp.Or(m[1:]...)
	}
	return ""
}
