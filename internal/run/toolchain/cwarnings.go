package toolchain

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"

	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// How gcc and clang warn. Each pattern holds a line and then a name.
var (
	noReturn      = regexp.MustCompile(`Main\.\w+:(\d+):.*()\[-Wreturn-type\]`)
	uninitialised = regexp.MustCompile(`Main\.\w+:(\d+):\d+: warning: [^‘'\n]*[‘'](\w+)\b.* uninitialized`)
	declaredHere  = regexp.MustCompile(`Main\.\w+:(\d+):\d+: note: (?:[‘'](\w+)[’'] (?:was )?declared here|initialize the variable '(\w+)')`)
)

// uninitialisedIn returns the variables that a compiler's log doubts, where they are declared.
func uninitialisedIn(log string, f *source.File) []source.Mention {
	uses := mentions(uninitialised, log)
	isNamedIn := func(all []source.Mention, name string) bool {
		return slices.ContainsFunc(all, func(m source.Mention) bool { return m.Name == name })
	}
	declared := slices.DeleteFunc(mentions(declaredHere, log), func(d source.Mention) bool { return !isNamedIn(uses, d.Name) })
	for _, use := range uses { // gcc 11 often does not say where, so it is the last plain declaration before the use
		for _, m := range slices.Backward(f.Find(withNoValue.Where("name", use.Name))) {
			i := m.First
			hasPlainType := f.Is(f.StatementStart(i), "int", "long", "short", "char", "bool", "unsigned")
			isDeclaration := hasPlainType && (f.IsName(i-1) || f.Is(i-1, ",")) && !f.Is(f.At(i).Within, "(", "[")
			if isDeclaration && f.At(i).Line <= use.Line && !isNamedIn(declared, use.Name) {
				declared = append(declared, source.Mention{Name: use.Name, Line: f.At(i).Line})
			}
		}
	}
	return declared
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

// withNoValue fits a variable as it is declared with no value.
var withNoValue = source.MustCompile("name:NAME ,|;")
