package source_test

import (
	"fmt"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

func TestALoopThatAMacroWritesIsALoop(t *testing.T) {
	for text, want := range map[string]string{
		"#define REP(i, n) for (int i = 0; i < n; i++)\nREP(k, 4) x++;":        "[k]",
		"#define DOWN(n, i) for (int i = n; i--;)\nDOWN(4, k) { if (a) x++; }": "[k]",
		"#define forever while (1)\nforever { x++; }":                          "[]",
		"#define MAX(a, b) (a > b ? a : b)\nMAX(k, 4); x++;":                   "no loop",
		"#define WIPE(a) for (int i = 0; i < 9; i++) a[i] = 0;\nWIPE(b); x++;": "no loop",
	} {
		all, got := source.C.Read(text).Statements(), "no loop"
		if loop := all[len(all)-1].Loop(); loop != nil {
			got = fmt.Sprint(loop.Targets())
		}
		if got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}
