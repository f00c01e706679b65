package toolchain

import (
	"cmp"
	"context"
	"maps"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

var javascript = &Language{
	Name: "javascript", Extensions: []string{".js", ".cjs", ".mjs"},
	time: 8 * time.Second, memory: 1024 * megabyte, cost: 40 * time.Millisecond,
	finder:  finder{[]string{"node", "nodejs"}, nodeBehind, version{major: 16}},
	install: installer{"Node.js", "https://nodejs.org/en/download", "brew install node", "winget install OpenJS.NodeJS.LTS"},
	file:    "Main.js", build: buildJavaScript, run: runNode, host: nodeHost, actsAtExit: actsAtNodeExit, bundle: bundleJavaScript,
	// Reading a file in the background starts the last of its threads.
	idle:   func(b *build) []string { return []string{b.tool.Path, nodeStack, "-e", "fs.readFile(0, () => {})"} },
	Syntax: source.JavaScript,
	logger: logger{
		function: "cleanroomAt",
		files:    map[string]string{"watch.cjs": embedded("watch.cjs")},
		args:     []string{"--require", "./watch.cjs"},
	},
	complaint: complaint{
		frame:    regexp.MustCompile(`Main\.js(?:\?\d+)?:(\d+)`),
		overflow: regexp.MustCompile(`RangeError: Maximum call stack`), outOfMemory: regexp.MustCompile(`heap out of memory`),
		noModule: regexp.MustCompile(`(?m)^Error.*: Cannot find (?:module|package) '(?:[^']*[/\\])?([^']+)'`),
	},
}

// nodeStack is the judge's, where the system's stack is that large. That of
// node.exe is 8 MB, and macOS allows just under 64.
var nodeStack = "--stack-size=" + cmp.Or(map[string]string{"windows": "7000", "darwin": "60000"}[runtime.GOOS], "65536")

func nodeBehind(ctx context.Context, path string) (Tool, error) {
	lines, err := linesOf(ctx, path, 2, "-p", "process.execPath + '\\n' + process.version")
	if err != nil {
		return Tool{}, err
	}
	settings := filepath.Join(prefixOf(lines[0]), "ssl", "openssl.cnf") // conda-forge's build does not start without them
	return Tool{Path: lines[0], Version: "Node.js " + lines[1], read: append(around(lines[0]), settings)}, nil
}

// buildJavaScript says which kind of module the source is, since versions of
// Node.js guess differently, and --check misses errors in one that it has guessed.
func buildJavaScript(ctx context.Context, b *build) error {
	if runtime.GOOS != "linux" {
		b.Source = asOnLinux(b.tokens())
	}
	maps.Copy(b.Files, b.logger().files)
	parse := func(kind string) error {
		b.Main, b.Files["package.json"] = kind, `{"type": "`+kind+`"}`
		return b.compile(ctx, compilation{args: []string{b.tool.Path, "--check", "Main.js"}, files: b.Files})
	}
	if b.extension == ".mjs" {
		return parse("module")
	}
	err := parse("commonjs")
	if refused(err) && !b.strict() && moduleSyntax.MatchString(b.Log) {
		b.forgive(message.ESModule, "import")
		return parse("module")
	}
	return err
}

var (
	platform     = source.MustCompile("process . platform")
	lastEvents   = source.MustCompile(`"exit"|"beforeExit"|"uncaughtException"|"unhandledRejection"`)
	addsListener = source.MustCompile("process . on|once")
)

// asOnLinux makes a program that chooses its input by the system choose as it did on the judge.
func asOnLinux(f *source.File) string {
	var edits []source.Edit
	for _, m := range f.Find(platform) {
		start, end := m.Bytes()
		edits = append(edits, source.Edit{Start: start, End: end, Text: `"linux"`})
	}
	return f.Edited(edits...)
}

var moduleSyntax = regexp.MustCompile(`outside a module|Unexpected token 'export'|top level bodies of modules`)

func runNode(b *build) []string {
	return slices.Concat([]string{b.tool.Path, nodeStack}, b.logger().args, []string{"Main.js"})
}

// actsAtNodeExit finds listeners for the end of the process, and code that the
// host would run or hear after a call of process.exit, which it can only make throw.
func actsAtNodeExit(f *source.File) bool {
	listens := f.Holds(lastEvents) || f.Holds(addsListener)
	return listens || f.Has("exit") && f.Has("try", "finally", "catch", "writeFileSync", "appendFileSync")
}

func nodeHost(_ context.Context, b *build) (host, error) {
	const script = "../host.cjs"
	return host{
		args:  []string{b.tool.Path, nodeStack, script, "Main.js", b.Main},
		files: map[string]string{script: embedded("host.cjs")}, freshRooms: 8,
	}, nil
}

// bundleJavaScript lists the drafts as strings. An ES module cannot be run from one.
func bundleJavaScript(b *build, drafts []*source.File) (bundle, bool) {
	all := bundle{head: embedded("drafts.cjs") + "exports.run([\n", tail: "]);\n"}
	for _, f := range drafts {
		f = f.Read(asOnLinux(f))
		all.parts = append(all.parts, listItem(f.Edited(ticks(f, "cleanroom_tick();")...)))
	}
	return all, b.Main == "commonjs"
}
