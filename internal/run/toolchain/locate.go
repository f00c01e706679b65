package toolchain

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/file"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
)

// A Tool is an installed compiler or interpreter.
type Tool struct {
	Path    string // the real one, behind any version manager's shim
	Version string

	foundIn string // the folder of the PATH that led to it
	home    string
	java    string
	read    []string // what a confined program needs of it
}

// A finder says how to find a toolchain.
type finder struct {
	commands []string                                             // names or paths, the preferred first
	behind   func(ctx context.Context, path string) (Tool, error) // one of those
	least    version                                              // since an older one would fail right programs
}

// find returns the first toolchain that works and is recent enough, or else what is wrong with the first
// of all. On Windows, python3 may be only an advertisement, and on macOS javac.
func (f finder) find(ctx context.Context) (Tool, error) {
	var firstErr error
	for _, path := range everyOnPath(f.commands) {
		tool, err := f.behind(ctx, path)
		if v := tool.number(); err == nil && v != (version{}) && v.isBefore(f.least) {
			err = message.TooOld(tool.Path, tool.Version)
		}
		if err == nil {
			tool.foundIn = filepath.Dir(path)
			return tool, nil
		}
		firstErr = cmp.Or(firstErr, err)
	}
	return Tool{}, cmp.Or[error](firstErr, message.NotOnPath(f.commands[0]))
}

// everyOnPath returns all the programs that each command may stand for, in the order of the PATH.
// Its relative folders are passed over, so that no file beside a solution can be the toolchain.
func everyOnPath(commands []string) (paths []string) {
	for _, command := range commands {
		places := []string{command}
		if !filepath.IsAbs(command) {
			places = nil
			for _, dir := range filepath.SplitList(os.Getenv("PATH")) {
				places = append(places, filepath.Join(dir, command))
			}
		}
		for _, place := range slices.DeleteFunc(places, func(place string) bool { return !filepath.IsAbs(place) }) {
			if path, err := exec.LookPath(place); err == nil && !slices.Contains(paths, path) {
				paths = append(paths, path)
			}
		}
	}
	return paths
}

// stub matches what macOS and Windows put on the PATH in the place of a toolchain.
var stub = regexp.MustCompile(`Unable to locate a Java Runtime|No Java runtime present|(?i:no developer tools)|invalid active developer path|Python was not found`)

// linesOf runs a program in the root folder, so that no file beside a solution can choose the toolchain.
func linesOf(ctx context.Context, path string, want int, args ...string) ([]string, error) {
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

// lookPath returns the first program that any of the names stands for.
func lookPath(names ...string) (string, error) {
	if paths := everyOnPath(names); paths != nil {
		return paths[0], nil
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

// asItIs is for a command that is the tool itself, and tells its version in the usual way.
func asItIs(ctx context.Context, path string) (Tool, error) {
	lines, err := linesOf(ctx, path, 1, "--version")
	if err != nil {
		return Tool{}, err
	}
	return Tool{Path: path, Version: lines[0], read: around(path)}, nil
}

// submatch returns the first group that is not empty in the first match, or nothing.
func submatch(re *regexp.Regexp, text string) string {
	if m := re.FindStringSubmatch(text); m != nil {
		return cmp.Or(m[1:]...)
	}
	return ""
}
