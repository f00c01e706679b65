package toolchain

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

var (
	c     = cFamily("c", "gnu11", 5, "gcc", "clang", ".c")
	cpp17 = cFamily("c++", "gnu++17", 7, "g++", "clang++", ".cpp", ".cc", ".cxx", ".c++")
	cpp20 = cFamily("c++20", "gnu++20", 10, "g++", "clang++", cpp17.Extensions...)

	// capitalC is the language of a file such as A.C. To gcc that is C++, and to whoever types in capitals it is C.
	capitalC = func() *Language {
		l := *c
		l.otherwise = cpp17
		return &l
	}()
)

func cFamily(name, standard string, least int, gcc, clang string, extensions ...string) *Language {
	loggerFile := "watch" + extensions[0] // so that it is compiled as the same language as the source
	advise := adviseCpp
	if name == "c" {
		advise = adviseC
	}
	return &Language{
		Name: name, Extensions: extensions,
		time: 2 * time.Second, memory: 512 * megabyte, cost: time.Millisecond,
		finder:  finder{[]string{gcc, clang}, asItIs, version{major: least}},
		install: installer{gcc, "Debian: apt install " + gcc, "xcode-select --install", "winget install BrechtSanders.WinLibs.POSIX.UCRT"},
		file:    "Main" + extensions[0], sample: "#include <stdio.h>\nint main(void) {}",
		build:  func(ctx context.Context, b *build) error { return buildC(ctx, b, standard) },
		advise: advise, run: runExecutable, bundle: bundleC, unchecked: true,
		Syntax: source.C,
		logger: logger{
			function: "cleanroom_at",
			files:    map[string]string{"watch.h": embedded("watch.h"), loggerFile: embedded("watch-log.h")},
			args:     []string{"-include", "watch.h", loggerFile},
		},
		complaint: complaint{frame: regexp.MustCompile(`Main\.c(?:pp)?:(\d+)`), outOfMemory: regexp.MustCompile(`std::bad_alloc`)},
	}
}

// A cBuild is the choices that a C or C++ source may need changed.
type cBuild struct {
	*build
	standard string
	static   bool
	flags    []string
	files    map[string]string
}

var (
	noStaticLink      = regexp.MustCompile(`cannot find -l|library .*not found|-static`)
	precompiledHeader = regexp.MustCompile(`error: '?((?i:pch|stdafx)\.[hH])(?:: No such file|' file not found)`)
	headerOfGCC       = regexp.MustCompile(`error: '((?:ext/[\w/]+\.hpp|ext/(?:rope|numeric)|bits/(?:stl_\w+|extc\+\+)\.h))' file not found`)
)

func buildC(ctx context.Context, b *build, standard string) error {
	cb := cBuild{
		build: b, standard: standard, static: runtime.GOOS != "darwin" && !b.how.Sanitized && !b.how.Draft,
		// Our headers are found only where the compiler has none: macOS lacks both.
		files: map[string]string{"malloc.h": "#include <stdlib.h>\n"},
	}
	if !cb.isC() {
		cb.files["bits/stdc++.h"] = embedded("bits/stdc++.h")
	}
	maps.Copy(cb.files, b.logger().files)
	if b.how.IsTheJudges() { // any other build is of a source that has come through this
		b.Source = withoutMicrosoft(b.tokens())
	}
	if b.how.Sanitized {
		b.Env = []string{"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:detect_stack_use_after_return=0"}
		if cb.fillFlags(ctx) == nil {
			b.Source = filled(b.tokens(), b.doubted, b.how)
		}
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
	retry(!cb.isC() && cb.lacksAName(), func() { cb.flags = append(cb.flags, "-include", "bits/stdc++.h") })
	if b.strict() {
		return err
	}
	if header := submatch(precompiledHeader, b.Log); header != "" {
		b.forgive(message.MissingHeader, header)
		retry(true, func() { cb.files[header] = "" })
		retry(true, func() { cb.files[header] = embedded("precompiled.h") })
	}
	if first := err; standard == "gnu++17" && refused(err) && b.mayBeNewer() {
		retry(true, func() { cb.standard = "gnu++20" })
		if refused(err) {
			return first
		}
		b.forgive(message.NewerLanguage, "C++20")
	}
	return err
}

func (cb *cBuild) compile(ctx context.Context) error {
	err := cb.avoidClashes(ctx, cb.compileOnce(ctx))
	cb.Log = strings.ReplaceAll(cb.Log, renamedMark, "")
	if header := submatch(headerOfGCC, cb.Log); header != "" && refused(err) {
		return message.HeaderOfGCC(header)
	} else if failed, ok := errors.AsType[*CompileError](err); ok && failed.Log != "" {
		failed.Log = cb.Log
	}
	return err
}

func (cb *cBuild) compileOnce(ctx context.Context) error {
	args := []string{cb.tool.Path, cb.language.file, "-o", executable, "-std=" + cb.standard, "-O2", "-Wall", "-lm", "-DONLINE_JUDGE", "-DBOJ", "-idirafter", "."}
	if cb.static {
		args = append(args, "-static")
	}
	return cb.build.compile(ctx, compilation{args: slices.Concat(args, cb.leniency(), linkedStack[runtime.GOOS], cb.flagsBeyondTheJudges(ctx), cb.flags), files: cb.files})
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

func adviseC(f *source.File, file File, log string) message.Text {
	if isPlainlyCpp(f) {
		return message.CppAsC
	}
	return adviseCpp(f, file, log)
}

// isPlainlyCpp reports whether a source has what only C++ has: a namespace, or one of its headers.
func isPlainlyCpp(f *source.File) bool {
	return f.Holds(usesNamespace) || slices.ContainsFunc(headersOf(f.Text), func(header string) bool {
		isStandard := isInTheTable(header) && !strings.HasSuffix(header, ".h")
		return isStandard || header == "bits/stdc++.h"
	})
}

func adviseCpp(_ *source.File, _ File, log string) message.Text {
	if name := submatch(microsoftFunction, log); name != "" {
		return message.MicrosoftOnly(name, strings.TrimSuffix(name, "_s"))
	}
	return message.Text{}
}

var usesNamespace = source.MustCompile("using namespace")
