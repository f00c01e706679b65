package toolchain

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// A CompileError says that a source does not build, and is the source's fault.
type CompileError struct {
	judge.CompilerError
	Advice   message.Text
	Language string // as which it was compiled
}

func (e *CompileError) Error() string { return strings.TrimSpace(e.Log + "\n" + e.Advice.Error()) }

func refused(err error) bool {
	_, ok := errors.AsType[*CompileError](err)
	return ok
}

var (
	// The linker gives its cause before the line that says "error".
	firstError = regexp.MustCompile(` error: |undefined reference|multiple definition|Undefined symbols`)
	// Most compilers say what is wrong first. Interpreters say it last.
	interpretersError = regexp.MustCompile(`\wError: `)
	invisible         = regexp.MustCompile(`[^\PZ ]|\p{Cf}`)
)

// explained cuts a compiler's log to a screenful from its first error, under
// the user's name for the file, and adds what else we can tell.
func (e *CompileError) explained(l *Language, file File, text string) *CompileError {
	const most = 16
	lines := shortLines(invisible.ReplaceAllStringFunc(e.Log, spell))
	lines = lines[max(0, slices.IndexFunc(lines, firstError.MatchString)):]
	if len(lines) > most {
		lines = append(lines[:most], "…")
	}
	log, gist := strings.Join(lines, "\n"), cmp.Or(lines...)
	if i := slices.IndexFunc(lines, interpretersError.MatchString); i >= 0 {
		gist = lines[i]
	}
	line, _ := strconv.Atoi(submatch(regexp.MustCompile(regexp.QuoteMeta(l.file)+`(?:"?, line |:)(\d+)`), log))

	f := l.Syntax.Read(text)
	advice, tokens := e.Advice, f.Tokens
	if i := slices.IndexFunc(tokens, func(t source.Token) bool { return t.Kind == source.Symbol && invisible.MatchString(t.Text) }); i >= 0 {
		advice = message.Invisible(tokens[i].Line, spell(tokens[i].Text))
	} else if l.advise != nil {
		advice = cmp.Or(advice, l.advise(f, file, e.Log))
	}
	rename := renamer(l, file.Path)
	told := judge.CompilerError{Log: rename.Replace(log), Gist: rename.Replace(strings.TrimSpace(gist)), Line: line}
	return &CompileError{CompilerError: told, Advice: advice, Language: l.Name}
}

func spell(character string) string { return fmt.Sprintf("<%U>", []rune(character)[0]) }

// renamer puts the user's name for a source in place of ours.
func renamer(l *Language, path string) *strings.Replacer {
	name := norm.NFC.String(filepath.Base(path)) // as people expect to see it
	return strings.NewReplacer("./"+l.file, name, l.file, name)
}
