package toolchain

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// linkedStack holds the flags for systems on which the linker sets the size of the stack.
var linkedStack = map[string][]string{"darwin": {"-Wl,-stack_size,0x10000000"}, "windows": {"-Wl,--stack,0x10000000"}}

func (cb *cBuild) isClang() bool { return strings.Contains(cb.tool.Version, "clang") }

func (cb *cBuild) isC() bool { return cb.standard == "gnu11" }

// leniency returns the flags with which a newer compiler takes what the judge's gcc 10 only warned of.
func (cb *cBuild) leniency() []string {
	switch {
	case cb.isClang() && cb.isC():
		return strings.Fields(`-Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion -Wno-unknown-warning-option
			-Wno-incompatible-pointer-types -Wno-error=return-type -Wno-return-mismatch`)
	case cb.isClang():
		return []string{"-Wno-c++11-narrowing", "-Wno-register", "-Wno-error=return-type"}
	case cb.isC() && cb.tool.number().major >= 14:
		return []string{"-fpermissive"}
	}
	return nil
}

// flagsForHow returns what sets this way of building apart from the judge's.
func (cb *cBuild) flagsForHow(ctx context.Context) []string {
	// Even without optimising, newer compilers make a function trap that ends without a return.
	unoptimised := func() []string {
		return append(cb.firstTaken(ctx, "-fno-unreachable-traps", "-fno-strict-return"), "-O0")
	}
	switch cb.how {
	case judge.Unoptimised:
		return unoptimised()
	case judge.Drafted: // whose log has to hold an error for each draft that has any
		if cb.isClang() {
			return append(unoptimised(), "-w", "-fno-caret-diagnostics", "-ferror-limit=0")
		}
		return append(unoptimised(), "-w", "-fno-diagnostics-show-caret", "-fpermissive")
	case judge.Watched:
		return []string{"-include", "watch.h", cb.loggerFile()}
	case judge.Sanitized, judge.Zeroed:
		always := []string{"-O0", "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"}
		return slices.Concat(always, cb.firstTaken(ctx, "-fsanitize=bounds-strict"), cb.fillFlags(ctx))
	}
	return nil
}

// loggerFile has the source's extension, so that both are compiled as one language.
func (cb *cBuild) loggerFile() string { return "watch" + filepath.Ext(cb.language.file) }

// fillFlags returns those that fill the variables which are given no value, if the compiler has any.
func (cb *cBuild) fillFlags(ctx context.Context) []string {
	const zero = "-ftrivial-auto-var-init=zero"
	if cb.how == judge.Zeroed {
		return cb.firstTaken(ctx, zero, zero+" -enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang")
	}
	return cb.firstTaken(ctx, "-ftrivial-auto-var-init=pattern")
}

// filled does in the text what [cBuild.fillFlags] would, for the plain variables that the compiler has doubted.
func filled(f *source.File, doubted []source.Mention, how judge.Build) string {
	value := map[judge.Build]string{judge.Sanitized: " = -16843010", judge.Zeroed: " = 0"}[how] // 0xFEFEFEFE, as gcc's pattern
	var edits []source.Edit
	for _, v := range doubted {
		uses := f.Find(v.Name + " ,|;")
		if i := slices.IndexFunc(uses, func(i int) bool { return f.At(i).Line == v.Line }); i >= 0 {
			edits = append(edits, source.Edit{Start: f.At(uses[i]).End, End: f.At(uses[i]).End, Text: value})
		}
	}
	return f.Edited(edits...)
}

// firstTaken asks the compiler about each choice of flags in turn, and returns the first that it takes, or
// none. Its version would not tell, since Apple numbers clang in its own way.
func (cb *cBuild) firstTaken(ctx context.Context, choices ...string) []string {
	cb.builder.asking.Lock()
	defer cb.builder.asking.Unlock()
	for _, choice := range choices {
		flags, question := strings.Fields(choice), cb.tool.Path+" "+choice
		if _, asked := cb.builder.taken[question]; !asked {
			_, err := linesOf(ctx, cb.tool.Path, 0, append([]string{"-fsyntax-only", "-x", strings.TrimSuffix(cb.language.Name, "20"), "-"}, flags...))
			cb.builder.taken[question] = err == nil
		}
		if cb.builder.taken[question] {
			return flags
		}
	}
	return nil
}
