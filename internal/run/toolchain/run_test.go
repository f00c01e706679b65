package toolchain

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/testenv"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/room"
)

var someRooms = []room.Room{gen.FromBytes([]byte{1, 2}), {}, gen.FromBytes([]byte{40, 40}), gen.FromBytes([]byte{1, 2})}

func warmAndFreshAgree(t *testing.T, p *Program) {
	if p.Warm == nil {
		t.Fatalf("it has no host: %v", p.Warnings)
	}
	for _, r := range someRooms {
		if warm, fresh := runIn(t, p.Warm, r), runIn(t, p.Fresh, r); warm.Output != fresh.Output || warm.Status != fresh.Status || warm.Overflow != fresh.Overflow {
			t.Errorf("warm it gives %+v, and fresh %+v", warm, fresh)
		}
	}
}

const nodeSolver = `
function solve(text, recurse) {
  let [n, m, r, c, d, ...g] = text.trim().split(/\s+/).map(Number), at = r * m + c, count = 0;
  const step = [-m, 1, m, -1];
  function pass() {
    if (g[at] === 1) return false;
    if (g[at] === 0) g[at] = 2, count++;
    const way = [3, 2, 1, 0].map(k => (d + k) % 4).find(w => g[at + step[w]] === 0);
    at += way === undefined ? -step[d] : step[d = way];
    return true;
  }
  const deep = frames => frames > 0 ? deep(frames - 1) + 0 : pass() ? deep(9) : 0;
  if (recurse) deep(0); else while (pass());
  return count;
}
`

func TestNodeIsKeptWarmHoweverItReadsAndEnds(t *testing.T) {
	testenv.Slow(t)
	const read = `require("fs").readFileSync(0, "utf8")`
	for name, text := range map[string]string{
		"dev-stdin.js": `console.log(solve(require("fs").readFileSync("/dev/stdin").toString()))`,
		"readline.js": `const lines = [];
			require("readline").createInterface({input: process.stdin, output: process.stdout}).on("line", l => lines.push(l))
				.on("close", () => { console.log(solve(lines.join(" "))); process.exit(); console.log("no more"); })`,
		"closes-early.js": `const lines = [], rl = require("readline").createInterface({input: process.stdin});
			rl.on("line", l => { if (lines.push(l) === parseInt(lines[0]) + 2) { console.log(solve(lines.join(" "))); process.exit(0); } })`,
		"data.js":       `let text = ""; process.stdin.setEncoding("utf8").on("data", s => text += s).on("end", () => process.stdout.write(String(solve(text))))`,
		"globals.js":    `if (typeof total === "undefined") total = 0; total += solve(` + read + `); console.log(total)`,
		"prototypes.js": `const n = solve(` + read + `) + ([].extra ?? 0); Array.prototype.extra = 1; Array.prototype.map = null; console.log(n)`,
		"main.js":       `if (require.main === module) console.log(solve(` + read + `, true))`,
		"module.mjs": `import readline from "node:readline"; import {stdin} from "node:process";
			let text = ""; for await (const line of readline.createInterface({input: stdin})) text += line + " ";
			console.log(solve(text))`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := mustBuild(t, Options{}, name, text+nodeSolver)
			warmAndFreshAgree(t, p)
			if !runIn(t, p.Warm, room.Room{}).Answers(1) {
				t.Error("it does not print the answer")
			}
		})
	}
}

func TestPythonIsKeptWarmHoweverItEnds(t *testing.T) {
	t.Parallel()
	warmAndFreshAgree(t, mustBuild(t, Options{}, "a.py", `import atexit, sys, threading
def deepest(n):
    try: return deepest(n + 1)
    except RecursionError: return n
def endless(): endless()
rows = int(input().split()[0])
atexit.register(print, deepest(0))
threading.Timer(0.01, print, [rows]).start()
if rows == 3: sys.exit(7)
if rows > 40: endless()
`))
}

func TestTheJVMHostHearsNothingAfterAnExit(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	warmAndFreshAgree(t, mustBuild(t, Options{}, "Main.java", `class Main {
		static int runs;
		public static void main(String[] args) {
			try (java.io.PrintWriter buffered = new java.io.PrintWriter(System.out)) {
				buffered.print("never flushed");
				System.out.print(++runs);
				System.exit(3);
			} catch (Throwable caught) {
				System.out.println("caught");
			} finally {
				System.out.println("finally");
				System.exit(4);
			}
		}
	}`))
}

func TestAProgramThatMayActAtExitGetsNoHost(t *testing.T) {
	for l, texts := range map[*Language]map[string]bool{
		python: {
			"def __del__(self): pass": true, "weakref.finalize(a, print)": true, "try: yield\nfinally: print(1)": true,
			"yield": false, "try: exit()\nfinally: print(1)": false, "# __del__": false,
		},
		javascript: {
			"p.on('exit', f)": true, "process.once(event, f)": true, "try { process.exit() } finally { f() }": true,
			"rl.on('close', () => process.exit())": false, "try { f() } finally { g() }": false,
		},
		java: {
			"Runtime.getRuntime().addShutdownHook(t)": true, "t.setDaemon(true)": true, "f(FileDescriptor.out); System.exit(0);": true,
			`new PrintWriter("/dev/stdout"); System.exit(0);`: true, "f(FileDescriptor.out);": false, "System.exit(0);": false,
		},
	} {
		for text, want := range texts {
			if l.actsAtExit(l.Syntax.Read(text)) != want {
				t.Errorf("%q: got %t", text, !want)
			}
		}
	}
	if p := mustBuild(t, Options{}, "a.py", "class A:\n  def __del__(self): print(1)\na = A()"); p.Warm != nil || printed(t, p, 0) != "1\n" {
		t.Errorf("got %+v", p)
	}
}

func TestWhatARuntimeSaysOfADeath(t *testing.T) {
	const text = "1\n2\n3\n"
	for _, c := range []struct {
		language *Language
		stderr   string
		want     judge.Outcome
	}{
		{python, "File \"Main.py\", line 1\nFile \"Main.py\", line 3\nRecursionError: deep", judge.Outcome{Line: 3, Overflow: true}},
		{python, "MemoryError", judge.Outcome{Exceeded: judge.Heap}},
		{kotlin, "java.lang.StackOverflowError\n at (Main.kt:99)\n at (Main.kt:2)\n at (Main.kt:1)", judge.Outcome{Line: 2, Overflow: true}},
		{c, "Main.c:2:5: runtime error: index -1", judge.Outcome{Line: 2, Undefined: "index -1"}},
		{rust, strings.Repeat("a\nb\n", 50), judge.Outcome{}},
	} {
		r := recipe{languages: []*Language{c.language}, files: map[string]string{c.language.file: text}, how: sanitized, rename: renamer(c.language, "mine")}
		got := r.readComplaint(judge.Outcome{Status: 1, Stderr: c.stderr}, "/box")
		if strings.Contains(got.Stderr, "Main") || got.Stderr == "" || strings.Count(got.Stderr, "\n") > 12 {
			t.Errorf("it keeps %q", got.Stderr)
		}
		got.Status, got.Stderr = 0, ""
		if got != c.want {
			t.Errorf("%q: got %+v", c.stderr, got)
		}
	}
}

// The stand-in for Python compiles anything, and runs nothing or only an empty program.
func TestARuntimeThatCannotStartIsNotTheProgramsFault(t *testing.T) {
	for idle, want := range map[string]string{"exit 0": "<nil>", "echo no room >&2; exit 1": `cannot run even an empty program here: "no room"`} {
		tool := script(t, `case "$*" in *py_compile*) ;; -c*) `+idle+`;; *) exit 1;; esac`)
		p, err := buildFirst(t, faking(t, Options{}, Tool{Path: tool}), "a.py", "")
		if err == nil {
			_, err = p.Fresh.Run(t.Context(), judge.Run{Deadline: time.Second})
		}
		if !strings.HasSuffix(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAWatchedBuildLogsItsKeysAndExitsWhenTheLogIsFull(t *testing.T) {
	for name, text := range map[string]string{
		"a.c":       "int select, random, remove; int main(void) { for (;;) LOG(4, 7); }", // names that the logger's headers have too
		"a.cpp":     "int select, random, remove; int main() { for (;;) LOG(4, 7); }",
		"a.py":      "while True: LOG(4, 7)",
		"a.js":      "for (;;) LOG(4, 7)",
		"Main.java": "public class Main { public static void main(String[] a) { for (;;) LOG(4, 7); } }",
	} {
		t.Run(name, func(t *testing.T) {
			if name == "Main.java" {
				testenv.Slow(t)
			}
			t.Parallel()
			src := mustBuild(t, Options{}, name, ByExtension(name).sample).Source
			s, err := src.Rebuild(t.Context(), strings.ReplaceAll(text, "LOG", src.Logger), logging)
			if err != nil {
				t.Fatal(err)
			}
			for _, lines := range []int{30, 20} { // in one host, where it has one
				o, err := s.Run(t.Context(), judge.Run{Deadline: time.Minute, LogLines: lines})
				if err != nil || o.Log != strings.Repeat("4 7\n", lines) || !o.LogFull || o.Failure() != judge.RuntimeError {
					t.Errorf("it logs %q, and fails as %q: %v", o.Log, o.Failure(), err)
				}
			}
			if _, err := src.Rebuild(t.Context(), src.Text, unoptimised); errors.Is(err, errors.ErrUnsupported) == strings.HasPrefix(name, "a.c") {
				t.Errorf("without optimising, got %v", err)
			}
		})
	}
}

func TestACommandReadsWhatItNames(t *testing.T) {
	t.Parallel()
	named := script(t, "read n m; echo $n")
	b := builder(t, Options{})
	p, err := b.Command([]string{"env", "FILES=/none:" + named, "sh", "-c", `sh "${FILES#*:}"`})
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	if _, err := b.Command([]string{"no-such-command"}); err == nil || printed(t, p, 0) != "3\n" || p.Source != nil {
		t.Errorf("got %v, and %+v", err, p)
	}
}

func TestABoxIsKeptAndCleanedBetweenRuns(t *testing.T) {
	p, err := buildFirst(t, faking(t, Options{}, Tool{Path: script(t, `case "$*" in *py_compile*) ;; *) pwd; ls; echo >left;; esac`)}), "a.py", "")
	if err != nil {
		t.Fatal(err)
	}
	if first := printed(t, p, 0); first != printed(t, p, 0) || !strings.HasSuffix(first, "/work\nMain.py\n") {
		t.Errorf("got %q", first)
	}
}

func TestOnlyAWatchedBuildGetsALogger(t *testing.T) {
	for _, l := range []*Language{java, kotlin, rust, javascript, python} {
		for _, how := range []source.Build{judged, logging} {
			tool := script(t, "")
			got, err := faking(t, Options{}, Tool{Path: tool, java: tool}).build(t.Context(), build{language: l, how: how})
			if err != nil || strings.Contains(fmt.Sprint(got.Source, got.Files), logName) != how.Logs {
				t.Errorf("%s, built as %+v: got %v", l.Name, how, err)
			}
		}
	}
}
