package check_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/cleanroom-oracle/cleanroom/internal/check"
	"github.com/cleanroom-oracle/cleanroom/internal/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/toolchain"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func trace(t *testing.T, path, text string) judge.Scene {
	t.Helper()
	need(t, toolchain.ByExtension(path))
	r, err := room.Parse(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	scene, _, err := check.Trace(t.Context(), path, nil, request().Options, r)
	if err != nil {
		t.Fatal(err)
	}
	return scene
}

const (
	winding = "7 8 2 4 3 11111111 10000001 10100001 10000101 10010001 10000001 11111111"
	open4x5 = "4 5 1 1 2 11111 10001 10001 11111"
)

func keepsToTheRules(t *testing.T, path string) {
	for _, text := range []string{winding, "3 4 1 1 1 1111 1001 1111"} {
		if s := trace(t, path, text); s.Walk == nil || s.Walk.Departure != "" || !slices.Equal(s.Walk.Cleaned(), s.Due()) {
			t.Errorf("in %s: got %+v", text, s.Walk)
		}
	}
}

func TestEveryRightSolutionIsSeenToKeepToTheRules(t *testing.T) {
	paths, _ := filepath.Glob(solutions + "right/*")
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			slow(t)
			keepsToTheRules(t, path)
		})
	}
}

// program writes a Python solution with the given ways of setting up, testing and marking cells.
func program(t *testing.T, setUp, isDirty, isWall, mark, markOnLeaving string) string {
	path := filepath.Join(t.TempDir(), "a.py")
	text := `n, m = map(int, input().split())
r, c, d = map(int, input().split())
rows = [list(map(int, input().split())) for _ in range(n)]
` + setUp + `
count, dr, dc = 1, [-1, 0, 1, 0], [0, 1, 0, -1]
while True:
    for _ in range(4):
        d = (d + 3) % 4
        y, x = r + dr[d], c + dc[d]
        if ` + isDirty + `:
            ` + mark + `
            count += 1
            break
    else:
        y, x = r - dr[d], c - dc[d]
        if ` + isWall + `:
            break
    ` + markOnLeaving + `
    r, c = y, x
print(count)
`
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestEveryLayoutOfTheGridIsRead(t *testing.T) {
	for name, parts := range map[string][5]string{
		"transposed": {"g = [list(col) for col in zip(*rows)]; g[c][r] = 2", "g[x][y] == 0", "g[x][y] == 1", "g[x][y] = 2", "pass"},
		"padded":     {"g = [[1] * 52] + [[1] + row for row in rows]; r += 1; c += 1; g[r][c] = 2", "g[y][x] == 0", "g[y][x] == 1", "g[y][x] = 2", "pass"},
		"flat":       {"g = sum(rows, []); g[r * m + c] = 2", "g[y * m + x] == 0", "g[y * m + x] == 1", "g[y * m + x] = 2", "pass"},
		"a set":      {"seen = {(r, c)}", "rows[y][x] == 0 and (y, x) not in seen", "rows[y][x]", "seen.add((y, x))", "pass"},
		"a dict":     {"seen = {}; seen[r, c] = 1", "rows[y][x] == 0 and (y, x) not in seen", "rows[y][x]", "seen[y, x] = 1", "pass"},
		"visited, filled from the walls": {
			"v = [[0] * m for _ in rows]\nfor i in range(n):\n  for j in range(m):\n    if rows[i][j]: v[i][j] = 1\nv[r][c] = 1",
			"not v[y][x]", "rows[y][x]", "v[y][x] += 1", "pass",
		},
		"marked on leaving": {"pass", "rows[y][x] == 0", "rows[y][x] == 1", "pass", "rows[r][c] = 2"},
	} {
		t.Run(name, func(t *testing.T) {
			slow(t)
			keepsToTheRules(t, program(t, parts[0], parts[1], parts[2], parts[3], parts[4]))
		})
	}
}

func TestMarksThatCannotBeSeenGiveNoWalk(t *testing.T) {
	slow(t)
	for _, isWall := range []string{"rows[y][x] == 1", "rows[y][x] != 0"} { // right, and wrong
		path := program(t, "rows[r][c] = 2", "rows[y][x] == 0", isWall, "rows[y].__setitem__(x, 2)", "pass")
		if s := trace(t, path, winding); s.Walk != nil {
			t.Errorf("with %s: got %+v", isWall, s.Walk)
		}
	}
}

func TestACopyThatBehavesOtherwiseGivesNoWalk(t *testing.T) {
	slow(t)
	path := rewrite(t, "descriptors.py", "a.py", unicode.UTF8, "len(clean)", `len(clean) + ("CLEANROOM" + "_WATCH" in __import__("os").environ and n == 7)`)
	if s := trace(t, path, winding); s.Walk != nil {
		t.Errorf("got %+v", s.Walk)
	}
}

func TestDepartures(t *testing.T) {
	for _, c := range []struct {
		file, room string
		departure  judge.Departure
		cleaned    int
		lines      []int
	}{
		{"../../examples/wrong.py", open4x5, judge.WrongCell, 6, []int{12}},
		{"ahead.kt", winding, judge.WrongCell, -1, []int{16}},
		{"clockwise.rs", winding, judge.WrongCell, -1, []int{10}},
		{"search_goes_on.py", open4x5, judge.GoesOn, 6, nil},
		{"no_reverse.js", "3 5 1 2 0 11111 10001 11111", judge.StopsEarly, -1, nil},
		{"on_the_spot.py", winding, judge.Stuck, -1, []int{11, 17, 22}},
		{"endless.js", open4x5, judge.Stuck, 0, []int{5, 6, 7, 8}},
		{"dead_thread.py", open4x5, judge.Crashes, 1, []int{11}},
		{"one_short.go", open4x5, judge.Miscounts, 5, []int{24}},
	} {
		t.Run(c.file, func(t *testing.T) {
			slow(t)
			if c.file[0] != '.' {
				c.file = solutions + "wrong/" + c.file
			}
			w := trace(t, c.file, c.room).Walk
			if w == nil || w.Departure != c.departure || c.cleaned >= 0 && len(w.Cleaned()) != c.cleaned || c.lines != nil && !slices.Equal(w.Lines, c.lines) {
				t.Errorf("got %+v, want %+v", w, c)
			}
		})
	}
}
