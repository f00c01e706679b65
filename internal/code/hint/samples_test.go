package hint_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/hint"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/diagnose"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
)

// This file holds the right programs into which the tests of the suspects put a fault.

// A sample is a right program, by line.
type sample struct {
	source.Syntax
	lines []string
}

var (
	loop = sample{source.Python, []string{
		1:  "n, m = map(int, input().split())",
		2:  "r, c, d = map(int, input().split())",
		3:  "grid = [list(map(int, input().split())) for _ in range(n)]",
		4:  "dr = [-1, 0, 1, 0]",
		5:  "dc = [0, 1, 0, -1]",
		6:  "count = 0",
		8:  "while True:",
		9:  "  if grid[r][c] == 0:",
		10: "    grid[r][c] = 2",
		11: "    count += 1",
		12: "  moved = False",
		13: "  for _ in range(4):",
		14: "    d = (d + 3) % 4",
		15: "    y, x = r + dr[d], c + dc[d]",
		16: "    if grid[y][x] == 0:",
		17: "      r, c = y, x",
		18: "      moved = True",
		19: "      break",
		20: "  if not moved:",
		21: "    if grid[r - dr[d]][c - dc[d]] == 1:",
		22: "      break",
		23: "    r, c = r - dr[d], c - dc[d]",
		25: "print(count)",
	}}

	recursion = sample{source.C, []string{
		1:  "int n, m, total, room[50][50];",
		2:  "int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};",
		3:  "void walk(int y, int x, int face) {",
		4:  "  if (room[y][x] == 0) { room[y][x] = 2; total++; }",
		5:  "  for (int i = 0; i < 4; i++) {",
		6:  "    face = (face + 3) % 4;",
		7:  "    int ny = y + dy[face], nx = x + dx[face];",
		8:  "    if (ny < n && nx < m && room[ny][nx] == 0) {",
		9:  "      walk(ny, nx, face);",
		10: "      return;",
		11: "    }",
		12: "  }",
		13: "  int back = (face + 2) % 4;",
		14: "  if (room[y + dy[back]][x + dx[back]] != 1)",
		15: "    walk(y + dy[back], x + dx[back], face);",
		16: "}",
		17: "int main() {",
		18: "  int r, c, d;",
		19: `  scanf("%d %d", &n, &m);`,
		20: `  scanf("%d %d %d", &r, &c, &d);`,
		21: `  for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) scanf("%d", &room[i][j]);`,
		23: "  walk(r, c, d);",
		24: `  printf("%d\n", total);`,
		25: "}",
	}}

	branches = sample{source.Python, []string{
		1:  "n, m = map(int, input().split())",
		2:  "r, c, d = map(int, input().split())",
		3:  "grid = [input().split() for _ in range(n)]",
		4:  "def left(d):",
		5:  "  if d == 0:",
		6:  "    d = 3",
		7:  "  elif d == 1:",
		8:  "    d = 0",
		9:  "  else:",
		10: "    d = d - 1",
		11: "  return d",
		12: "def unused():",
		13: "  d = (d + 1) % 4",
		14: "  print(grid, unused())",
		15: "while True:",
		16: "  d = left(d)",
		17: "  if grid[r + dr[d]][c + dc[d]] == '0':",
		18: "    r += dr[d]",
	}}
)

// counting has a count of turns in the place of a flag.
var counting = loop.with(7, "turns = 0").with(12, "").with(18, "      turns = 0").with(19, "      break\n    turns += 1").
	with(20, "  if turns >= 4:").with(24, "    turns = 0")

// with returns the sample with one line in the place of another.
func (s sample) with(number int, line string) sample {
	s.lines = slices.Clone(s.lines)
	s.lines[number] = line
	return s
}

func (s sample) read() *source.Compiled {
	return &source.Compiled{File: s.Read(strings.Join(s.lines[1:], "\n"))}
}

// broken returns the rule under which a symptom comes, broken as a clue says.
func broken(clue rules.Clue) rules.Finding {
	id := judge.Size
	switch clue.Symptom {
	case rules.WrongStart, rules.SkipsStart, rules.NeverMarks, rules.WrongHeading:
		id = judge.Start
	case rules.WrongSide, rules.Overlooks, rules.Ignores, rules.Trespasses:
		id = judge.Turn
	case rules.Halts, rules.LooksAway, rules.Spins, rules.Drifts, rules.Veers:
		id = judge.Reverse
	case rules.GoesOn, rules.ExitsBadly:
		id = judge.Stop
	case rules.MiscountsStart, rules.Overcounts, rules.Miscounts, rules.PrintsMore:
		id = judge.Count
	}
	return rules.Finding{Rule: judge.Rule{ID: id, Status: judge.Broken, Scene: &judge.Scene{}}, Clue: clue}
}

func (s sample) suspects(clues ...rules.Clue) []judge.Suspect {
	var x diagnose.Explanation
	for _, clue := range clues {
		x.Clues = append(x.Clues, broken(clue))
	}
	return hint.Suspects(s.read(), x)
}

// places reads "[14! 19+!]": a plus is for a statement that is missing after the line, and ! for what a hint has found.
func places(all []judge.Suspect) string {
	var words []string
	for _, s := range all {
		word := strconv.Itoa(s.Line) + map[judge.Side]string{judge.After: "+", judge.Before: "-"}[s.Side]
		if s.Why != (message.Text{}) {
			word += "!"
		}
		words = append(words, word)
	}
	return fmt.Sprint(words)
}

// course reads events such as "16- 16" and "10!": a line's test fails (-) or holds (+),
// or it looks at a cell, or at the dirt that is due (*), or cleans (!).
func course(text string) (events []judge.Event) {
	for word := range strings.FieldsSeq(text) {
		number := strings.TrimRight(word, "+-*!")
		mark, e := word[len(number):], judge.Event{}
		e.Line, _ = strconv.Atoi(number)
		e.Tests, e.Held, e.Cleans = mark == "+" || mark == "-", mark == "+", mark == "!"
		if mark == "*" {
			e.Cell = due
		}
		events = append(events, e)
	}
	return events
}

var due = judge.Cell{Row: 2, Col: 1}

// Courses of the first two samples.
const (
	takesSecond = "16 16- 16 16+ 20- 8+ 9 9+ 10!"
	findsNone   = "16* 16- 16 16- 16 16- 16 16- 20+ 21 "
	recurses    = "8 8- 8 8+ 4 4+ 4!"
	backsUp     = "8 8- 8 8- 8 8- 8 8- 14 "
)

func (s sample) statementOn(line int) *source.Statement {
	return s.read().Statements().Where(func(on *source.Statement) bool { return on.Line == line })[0]
}
