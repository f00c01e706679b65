package toolchain

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// Libraries differ in the names that a header brings. Where this machine's has one that the
// judge's lacked, the program is compiled with another name in its place. That leaves a name of
// its own without a rival, and a name of the library undeclared, both as on the judge.

// renamedMark ends each name that has been changed, and is taken out of the compiler's log.
const renamedMark = "_cleanroom"

// judgesNames has a line for each set of the judge's headers: those, a colon, and the lower-case names
// in std or the global namespace that just those declare in C++17. TestTheJudgesNames rewrites it.
//
//go:embed cnames.txt
var judgesNames string

var includedHeader = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*include[ \t]*[<"]([^>"]+)`)

func headersOf(text string) (headers []string) {
	for _, m := range includedHeader.FindAllStringSubmatch(text, -1) {
		headers = append(headers, m[1])
	}
	return headers
}

// judgeDeclares reports whether, by the table, the headers that a source includes brought a name on the judge.
func judgeDeclares(text, name string) bool {
	for line := range strings.Lines(judgesNames) {
		headers, names, _ := strings.Cut(line, ":")
		if slices.Contains(strings.Fields(names), name) {
			declares := func(header string) bool { return slices.Contains(strings.Fields(headers), header) }
			return slices.ContainsFunc(headersOf(text), declares)
		}
	}
	return false
}

func isInTheTable(header string) bool {
	for line := range strings.Lines(judgesNames) {
		headers, _, _ := strings.Cut(line, ":")
		if slices.Contains(strings.Fields(headers), header) {
			return true
		}
	}
	return false
}

// askedFor reports whether the source includes a header that brought a name on the judge. The table lacks
// the system's own headers, such as signal.h. Those are much alike everywhere, so the compiler is asked about them.
func (cb *cBuild) askedFor(ctx context.Context, name string) (bool, error) {
	if judgeDeclares(cb.Source, name) {
		return true, nil
	}
	others := slices.DeleteFunc(headersOf(cb.Source), isInTheTable)
	if len(others) == 0 {
		return false, nil
	}
	probe := *cb.build
	probe.Source = ""
	for _, header := range others {
		probe.Source += fmt.Sprintf("#if __has_include(<%s>)\n#include <%[1]s>\n#endif\n", header)
	}
	probe.Source += "namespace std {}\nusing namespace std;\nnamespace probe { using ::" + name + "; }\n"
	args := []string{cb.tool.Path, cb.language.file, "-std=" + cb.standard, "-fsyntax-only"}
	err := probe.compile(ctx, compilation{args: args, discard: true})
	if refused(err) {
		return false, nil
	}
	return err == nil, err
}

// How compilers complain of a name, with its quotes made plain.
var (
	// It has two meanings, or the library's template has won a call.
	clash = regexp.MustCompile(`Main\.cpp:\d+:\d+: (?:error: (?:(?:reference|call) to '([a-z]\w*)' is ambiguous|redefinition of '([a-z]\w*)' as different kind|` +
		`'[^']*\b([a-z]\w*)[^a-z']*' redeclared as different kind)|note: in instantiation of function template specialization 'std::(\w+)<)`)
	undeclared = regexp.MustCompile(`error: (?:'(\w+)' (?:was not declared|is not a member of 'std'|does not name a type|has not been declared)|` +
		`(?:use of undeclared identifier|no template named|unknown type name) '(\w+)'|no (?:member|type) named '(\w+)' in namespace 'std')`)
	lostMember = regexp.MustCompile(`error: .*no member named '(\w+)` + renamedMark)
)

// namesIn returns the names of which a log has some complaint.
func namesIn(log string, complaint *regexp.Regexp) (names []string) {
	for _, m := range complaint.FindAllStringSubmatch(strings.NewReplacer("‘", "'", "’", "'").Replace(log), -1) {
		names = append(names, cmp.Or(m[1:]...))
	}
	return names
}

// lacksAName reports whether the last log misses a name that the judge's headers brought for each other.
func (cb *cBuild) lacksAName() bool {
	return slices.ContainsFunc(namesIn(cb.Log, undeclared), func(name string) bool { return judgeDeclares(cb.Source, name) })
}

// avoidClashes takes the error of the last compilation. While that shows names which clash
// only in this machine's library, it changes them and compiles again.
func (cb *cBuild) avoidClashes(ctx context.Context, err error) error {
	if cb.standard != "gnu++17" && !cb.isClang() { // the table would miss what the judge's C++20 added
		return err
	}
	for refused(err) {
		before := cb.Source
		for _, name := range slices.Compact(slices.Sorted(slices.Values(namesIn(cb.Log, clash)))) {
			if strings.HasSuffix(name, renamedMark) {
				continue
			}
			wasAskedFor, err := cb.askedFor(ctx, name)
			if err != nil {
				return err
			}
			if !wasAskedFor {
				cb.Source = renamed(cb.tokens(), name)
			}
		}
		if cb.Source == before {
			break
		}
		err = cb.compileOnce(ctx)
	}
	if names := namesIn(cb.Log, lostMember); refused(err) && names != nil { // the change may be the cause
		return message.NameOfOurLibrary(names[0])
	}
	return err
}

var (
	inStd    = source.MustCompile("std ::")
	includes = source.MustCompile("include <")
)

// renamed changes a name, but where it is surely the library's: after std::, or as a method that the program does not define.
func renamed(f *source.File, name string) string {
	uses := f.Whole().Each(name)
	isCalled := func(i int) bool { return f.Is(i+1, "(") }
	hasMethod := slices.ContainsFunc(uses, func(i int) bool {
		return isCalled(i) && f.Is(f.StatementStart(f.At(i).Within), "struct", "class")
	})
	return marked(f, slices.DeleteFunc(uses, func(i int) bool {
		return f.Follows(i, inStd) || f.Follows(i, includes) || !hasMethod && f.Is(i-1, ".", "->") && isCalled(i)
	}))
}

// marked returns the text with the names at some tokens changed.
func marked(f *source.File, tokens []int) string {
	var edits []source.Edit
	for _, i := range tokens {
		edits = append(edits, source.Edit{Start: f.At(i).End, End: f.At(i).End, Text: renamedMark})
	}
	return f.Edited(edits...)
}

// microsoftFunctions are the functions of Visual Studio's that solutions use. MinGW has them too.
var microsoftFunctions = []string{
	"scanf_s", "sscanf_s", "fscanf_s", "printf_s", "sprintf_s", "gets_s",
	"fopen_s", "freopen_s", "strcpy_s", "strcat_s", "strtok_s", "memcpy_s",
}

// withoutMicrosoft changes their names, so that the source compiles only if it does not need them or brings its own.
func withoutMicrosoft(f *source.File) string { return marked(f, f.Whole().Each(microsoftFunctions...)) }
