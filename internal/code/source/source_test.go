package source_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

var (
	c      = source.C
	python = source.Python
)

func TestTokens(t *testing.T) {
	var got []string
	for _, token := range c.Read("청소_1+=1.5f; // a \"b\"\n/* c\n*/ s(\"x\\\"//\", '') !== a..b\u00a0").Tokens {
		got = append(got, fmt.Sprint(token.Line, " ", token.Kind, " ", token.Text))
	}
	want := []string{
		"1 NAME 청소_1", "1 SYMBOL +=", "1 NUMBER 1.5f", "1 SYMBOL ;", "3 NAME s", "3 SYMBOL (", `3 STRING x\"//`, "3 SYMBOL ,", "3 STRING ",
		"3 SYMBOL )", "3 SYMBOL !==", "3 NAME a", "3 SYMBOL ..", "3 NAME b", "3 SYMBOL \u00a0",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestAnyTextIsReadAndEachTokenKnowsItsPlace(t *testing.T) {
	pieces := strings.Split(`( ) [ ] { } " ' // /* */ # def f = == => ; : , . 1 é`+" \n \t \xff", " ")
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 60).Draw(t, "pieces"), " ")
		f := rapid.SampledFrom([]source.Syntax{c, python}).Draw(t, "syntax").Read(text)
		for i, token := range f.Tokens {
			switch partner := f.At(token.Partner); {
			case text[token.Start:token.End] != token.Text, token.Line != 1+strings.Count(text[:token.Start], "\n"):
				t.Fatalf("%+v is not where it says", token)
			case token.Partner >= 0 && (partner.Partner != i || partner.Within != token.Within):
				t.Fatalf("%+v has the partner %+v", token, partner)
			case token.Within >= i, f.StatementStart(i) > i, f.StatementStart(i) <= token.Within:
				t.Fatalf("%+v is in a statement that starts at %d", token, f.StatementStart(i))
			}
		}
		if len(f.Uncalled())+len(f.Comparisons()) > strings.Count(text, "\n")+1 {
			t.Fatal("there are more idle statements than lines")
		}
	})
}

func TestNames(t *testing.T) {
	f := c.Read(`a.b.c("d") = MyFile`)
	if name, end := f.Dotted(0); name != "a.b.c" || end != 5 {
		t.Errorf("got %s, ending at %d; want a.b.c and 5", name, end)
	}
	if !f.HasNameWith("x", "file") || c.Read(`"file"`).HasNameWith("file") {
		t.Error("only a name has parts")
	}
	for word, want := range map[string]bool{"a": true, "d": false, "": false, "a|b": false, "NAME": false} {
		if got := f.Has(word); got != want {
			t.Errorf("Has(%q): got %t, want %t", word, got, want)
		}
	}
}

func TestEditsAreMadeInTheOrderOfTheText(t *testing.T) {
	got := c.Read("a.b.c").Edited(source.Edit{Start: 4, End: 5, Text: "z"}, source.Edit{Text: "<"})
	if want := "<a.b.z"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAStatementStartsAfterTheLastOneOrABracket(t *testing.T) {
	// Each text has the statement from "first" to "last".
	for _, text := range []string{
		"first last", "a; first(b; c) last", "{ a } first last", "f(first, last)", "first = {1}, last", "#if a\nfirst\nlast",
	} {
		if f := c.Read(text); f.StatementStart(f.Whole().Each("last")[0]) != f.Whole().Each("first")[0] {
			t.Errorf("%q: got token %d", text, f.StatementStart(f.Whole().Each("last")[0]))
		}
	}
}

func TestRecursion(t *testing.T) {
	for text, want := range map[string]bool{
		"int f(int n) { return f(n - 1); }":                       true,
		"static int[] f() throws E { if (x) { f(); } }":           true,
		"const f = (n) => { f(n) }":                               true,
		"x = (n) + { x(n) }":                                      false,
		"fn f(n: i32) -> i32 { f(n) }":                            true,
		"void f() {} void g() { f(); while (f()) { f(); } }":      false,
		"int f(int); int main() { x = f(1); if (x) { if (y); } }": false,
		"def f():\n  if a:\n    g(\n1)\n  f()\n":                  true,
		"def f():\n  pass\nf()\n":                                 false,
	} {
		syntax := map[bool]source.Syntax{true: python, false: c}[strings.HasPrefix(text, "def")]
		if syntax.Read(text).Statements().Any((*source.Statement).CallsItself) != want {
			t.Errorf("%q: got %t", text, !want)
		}
	}
}

// In each text, a line with "idle" in its comment is a statement with no effect, and no other line is.
func TestStatementsWithNoEffect(t *testing.T) {
	for text, syntax := range map[string]source.Syntax{
		"def turn():\n  turn # idle\nturn # idle\nx = max(\n  turn\n)\nx\nturn()\nsys.exit # idle\ny = {\n  turn\n}":   python,
		"g[r][c] == 2 # idle\nif (a and\n  b == 1\n  and c):\n  s.d == -1 # idle\ny = \\\n  d == 3\na == 'x' # idle\n": python,
		"g[r == 1\n": python,
		"a == b + 1\nx = 1; a == b\nif a:\n  return\nb == 1 # idle\n(c)":                                             python,
		"#include <x>\na == 1; // idle\nvoid f() {\n  f; // idle\n  if (x) {}\n  else\n    g[r][c] == 2; // idle\n}": c,
		"return\n a == b;\nx = y ? 1 :\n a == b;\nfor (;\n a == b;\n) {}\na == b\n && c;\nif (x) {\nif\n}":           c,
		"const f = (a) => {\n  a === 1 // idle\n}\nf // idle\nx = {\n  f\n}\ng(function () {\n  a == 1; // idle\n})": c,
	} {
		var want []int
		for i, line := range strings.Split(text, "\n") {
			if strings.HasSuffix(line, "idle") {
				want = append(want, i+1)
			}
		}
		f := syntax.Read(text)
		got := f.Comparisons()
		for _, m := range f.Uncalled() {
			got = append(got, m.Line)
		}
		slices.Sort(got)
		if !slices.Equal(got, want) {
			t.Errorf("got lines %v, want %v in\n%s", got, want, text)
		}
	}
	if got := source.Kotlin.Read("a == 1").Comparisons(); got != nil {
		t.Errorf("where it may be a value, got %v", got)
	}
}
