package check_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"

	"github.com/cleanroom-oracle/cleanroom/internal/sandbox"
	"github.com/cleanroom-oracle/cleanroom/internal/testenv"
)

// rewrite saves a right solution under another name, with each old text
// replaced by the new one that follows it.
func rewrite(t *testing.T, from, name string, enc encoding.Encoding, edits ...string) string {
	raw, err := os.ReadFile(solutions + "right/" + from)
	if err != nil {
		t.Fatal(err)
	}
	text := string(raw)
	for i := 0; i < len(edits); i += 2 {
		if !strings.Contains(text, edits[i]) {
			t.Fatalf("%s holds no %q", from, edits[i])
		}
		text = strings.ReplaceAll(text, edits[i], edits[i+1])
	}
	path := filepath.Join(t.TempDir(), name)
	if text, err = enc.NewEncoder().String(text); err == nil {
		err = os.WriteFile(path, []byte(text), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func TestFilesAsFound(t *testing.T) {
	const accepted, warned = "accepted", "accepted with a warning"
	utf8, utf16 := unicode.UTF8, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	readsFile := func(expression string) []string {
		return []string{"open(0)", "open(" + expression + ")", "# expect", "import os #"}
	}
	for _, c := range []struct {
		why, from, name string
		encoding        encoding.Encoding
		edits           []string
		lenient, strict string
	}{
		{"an awkward name", "loop.c", "-로봇\u2005청소기 $(x);'.C", utf8, nil, accepted, accepted},
		{"UTF-16 and CRLF", "loop.c", "a.c", utf16, []string{"\n", "\r\n"}, accepted, accepted},
		{"CP949", "Main.java", "14503.JAVA", korean.EUCKR, []string{"expect", "똠방각하"}, accepted, accepted},
		{"a byte order mark", "Main.java", "a.java", unicode.UTF8BOM, nil, accepted, accepted},
		{"CP949, declared", "descriptors.py", "a.py", korean.EUCKR, []string{"# expect", "# coding: cp949\n청소 = '청소' #"}, accepted, accepted},
		{"another class", "Main.java", "a.java", utf8, []string{"class Main", "class Solution"}, warned, "compile-error"},
		{"no public class", "Main.java", "a.java", utf8, []string{"public class Main", "class A {}\nclass B"}, warned, "runtime-error"},
		{"a package", "Main.java", "a.java", utf8, []string{"// expect", "package a.b; //"}, warned, "runtime-error"},
		{"a class in a comment", "Main.java", "a.java", utf8, []string{"expect", "public class Old {"}, accepted, accepted},
		{"stdafx.h with the includes in it", "recursive.cpp", "a.cc", utf8, []string{"<iostream>", `"stdafx.h"`}, warned, "compile-error"},
		{"pch.h in a comment", "loop.c", "a.c", utf8, []string{"expect", `#include "pch.h"`}, accepted, accepted},
		{"a file with no extension", "descriptors.py", "a.py", utf8, readsFile(`'test'`), warned, "runtime-error with a warning"},
		{"a file beside the script", "descriptors.py", "a.py", utf8,
			readsFile(`os.path.join(os.path.dirname(__file__), "in", "1.txt")`), warned, "runtime-error with a warning"},
		{"stray backslashes", "descriptors.py", "a.py", utf8, readsFile(`"boj\gold\input.txt"`), warned, "runtime-error with a warning"},
		{"a file only if it is there", "descriptors.py", "a.py", utf8, readsFile(`"in.txt" if os.path.exists("in.txt") else 0`), accepted, accepted},
		{"dev/stdin", "platform.js", "a.js", utf8, []string{`"/dev/stdin"`, `"./dev/stdin"`}, accepted, accepted},
		{"import in a .js file", "module.mjs", "a.js", utf8, nil, warned, "compile-error"},
		{"a log beside its input", "descriptors.py", "a.py", utf8, readsFile(`(log := "log.txt", open(log, "w"), "in.txt")[2]`), warned, "runtime-error with a warning"},
		{"a folder of its own making", "descriptors.py", "a.py", utf8, readsFile(`os.mkdir("out") or 0`), accepted, accepted},
		{"a raised stack", "descriptors.py", "a.py", utf8, []string{"# expect", "import resource as r; r.setrlimit(r.RLIMIT_STACK, (r.getrlimit(r.RLIMIT_STACK)[1],) * 2) #"}, accepted, accepted},
		{"what gcc 10 only warned of", "loop.c", "a.c", utf8, []string{"#include <stdio.h>", "", "int main(void)", "main()"}, accepted, accepted},
		{"C++20", "recursive.cpp", "a.cpp", utf8, []string{"// expect", "template <class T> concept any = true; //"}, warned, "compile-error"},
		{"a main in a nested class", "Main.java", "a.java", utf8, []string{"public class Main {", "class A { static class B {", "\n}\n", "\n}}\n"}, warned, "runtime-error"},
		{"a path that is never compiled, and much output", "loop.c", "a.c", utf8,
			[]string{"total = 0;", "total = 0;\n#ifndef ONLINE_JUDGE\nfreopen(\"/Users/kim/in.txt\", \"r\", stdin);\n#endif\nfor (int i = 0; i < 999; i++) puts(\"hm\");"},
			"wrong-answer extra-output", "wrong-answer extra-output"},
		{"a file read as ASCII", "platform.js", "a.js", utf8, []string{`file, "utf8"`, `"in.txt", "ascii"`}, warned, "runtime-error with a warning"},
		{"the end of a path, in a wrong program", "platform.js", "a.js", utf8,
			[]string{`"/dev/stdin"`, `__dirname + "/in/1.txt"`, "? 1 : 0", "? 2 : 0"}, "wrong-answer with a warning", "runtime-error with a warning"},
		{"a file in Java", "Main.java", "a.java", utf8,
			[]string{"new InputStreamReader(System.in)", `new FileReader("res/input.txt")`}, warned, "runtime-error with a warning"},
		{"an absolute path", "loop.c", "a.c", utf8,
			[]string{"total = 0;", `total = 0; if (!freopen("/Users/kim/in.txt", "r", stdin)) return 0;`},
			"wrong-answer absolute-path", "wrong-answer absolute-path"},
	} {
		t.Run(c.why, func(t *testing.T) {
			slow(t)
			path := rewrite(t, c.from, c.name, c.encoding, c.edits...)
			for strict, want := range map[bool]string{false: c.lenient, true: c.strict} {
				req := request(path)
				req.Plan.Own, req.Plan.Only, req.Options.Strict = req.Plan.Corpus[:3], true, strict
				if got := runOne(t, req); gist(got) != want {
					t.Errorf("with strict %t: got %q, want %q\n%+v\n%+v", strict, gist(got), want, got, got.Counterexample)
				}
			}
			if beside, _ := os.ReadDir(filepath.Dir(path)); len(beside) != 1 {
				t.Errorf("the folder now holds %v", beside)
			}
		})
	}
}

func TestACompileErrorIsUnderTheUsersFileName(t *testing.T) {
	for _, from := range []string{"loop.c", "recursive.cpp", "exit.py", "Main.java", "robot.kt", "platform.js", "module.mjs", "robot.go", "robot.rs"} {
		t.Run(from, func(t *testing.T) {
			slow(t)
			name := "내 풀이" + filepath.Ext(from)
			got := runOne(t, request(rewrite(t, from, name, unicode.UTF8, "expect: accepted", "\n)")))
			if c := got.Compiler; c == nil || !strings.Contains(c.Log, name) || strings.Contains(c.Log, "cleanroom-") || c.Line != 2 {
				t.Errorf("got %s: %+v", got.Verdict, c)
			}
		})
	}
}

func TestTheCompilerIsConfinedToo(t *testing.T) {
	slow(t)
	canary := filepath.Join(t.TempDir(), "canary.h")
	if err := os.WriteFile(canary, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if missing, err := sandbox.Missing(); err != nil || slices.Contains(missing, sandbox.Layers[0]) {
		testenv.Need(t, errors.Join(err, errors.New("this machine lacks Landlock")))
	}
	req := request(rewrite(t, "loop.c", "a.c", unicode.UTF8, "// expect", `#include "`+canary+`" //`))
	for confine, want := range map[sandbox.Mode]string{sandbox.Auto: "compile-error", sandbox.Off: "accepted"} {
		if req.Options.Sandbox = confine; gist(runOne(t, req)) != want {
			t.Errorf("with confinement %s, want %s", confine, want)
		}
	}
}
