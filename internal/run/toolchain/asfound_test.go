package toolchain

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"

	"github.com/cleanroom-oracle/cleanroom/internal/base/testenv"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// built says how a build went: its error, or else its warnings and what it prints in the least room.
func built(t *testing.T, b *Builder, name, text string) string {
	p, err := buildFirst(t, b, name, text)
	if refused(err) {
		return "refused"
	} else if err != nil {
		return err.Error()
	}
	return strings.Repeat("warned ", len(p.Warnings)) + cmp.Or(string(runIn(t, p.Fresh, room.Room{}).Failure()), strings.TrimSpace(printed(t, p, 0)))
}

// The programs here print N, which is 3 in the least room and the answer in the open 4×4.
func TestFilesAsFound(t *testing.T) {
	const inC = "#include <stdio.h>\nint main(void) { int n = 0; scanf(\"%d\", &n); printf(\"%d\", n); }\n"
	opens := func(file string) string { return "import os\nprint(open(" + file + ").read().split()[0])" }
	reads := func(args string) string {
		return `console.log(require("fs").readFileSync(` + args + `).toString().split(" ")[0])`
	}
	encoded := func(e encoding.Encoding, text string) string {
		text, _ = e.NewEncoder().String(text)
		return text
	}
	for _, c := range []struct{ why, name, text, lenient, strict string }{
		{"an awkward name", "-로봇\u2005청소기 $(x);'.C", inC, "3", ""},
		{"UTF-16 and CRLF", "a.c", encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), strings.ReplaceAll(inC, "\n", "\r\n")), "3", ""},
		{"CP949, declared", "a.py", encoded(korean.EUCKR, "# coding: cp949\nprint(len('청소기'))"), "3", ""},
		{"what gcc 10 only warned of", "a.c", `main() { printf("3"); }`, "3", ""},
		{"stdafx.h with the includes in it", "a.c", "#include \"stdafx.h\"\nFILE *f;\n" + inC, "warned 3", "refused"},
		{"pch.h in a comment", "a.c", "// #include \"pch.h\"\n" + inC, "3", ""},
		{"C++20", "a.cpp", "template <class T> concept any = true;\n" + inC, "warned 3", "refused"},
		{"import in a .js file", "a.js", `import "fs"; console.log(3)`, "warned 3", "refused"},
		{"import in a .mjs file", "a.mjs", `import "fs"; console.log(3)`, "3", "3"},
		{"dev/stdin", "a.js", reads(`"./dev/stdin"`), "3", "3"},
		{"a file read as ASCII", "a.js", reads(`"in.txt", "ascii"`), "warned 3", "warned runtime-error"},
		{"a file with no extension", "a.py", opens(`'test'`), "warned 3", ""},
		{"a file far above", "a.py", opens(`'../../../in.txt'`), "warned 3", ""},
		{"a file beside the script", "a.py", opens(`os.path.join(os.path.dirname(__file__), "in", "1.txt")`), "warned 3", ""},
		{"a file only if it is there", "a.py", opens(`"in.txt" if os.path.exists("in.txt") else 0`), "3", ""},
		{"a folder of its own making", "a.py", opens(`os.mkdir("out") or 0`), "3", ""},
		{"a file without which C hangs", "a.c", "#include <stdio.h>\nint main(void) { int n; freopen(\"room\", \"r\", stdin); while (scanf(\"%d\", &n) < 1); printf(\"%d\", n); }", "warned 3", ""},
		{"a raised stack", "a.py", "import resource as r; r.setrlimit(r.RLIMIT_STACK, (r.getrlimit(r.RLIMIT_STACK)[1],) * 2); print(3)", "3", ""},
	} {
		t.Run(c.why, func(t *testing.T) {
			t.Parallel()
			if got := built(t, builder(t, Options{Cold: true}), c.name, c.text); got != c.lenient {
				t.Errorf("got %q, want %q", got, c.lenient)
			}
			if c.strict == "" {
				return
			}
			if got := built(t, builder(t, Options{Cold: true, Strict: true}), c.name, c.text); got != c.strict {
				t.Errorf("when strict, got %q, want %q", got, c.strict)
			}
		})
	}
}

func TestACapitalCIsWhicheverLanguageItsSourceIsIn(t *testing.T) {
	t.Parallel()
	const cppHeader = "#include <bits/stdc++.h>\n"
	for _, c := range []struct{ name, text, want string }{
		{"A.C", "int main(void) { int class = 0; return class; }", "c"},
		{"A.C", "int main(void) { return 0; }", "c"},
		{"A.C", "void f(int &n) {} int main() { bool b = true; return !b; }", "c++"},
		{"A.C", "int main(void) { int class = 0 }", "c: A.C:1:"},
		{"A.C", "#include <cstdio>\nint main() { return 0 }", "c++: A.C:2:"},
		{"a.c", cppHeader + "int main() {}", "c: a.c:1: This is C++"},
		{"a.c", "using namespace std;", "c: a.c:1: This is C++"},
		{"a.c", "#include <stdio.h>\n#include <stdoi>\n", "c: a.c:2:"},
	} {
		var got string
		p, err := buildFirst(t, builder(t, Options{}), c.name, c.text)
		if refusal, ok := errors.AsType[*CompileError](err); ok {
			advice, _, _ := strings.Cut(refusal.Advice.Error(), ",")
			file, _, _ := strings.Cut(refusal.Gist, ":")
			got = strings.TrimSpace(fmt.Sprintf("%s: %s:%d: %s", refusal.Language, file, refusal.Line, advice))
		} else if err == nil {
			got = p.Language
		}
		if got != c.want {
			t.Errorf("%s with %q: got %q and %v, want %q", c.name, c.text, got, err, c.want)
		}
	}
}

func TestTheFilesThatASourceMayRead(t *testing.T) {
	for text, want := range map[string]string{
		`print("in.txt")`:                  "[] []",
		`open("a"); open("in.txt"); f("")`: "[in.txt a] []",
		`open("log", "w"); open("x", mode="a"); ofstream out("y"); new FileWriter(new File("z")); os.Create("v"); new File("u")`: "[a u w] []",
		`open("in" + "1.dat")`:                        "[in/1.dat in1.dat 1.dat in] []",
		`open("boj\in.txt")`:                          `[boj\in.txt bojin.txt] []`,
		`open("/home/a.in", "/dev/stdin")`:            "[home/a.in a.in] [/home/a.in]",
		`open("C:/a.in")`:                             "[a.in] [C:/a.in]",
		`open("..", "a*", "b.", "../../../../../x/")`: "[x] []",
	} {
		f := c.Syntax.Read(text)
		var absolute []string
		for _, path := range absolutePaths(f) {
			absolute = append(absolute, path.Text)
		}
		if got := fmt.Sprint(relativeNames(f), absolute); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

// The JDK claims to be of several versions, and its java only prints the class that it is to start.
func TestJavaAsFound(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	const main, newMain = " public static void main(String[] a) {} ", " void main() {} "
	jdk, err := found[java.Name]()
	testenv.Need(t, err)
	jdk.java = script(t, `for last; do :; done; echo $last`)
	for _, c := range []struct {
		version               int
		text, lenient, strict string
	}{
		{17, "public class Main {" + main + "}", "Main", "Main"},
		{8, "public class Solution {" + main + "}", "warned Solution", "refused"},
		{8, "class A {} class B {" + main + "}", "warned B", "Main"},
		{8, "public class A {} class Main {" + main + "}", "warned Main", "refused"},
		{8, "class Main { public  class Cell {}" + main + "}", "Main", "Main"},
		{17, "package a.b; class Main {" + main + "}", "warned a.b.Main", "Main"},
		{17, `package \u0061; class A { void main(int n) {} } class B { static class C {` + main + "} }", "warned a.B$C", "Main"},
		{17, "/* class Old {" + main + "} */ enum 로봇 { X;" + main + "}", "warned 로봇", "Main"},
		{17, "record P() {} class Main {" + main + "}", "warned Main", "refused"},
		{25, "class Main {" + newMain + "}", "warned Main", "refused"},
		{25, "class Main { static void main(String[] a) {} }", "warned Main", "refused"},
		{25, "interface Main { static void main(String[] a) {} }", "Main", "Main"},
		{25, "class Main {" + main + newMain + "}", "Main", "Main"},
	} {
		jdk.Version = fmt.Sprint("Java ", c.version)
		for strict, want := range map[bool]string{false: c.lenient, true: c.strict} {
			if got := built(t, faking(t, Options{Strict: strict}, jdk), "a.java", c.text); got != want {
				t.Errorf("%s, strict %t: got %q, want %q", c.text, strict, got, want)
			}
		}
	}
}

func TestKotlinStartsWhereverItsMainIs(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	for text, want := range map[string]string{
		"package `week-1`.`청소 로봇`\nfun main() = print(3)":                                             "3",
		"class Robot { companion object Start { @JvmStatic fun main(a: Array<String>) = print(3) } }": "3",
		"package `-x`\nfun main() = print(3)":                                                         "java would take the name of the class -x.MainKt for an option: rename its package",
	} {
		if got := built(t, builder(t, Options{Cold: true}), "a.kt", text); got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

// The stand-in for a compiler prints its flags and the source. Asked about a flag, it refuses those that match a pattern.
func TestEachCompilerGetsTheFlagsThatItTakes(t *testing.T) {
	const compiler = `case "$*" in -fsyntax-only*) echo "$*" | grep -Eqv -e '%s'; exit;; esac
echo "$*"; cat Main.*; case "$*" in *-static*) grep -q dynamic Main.* && { echo cannot find -lc; exit 1; };; esac
case "$*" in *stdc++.h*) ;; *) grep -q int64_t Main.* && { echo "error: ‘int64_t’ does not name a type"; exit 1; };; esac; exit 0`
	const none, variables = "^$", "int a, n;\nint n;"
	gcc, clang := func(major int) Tool { return Tool{Version: fmt.Sprint("gcc ", major)} }, Tool{Version: "clang"}
	for _, c := range []struct {
		language         *Language
		tool             Tool
		how              source.Build
		refuses          string
		text, has, lacks string
	}{
		{c, gcc(13), judged, none, "", "-static", "-fpermissive"},
		{c, gcc(14), judged, none, "dynamic", "-fpermissive", "-static"},
		{cpp17, gcc(14), judged, none, "#include <iostream>\nint64_t", "stdc++.h", "-fpermissive"},
		{c, clang, judged, none, "", "-Wno-implicit-int", "-Wno-register"},
		{cpp17, clang, unoptimised, "traps", "", "-fno-strict-return", "-Wno-implicit-int"},
		{cpp17, gcc(13), unoptimised, "return", "", "-fno-unreachable-traps", "stdc++.h"},
		{cpp17, gcc(12), unoptimised, "traps|return", "", "-O0", "-fno-"},
		{c, gcc(12), sanitized, none, "", "-fsanitize=bounds-strict", "-static"},
		{c, clang, sanitized, "bounds", "", "-init=pattern", "bounds"},
		{c, gcc(12), zeroFilled, none, variables, "-init=zero", "= 0"},
		{c, clang, zeroFilled, none, "", "-fsanitize=address", "from-clang"},
		{c, clang, zeroFilled, "zero$", "", "from-clang", "-init=pattern"},
		{c, gcc(11), sanitized, "trivial", "", "-fsanitize=address", "trivial"},
		{c, gcc(11), sanitized, "trivial", variables, "int a, n;\nint n = -16843010;", "trivial"},
		{c, gcc(11), zeroFilled, "trivial", variables, "int a, n;\nint n = 0;", "trivial"},
	} {
		c.tool.Path = script(t, fmt.Sprintf(compiler, c.refuses))
		got, err := faking(t, Options{}, c.tool).build(t.Context(), build{language: c.language, how: c.how, doubted: []source.Mention{{Name: "n", Line: 2}}, Source: c.text})
		if err != nil || !strings.Contains(got.Log, c.has) || strings.Contains(got.Log, c.lacks) {
			t.Errorf("%+v: got %+v and %v", c, got, err)
		}
	}
}

func TestWhatGCCWarnsOf(t *testing.T) {
	const text = "int f(int n) {\r if (n) return 1;\r}\r\nint main(int n, char **v) {\n int total;\n return total + f(n);\n}"
	src := mustBuild(t, Options{}, "a.c", text).Source
	if got := fmt.Sprint(src.NoReturn, src.Uninitialised, src.At(src.Whole().Each("total")[0]).Line); got != "[{ 3}] [{total 5}] 5" {
		t.Errorf("got %s", got)
	}
}

func TestADeclarationIsFoundWhereTheCompilerNamesOnlyTheUse(t *testing.T) {
	f := c.Syntax.Read("int n;\nvoid f(int n, int m) {\n int a, n;\n int b = n; g(a, n, b); a = 1, n;\n n++;\n}\nint n;")
	const use = "Main.c:5:2: warning: ‘n’ may be used uninitialized in this function\n"
	for log, want := range map[string]string{
		use + use: "[{n 3}]",
		use + "Main.c:1:5: note: ‘n’ was declared here": "[{n 1}]",
		"Main.c:1:5: note: ‘n’ declared here":           "[]",
	} {
		if got := fmt.Sprint(uninitialisedIn(log, f)); got != want {
			t.Errorf("%s: got %s, want %s", log, got, want)
		}
	}
}

// The builds that tests ask for.
var (
	judged      = source.Build{}
	unoptimised = source.Build{Unoptimised: true}
	sanitized   = source.Build{Sanitized: true}
	zeroFilled  = source.Build{Sanitized: true, ZeroFilled: true}
	logging     = source.Build{Logs: true}
)
