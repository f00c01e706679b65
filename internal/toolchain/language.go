// Package toolchain recognises a source file, builds it as the judge did, and
// offers the program as a [hunt.Solution].
package toolchain

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

// A Language says how to build and run one kind of source file.
//
// In its commands {tool} stands for the compiler or interpreter, {home} for the
// folder that it is installed in, {java} for the JVM, {out} for the folder that
// was built, and {main} for the class to start.
type Language struct {
	Name       string
	Extensions []string
	Install    string // what to do when the toolchain is missing

	time   time.Duration // the judge's limits
	memory int64

	locate  locator
	syntax  *regexp.Regexp // finds comments and string literals
	file    string         // the name that the source is given
	sample  string         // a sound program, which tells a broken toolchain from a broken source
	compile string
	env     string        // the compiler's environment
	slow    bool          // the compiler needs longer than most
	build   buildFunc     // for one that takes more than running compile once
	run     string        // from a folder that holds the source
	cost    time.Duration // of starting a process
	host    *host
}

const (
	megabyte = 1 << 20

	cFlags   = " -o main" + exe + " -O2 -Wall -lm -static -DONLINE_JUDGE -DBOJ"
	jvmQuiet = " -XX:-UsePerfData -Djava.io.tmpdir=." // or it writes to /tmp
	jvm      = "{java} -Xms1024m -Xmx1920m -Xss512m -Dfile.encoding=UTF-8 -XX:+UseSerialGC -DONLINE_JUDGE=1 -DBOJ=1" + jvmQuiet
	native   = "{out}/main" + exe
	exe      = ".exe" // Windows needs it, and no other system minds
)

// Languages lists them all. The first with a file's extension is its language.
var Languages = []*Language{
	{
		Name: "c", Extensions: []string{".c"}, Install: "install gcc (Debian: apt install gcc)",
		time: 2 * time.Second, memory: 512 * megabyte,
		locate: onPath("gcc", "clang"), syntax: cSyntax, file: "Main.c", sample: "#include <stdio.h>\nint main(void) {}",
		compile: "{tool} Main.c -std=gnu11" + cFlags, build: buildC,
		run: native, cost: time.Millisecond,
	},
	{
		Name: "c++", Extensions: []string{".cpp", ".cc", ".cxx", ".c++"}, Install: "install g++ (Debian: apt install g++)",
		time: 2 * time.Second, memory: 512 * megabyte,
		locate: onPath("g++", "clang++"), syntax: cSyntax, file: "Main.cpp", sample: "#include <cstdio>\nint main() {}",
		compile: "{tool} Main.cpp -std=gnu++17" + cFlags, build: buildC,
		run: native, cost: time.Millisecond,
	},
	{
		Name: "python", Extensions: []string{".py"}, Install: "install Python 3 (Debian: apt install python3)",
		time: 8 * time.Second, memory: 1056 * megabyte,
		locate: python("python3", "python"), syntax: pythonSyntax, file: "Main.py",
		compile: "{tool} -W ignore -m py_compile Main.py", build: buildPython,
		run: "{tool} -W ignore Main.py", cost: 15 * time.Millisecond,
		host: &host{"python", "hosts/fork_server.py", "{tool} -W ignore {host}/Main.py Main.py"},
	},
	{
		Name: "pypy", Extensions: []string{".py"}, Install: "install PyPy 3 (Debian: apt install pypy3)",
		time: 8 * time.Second, memory: 1056 * megabyte,
		locate: python("pypy3"), syntax: pythonSyntax, file: "Main.py",
		compile: "{tool} -W ignore -m py_compile Main.py", build: buildPython,
		run: "{tool} -W ignore Main.py", cost: 50 * time.Millisecond,
	},
	{
		Name: "java", Extensions: []string{".java"}, Install: "install a JDK (Debian: apt install default-jdk-headless)",
		time: 5 * time.Second, memory: 1040 * megabyte,
		locate: jdk, syntax: cSyntax, file: "Main.java", sample: "class Main {}",
		compile: "{tool} -J-XX:-UsePerfData -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -d . Main.java", build: buildJava,
		run: jvm + " -cp {out} {main}", cost: 50 * time.Millisecond,
		host: &host{"java", "hosts/Host.java", jvm + jvmHost + " -cp {host} cleanroom.Host {out} {main}"},
	},
	{
		Name: "kotlin", Extensions: []string{".kt"}, Install: "install kotlinc and a JDK (conda-forge: micromamba install kotlin)",
		time: 5 * time.Second, memory: 1040 * megabyte,
		locate: kotlin, syntax: cSyntax, file: "Main.kt", sample: "fun main() {}",
		compile: "{java} -Xmx1g -Xss8m -XX:+UseSerialGC -XX:TieredStopAtLevel=1" + jvmQuiet +
			" -cp {home}/lib/kotlin-compiler.jar org.jetbrains.kotlin.cli.jvm.K2JVMCompiler -kotlin-home {home} -nowarn -d . Main.kt",
		slow: true, build: buildKotlin,
		run: jvm + " -cp {out}" + kotlinRuntime + " {main}", cost: 60 * time.Millisecond,
		host: &host{"java", "hosts/Host.java", jvm + jvmHost + " -cp {host}" + kotlinRuntime + " cleanroom.Host {out} {main}"},
	},
	{
		Name: "javascript", Extensions: []string{".js", ".cjs"}, Install: "install Node.js (Debian: apt install nodejs)",
		time: 8 * time.Second, memory: 1024 * megabyte,
		locate: node, syntax: cSyntax, file: "Main.js",
		compile: "{tool} --check Main.js",
		run:     "{tool} --stack-size=65536 Main.js", cost: 40 * time.Millisecond,
	},
	{
		Name: "go", Extensions: []string{".go"}, Install: "install Go (https://go.dev/dl)",
		time: 4 * time.Second, memory: 1024 * megabyte,
		locate: golang, syntax: cSyntax, file: "Main.go", sample: goSample,
		compile: "{tool} build -buildmode=exe -trimpath -o main" + exe + " Main.go",
		env:     "CGO_ENABLED=0 GO111MODULE=off GOENV=off GOFLAGS= GOTOOLCHAIN=local", slow: true, build: buildGo,
		run: native, cost: 2 * time.Millisecond,
	},
	{
		Name: "rust", Extensions: []string{".rs"}, Install: "install rustc and a C linker (https://rustup.rs)",
		time: 2 * time.Second, memory: 528 * megabyte,
		locate: rust, syntax: cSyntax, file: "Main.rs", sample: "fn main() {}",
		compile: "{tool} --edition 2021 -O -A warnings -o main" + exe + " Main.rs",
		run:     native, cost: time.Millisecond,
	},
}

// ByName returns the language with the given name or extension, or nil.
func ByName(name string) *Language {
	name = strings.ToLower(name)
	for _, l := range Languages {
		if l.Name == name || slices.Contains(l.Extensions, "."+name) {
			return l
		}
	}
	return nil
}

// ByExtension returns the language of a file, or nil.
func ByExtension(path string) *Language {
	for _, l := range Languages {
		if l.Claims(path) {
			return l
		}
	}
	return nil
}

// Claims reports whether a file has one of the language's extensions, in any letter case.
func (l *Language) Claims(path string) bool {
	return slices.Contains(l.Extensions, strings.ToLower(filepath.Ext(path)))
}
