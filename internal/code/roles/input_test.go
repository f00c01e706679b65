package roles_test

import (
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

func TestWhichLineOfTheInputALineReads(t *testing.T) {
	const (
		sizes = "n, m = map(int, input().split())\n"
		start = "r, c, d = map(int, input().split())\n"
		inC   = `int main() {
  scanf("%d %d", &n, &m);
  scanf("%d %d %d", &r, &c, &d);
  for (int i = 0; i < n * m; i++) scanf("%d", &room[i / m][i % m]);
}`
	)
	for _, c := range []struct {
		syntax     source.Syntax
		text       string
		line, want int
		reads      bool
	}{
		{source.Python, sizes + start, 1, 1, true},
		{source.Python, sizes + start, 2, 2, true},
		{source.Python, sizes + start + "grid = [input().split() for _ in range(n)]", 3, 3, true},
		{source.Python, sizes + start + "for _ in range(n):\n  row = input()", 4, 3, true},
		{source.Python, sizes + start + "more = input()", 3, 0, true},
		{source.Python, sizes + start + "print(n)", 3, 0, false},
		{source.Python, "tests = input()", 1, 1, true},
		{source.Python, "def f():\n  t = input()", 2, 0, true},
		{source.Python, "n = int(input())\nm = int(input())\nr = int(input())", 3, 2, true},
		{source.C, inC, 2, 1, true},
		{source.C, inC, 3, 2, true},
		{source.C, inC, 4, 3, true},
	} {
		got, reads := roles.Read(c.syntax.Read(c.text)).InputLine(c.line)
		if got != c.want || reads != c.reads {
			t.Errorf("line %d of %q: got %d and %t, want %d and %t", c.line, c.text, got, reads, c.want, c.reads)
		}
	}
}
