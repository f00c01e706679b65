package message

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/rooms/roomtext"
)

var (
	verb   = regexp.MustCompile(`%%|%([-+.\d]*)(?:\[(\d)\])?([a-zA-Z])`)
	blank  = regexp.MustCompile(`{\w+}`)
	hangul = regexp.MustCompile(`\p{Hangul}`)
	word   = regexp.MustCompile(`[a-zA-Z]{2}`)
	// These are the particles that change with the sound before them. "인" and "입니다" do not, and 가지 is a counter.
	particle = regexp.MustCompile(`(%[-+.\d\[\]]*[a-z]|})\)?(은|는|이|가[^지]|가$|을|를|와|과|으로|로)`)
)

// uses returns how a format shows each of its arguments, by number.
func uses(format string) map[int]string {
	all, next := map[int]string{}, 1
	for _, m := range verb.FindAllStringSubmatch(format, -1) {
		if m[2] != "" {
			next, _ = strconv.Atoi(m[2])
		}
		if m[0] != "%%" {
			all[next] = m[1] + m[3]
			next++
		}
	}
	return all
}

// nodes returns every node of the Go files that match a pattern, tests aside.
func nodes(t *testing.T, pattern string) (all []ast.Node) {
	files, _ := filepath.Glob(pattern)
	for _, name := range slices.DeleteFunc(files, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		all = slices.AppendSeq(all, ast.Preorder(file))
	}
	return all
}

// literal returns the value of a string, or of a sum of strings.
func literal(e ast.Expr) (value string) {
	for n := range ast.Preorder(e) {
		if lit, ok := n.(*ast.BasicLit); ok {
			part, _ := strconv.Unquote(lit.Value)
			value += part
		}
	}
	return value
}

// catalogue returns every sentence in the source, with zero for its arguments.
func catalogue(t *testing.T) (all []Text) {
	zeros := map[string]any{"int": 0, "string": "", "Text": Text{}}
	for _, n := range nodes(t, "*.go") {
		call, ok := n.(*ast.CallExpr)
		if !ok || len(call.Args) < 2 || literal(call.Args[0]) == "" {
			continue
		}
		var words []string // the function, and then the types of its arguments
		for n := range ast.Preorder(call.Fun) {
			if name, ok := n.(*ast.Ident); ok {
				words = append(words, name.Name)
			}
		}
		var args []any
		for _, name := range words[1:] {
			args = append(args, zeros[name])
		}
		switch korean := literal(call.Args[len(call.Args)-1]); words[0] {
		case "counted":
			all = append(all, text(literal(call.Args[0]), korean, 0), text(literal(call.Args[1]), korean, 0))
		case "plain", "one", "two", "three":
			all = append(all, text(literal(call.Args[0]), korean, args...))
		}
	}
	for _, n := range nodes(t, "../../rooms/roomtext/flaw.go") {
		if spec, ok := n.(*ast.ValueSpec); ok && fmt.Sprint(spec.Type) == "Kind" {
			flaw := roomtext.Flaw{Kind: roomtext.Kind(literal(spec.Values[0]))}
			for i, verbs := 1, uses(string(flaw.Kind)); i <= len(verbs); i++ {
				flaw.Args = append(flaw.Args, map[bool]any{true: 0, false: ""}[verbs[i] == "d"])
			}
			all = append(all, Of(&flaw))
		}
	}
	if len(all) < 250 {
		t.Fatalf("only %d sentences were found", len(all))
	}
	return all
}

func TestEveryMessageIsInBothLanguagesWithTheSameArguments(t *testing.T) {
	for _, text := range catalogue(t) {
		english, korean := text.s.formats[English], text.s.formats[Korean]
		blanks := func(format string) []string { return slices.Sorted(slices.Values(blank.FindAllString(format, -1))) }
		switch {
		case english == "" || hangul.MatchString(english):
			t.Errorf("no English for %q", korean)
		case word.MatchString(english) && !hangul.MatchString(korean), korean == "":
			t.Errorf("no Korean for %q", english)
		case !maps.Equal(uses(english), uses(korean)) || len(uses(english)) != len(text.s.args) || !slices.Equal(blanks(english), blanks(korean)):
			t.Errorf("the arguments differ:\n%s\n%s", english, korean)
		case strings.Contains(text.In(English)+text.In(Korean), "%!"):
			t.Errorf("an argument does not fit:\n%s\n%s", text.In(English), text.In(Korean))
		case particle.MatchString(korean):
			t.Errorf("a particle follows an argument: %s", korean)
		}
	}
}

func TestAnErrorOfOursCanBeTranslatedAndAnyOtherIsKeptWhole(t *testing.T) {
	for err, want := range map[error]string{
		At("a.c", Interrupted):                                    "a.c: 중단되었습니다",
		roomtext.CheckSize(2, 2, 5):                               "2번 줄: 방의 크기가 2×5입니다. N과 M은 3 이상 50 이하여야 합니다",
		roomtext.CheckSize(0, 2, 5):                               "방의 크기가 2×5입니다. N과 M은 3 이상 50 이하여야 합니다",
		&fs.PathError{Op: "open", Path: "a", Err: syscall.EACCES}: "a: 접근 권한이 없습니다",
		StillRunning(Duration(1500400 * time.Microsecond)):        "1.5초 동안 실행해도 끝나지 않았습니다",
		errors.New("100% full"):                                   "100% full",
		fmt.Errorf("reading: %w", Interrupted):                    "reading: interrupted",
	} {
		if got := Of(err).In(Korean); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEnglishHasASingular(t *testing.T) {
	if got := All([]Text{Cells(1), Cells(2), {}}, English); !slices.Equal(got, []string{"1 cell", "2 cells", ""}) {
		t.Errorf("got %q", got)
	}
}
