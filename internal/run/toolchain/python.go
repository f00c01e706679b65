package toolchain

import (
	"context"
	"maps"
	"regexp"
	"strings"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

var (
	python = pythonFamily("python", 15*time.Millisecond, forkServer,
		installer{"Python", "Debian: apt install python3", "brew install python", "winget install Python.Python.3.13"}, "python3", "python", "py")
	pypy = pythonFamily("pypy", 50*time.Millisecond, nil,
		installer{"PyPy", "Debian: apt install pypy3", "brew install pypy3", "https://pypy.org/download.html"}, "pypy3")
)

func pythonFamily(name string, cost time.Duration, host func(context.Context, *build) (host, error), install installer, commands ...string) *Language {
	return &Language{
		Name: name, Extensions: []string{".py"},
		time: 8 * time.Second, memory: 1056 * megabyte, cost: cost,
		finder:  finder{commands, pythonBehind, version{3, 8}},
		install: install, file: "Main.py", build: buildPython, seed: "PYTHONHASHSEED", host: host, actsAtExit: actsAtPythonExit, bundle: bundlePython,
		run:    func(b *build) []string { return []string{b.tool.Path, "-W", "ignore", "Main.py"} },
		idle:   func(b *build) []string { return []string{b.tool.Path, "-c", ""} },
		Syntax: source.Python,
		logger: logger{
			function: `__import__("cleanroom_watch").at`,
			files:    map[string]string{"cleanroom_watch.py": embedded("watch.py")},
		},
		complaint: complaint{
			frame: regexp.MustCompile(`Main\.py", line (\d+)`), innermostLast: true,
			overflow: regexp.MustCompile(`(?m)^RecursionError`), outOfMemory: regexp.MustCompile(`(?m)^MemoryError`),
			noModule: regexp.MustCompile(`(?m)^ModuleNotFoundError: No module named '([^']+)'`),
		},
	}
}

func pythonBehind(ctx context.Context, path string) (Tool, error) {
	const script = `import sys; print(sys.executable, sys.base_prefix, "Python " + sys.version, sep="\n")`
	lines, err := linesOf(ctx, path, 3, "-I", "-S", "-X", "utf8", "-c", script)
	if err != nil {
		if lines, err := linesOf(ctx, path, 1, "--version"); err == nil && versionIn(lines[0]).major == 2 { // which lacks those flags
			return Tool{}, message.TooOld(path, lines[0])
		}
		return Tool{}, err
	}
	version, _, _ := strings.Cut(lines[2], " (")
	version, _, _ = strings.Cut(version, " |")
	return Tool{Path: lines[0], Version: version, read: append(around(lines[0]), installation(lines[1])...)}, nil
}

var codingComment = regexp.MustCompile(`(?m)^([ \t\f]*#.*coding[:=][ \t]*)[-\w.]+`)

func buildPython(ctx context.Context, b *build) error {
	// A comment that names the encoding is made true again.
	lines := strings.SplitAfterN(b.Source, "\n", 3)
	for i := range min(2, len(lines)) {
		lines[i] = codingComment.ReplaceAllString(lines[i], "${1}utf-8")
	}
	b.Source = strings.Join(lines, "")
	b.Env = []string{"PYTHONIOENCODING=utf-8", "PYTHONDONTWRITEBYTECODE=1"}
	maps.Copy(b.Files, b.logger().files)
	return b.compile(ctx, compilation{args: []string{b.tool.Path, "-W", "ignore", "-m", "py_compile", "Main.py"}, env: b.Env})
}

var finaliser = source.MustCompile(`__del__|"__del__"|weakref`)

// actsAtPythonExit finds finalisers, and generators that may be left to clean up. The host
// does not run them as the interpreter does, whose whole exit would double the time of a room.
func actsAtPythonExit(f *source.File) bool {
	return f.Holds(finaliser) || f.Has("yield", "await") && f.Has("try", "with")
}

func forkServer(_ context.Context, b *build) (host, error) {
	const script = "../fork_server.py"
	return host{
		args:  []string{b.tool.Path, "-W", "ignore", script, "Main.py"},
		files: map[string]string{script: embedded("fork_server.py")}, freshRooms: 5, watches: true,
	}, nil
}

var pythonImport = regexp.MustCompile(`(?m)^(?:import|from) +([a-z_]+)\b`)

// bundlePython lists the drafts as strings, with a tick in the condition of each while.
func bundlePython(b *build, drafts []*source.File) (bundle, bool) {
	imports := "" // so that the host has them ready
	for _, m := range pythonImport.FindAllStringSubmatch(b.Source, -1) {
		imports += "import " + m[1] + "\n"
	}
	all := bundle{head: embedded("drafts.py") + "run([\n", tail: "])\n" + imports}
	for _, f := range drafts {
		var edits []source.Edit
		for _, s := range f.Statements().Where(func(s *source.Statement) bool { return s.Is("while") }) {
			open, closer := f.At(s.First).End, f.At(s.End).Start
			edits = append(edits, source.Edit{Start: open, End: open, Text: " cleanroom_tick() and ("}, source.Edit{Start: closer, End: closer, Text: ")"})
		}
		all.parts = append(all.parts, listItem(f.Edited(edits...)))
	}
	return all, true
}
