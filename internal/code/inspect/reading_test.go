package inspect

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/diagnose"
	"github.com/cleanroom-oracle/cleanroom/internal/search/fake"
)

func TestACrashAtAPauseIsNoFaultOfReadingOrOfTheWalk(t *testing.T) {
	src := python("n, m = map(int, input().split())\nwhile True:\n  input()\n  grid[r][c] = 2", nil)
	for line, want := range map[int]string{3: diagnose.WaitsForInput, 4: ""} {
		died := judge.Outcome{Status: 1, Line: line}
		found := deathInReading(fake.Always(died).On(corridor)[0], src)
		scenes := cutAtPauses([]judge.Scene{{Outcome: died, Walk: &judge.Walk{}}}, src)
		if ids(found) != want || scenes[0].Walk.Cut != (want != "") {
			t.Errorf("line %d: got %q, and that the walk is cut is %t; want %q", line, ids(found), scenes[0].Walk.Cut, want)
		}
	}
}

func TestAFunctionThatEndsWithNoReturnIsToldFromAnyRoom(t *testing.T) {
	for report, want := range map[string]string{
		"execution reached the end of a value-returning function without returning a value": diagnose.Undefined,
		"index 50 out of bounds": "", // which need not be why the failing room fails
	} {
		further := fake.Always(judge.Outcome{Status: 1, Line: 2, Undefined: report}).On(corridor)[0]
		if got := ids(fallsOffTheEnd(python("", nil), &further)); got != want {
			t.Errorf("%s: got %q, want %q", report, got, want)
		}
	}
}

func TestADeathInReadingSaysWhatTheInputHoldsThere(t *testing.T) {
	src := python("n, m = map(int, input().split())\nr, c, d = map(int, input().split())\ngrid = [int(input()) for _ in range(n)]\nmore = input()\ngrid[r][c] = 2", nil)
	parts := []string{`"3 5"`, `"1 2 0"`, `"1 1 1 1 1"`}
	for line, want := range map[int][]string{1: parts[:1], 2: parts[1:2], 3: parts[2:], 4: parts, 5: nil} {
		got := deathInReading(fake.Always(judge.Outcome{Status: 1, Line: line}).On(corridor)[0], src)
		said := slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return !strings.Contains(fmt.Sprint(got), part) })
		if !slices.Equal(said, want) || want != nil && got[0].Lines[0] != line {
			t.Errorf("line %d: got %v", line, got)
		}
	}
	if got := deathInReading(fake.Always(judge.Outcome{Line: 1}).On(corridor)[0], src); got != nil {
		t.Errorf("with no crash, got %v", got)
	}
}

func TestWhatMayReadARoom(t *testing.T) {
	for text, want := range map[string]bool{"print(57)": false, "input()": true, "f(System.in)": true} {
		if got := mayRead(python(text, nil)); got != want {
			t.Errorf("mayRead(%q) = %t, want %t", text, got, want)
		}
	}
}
