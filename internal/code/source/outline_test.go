package source_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

var (
	java   = source.Java
	golang = source.Go
)

// describe joins what is said of each statement of a text, leaving out those of which nothing is.
func describe(syntax source.Syntax, text string, say func(*source.File, *source.Statement) string) string {
	var all []string
	f := syntax.Read(text)
	for _, s := range f.Statements() {
		if said := say(f, s); said != "" {
			all = append(all, said)
		}
	}
	return strings.Join(all, " ")
}

// Each statement is shown by its first word, after those of its parents.
func TestStatementsKnowTheirBlocks(t *testing.T) {
	path := func(f *source.File, s *source.Statement) (text string) {
		for ; s != nil; s = s.Parent {
			text = "/" + f.At(s.First).Text + text
		}
		return text
	}
	for _, row := range []struct {
		syntax     source.Syntax
		text, want string
	}{
		{java, "int t[] = {1, 2}; void f() { if (a) b++; else if (c) { d = 1;\ne(\n); } else g(); h(); }", "/int /void /void/if /void/if/b /void/else /void/else/if /void/else/if/d /void/else/if/e /void/else /void/else/g /void/h"},
		{java, "#include <x>\nfor (i = 0; i < 4; i++)\nwhile (a)\nb = c\n+ d;\nswitch (k) { case 1: e--; }", "/# /for /for/while /for/while/b /switch /switch/case /switch/e"},
		{java, "top: while (a) { b++; }", "/top /while /while/b"},
		{c, "on('end', () => {\na = 1\nb = [\n2]\n})", "/on /on/a /on/b /)"},
		{golang, "for i := 0; i < 4; i++ {\nif (a+1)%4 == 0 {\nb++\n}\n}", "/for /for/if /for/if/b"},
		{python, "while a:\n  if b: c = 1; d = {1: 2}\n  else:\n    e = (1,\n2) + \\\n3\n  f()\ng()", "/while /while/if /while/if/c /while/if/d /while/else /while/else/e /while/f /g"},
	} {
		if got := describe(row.syntax, row.text, path); got != row.want {
			t.Errorf("%q:\ngot  %s\nwant %s", row.text, got, row.want)
		}
	}
}

func TestAnElseKnowsItsTest(t *testing.T) {
	lineOfTest := func(_ *source.File, s *source.Statement) string {
		if s.If == nil {
			return ""
		}
		return fmt.Sprint(s.Line, ">", s.If.Line)
	}
	if got := describe(java, "if (a) {\nif (b) c++;\n} else\nif (d) e++;\nelse f++;", lineOfTest); got != "3>1 5>4" {
		t.Errorf("with braces: %s", got)
	}
	if got := describe(python, "if a:\n  if b: c()\nelif d: e()\nelse: f()\nfor g in h: i()\nelse: j()", lineOfTest); got != "4>3" {
		t.Errorf("indented: %s", got)
	}
}

func TestTargets(t *testing.T) {
	for _, row := range []struct {
		syntax     source.Syntax
		text, want string
	}{
		{java, `int a = b[c], d, e = f; g.h[i][j] += k; ++l; m--; cin >> n >> o[p]; scanf("", &q, &r.s); t(u, v); w = x >> y;`, "a,e h l m n,o q w"},
		{python, "a, self.b = c, d\nfor e, f in g: h[i, j] = k\n(l, *m) = n(o, p)\nq(r, s)", "a,b e,f h l,m"},
		{source.JavaScript, "const [a, b] = c; d[e] = f == g", "a,b d"},
		{golang, "a, b := c, d", "a,b"},
	} {
		if got := describe(row.syntax, row.text, func(_ *source.File, s *source.Statement) string { return strings.Join(s.Targets(), ",") }); got != row.want {
			t.Errorf("%q: got %q, want %q", row.text, got, row.want)
		}
	}
}

func TestConditionsThatMayBePutInALongerExpression(t *testing.T) {
	condition := func(f *source.File, s *source.Statement) string {
		if start, end, ok := s.Condition(); ok {
			return "«" + f.Text[start:end] + "»"
		}
		return ""
	}
	for _, row := range []struct {
		syntax     source.Syntax
		text, want string
	}{
		{java, "while (true) { if (a == 'b') c(); else if (d) e(); }\n#if (f)\nif (int g = h) i(); if (j != null) k(); for (;;) l();", "«a == 'b'» «d»"},
		{python, "while 1:\n  if a[1:] == 'b': c = d if e else f\n  elif(g): h()\nwhile i := j: k()", "« a[1:] == 'b'» «(g)»"},
		{golang, "if (a+1)%4 == 0 { b() }\nif c := d; c { e++ }\nif f { g++ }\nif let Some(h) = i { j++ }", "« (a+1)%4 == 0 » « f »"},
	} {
		if got := describe(row.syntax, row.text, condition); got != row.want {
			t.Errorf("%q: got %q, want %q", row.text, got, row.want)
		}
	}
}

func TestFunctionsAndLoopsAroundAStatement(t *testing.T) {
	place := func(_ *source.File, s *source.Statement) string {
		if !s.Is("x") {
			return ""
		}
		return fmt.Sprint(s.Function(), ":", s.InLoop())
	}
	if got := describe(java, "class A { int x = 1; int f(int a) throws B { x++; do { if (a) x++; } while (a); } }", place); got != "f:false f:true" {
		t.Errorf("with braces: %s", got)
	}
	if got := describe(python, "for a in b:\n  x = 1\n  def f():\n    x = 2\nx = 3", place); got != ":true f:false :false" {
		t.Errorf("indented: %s", got)
	}
}
