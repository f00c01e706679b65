package toolchain

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/sandbox"
	"github.com/cleanroom-oracle/cleanroom/internal/testenv"
)

func TestMain(m *testing.M) {
	sandbox.Supervise()
	os.Exit(m.Run())
}

// buildFirst saves files, given as a name and then a text, and builds the first.
func buildFirst(t *testing.T, cache string, files ...string) (*Program, error) {
	t.Helper()
	dir := t.TempDir()
	for file := range slices.Chunk(files, 2) {
		if err := os.WriteFile(filepath.Join(dir, file[0]), []byte(file[1]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	b, err := NewBuilder(t.Context(), Options{Sandbox: sandbox.Auto, Cache: cache, Cold: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(b.Close)
	_, err = b.Tool(ByExtension(files[0]))
	testenv.Need(t, err)
	p, err := b.Build(t.Context(), filepath.Join(dir, files[0]), ByExtension(files[0]))
	if err == nil {
		t.Cleanup(func() { p.Close() })
	}
	return p, err
}

func output(t *testing.T, p *Program, seed uint64) string {
	t.Helper()
	o, err := p.Fresh.Run(t.Context(), judge.Run{Deadline: time.Minute, Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	return o.Output
}

func TestADamagedBuildIsMadeAgain(t *testing.T) {
	cache := t.TempDir()
	for _, damage := range []func(dir string) error{
		func(dir string) error { return os.Truncate(filepath.Join(dir, executable), 100) },
		func(dir string) error { return os.Chmod(filepath.Join(dir, executable), 0o600) },
		func(dir string) error { return os.Remove(filepath.Join(dir, "build.json")) },
		func(string) error { return nil },
	} {
		p, err := buildFirst(t, cache, "a.c", "int puts(const char *); int main(void) { puts(\"sound\"); }")
		if err != nil || output(t, p, 0) != "sound\n" {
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
	p, err := buildFirst(t, t.TempDir(), "a.py", "print(hash('x'))")
	if err != nil {
		t.Fatal(err)
	}
	if first := output(t, p, 1); first != output(t, p, 1) || first == output(t, p, 2) {
		t.Error("the hash does not follow the seed")
	}
}

func TestCompileErrorsKeepTheirCause(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs several compilers")
	}
	for want, files := range map[string][]string{
		"undefined reference to `nowhere'":     {"a.c", "int nowhere(void); int main(void) { return nowhere(); }"},
		"no scanf_s, which is Visual Studio's": {"a.c", "int main(void) { int n; scanf_s(\"%d\", &n); }"},
		"no gets_s, which is Visual Studio's":  {"a.cpp", "int main() { char s[9]; gets_s(s); }"},
		"Line 2 holds <U+00A0>":                {"a.py", "if 1:  # \u00a0\n\u00a0 pass"},
		"Robot is declared in Robot.java":      {"Main.java", "public class Main { Robot r; }", "Robot.java", "class Robot {}"},
	} {
		if _, err := buildFirst(t, t.TempDir(), files...); !refused(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q in it", err, want)
		}
	}
}

func TestTheHeaderOfEverythingThatWeSupplyCompiles(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles the whole library")
	}
	if _, err := buildFirst(t, t.TempDir(), "a.cpp", embedded("bits/stdc++.h")+"int main() { std::deque<std::pair<int, int>> q; }"); err != nil {
		t.Error(err)
	}
}

func TestMainClass(t *testing.T) {
	const main = " public static void main(String[] a) throws Exception {} "
	for source, want := range map[string]string{
		"class A {" + main + "} class Main {" + main + "}":                            "Main",
		"package a.b;\nclass Helper { int[] x = {1}; }\nclass 로봇\n{" + main + "}":     "a.b.로봇",
		"class A { void f() { main(null); } static class B extends C {" + main + "}}": "A$B",
		"/* class Old {" + main + "} */ enum E { X;" + main + "}":                     "E",
		"void main() {}": "Main",
	} {
		if got := mainClass(java.Syntax.Read(source), java.Syntax.Read(source).Find(javaMain), "Main"); got != want {
			t.Errorf("got %s, want %s in %s", got, want, source)
		}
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

func TestABrokenCommandDoesNotHideOneThatWorks(t *testing.T) {
	dir := t.TempDir()
	for name, script := range map[string]string{"python3": "exit 9", "py": "echo /bin/py; echo /; echo Python 3.12"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte("#!/bin/sh\n"+script), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", dir)
	if tool, err := python.locate(t.Context()); err != nil || tool.Version != "Python 3.12" {
		t.Errorf("got %+v and %v", tool, err)
	}
}
