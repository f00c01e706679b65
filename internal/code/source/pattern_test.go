package source_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// found returns the text of each match.
func found(f *source.File, p source.Pattern) (texts []string) {
	for _, m := range f.Find(p) {
		texts = append(texts, m.Text())
	}
	return texts
}

func TestWhatAPatternFits(t *testing.T) {
	f := c.Read(`a.b.c("b", g[7][(x)]) |= NUMBER || open(`)
	for pattern, want := range map[string][]string{
		"NAME . NAME":      {"a.b", "b.c"},
		"b":                {"b"},
		`"b"`:              {`"b"`},
		"STRING|NUMBER":    {`"b"`, "7"}, // and not the variable of that name
		"|=":               {"|="},
		"||":               {"||"},
		"=":                nil,
		"c|a (":            {"c("},
		"NAME (...)":       {`c("b", g[7][(x)])`}, // and not the call that is never closed
		"NAME [...] [...]": {"g[7][(x)]"},
		"open ( SYMBOL":    nil,
	} {
		p := source.MustCompile(pattern)
		if got := found(f, p); !slices.Equal(got, want) || f.Holds(p) != (want != nil) {
			t.Errorf("%s: got %q, want %q", pattern, got, want)
		}
	}
	if f.Holds(source.Pattern{}) {
		t.Error("the zero pattern fits")
	}
}

func TestAPatternThatCouldNeverFitIsRefused(t *testing.T) {
	for pattern, want := range map[string]string{
		"":              "empty",
		"cin >> NAME":   `">>" is not one token`,
		"sys.stdin":     `"sys.stdin" is not one token`,
		"if||elif":      `"" is not one token`,
		"NUMBRE":        "NUMBRE is no kind",
		`"open`:         "is not one token",
		"a:NAME a:NAME": "two parts have the label a",
	} {
		if got := panicOf(func() { source.MustCompile(pattern) }); !strings.Contains(got, want) {
			t.Errorf("%q: got the panic %q, want one with %q", pattern, got, want)
		}
	}
	if got := panicOf(func() { source.MustCompile("a:NAME").Where("b") }); !strings.Contains(got, "no label b") {
		t.Errorf("got the panic %q, want one that names the label", got)
	}
}

func panicOf(f func()) (text string) {
	defer func() { text = fmt.Sprint(recover()) }()
	f()
	return ""
}

func TestAMatchGivesItsPartsByTheirLabels(t *testing.T) {
	f, cell := c.Read("x = grid[r + dr[d]][c] == 0"), source.MustCompile("grid:NAME row:[...] col:[...] test:==|!=")
	m := f.Find(cell)[0]
	got := fmt.Sprintf("%s, %s, %s, %d", m.Get("grid"), m.Part("row").Text(), m.Part("col").Text(), m.At("test"))
	if want := "grid, r + dr[d], c, 14"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if before, ok := f.Before(m.End, cell); !ok || before.Span != m.Span {
		t.Errorf("from its end, got %q and %t, want %q", before.Text(), ok, m.Text())
	}
	if f.Follows(m.End-1, cell) || f.Follows(1, cell) || f.Span(m.First, m.End+1).Fits(cell) {
		t.Error("it fits tokens that end elsewhere")
	}
}

func TestANameOfTheProgramIsNeverPartOfAPattern(t *testing.T) {
	f, bound := c.Read("i < NUMBER; j < 4; k < n"), source.MustCompile("NAME < size:NAME")
	for name, want := range map[string][]string{"NUMBER": {"i < NUMBER"}, "n": {"k < n"}, "": nil, "n|4": nil} {
		if got := found(f, bound.Where("size", name)); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", name, got, want)
		}
	}
	if got := found(f, bound); len(got) != 2 {
		t.Errorf("after Where, the pattern itself gives %q, want two matches", got)
	}
}

func TestSpans(t *testing.T) {
	f := python.Read(`f(g(a, b), """c""", -  1,)`)
	var got []string
	for _, item := range f.Inside(1).Items() {
		got = append(got, item.Terse())
	}
	if want := []string{"g(a,b)", `"""c"""`, "-1"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if empty := python.Read("f()").Inside(1); empty.Items() != nil || empty.Text() != "" {
		t.Errorf("got %q in empty brackets", empty.Text())
	}
}
