package roles_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/source"
)

var python = source.Syntax{Quoted: `#.*|` + source.Strings, Indented: true}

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
	for input, want := range []string{roles.InputN: "n", roles.InputM: "m", roles.InputR: "r", roles.InputC: "c", roles.InputD: "d", 5: ""} {
		if got := p.Input(input); got != want {
			t.Errorf("number %d of the input is %q, want %q", input, got, want)
		}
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
