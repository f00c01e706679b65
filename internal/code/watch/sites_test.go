package watch

import (
	"regexp"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

var wrapped, logsResult = regexp.MustCompile(`W\(\d+,\(`), regexp.MustCompile(` && W\(\d+,1\)==1 \|\| W\(\d+,0\)==1 `)

func TestConditionsLogTheirResultsAroundAnyKeys(t *testing.T) {
	for _, c := range []struct {
		syntax     source.Syntax
		text, want string
	}{
		{source.C, "\nif (g[r]) g[c]++;", "\nif ( (g[W(0,(r))]) && W(6,1)==1 || W(6,0)==1 ) g[W(2,(c))]++;"},
		{source.Python, "if(r, c) in s: pass", "if (W(0,((r, c))) in s) and W(3,1) or W(3,0): pass"},
	} {
		src := &source.Compiled{File: c.syntax.Read(c.text), Logger: "W"}
		if got, _ := NewCopy(src); got.Text != c.want {
			t.Errorf("got  %s\nwant %s", got.Text, c.want)
		}
	}
}

// Each row shows, by «, the keys that are watched, and says how many of its sites write.
func TestSites(t *testing.T) {
	for _, c := range []struct {
		text   string
		syntax source.Syntax
		writes int
	}{
		{"int a[N][M], *b[N][M] = {0}, c[n][m]; void f(int n, int g[n][m]); vector<int> v[n][m];", source.C, 0},
		{"int[][] g = new int[n][m]; else g[«r][«c] = 2; if (ok && g[«r + dr[d]][«c] == 0) x = 1, g[«y][«x]++;", source.C, 2},
		{"return g[«r][«c].state != 1; g[«r][«c].state = 2; dir[d][0]; cin >> g[«i] [«j];", source.C, 1},
		{"#include <x>\ng[«r][«c] |= 1; f(a, g[«up ? r : s][«c]);", source.C, 1},
		{"flat[«r * m + c] = dr[«d]; x = flat[«at] + g[1:][k] + g[i][:]", source.JavaScript, 1},
		{"g[«r][«c], n = 2, n + 1\nfor a in [b][c]: pass", source.JavaScript, 1},
		{"int d[2][2] = {{1, 2}, {3, 4}}, g[n][m]; std::map<int, std::pair<int, int>> h[n][m]; x = a * g[«r][«c];", source.C, 0},
		{"#endif\ng[«r][«c] = 2; if (a < b && c > g[«r][«c]) ++g[«r][«c]; // g[r][c] = 1", source.C, 2},
		{"print(g[«r][«c], end=' '); x = g[«r][«c], y\nz = g[r][-1] + g['a'][k] + g[a..b][k]", source.JavaScript, 0},
		{"if (!s.has(«r * m + c)) s.add(«r * m + c); s.add(); g[«r][«c][d] = 1", source.JavaScript, 2},
		{"if «[r, c] in self.done: self.done.append(«[r, c])\nif (a, b, c) in done or (a) in done: pass", source.JavaScript, 1},
		{"seen[{«f(r, d),« c}] = 1; if (seen[{«r,« c}]) x = a[{r}] + a[{r, c, d}] + a[{r, c}.x];", source.C, 1},
		{"var g [n][m]int; g[«r][«c] = 2", source.JavaScript, 1},
		{"if «(r, c) not in seen: seen.add(«(r, c)); queue.append((r, c))\nfor (a, b) in seen: f(a, b) in seen", source.JavaScript, 1},
	} {
		text := strings.ReplaceAll(c.text, "«", "")
		src := &source.Compiled{File: c.syntax.Read(text), Logger: "W"}
		sites, writes := findSites(src.File), 0
		for _, s := range sites {
			if s.writes {
				writes++
			}
		}
		got := logsResult.ReplaceAllString(wrapped.ReplaceAllString(instrument(src, sites), "«"), "")
		if bare := strings.NewReplacer(")", "", "( (", "("); bare.Replace(got) != bare.Replace(c.text) || writes != c.writes {
			t.Errorf("got  %s with %d writes\nwant %s with %d", got, writes, c.text, c.writes)
		}
	}
}
