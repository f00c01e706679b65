package hint_test

import (
	"fmt"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

var (
	elifs = sample{source.Python, []string{
		1:  "while grid[at[0]][at[1]] != 1:",
		2:  "  if d == 0:",
		3:  "    if grid[at[0] - 1][at[1]] == 0: at[0] -= 1",
		4:  "  elif d == 1:",
		5:  "    if grid[at[0]][at[1] + 1] == 0: at[1] += 1",
		6:  "  elif d == 3:",
		7:  "    if grid[at[0]][at[1] - 1] == 0: at[1] -= 1",
		8:  "  else:",
		9:  "    if grid[at[0] + 1][at[1]] == 0: at[0] += 1",
		10: "  if d == 0 and grid[at[0] + 1][at[1]] == 1: break",
		11: "  if d == 1 and grid[at[0]][at[1] - 1] == 1: break",
		12: "  if d == 2 and grid[at[0] - 1][at[1]] == 1: break",
		13: "  if d == 3 and grid[at[0]][at[1] + 1] == 1: break",
	}}

	switches = sample{recursion.Syntax, []string{
		1:  "int main() {",
		2:  "  switch (d) {",
		3:  "  case 0: x--; turns++; break;",
		4:  "  case 1: y--; break;",
		5:  "  case 2: x++; break;",
		6:  "  default: y++;",
		7:  "  }",
		8:  "  if (d == 0) y++;",
		9:  "  else if (d == 1) { x = x - 1; }",
		10: "  else if (d == 2) y--;",
		11: "  else x++;",
		12: "  room[y][x] = 2;",
		13: "}",
	}}
)

func TestABranchThatStepsUnlikeTheOthersIsShown(t *testing.T) {
	const south, north = "    if grid[at[0] + 1][at[1]] == 0: at[0] += 1", "    if grid[at[0] - 1][at[1]] == 0: at[0] -= 1"
	for why, c := range map[string]struct {
		sample
		want string
	}{
		"forwards and then back":      {elifs, "[]"},
		"to the left and then back":   {switches, "[]"},
		"a look":                      {elifs.with(5, "    if grid[at[0]][at[1] - 1] == 0: at[1] += 1"), "[5]"},
		"a move":                      {elifs.with(7, "    if grid[at[0]][at[1] - 1] == 0: at[0] -= 1"), "[7]"},
		"north for south":             {elifs.with(3, south).with(9, north), "[3 9]"},
		"east for west":               {elifs.with(4, "  elif d == 3:").with(6, "  elif d == 1:"), "[7 5]"},
		"the way back":                {elifs.with(10, "  if d == 0 and grid[at[0] - 1][at[1]] == 1: break").with(12, "  if d == 2 and grid[at[0] + 1][at[1]] == 1: break"), "[10 12]"},
		"moves with no tests":         {switches.with(9, "  else if (d == 1) x++;").with(11, "  else x--;"), "[8 10]"},
		"a case":                      {switches.with(4, "  case 1: y++; break;"), "[4]"},
		"the last case":               {switches.with(6, "  default: x--;"), "[6]"},
		"an else":                     {switches.with(11, "  else x--;"), "[11]"},
		"branches that are not alike": {switches.with(4, "  case 1: y++; y--; y--; break;"), "[]"},
		"only three branches":         {switches.with(6, "").with(4, "  case 1: y++; break;"), "[]"},
		"a function that is not used": {switches.with(1, "void old() {").with(11, "  else x--;"), "[]"},
	} {
		if got := fmt.Sprint(judge.LinesOfSuspects(c.suspects())); got != c.want {
			t.Errorf("%s: got %s, want %s", why, got, c.want)
		}
	}
}
