// Package toolchain recognises a source file, builds it as the judge did, and
// offers the program as a [judge.Solution]. All that it knows of one language
// is in that language's file. It diagnoses nothing.
package toolchain

import (
	"cmp"
	"context"
	"embed"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/base/must"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// A Language says how to build and run one kind of source file.
type Language struct {
	Name       string
	Extensions []string
	Syntax     source.Syntax

	time   time.Duration // the judge's limits
	memory int64
	cost   time.Duration // of starting a process

	finder
	install installer

	file   string // the name that the source is given
	sample string // a sound program, which tells a broken toolchain from a broken source
	build  func(context.Context, *build) error
	advise func(f *source.File, file File, log string) message.Text // on a compiler's errors; may be nil
	run    func(*build) []string                                    // from a folder that holds the source
	seed   string                                                   // the variable that takes [judge.Run.Seed], if any
	idle   func(*build) []string                                    // starts its runtime, if it has one, with nothing to do
	host   func(context.Context, *build) (host, error)
	// bundle makes one source of some drafts of a build, if it can. It may be nil.
	bundle func(*build, []*source.File) (_ bundle, ok bool)
	// actsAtExit reports whether a program may do something as it ends, which the host would get wrong. It may be nil.
	actsAtExit func(*source.File) bool

	// otherwise is the language to try if a source does not compile in this one. It may be nil.
	otherwise *Language

	// unchecked says that it has undefined behaviour, and so builds with sanitizers or without optimising.
	unchecked bool
	onlyLF    bool // ends a line; in other languages a lone CR does too
	logger    logger
	complaint complaint
}

// Languages lists them all. The first with a file's extension is its language.
var Languages = []*Language{c, cpp17, cpp20, python, pypy, java, kotlin, javascript, golang, rust}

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
	if filepath.Ext(path) == ".C" {
		return capitalC
	}
	for _, l := range Languages {
		if l.Claims(path) {
			return l
		}
	}
	return nil
}

// Claims reports whether a file has one of the language's extensions, in any letter case.
func (l *Language) Claims(path string) bool { return slices.Contains(l.Extensions, extension(path)) }

// TakesSeed reports whether a run depends on its seed.
func (l *Language) TakesSeed() bool { return l.seed != "" }

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

// An installer names a toolchain, and the way to get it on each system.
type installer struct{ name, linux, macOS, windows string }

// installAdvice says how to get the language's toolchain on this system.
func (l *Language) installAdvice() message.Text {
	i := l.install
	return message.Install(i.name, l.least.String(), cmp.Or(map[string]string{"darwin": i.macOS, "windows": i.windows}[runtime.GOOS], i.linux))
}

// A complaint says how a language's runtime reports a death on standard error.
// Any pattern may be nil.
type complaint struct {
	frame         *regexp.Regexp // holds a line of the source
	innermostLast bool
	overflow      *regexp.Regexp
	outOfMemory   *regexp.Regexp
	noModule      *regexp.Regexp // holds the name of one that was not found
}

// A logger is what a build that logs adds to a source.
type logger struct {
	function string            // as [source.Compiled] describes it
	suffix   string            // for the end of the source
	files    map[string]string // to put beside the source
	args     []string          // with which the compiler or the runtime takes those in
}

// A host is a long-lived process that runs a program again and again, as
// [sandbox.Command] describes.
type host struct {
	args  []string
	files map[string]string // for the folder that it starts in
	read  []string
	// freshRooms is how many of the first rooms run in a fresh process all the
	// same. It is higher for a host that leaks more from one run to the next.
	freshRooms int
	watches    bool // it can run a build that logs
}

const (
	megabyte = 1 << 20
	// executable has the extension that Windows needs, and no other system minds.
	executable = "main.exe"
)

func runExecutable(b *build) []string { return []string{filepath.Join(b.dir, executable)} }

//go:embed runtime
var runtimeFiles embed.FS

// embedded returns one of the files that we add to programs.
func embedded(name string) string { return string(must.Get(runtimeFiles.ReadFile("runtime/" + name))) }
