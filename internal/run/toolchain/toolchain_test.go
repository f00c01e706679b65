package toolchain

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/testenv"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/run/sandbox"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func TestMain(m *testing.M) {
	sandbox.Supervise()
	os.Exit(m.Run())
}

// found spares each test from finding the toolchains again.
var found = NewTools(context.Background())

func builder(t *testing.T, opts Options) *Builder {
	opts.Cache, opts.Sandbox = cmp.Or(opts.Cache, t.TempDir()), cmp.Or(opts.Sandbox, sandbox.Auto)
	opts.Tools = maps.Clone(found)
	b, err := NewBuilder(t.Context(), opts)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(b.Close)
	return b
}

func mustRead(t *testing.T, path string) File {
	t.Helper()
	file, err := ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// buildFirst saves files, given as a name and then a text, and builds the first.
func buildFirst(t *testing.T, b *Builder, files ...string) (*Program, error) {
	t.Helper()
	dir := t.TempDir()
	for file := range slices.Chunk(files, 2) {
		if err := os.WriteFile(filepath.Join(dir, file[0]), []byte(file[1]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	_, err := b.Tool(ByExtension(files[0]))
	testenv.Need(t, err)
	p, err := b.Build(t.Context(), mustRead(t, filepath.Join(dir, files[0])), ByExtension(files[0]))
	if err == nil {
		t.Cleanup(func() { p.Close() })
	}
	if beside, _ := os.ReadDir(dir); len(beside) != len(files)/2 {
		t.Errorf("the folder now holds %v", beside)
	}
	return p, err
}

func mustBuild(t *testing.T, opts Options, name, text string) *Program {
	t.Helper()
	p, err := buildFirst(t, builder(t, opts), name, text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func runIn(t *testing.T, s judge.Solution, r room.Room) judge.Outcome {
	t.Helper()
	o, err := s.Run(t.Context(), judge.Run{Room: r, Deadline: time.Minute})
	if err != nil {
		t.Fatal(err)
	}
	return o
}

func printed(t *testing.T, p *Program, seed uint64) string {
	t.Helper()
	o, err := p.Fresh.Run(t.Context(), judge.Run{Deadline: time.Minute, Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	return o.Output
}

// script writes a shell script that stands in for a tool.
func script(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "tool")
	if err := os.WriteFile(path, []byte("#!/bin/sh\n"+text), 0o700); err != nil {
		t.Fatal(err)
	}
	return path
}

// faking returns an unconfined builder whose every toolchain is the one given.
func faking(t *testing.T, opts Options, tool Tool) *Builder {
	opts.Sandbox, opts.Cold = sandbox.Off, true
	b := builder(t, opts)
	for name := range b.opts.Tools {
		b.opts.Tools[name] = func() (Tool, error) { return tool, nil }
	}
	return b
}

func TestADamagedBuildIsMadeAgain(t *testing.T) {
	cache := t.TempDir()
	for _, damage := range []func(dir string) error{
		func(dir string) error { return os.Truncate(filepath.Join(dir, executable), 100) },
		func(dir string) error { return os.Chmod(filepath.Join(dir, executable), 0o600) },
		func(dir string) error { return os.Remove(filepath.Join(dir, "build.json")) },
		func(string) error { return nil },
	} {
		p, err := buildFirst(t, builder(t, Options{Cache: cache}), "a.c", "int puts(const char *); int main(void) { puts(\"sound\"); }")
		if err != nil || printed(t, p, 0) != "sound\n" {
			t.Fatalf("the program does not work: %v", err)
		}
		built, _ := filepath.Glob(filepath.Join(cache, "*"))
		if err := damage(built[0]); err != nil || len(built) != 1 {
			t.Fatal(err, built)
		}
	}
}

func TestAnotherVersionOfOursBuildsAgain(t *testing.T) {
	c, err := openCache(t.TempDir())
	builds := 0
	for _, c.version = range []string{"1", "1", "2"} {
		_, getErr := c.get([]string{"key"}, func(string) error { builds++; return nil })
		err = errors.Join(err, getErr)
	}
	if err != nil || builds != 2 {
		t.Errorf("%d builds, want 2: %v", builds, err)
	}
}

func TestTheSeedDecidesPythonsHashOrder(t *testing.T) {
	p, err := buildFirst(t, builder(t, Options{Cold: true}), "a.py", "print(hash('x'))")
	if err != nil {
		t.Fatal(err)
	}
	if first := printed(t, p, 1); first != printed(t, p, 1) || first == printed(t, p, 2) {
		t.Error("the hash does not follow the seed")
	}
}

func TestCompileErrorsKeepTheirCause(t *testing.T) {
	t.Parallel()
	for want, files := range map[string][]string{
		"undefined reference to `nowhere'":     {"a.c", "int nowhere(void); int main(void) { return nowhere(); }"},
		"no scanf_s, which is Visual Studio's": {"a.c", "int main(void) { int n; scanf_s(\"%d\", &n); }"},
		"no gets_s, which is Visual Studio's":  {"a.cpp", "int main() { char s[9]; gets_s(s); }"},
		"Line 2 holds <U+00A0>":                {"a.py", "if '\u00a0':  # \u00a0\n\u00a0 pass"},
	} {
		if _, err := buildFirst(t, builder(t, Options{}), files...); !refused(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q in it", err, want)
		}
	}
}

func TestACompileErrorIsUnderTheUsersFileName(t *testing.T) {
	for l, log := range map[*Language]string{
		c:          "Main.c: In function 'main':\nMain.c:2:1: error: expected\n" + strings.Repeat("more\n", 40),
		python:     "  File \"Main.py\", line 2\n    )\n    ^\nSyntaxError: expected\n",
		java:       "Main.java:2: error: expected\n)\n^\n1 error\n",
		kotlin:     "Main.kt:2:1: error: expected\n",
		javascript: "Main.js:2\n)\n^\n\nSyntaxError: expected\n",
		golang:     "./Main.go:2:1: syntax error: expected\n",
		rust:       "error: expected\n --> Main.rs:2:1\n",
	} {
		got := (&CompileError{CompilerError: judge.CompilerError{Log: log}}).explained(l, File{Path: "folder/내 풀이"}, "")
		if !strings.Contains(got.Log, "내 풀이") || strings.Contains(got.Log, "Main") || got.Line != 2 || !strings.HasSuffix(got.Gist, "expected") || strings.Count(got.Log, "\n") > 16 {
			t.Errorf("%s: got %+v", l.Name, got)
		}
	}
}

func TestAClassBesideTheSolutionIsPointedOut(t *testing.T) {
	dir := t.TempDir()
	for name, text := range map[string]string{
		"Main.java": "class Own {}", "Robot.java": "class Robot {}", "Other.java": "class Cell { void main() {} }", "notes.txt": "class Note {}",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for class, want := range map[string]bool{"Robot": true, "Own": false, "Cell": false, "Note": false} {
		if got := adviseJava(source.Java.Read("void main("), mustRead(t, filepath.Join(dir, "Main.java")), "symbol:   class "+class).Error(); strings.Contains(got, "is declared in") != want {
			t.Errorf("%s: got %q", class, got)
		}
	}
	if got := adviseJava(source.Java.Read("class Own {}"), mustRead(t, filepath.Join(dir, "Main.java")), "symbol: variable Cell").Error(); !strings.Contains(got, "uses Cell from Other.java") {
		t.Errorf("with no main of its own, got %q", got)
	}
}

func TestAPartOfAJavaSolutionIsToldSo(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	const main = "public class Main { static int n; public static void main(String[] a) {} }"
	_, err := buildFirst(t, builder(t, Options{}), "Robot.java", "class Robot { int n = Main.n; }", "Main.java", main)
	if !refused(err) || !strings.Contains(err.Error(), "no main method, and uses Main from Main.java") || strings.Contains(err.Error(), "duplicate") {
		t.Errorf("got %v", err)
	}
	if got := mustBuild(t, Options{Cold: true}, "Cell.java", "public class Cell {}").Warnings; len(got) != 1 || !strings.Contains(got[0].Error(), "no main method") {
		t.Errorf("got %v", got)
	}
}

func TestTheCompilerIsConfinedToo(t *testing.T) {
	canary := script(t, "")
	if missing, err := sandbox.Missing(); err != nil || slices.Contains(missing, sandbox.Landlock) {
		testenv.Need(t, errors.Join(err, errors.New("this machine lacks Landlock")))
	}
	if err := os.WriteFile(canary, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for _, mode := range []sandbox.Mode{sandbox.Auto, sandbox.Off} {
		if _, err := buildFirst(t, builder(t, Options{Sandbox: mode}), "a.c", "#include \""+canary+"\"\nint main(void) {}"); refused(err) != (mode == sandbox.Auto) {
			t.Errorf("%s: got %v", mode, err)
		}
	}
}

func TestTheCacheDropsOnlyWhatIsOld(t *testing.T) {
	c, err := openCache(t.TempDir())
	fill := func(string) error { return nil }
	old, _ := c.get([]string{"old"}, fill)
	recent, _ := c.get([]string{"recent"}, fill)
	err = errors.Join(err, os.Chtimes(old, time.Time{}, time.Now().AddDate(0, 0, -8)))
	c.close()
	if left, _ := filepath.Glob(filepath.Join(c.dir, "*")); err != nil || !slices.Equal(left, []string{recent}) {
		t.Errorf("got %v and %v", left, err)
	}
}

func nameOf(l *Language) string {
	if l == nil {
		return "none"
	}
	return l.Name
}

func TestALanguageIsFoundByItsNameOrAnExtension(t *testing.T) {
	for name, want := range map[string]string{"PyPy": "pypy", "cc": "c++", "cobol": "none"} {
		if got := nameOf(ByName(name)); got != want {
			t.Errorf("ByName(%q) = %s, want %s", name, got, want)
		}
	}
}

func TestTheLanguageOfAFileGoesByItsExtension(t *testing.T) {
	for path, want := range map[string]string{"a.PY": "python", "py": "none"} {
		if got := nameOf(ByExtension(path)); got != want {
			t.Errorf("ByExtension(%q) = %s, want %s", path, got, want)
		}
	}
}

func TestOnlyPythonTakesASeed(t *testing.T) {
	for _, l := range Languages {
		if got, want := l.TakesSeed(), l == python || l == pypy; got != want {
			t.Errorf("%s: TakesSeed() = %t, want %t", l.Name, got, want)
		}
	}
}

func TestTheHeaderOfEverythingThatWeSupplyCompiles(t *testing.T) {
	testenv.Slow(t)
	if _, err := buildFirst(t, builder(t, Options{Cold: true}), "a.cpp", embedded("bits/stdc++.h")+"int main() { std::deque<std::pair<int, int>> q; }"); err != nil {
		t.Error(err)
	}
}

func TestLiteralsThatMeanSomethingElseOnWindows(t *testing.T) {
	got := forWindows(c.Syntax.Read(`freopen("/dev/stdin", "r", stdin); puts("pause"); system ("pause"); // "/dev/stdin"`))
	if want := `freopen("dev/stdin", "r", stdin); puts("pause"); system ("rem pause"); // "/dev/stdin"`; got != want {
		t.Errorf("got %s", got)
	}
}

func TestNodeChoosesItsInputAsOnTheJudge(t *testing.T) {
	const source = `f(process.platform === "linux", "process.platform")`
	if got := asOnLinux(javascript.Syntax.Read(source)); got != `f("linux" === "linux", "process.platform")` {
		t.Errorf("got %s", got)
	}
}
