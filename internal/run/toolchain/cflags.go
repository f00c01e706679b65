package toolchain

import (
	"context"
	"slices"
	"strings"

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

// flagsBeyondTheJudges returns those that the description of the build calls for.
func (cb *cBuild) flagsBeyondTheJudges(ctx context.Context) []string {
	flags := slices.Clone(cb.logger().args)
	if cb.how.Unoptimised || cb.how.Draft {
		// Even without optimising, newer compilers make a function trap that ends without a return.
		flags = append(flags, cb.firstTaken(ctx, "-fno-unreachable-traps", "-fno-strict-return")...)
		flags = append(flags, "-O0")
	}
	if cb.how.Draft {
		flags = append(flags, cb.draftFlags()...)
	}
	if cb.how.Sanitized {
		flags = append(flags, "-O0", "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS")
		flags = append(flags, cb.firstTaken(ctx, "-fsanitize=bounds-strict")...)
		flags = append(flags, cb.fillFlags(ctx)...)
	}
	return flags
}

// draftFlags make the compiler's log hold an error for each draft that has any, and little else.
func (cb *cBuild) draftFlags() []string {
	if cb.isClang() {
		return []string{"-w", "-fno-caret-diagnostics", "-ferror-limit=0"}
	}
	return []string{"-w", "-fno-diagnostics-show-caret", "-fpermissive"}
}

// fillFlags returns those that fill the variables which are given no value, if the compiler has any.
func (cb *cBuild) fillFlags(ctx context.Context) []string {
	const zero = "-ftrivial-auto-var-init=zero"
	if cb.how.ZeroFilled {
		return cb.firstTaken(ctx, zero, zero+" -enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang")
	}
	return cb.firstTaken(ctx, "-ftrivial-auto-var-init=pattern")
}

// filled does in the text what [cBuild.fillFlags] would, for the plain variables that the compiler has doubted.
func filled(f *source.File, doubted []source.Mention, how source.Build) string {
	value := " = -16843010" // 0xFEFEFEFE, as gcc's pattern
	if how.ZeroFilled {
		value = " = 0"
	}
	var edits []source.Edit
	for _, v := range doubted {
		for _, m := range f.Find(withNoValue.Where("name", v.Name)) {
			if name := f.At(m.First); name.Line == v.Line {
				edits = append(edits, source.Edit{Start: name.End, End: name.End, Text: value})
				break
			}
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
			nothing := []string{"-fsyntax-only", "-x", strings.TrimSuffix(cb.language.Name, "20"), "-"}
			_, err := linesOf(ctx, cb.tool.Path, 0, append(nothing, flags...)...)
			cb.builder.taken[question] = err == nil
		}
		if cb.builder.taken[question] {
			return flags
		}
	}
	return nil
}
