package toolchain

import (
	"archive/zip"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// install makes a prefix with some shell scripts in it, whose bin is the whole PATH.
func install(t *testing.T, scripts map[string]string) (prefix string) {
	prefix = t.TempDir()
	for name, text := range scripts {
		path := filepath.Join(prefix, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte("#!/bin/sh\n"+text), 0o700)); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", filepath.Join(prefix, "bin"))
	return prefix
}

// located returns the version of a language's toolchain, or what the user is told in its place.
func located(t *testing.T, l *Language) string {
	tool, err := (&Builder{opts: Options{Tools: NewTools(t.Context())}}).Tool(l)
	if err != nil {
		return err.Error()
	}
	return tool.Version
}

const appleStub = "echo 'The operation couldn’t be completed. Unable to locate a Java Runtime.' >&2; exit 1"

func TestAToolchainThatWouldFailRightProgramsIsNamedAsThat(t *testing.T) {
	for _, c := range []struct {
		language              *Language
		command, script, want string
	}{
		{javascript, "node", "echo /bin/node; echo v12.22.9", `^/bin/node is too old \(Node.js v12.22.9\): install Node.js 16 or later`},
		{javascript, "node", "echo /bin/node; echo v16.0.0", "^Node.js v16.0.0$"},
		{python, "python", `[ "$1" = --version ] && echo Python 2.7.18 >&2`, "too old .Python 2.7.18.: install Python 3.8 or later"},
		{python, "python3", "echo /bin/py; echo /; echo Python 3.7.3", "too old .Python 3.7.3"},
		{python, "python3", "echo /bin/py; echo /; echo Python 3.10.1", "^Python 3.10.1$"},
		{python, "python3", "echo Python was not found >&2; exit 49", "python3 is only a stub"},
		{java, "javac", appleStub, "javac is only a stub, with no toolchain behind it: install JDK 8 or later"},
		{java, "javac", "echo javac 1.7; echo java.version = 1.7.0_80 >&2", "too old .Java 1.7.0_80"},
		{java, "javac", "echo java.version = 1.8.0_392 >&2", "^Java 1.8.0_392$"},
		{cpp17, "g++", "echo 'g++ (MinGW.org GCC-6.3.0-1) 6.3.0'", "too old.*install g.. 7 or later"},
		{c, "gcc", "echo 'gcc (MinGW.org GCC-6.3.0-1) 6.3.0'", "^gcc .* 6.3.0$"},
		{c, "gcc", "echo xcode-select: note: No developer tools were found >&2; exit 1", "gcc is only a stub"},
		{c, "gcc", "echo of no known version", "^of no known version$"},
		{golang, "go", "echo /go; echo go1.17", "too old.*install Go 1.18 or later"},
	} {
		install(t, map[string]string{"bin/" + c.command: c.script})
		if got := located(t, c.language); !regexp.MustCompile(c.want).MatchString(got) {
			t.Errorf("%s: got %q, want %q", c.script, got, c.want)
		}
	}
}

func TestABrokenCommandDoesNotHideOneThatWorks(t *testing.T) {
	install(t, map[string]string{"bin/python3": "exit 9", "bin/py": "echo /bin/py; echo /; echo Python 3.12"})
	if got := located(t, python); got != "Python 3.12" {
		t.Errorf("got %q", got)
	}
}

func TestAnOldOrBrokenToolchainDoesNotHideALaterOne(t *testing.T) {
	const old, recent = "echo 'g++ (GCC) 4.8.5'", "echo 'g++ (GCC) 12.2.0'"
	for why, c := range map[string]struct {
		language *Language
		scripts  map[string]string
		want     string
	}{
		"in a later folder":  {cpp17, map[string]string{"bin/g++": old, "later/g++": recent}, "^g.. .GCC. 12.2.0$"},
		"behind a stub":      {cpp17, map[string]string{"bin/g++": "exit 1", "later/g++": recent}, "^g.. .GCC. 12.2.0$"},
		"under another name": {cpp17, map[string]string{"bin/g++": old, "bin/clang++": "echo clang version 14.0.6"}, "^clang version 14.0.6$"},
		"gcc before clang":   {cpp17, map[string]string{"later/g++": recent, "bin/clang++": "echo clang version 14.0.6"}, "^g.. .GCC. 12.2.0$"},
		"all too old":        {cpp17, map[string]string{"bin/g++": old, "later/g++": "echo g++ 5.1.0"}, "bin/g.. is too old"},
		"a later JDK":        {java, map[string]string{"bin/javac": "echo java.version = 1.7.0", "later/javac": "echo java.version = 17.0.1"}, "^Java 17.0.1$"},
		"a later Python": {python, map[string]string{
			"bin/python3": "echo /bin/py; echo /; echo Python 3.6.8", "later/python": "echo /bin/py; echo /; echo Python 3.12.1",
		}, "^Python 3.12.1$"},
	} {
		prefix := install(t, c.scripts)
		t.Setenv("PATH", filepath.Join(prefix, "bin")+listSeparator+filepath.Join(prefix, "later"))
		if got := located(t, c.language); !regexp.MustCompile(c.want).MatchString(got) {
			t.Errorf("%s: got %q, want %q", why, got, c.want)
		}
	}
}

func TestARelativeFolderOfThePathHoldsNoToolchain(t *testing.T) {
	t.Chdir(install(t, map[string]string{"bin/gcc": "echo gcc 12.2.0"}))
	t.Setenv("PATH", "bin")
	if got := located(t, c); !strings.HasPrefix(got, "gcc is not on the PATH") {
		t.Errorf("got %q", got)
	}
}

func TestACommandIsRunAsGivenThoughItIsTooOldForSources(t *testing.T) {
	prefix := install(t, map[string]string{
		"bin/node":   `[ "$1" = -p ] && echo "$0" && echo v12.0.0 || echo old`,
		"later/node": `[ "$1" = -p ] && echo "$0" && echo v20.0.0 || echo new`,
	})
	t.Setenv("PATH", filepath.Join(prefix, "bin")+listSeparator+filepath.Join(prefix, "later"))
	b := builder(t, Options{})
	b.opts.Tools = NewTools(t.Context())
	p, err := b.Command([]string{"node", "a.js"})
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	if got := printed(t, p, 0); got != "old\n" {
		t.Errorf("got %q", got)
	}
}

func TestKotlinFindsHomebrewsJDKBehindApplesStub(t *testing.T) {
	prefix := install(t, map[string]string{
		"bin/kotlinc": "", "bin/javac": appleStub, "bin/java": appleStub, "libexec/lib/.keep": "", "opt/openjdk/bin/java": "echo java.version = 21.0.1 >&2",
	})
	file, err := os.Create(prefix + "/libexec/lib/kotlin-compiler.jar")
	if err != nil {
		t.Fatal(err)
	}
	jar := zip.NewWriter(file)
	manifest, _ := jar.Create("META-INF/MANIFEST.MF")
	_, err = manifest.Write([]byte("Implementation-Version: 2.1.0"))
	if err := errors.Join(err, jar.Close(), file.Close()); err != nil {
		t.Fatal(err)
	}
	if got := located(t, kotlin); got != "Kotlin 2.1.0 on Java 21.0.1" {
		t.Errorf("got %q", got)
	}
}

func TestVersions(t *testing.T) {
	for text, want := range map[string]string{
		"g++ (Ubuntu 11.4.0-1ubuntu1~22.04) 11.4.0": "11.4", "gcc (MinGW-W64 x86_64-ucrt-posix-seh, r3) 14.2.0": "14.2", "Apple clang version 17.0.0": "17",
		"go1.26": "1.26", "go1.18rc1": "1.18", " 25": "25", " 26-ea": "26", "x86_64-w64-mingw32-gcc (GCC) 12-win32": "12", "Python 3.13.0b1": "3.13", "none": "0",
		"gcc (crosstool-NG 1.26.0) 12.2.0": "12.2", "gcc (Arm GNU Toolchain 1.2.Rel1 (Build arm-3.24.0)) 12.2.1 20221205": "12.2",
		"gcc (GCC) 11.4.1 20230605 (Red Hat 9.3.1-2)": "11.4", "x86_64-pc-solaris2.11.0-g++ (GCC) 13.2.0": "13.2",
		"Android (8490178, based on r450784d) clang version 14.0.6": "14", "Vendor 2.1.0 clang version 16.0.3 (AOCC_4.1.0)": "16",
		"gcc (vendor version 1.2.0) 9.4.0": "9.4", "Node.js v16.1.0": "16.1", "Kotlin 2.1.0 on Java 21.0.1": "2.1",
	} {
		if got := versionIn(text).String(); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}
