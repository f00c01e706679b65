package rules_test

import (
	"fmt"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
)

func TestACrashIsToldAtItsLineOrElseAtTheLastTouch(t *testing.T) {
	start := judge.Cell{Row: 1, Col: 1}
	for end, want := range map[rules.Ending]string{{Crashed: true, Line: 9}: "crashes [9]", {Crashed: true}: "crashes [4]", {Line: 9}: " []"} {
		w := &judge.Walk{Touches: []judge.Touch{{Cell: start, Line: 4, Cleans: true}}}
		rules.Depart(w, []judge.Cell{start}, end)
		if fmt.Sprint(w.Departure, " ", w.Lines) != want {
			t.Errorf("%+v: got %+v, want %s", end, w, want)
		}
	}
}
