package toolchain

import (
	"io"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/decode"
	"github.com/cleanroom-oracle/cleanroom/internal/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/message"
)

const maxSource = 4 * megabyte

// readSource returns a file's text as UTF-8 with no byte order mark.
func readSource(path string) (string, error) {
	switch info, err := os.Stat(path); {
	case err != nil:
		return "", err
	case !info.Mode().IsRegular(): // opening a pipe would block
		return "", message.NotAPlainFile
	case info.Size() > maxSource:
		return "", message.SourceTooLong(int(info.Size()), maxSource)
	}
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	raw, err := io.ReadAll(io.LimitReader(f, maxSource))
	return decode.Source(raw), err
}

// A syntax is the little that we need to know of how a language is written.
type syntax struct {
	// quoted matches comments and string literals. For a literal, one of its
	// groups holds the text between the quotes.
	quoted   *regexp.Regexp
	function *regexp.Regexp // holds the name in a definition; nil if a statement with no effect does not compile, or is a value
	builtIn  []string       // functions that need no definition

	// These are as in [judge.Source].
	logger         string
	declares, sets bool
}

const (
	stringLiteral = `"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'`
	cComment      = `//.*|(?s:/\*.*?\*/)`
)

var cQuoted = regexp.MustCompile(cComment + "|" + stringLiteral + "|`([^`]*)`")

func (s syntax) literals(source string) (all []judge.Literal) {
	for _, m := range s.quoted.FindAllStringSubmatchIndex(source, -1) {
		for i := 2; i < len(m); i += 2 {
			if m[i] < m[i+1] {
				all = append(all, judge.Literal{Text: source[m[i]:m[i+1]], Start: m[i], End: m[i+1]})
			}
		}
	}
	return all
}

// code returns the source with spaces in place of its comments and literals, byte for byte.
func (s syntax) code(source string) string {
	return s.quoted.ReplaceAllStringFunc(source, func(quoted string) string {
		blank := []byte(quoted)
		for i, c := range blank {
			if c != '\n' {
				blank[i] = ' '
			}
		}
		return string(blank)
	})
}

var (
	bareName   = regexp.MustCompile(`(?m)^[ \t]*([\w.]+)[ \t]*;?[ \t\r]*$`)
	comparison = regexp.MustCompile(`(?m)^[ \t]*([\w.]+(?:\[[^=\n]*\])?[ \t]*===?[ \t]*-?\w+)[ \t]*;?[ \t\r]*$`)
	// goesOn ends a line, and comesFrom starts one, that is part of a longer statement.
	goesOn    = regexp.MustCompile(`([(\[,=&|?.\\>]|\b(and|or|not|return))\s*$`)
	comesFrom = regexp.MustCompile(`^\s*([().,\]&|?:]|(and|or)\b)`)
)

// statements returns the whole statements that a pattern matches, in a language where they would have no effect.
func (s syntax) statements(code string, pattern *regexp.Regexp) (all []judge.Doubt) {
	for _, m := range pattern.FindAllStringSubmatchIndex(code, -1) {
		before := strings.TrimSpace(code[:m[0]])
		open := strings.Count(before, "(")+strings.Count(before, "[") > strings.Count(before, ")")+strings.Count(before, "]")
		ended := strings.Contains(code[m[3]:m[1]], ";") || !open && !comesFrom.MatchString(code[m[3]:])
		if s.function != nil && ended && !goesOn.MatchString(before[max(0, len(before)-8):]) && !(open && strings.HasSuffix(before, ";")) {
			all = append(all, judge.Doubt{Name: code[m[2]:m[3]], Line: judge.LineAt(code, m[2])})
		}
	}
	return all
}

// uncalled returns the statements that are only the name of a function.
func (s syntax) uncalled(code string) []judge.Doubt {
	return slices.DeleteFunc(s.statements(code, bareName), func(d judge.Doubt) bool {
		defines := func(m []string) bool { return m[1] == d.Name }
		return !slices.Contains(s.builtIn, d.Name) && !slices.ContainsFunc(s.function.FindAllStringSubmatch(code, -1), defines)
	})
}

// forThisSystem changes the literals that mean something else on Windows than on the judge.
func forThisSystem(l *Language, source string) string {
	if runtime.GOOS != "windows" {
		return source
	}
	return forWindows(l.syntax, source)
}

var shellCall = regexp.MustCompile(`\bsystem\s*\(\s*["']$`)

func forWindows(s syntax, source string) string {
	for _, literal := range slices.Backward(s.literals(source)) {
		before, after := source[:literal.Start], source[literal.End:]
		switch {
		case literal.Text == "/dev/stdin":
			source = before + stdinCopy + after
		case shellCall.MatchString(before[max(0, len(before)-32):]): // the judge had no pause or cls
			source = before + "rem " + literal.Text + after
		}
	}
	return source
}
