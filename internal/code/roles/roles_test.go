package roles_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

var python = source.Python

const sample = `n, m = map(int, input().split())
r, c, d = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
dr, dc = [-1, 0, 1, 0], [0, 1, 0, -1]
def unused():
  print(n)
def walk(r, c, d):
  global count
  for _ in range(4):
    d = (d + 3) % 4
    y, x = r + dr[d], c + dc[d]
    if grid[y][x] == 0:
      grid[y][x] = 2
      count += 1
      walk(y, x, d)
count = 0
walk(r, c, d)
print(count)
print("took", n)
`

func lines(all source.Statements) (numbers []int) {
	for _, s := range all {
		numbers = append(numbers, s.Line)
	}
	return numbers
}

func TestNamesAreToldByTheirUse(t *testing.T) {
	p := roles.Read(python.Read(sample))
	for want, got := range map[string]roles.Names{
		"[dc dr]": p.Tables, "[grid]": p.Grids, "[y]": p.RowKeys, "[x]": p.ColKeys, "[c r x y]": p.Places, "[d]": p.Headings, "[count]": p.Counters(),
	} {
		if got := fmt.Sprint(slices.Sorted(maps.Keys(got))); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	for input, want := range map[roles.Input]string{roles.InputN: "n", roles.InputM: "m", roles.InputR: "r", roles.InputC: "c", roles.InputD: "d", 5: ""} {
		if got := p.Input(input); got != want {
			t.Errorf("number %d of the input is %q, want %q", input, got, want)
		}
	}
}

func TestACountOfTestsIsNoNumberOfTheRoom(t *testing.T) {
	p := roles.Read(python.Read("T = int(input())\nfor _ in range(T):\n  n, m = map(int, input().split())\n"))
	if p.TestCount != p.All[0] || p.Input(roles.InputN) != "n" {
		t.Errorf("the count is read by %v, and N is %q", p.TestCount, p.Input(roles.InputN))
	}
	if p := roles.Read(python.Read("n = int(input())\nm = int(input())\nfor _ in range(n):\n  k = int(input())\n")); p.TestCount != nil {
		t.Error("N is taken for a count")
	}
}

func TestARecursionMayGoByWayOfOtherFunctions(t *testing.T) {
	p := roles.Read(python.Read("def a():\n  b()\n  c()\ndef b():\n  a()\ndef c():\n  d()\ndef d():\n  d()\na()\n"))
	if got := lines(p.All.Where(p.Recurses)); !slices.Equal(got, []int{2, 5, 9}) {
		t.Errorf("got lines %v", got)
	}
}

func TestAStepUnlikeThoseOfTheOtherBranchesIsOdd(t *testing.T) {
	p := roles.Read(python.Read("if d == 0: y += 1\nelif d == 1: x += 1\nelif d == 2: y += 1\nelse: y += 1\ngrid[y][x] = 2\n"))
	var got []string
	for _, s := range slices.Concat(p.OddSteps()...) {
		got = append(got, fmt.Sprint(s.Line, p.At(s.Sign).Text, s.Reversed))
	}
	if !slices.Equal(got, []string{"1+=true", "4+=false"}) {
		t.Errorf("got %q", got)
	}
}

func TestDeclarationsAreNoUsesOfAGridAndArraysNoNumbersOfTheInput(t *testing.T) {
	java := source.Java
	p := roles.Read(java.Read(`int[][] a = new int[n][m]; int b[9][9];
		void main() { String text = in.readLine(); int[] first = split(text); int k = 0, n = parseInt(first[0]); return a[y][x]; }`))
	if got := fmt.Sprint(slices.Sorted(maps.Keys(p.Grids)), p.Input(roles.InputN)); got != "[a]n" {
		t.Errorf("got %s", got)
	}
}

func TestOnlyAPrintOfOneValueMayBeTheAnswer(t *testing.T) {
	for text, want := range map[string]string{"print(walk(r, c))": "[walk r c]", "print(r, c)": "[]", "print((r, c))": "[]", "print(*row)": "[]"} {
		if got := fmt.Sprint(roles.Read(python.Read(text)).Answer()); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestTheAnswerIsTheLastPrintOfWhatIsCountedOrElseTheLastOfAll(t *testing.T) {
	for text, want := range map[string]string{
		"total += 1\nprint(total)\nprint(d)": "[total]",
		"print(r)\nprint(d)":                 "[d]",
		"print(d)\nprint(r, c)":              "[d]",
	} {
		if got := fmt.Sprint(roles.Read(python.Read(text)).Answer()); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestAMoveTakesDirtOnlyBesideAMarkOrUnderATestForIt(t *testing.T) {
	p := roles.Read(python.Read("if a[r][c] == 0:\n  r = y\nif ok:\n  r = y\nif ok:\n  a[r][c] = 2\n  r = y\n"))
	if got := lines(p.All.Where(p.TakesDirt)); !slices.Equal(got, []int{2, 7}) {
		t.Errorf("got lines %v", got)
	}
}

func TestStatementsAreToldByWhatTheyDo(t *testing.T) {
	p := roles.Read(python.Read(sample))
	for role, c := range map[string]struct {
		got  source.Statements
		want []int
	}{
		"reading":    {p.All.Where(roles.IsReading), []int{1, 2, 3}},
		"dead":       {p.All.Where(p.IsDead), []int{6}},
		"mark":       {p.All.Where(p.IsMark), []int{13}},
		"move":       {p.All.Where(p.IsMove), []int{11, 15}},
		"takes dirt": {p.All.Where(p.TakesDirt), []int{15}},
		"increment":  {p.All.Where(roles.IsIncrement), []int{14}},
		"print":      {p.Prints(), []int{18, 19}},
	} {
		if got := lines(c.got); !slices.Equal(got, c.want) {
			t.Errorf("%s: got lines %v, want %v", role, got, c.want)
		}
	}
}

func TestATableIsANameForFourSmallNumbersInBrackets(t *testing.T) {
	p := roles.Read(python.Read("steps = [-1, 0, 1, 0]\nshort = [0, 1, 2]\na, b, c, d = 0, 1, 2, 3\nshow(0, 1, 2, 3)\n"))
	if got := fmt.Sprint(slices.Sorted(maps.Keys(p.Tables))); got != "[steps]" {
		t.Errorf("got %s", got)
	}
}

func TestTheKeysOfACellAreItsNumbersAndPairs(t *testing.T) {
	p := roles.Read(python.Read("dr = [-1, 0, 1, 0]\ngrid[at[0] + dr[0] + 1][shift(x) + robot.col] = 2\n"))
	if got := fmt.Sprint(slices.Sorted(maps.Keys(p.RowKeys)), slices.Sorted(maps.Keys(p.ColKeys))); got != "[at] [col x]" {
		t.Errorf("got %s", got)
	}
}

func TestOnlyALastElseStandsForAHeading(t *testing.T) {
	for _, text := range []string{
		"if d == 0: y += 1\nelif d == 1: x += 1\nelif d == 2: y += 1\nelif done: y += 1\n",
		"if d == 0: y += 1\nelif d == 1: x += 1\nelif d == 2: y += 1\ny += 1\n",
	} {
		if got := roles.Read(python.Read(text + "grid[y][x] = 2\n")).OddSteps(); got != nil {
			t.Errorf("%q has the odd steps %v", text, got)
		}
	}
}

func TestWhatComesBeforeTheWalkFollowsTheReadingInItsFunction(t *testing.T) {
	if got := lines(roles.Read(python.Read(sample)).BeforeTheWalk(roles.InputD)); !slices.Equal(got, []int{4, 16, 17, 18, 19}) {
		t.Errorf("got lines %v", got)
	}
}
