package toolchain

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/message"
	"github.com/cleanroom-oracle/cleanroom/internal/source"
)

var (
	c     = cFamily("c", "gnu11", 5, "gcc", "clang", ".c")
	cpp17 = cFamily("c++", "gnu++17", 7, "g++", "clang++", ".cpp", ".cc", ".cxx", ".c++")
	cpp20 = cFamily("c++20", "gnu++20", 10, "g++", "clang++", cpp17.Extensions...)
)

func cFamily(name, standard string, least int, gcc, clang string, extensions ...string) *Language {
	return &Language{
		Name: name, Extensions: extensions,
		time: 2 * time.Second, memory: 512 * megabyte, cost: time.Millisecond,
		locate: onPath(gcc, clang), least: version{major: least},
		install: installer{gcc, "Debian: apt install " + gcc, "xcode-select --install", "winget install BrechtSanders.WinLibs.POSIX.UCRT"},
		file:    "Main" + extensions[0], sample: "#include <stdio.h>\nint main(void) {}",
		build:  func(ctx context.Context, b *build) error { return buildC(ctx, b, standard) },
		advise: adviseC, run: runExecutable, bundle: bundleC, unchecked: true,
		Syntax: source.Syntax{Quoted: source.CQuoted, Declares: true, Loose: true}, logger: "cleanroom_at",
		complaint: complaint{frame: regexp.MustCompile(`Main\.c(?:pp)?:(\d+)`), outOfMemory: regexp.MustCompile(`std::bad_alloc`)},
	}
}

// A cBuild is the choices that a C or C++ source may need changed.
type cBuild struct {
	*build
	standard string
	static   bool
	flags    []string
	headers  map[string]string
}

var (
	noStaticLink      = regexp.MustCompile(`cannot find -l|library .*not found|-static`)
	precompiledHeader = regexp.MustCompile(`error: '?((?i:pch|stdafx)\.[hH])(?:: No such file|' file not found)`)
	lostInclude       = regexp.MustCompile(`error: .*(int\d+_t|numeric_limits)`)
)

func buildC(ctx context.Context, b *build, standard string) error {
	cb := cBuild{
		build: b, standard: standard, static: runtime.GOOS != "darwin" && !b.how.Sanitizes() && b.how != judge.Drafted,
		headers: map[string]string{"bits/stdc++.h": embedded("bits/stdc++.h"), "watch.h": embedded("watch.h")},
	}
	err := cb.compile(ctx)
	// Each remedy is tried at most once, and only while the source is refused.
	retry := func(applies bool, remedy func()) {
		if applies && refused(err) {
			remedy()
			err = cb.compile(ctx)
		}
	}
	retry(cb.static && noStaticLink.MatchString(b.Log), func() { cb.static = false })
	// The headers of the judge's library included these for each other.
	retry(standard != "gnu11" && lostInclude.MatchString(b.Log), func() { cb.flags = append(cb.flags, "-include", "cstdint", "-include", "limits") })
	if b.strict() {
		return err
	}
	if header := submatch(precompiledHeader, b.Log); header != "" {
		b.forgive(message.MissingHeader, header)
		retry(true, func() { cb.headers[header] = "" })
		retry(true, func() { cb.headers[header] = embedded("precompiled.h") })
	}
	if first := err; standard == "gnu++17" && refused(err) && b.mayBeNewer() {
		if retry(true, func() { cb.standard = "gnu++20" }); refused(err) {
			return first
		}
		b.forgive(message.NewerLanguage, "C++20")
	}
	return err
}

func (cb *cBuild) compile(ctx context.Context) error {
	clang := strings.Contains(cb.tool.Version, "clang")
	args := []string{cb.tool.Path, cb.language.file, "-o", executable, "-std=" + cb.standard, "-O2", "-Wall", "-lm", "-DONLINE_JUDGE", "-DBOJ", "-idirafter", "."}
	if cb.static {
		args = append(args, "-static")
	}
	// The judge's gcc 10 only warned of what these compilers refuse.
	switch isC := cb.standard == "gnu11"; {
	case clang && isC:
		args = append(args, "-Wno-implicit-function-declaration", "-Wno-implicit-int", "-Wno-int-conversion", "-Wno-unknown-warning-option",
			"-Wno-incompatible-pointer-types", "-Wno-error=return-type", "-Wno-return-mismatch")
	case clang:
		args = append(args, "-Wno-c++11-narrowing", "-Wno-register", "-Wno-error=return-type")
	case isC && cb.tool.number.major >= 14:
		args = append(args, "-fpermissive")
	}
	switch runtime.GOOS { // where the stack's size is set by the linker
	case "darwin":
		args = append(args, "-Wl,-stack_size,0x10000000")
	case "windows":
		args = append(args, "-Wl,--stack,0x10000000")
	}
	switch cb.how {
	case judge.Unoptimised, judge.Drafted:
		// Even then, newer compilers make a function trap that ends without a return.
		if args = append(args, "-O0"); clang {
			args = append(args, "-fno-strict-return")
		} else if cb.tool.number.major >= 13 {
			args = append(args, "-fno-unreachable-traps")
		}
	case judge.Watched:
		args = append(args, "-include", "watch.h")
	case judge.Sanitized:
		args = append(args, "-ftrivial-auto-var-init=pattern")
	case judge.Zeroed:
		if args = append(args, "-ftrivial-auto-var-init=zero"); clang && cb.tool.number.major < 16 {
			args = append(args, "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang")
		}
	}
	if cb.how == judge.Drafted { // whose log has to hold an error for each draft that has any
		if args = append(args, "-w"); clang {
			args = append(args, "-fno-caret-diagnostics", "-ferror-limit=0")
		} else {
			args = append(args, "-fno-diagnostics-show-caret", "-fpermissive")
		}
	}
	if cb.how.Sanitizes() {
		args = append(args, "-O0", "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS")
		if !clang {
			args = append(args, "-fsanitize=bounds-strict")
		}
		cb.Env = []string{"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:detect_stack_use_after_return=0"}
	}
	return cb.build.compile(ctx, compilation{args: slices.Concat(args, cb.flags), files: cb.headers})
}

var includeLine = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*include.*`)

// bundleC puts each draft in a namespace, after the headers that all of them include. C has none, and is quick to compile.
func bundleC(b *build, drafts []*source.File) (bundle, bool) {
	all := bundle{head: strings.Join(includeLine.FindAllString(b.Source, -1), "\n") + "\n#include <stdio.h>\n" + embedded("drafts.h")}
	for n, f := range drafts {
		const part = "namespace cleanroom_%[1]d {\n%[2]s\nstatic cleanroom_main cleanroom_start = cleanroom_drafts[%[1]d] = (cleanroom_main) main; }\n"
		all.parts = append(all.parts, fmt.Sprintf(part, n, f.Edited(ticks(f, "cleanroom_tick();")...)))
	}
	return all, b.language.file == "Main.cpp"
}

var microsoftFunction = regexp.MustCompile("(?:undefined reference to|error:[^\n]*?) [`‘'](\\w+_s)[’']|\"_(\\w+_s)\", referenced")

func adviseC(_, log string) message.Text {
	if name := submatch(microsoftFunction, log); name != "" {
		return message.MicrosoftOnly(name, strings.TrimSuffix(name, "_s"))
	}
	return message.Text{}
}

// How gcc and clang warn. Each pattern holds a line and then a name.
var (
	noReturn      = regexp.MustCompile(`Main\.\w+:(\d+):.*()\[-Wreturn-type\]`)
	uninitialised = regexp.MustCompile(`Main\.\w+:(\d+):\d+: note: (?:[‘'](\w+)[’'] (?:was )?declared here|initialize the variable '(\w+)')`)
)

// uninitialisedIn returns the variables that a compiler's log doubts, where they are declared.
func uninitialisedIn(log string) []source.Mention {
	return slices.DeleteFunc(mentions(uninitialised, log), func(d source.Mention) bool {
		return !regexp.MustCompile(`warning: .*[‘']` + d.Name + `\b.* uninitialized`).MatchString(log)
	})
}

func mentions(warning *regexp.Regexp, log string) (all []source.Mention) {
	for _, m := range warning.FindAllStringSubmatch(log, -1) {
		line, _ := strconv.Atoi(m[1])
		if d := (source.Mention{Name: cmp.Or(m[2:]...), Line: line}); !slices.Contains(all, d) {
			all = append(all, d)
		}
	}
	return all
}

// undefinedBehaviour holds the gist of a sanitizer's report. A mere signal says no more than the verdict.
var undefinedBehaviour = regexp.MustCompile(`runtime error: (.+)|(Assertion '.+' failed)|AddressSanitizer: (\w+-buffer-\w+|\w+-use-after-\w+)`)
