package hint_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/code/hint"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/diagnose"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
)

func TestTheLineToEditComesFirst(t *testing.T) {
	for _, c := range []struct {
		sample
		line    int // which is replaced
		wrong   string
		symptom rules.Symptom
		course  string
		want    string
	}{
		{loop, 2, "c, r, d = map(int, input().split())", rules.WrongStart, "8+ 9 9+ 10!", "[2!]"},
		{loop, 7, "r, c = r - 1, c - 1", rules.WrongStart, "8+ 9 9+ 10!", "[7!]"},
		{loop, 10, "    grid[r][c] = 0", rules.NeverMarks, "8+ 9 9+ 16 16-", "[10!]"},
		{recursion, 23, "  walk(r - 1, c - 1, d);", rules.NeverMarks, "4 4-", "[23!]"},
		{loop, 7, "d = (4 - d) % 4", rules.WrongHeading, takesSecond, "[7!]"},
		{recursion, 23, "  walk(r, c, 0);", rules.WrongHeading, recurses, "[23!]"},
		{recursion, 23, `  printf("%d", walk(r, c, 0));`, rules.WrongHeading, recurses, "[23!]"},
		{recursion, 23, "  walk(r, c, d, 0);", rules.WrongHeading, recurses, "[6]"},
		{loop, 5, "dc = [0, -1, 0, 1]", rules.WrongHeading, takesSecond, "[5!]"},
		{loop, 5, "dc = [0, -1, 0, 1]", rules.WrongSide, takesSecond, "[5!]"},
		{loop.with(7, "near = [(1, 0), (-1, 0), (0, 1), (0, -1)]"), 14, "    d = (d + 1) % 4", rules.WrongSide, takesSecond, "[14!]"},
		{loop.with(20, "  if 0 <= r < n:"), 21, "    if grid[r + dr[d]][c + dc[d]] == 1:", rules.LooksAway, findsNone + "21+", "[21 23]"},
		{loop, 14, "    d = (d + 1) % 4", rules.WrongSide, takesSecond, "[14!]"},
		{loop.with(14, "    d = left[d]"), 7, "left = [1, 2, 3, 0]", rules.WrongSide, takesSecond, "[7!]"},
		{loop, 19, "      pass", rules.WrongSide, takesSecond, "[19+!]"},
		{loop, 15, "    y, x = r + dc[d], c + dr[d]", rules.Trespasses, takesSecond, "[16 17]"},
		{loop.with(4, "dc = [-1, 0, 1, 0]"), 5, "dr = [0, 1, 0, -1]", rules.WrongSide, takesSecond, "[5! 4!]"},
		{recursion, 2, "int dx[] = {-1, 0, 1, 0}, dy[] = {0, 1, 0, -1};", rules.WrongSide, recurses, "[2!]"},
		{loop, 13, "  for _ in range(3):", rules.Overlooks, "16 16- 16 16- 16 16- 20+ 21 21+", "[13!]"},
		{loop, 3, "grid = [[0] * m] * n", rules.Ignores, findsNone + "21+", "[3!]"},
		{loop, 16, "    if grid[y][x] == '0':", rules.Ignores, findsNone + "21+", "[16 12]"},
		{loop, 3, "grid = [input().split() for _ in range(n)]", rules.GoesOn, "", "[3!]"},
		{loop.with(16, "    if grid[at[0]][at[1]] == 0:"), 17, "      at[0] += 1", rules.Trespasses, takesSecond, "[16 17]"},
		{recursion, 13, "  face = back(face);", rules.Overlooks, backsUp + "14-", "[6 5]"},
		{loop.with(23, "    r = r - dr[d]"), 24, "    c = c - dr[d]", rules.Spins, findsNone + "21-", "[24!]"},
		{loop.with(23, "    r = r - dr[d]"), 24, "    c = r - dc[d]", rules.Drifts, findsNone + "21-", "[24!]"},
		{loop.with(23, "    r = r - dr[d]").with(24, "    c = c - dc[d]"), 12, "  pass", rules.Spins, findsNone + "21-", "[18+!]"},
		{loop.with(7, "print(r, c)"), 9, "  if grid[r][c] == 1:", rules.NeverMarks, "8+ 9 9- 16 16-", "[9 11]"},
		{recursion.with(18, "  int r, c; int face = 0;"), 6, "    face = (face + 1) % 4;", rules.WrongSide, "", "[6!]"},
		{loop, 16, "    if grid[y][x] != 2:", rules.Trespasses, "16 16+ 20- 8+ 9 9+ 10!", "[16 17]"},
		{loop, 21, "    if grid[r - dr[d]][c - dc[d]] != 0:", rules.Halts, findsNone + "21+", "[21 23]"},
		{loop, 10, "    grid[r][c] = 1", rules.Halts, findsNone + "21+", "[10!]"},
		{recursion, 13, "  int back = (face - 2) % 4;", rules.LooksAway, backsUp + "14-", "[13!]"},
		{loop, 12, "  pass", rules.Spins, "16 16- 16 16- 16 16- 16 16- 20- 8+ 9 9-", "[18+!]"},
		{loop, 23, "    r, c = r + dr[d], c + dc[d]", rules.Drifts, findsNone + "21- 8+", "[23!]"},
		{recursion, 15, "    walk(y + dy[back], x + dx[back], back);", rules.Veers, backsUp + "14+", "[13 6]"},
		{recursion, 10, "", rules.GoesOn, backsUp + "14- 8 8+ 4 4+ 4!", "[9+!]"},
		{loop, 21, "    if not (0 <= r - dr[d] < n and 0 <= c - dc[d] < m):", rules.GoesOn, "16 16- 20+ 21- 8+ 9 9+ 10!", "[21!]"},
		{recursion.with(10, ""), 7, "    if (x >= m) continue;", rules.GoesOn, "7- 8 8- 14 14- 7- 8 8+ 4 4+ 4!", "[9+!]"},
		{loop.with(7, "def inside(y):").with(8, "  if y < n: return True").with(9, "while inside(r):"), 22, "      continue", rules.GoesOn, "21 21+ 8+", "[21]"},
		{loop, 22, "      continue", rules.GoesOn, findsNone + "21+ 8+ 9 9-", "[21 20]"},
		{loop, 11, "  count += 1", rules.Miscounts, takesSecond, "[11 6]"},
		{loop, 6, "count = 1", rules.Miscounts, takesSecond, "[11 9]"},
		{loop, 24, "  print(r, c)", rules.PrintsMore, "", "[24]"},
		{loop, 24, "  print(count)", rules.PrintsMore, "", "[24]"},
		{recursion.with(22, "  cout.tie(0);").with(23, `  cout << r << " ";`), 24, "  cout << walk(r, c, d) << endl;", rules.PrintsMore, "", "[23]"},
		{loop.with(7, "write = sys.stdout.write"), 24, "  print(max(r, c), d)", rules.PrintsMore, "", "[24]"},
		{recursion, 22, `  printf("go %d", r);`, rules.PrintsMore, "", "[22]"},
		{loop, 3, "grid = [list(map(int, input().split())) for _ in range(m)]", rules.MixesSizes, "", "[3!]"},
		{loop, 7, "seen = [[0] * n for _ in range(m)]", rules.MixesSizes, "", "[7!]"},
		{loop, 16, "    if y < n and x < n and grid[y][x] == 0:", rules.MixesSizes, "", "[16!]"},
		{recursion, 8, "    if (ny < m && nx < n && room[ny][nx] == 0) {", rules.MixesSizes, "", "[8!]"},
		{loop, 7, "seen = [[0] * m for _ in range(m)]", rules.MixesSizes, "", "[7!]"},
		{loop, 7, "seen = [[0] * n for _ in grid]", rules.MixesSizes, "", "[7!]"},
		{loop, 7, "seen = [[0] * m for _ in range(n)]", rules.MixesSizes, "", "[3 7]"},
		{loop.with(3, "for _ in range(m):"), 4, "  grid.append(input().split())", rules.MixesSizes, "", "[3!]"},
		{loop.with(6, "global n, m"), 16, "    if x < n and grid[y][x] == 0:", rules.MixesSizes, "", "[16!]"},
		{loop, 16, "    if m > y and grid[y][x] == 0:", rules.MixesSizes, "", "[16!]"},
		{recursion, 22, "  int seen[m][n];", rules.MixesSizes, "", "[22!]"},
		{recursion.with(3, "int walk(int y, int x, int face) {").with(23, "").with(24, `  printf("%d\n", walk(r, c, d));`), 15, "    return walk(y + dy[back], x + dx[back], face);", rules.Miscounts, "", "[9!]"},
		{recursion.with(3, "int walk(int y, int x, int face) {").with(22, "  d++;").with(23, ""), 24, `  printf("%d", walk(r, c, d));`, rules.Miscounts, "", "[9! 15!]"},
		{loop.with(25, "print(total())").with(7, "def total():").with(8, "  return count"), 9, "while grid[r][c] == 0:", rules.Miscounts, "", "[11 6]"},
		{loop.with(20, "  if moved == 0:"), 21, "    if grid[r + dr[d]][c + dc[d]] == 1:", rules.LooksAway, findsNone + "21+", "[21 20]"},
		{loop, 2, "r, c, d = map(int, input()[::2])", rules.Misreads, "", "[2]"},
		{recursion, 1, "int n, m, total, room[40][40];", rules.Outgrown, "", "[1!]"},
		{recursion, 22, "", rules.Recurses, "", "[9!]"},
		{loop.with(7, "def f(): f()"), 24, "f()", rules.Recurses, "", "[1-!]"},
		{loop.with(7, "def f(): f()").with(24, "f()"), 6, "sys.setrecursionlimit(2000)", rules.Recurses, "", "[6!]"},
		{recursion.with(22, "#define SIDE (6)"), 1, "int n, m, total, room[SIDE][SIDE];", rules.Outgrown, "", "[22!]"},
		{loop, 16, "    if y < n - 2 and grid[y][x] == 0:", rules.FeelsWalls, "", "[16]"},
		{loop.with(9, "").with(10, "").with(11, ""), 18, "      moved = True; grid[r][c] = 2", rules.SkipsStart, "", "[6+!]"},
		{loop, 16, "    if grid[y][x] != 1:", rules.Ignores, "", "[16!]"},
		{recursion.with(22, "  if (!walk) return 1;"), 10, "      return;", rules.GoesOn, "", "[22!]"},
		{loop.with(6, "if d == 0:"), 7, "  ahead = r - 1", rules.NeverMarks, "", "[9 11]"},
		{loop.with(14, "    d = (face + i) % 4"), 13, "  for i in range(4, 0, -1):", rules.WrongSide, "", "[13!]"},
		{counting, 7, "turns = 1", rules.Overlooks, "", "[7!]"},
		{loop.with(18, "").with(19, "").with(20, "  if not found:"), 17, "      found.append((y, x))", rules.WrongSide, "", "[14 13]"},
		{loop.with(15, "    p, q = dr[(d + 4) % 4]; y, x = r + p, c + q"), 16, "    if grid[y][c] == 0:", rules.WrongSide, "", "[16!]"},
		{loop, 11, "", rules.MiscountsStart, "", "[10+!]"},
		{loop.with(20, "  else:"), 21, "    d = (d + 3) % 4\n    if grid[r - dr[d]][c - dc[d]] == 1:", rules.LooksAway, "", "[21!]"},
		{branches.with(9, "  elif d == 2: d = 3"), 10, "  elif d == 3: d = 2", rules.WrongSide, "", "[9!]"},
		{recursion.with(8, "    if (room[ny][nx]) continue;").with(10, ""), 11, "", rules.GoesOn, "", "[9+!]"},
		{loop, 18, "", rules.Ignores, "", "[17+!]"},
		{loop.with(12, ""), 7, "moved = False", rules.Spins, "", "[8+!]"},
		{loop, 19, "    break", rules.Overlooks, "", "[19!]"},
		{loop, 19, "    else: moved = False", rules.Ignores, "", "[19! 18+!]"},
		{loop, 23, "", rules.Spins, "", "[22+!]"},
		{loop.with(17, "      grid[y][x] = 2"), 23, "", rules.Ignores, "", "[18+!]"},
		{loop, 16, "    if grid[y][c] == 0:", rules.WrongSide, "", "[16!]"},
		{loop, 23, "    r, c = r - dr[d], c + dc[d]", rules.Drifts, "", "[23!]"},
		{loop, 14, "    d = (d - i) % 4", rules.WrongSide, "", "[14 13]"},
		{loop.with(13, "  for i in range(4):"), 14, "    d = (d - i) % 4", rules.WrongSide, "", "[14!]"},
		{loop.with(14, ""), 19, "      break\n    d = (d + 3) % 4", rules.WrongSide, "", "[20!]"},
		{loop.with(23, "    d = (d + 2) % 4"), 24, "    r, c = r + dr[d], c + dc[d]", rules.Veers, "", "[23!]"},
		{loop, 22, "      exit(1)", rules.ExitsBadly, "", "[22!]"},
		{loop.with(7, "def left(d): return (d + 3) % 4"), 14, "    left(d)", rules.Overlooks, "", "[14!]"},
		{loop.with(7, "def fresh(a, b): return grid[a][b] == 0").with(16, "    if fresh(y, x):"), 21, "    if not fresh(r - dr[d], c - dc[d]):", rules.Halts, "7 16- 20+ 7 21+", "[21!]"},
		{loop, 6, "count = 1", rules.MiscountsStart, "", "[6!]"},
		{loop, 11, "  count += 1", rules.Overcounts, "", "[11!]"},
	} {
		clue := rules.Clue{Symptom: c.symptom, Course: course(c.course), Due: due}
		if got := places(c.with(c.line, c.wrong).suspects(clue)); got != c.want {
			t.Errorf("with line %d as %q, got %s, want %s", c.line, c.wrong, got, c.want)
		}
	}
}

func TestWhatRanOnlyWhereTheRuleWasBrokenComesFirst(t *testing.T) {
	for _, c := range []struct {
		slip, kept string
		want       int
	}{
		{"5+ 17 17- 5- 7+ 17 17- 5- 7- 17 17+", "5- 7+ 17 17- 5- 7- 17 17+", 6},
		{"5+ 17 17- 5- 7+ 17 17- 5- 7- 17 17+", "5+ 17 17- 5- 7- 17 17+", 8},
		{"5- 7- 17 17- 5+ 17 17+", "5+ 17 17+", 10},
	} {
		clue := rules.Clue{Symptom: rules.WrongSide, Course: course(c.slip), Kept: course(c.kept)}
		if got := judge.LinesOfSuspects(branches.suspects(clue)); got[0] != c.want || slices.Contains(got, 13) {
			t.Errorf("%s against %s: got %v, want %d first", c.slip, c.kept, got, c.want)
		}
	}
}

func TestACrashLeadsUnlessAHintKnowsItsCause(t *testing.T) {
	for want, c := range map[string]struct {
		sample
		rules.Clue
	}{
		"[15]":     {loop, rules.Clue{Symptom: rules.Outgrown, Crashes: true}},
		"[]":       {loop, rules.Clue{Symptom: rules.Outgrown}},
		"[15 14]":  {loop, rules.Clue{Symptom: rules.Overlooks, Crashes: true}},
		"[14! 15]": {loop.with(14, "    d -= 1"), rules.Clue{Symptom: rules.Overlooks, Crashes: true}},
		"[17! 15]": {loop.with(17, "      r, c, d = y, x, d - 1"), rules.Clue{Symptom: rules.Outgrown, Crashes: true}},
		"[16 15]":  {loop.with(16, "    if y < n and grid[y][x] == 0:"), rules.Clue{Symptom: rules.MixesSizes, Crashes: true}},
	} {
		rule := broken(c.Clue)
		rule.Scene.Outcome.Line = 15
		if got := places(hint.Suspects(c.read(), diagnose.Explanation{Clues: []rules.Finding{rule}})); got != want {
			t.Errorf("%+v: got %s, want %s", c.Clue, got, want)
		}
	}
}

func TestWhatIsSureComesBeforeAnyGuessAndEachRuleGetsALine(t *testing.T) {
	s := loop.with(24, "  print(r, c)").with(7, "print(grid)").with(21, "    if grid[r - dr[d]][c - dc[d]] != 0:")
	got := s.suspects(rules.Clue{Symptom: rules.Halts, Course: course(findsNone + "21+")}, rules.Clue{Symptom: rules.PrintsMore})
	if want := "[7 21 23]"; places(got) != want || got[1].Rule != judge.Reverse {
		t.Errorf("got %+v, want %s with the second for reverse", got, want)
	}
}

func TestWithNoBrokenRuleOnlyWhatIsWrongInItselfIsSuspected(t *testing.T) {
	for want, s := range map[string]sample{"[]": loop, "[3!]": loop.with(3, "grid = [[0] * m] * n")} {
		if got := places(s.suspects()); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestDebugPrintsAreThoseThatRunAndDoNotGiveTheAnswer(t *testing.T) {
	for want, s := range map[string]sample{
		"[7 24]": loop.with(7, "print(grid[0])").with(24, "  print('at', r)"),
		"[24]":   loop.with(7, "print(r, file=sys.stderr)").with(24, "print(d)"),
		"[]":     branches,
	} {
		if got := fmt.Sprint(hint.DebugPrints(s.read())); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
