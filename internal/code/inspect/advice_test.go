package inspect

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/diagnose"
	"github.com/cleanroom-oracle/cleanroom/internal/search/fake"
)

func TestAdviceIsGivenOnlyWhereItFits(t *testing.T) {
	const recursive, plain = "def go():\n  go()\n", "def go():\n  pass\ngo()\n"
	for _, c := range []struct {
		id, text string
		advised  bool
	}{
		{"flood-fill", recursive, true}, {"flood-fill", plain, false}, {"turns-right", recursive, false},
		{diagnose.NotReturned, recursive, true}, {diagnose.NotReturned, plain, false},
		{"aliased-rows", "v = [[0] * m] * n", true}, {"aliased-rows", "v = [[0] * (m + 1)] * n", true}, {"aliased-rows", "v = Array(n).fill(row)", false},
		{diagnose.PrintsCharacter, "out.write(chr(n))", false}, {diagnose.RecursionDepth, recursive, true},
	} {
		f := judge.Finding{ID: c.id, Text: message.Verbatim("found")}
		if got := advised(f, python(c.text, nil)).Text.Error(); (got != "found") != c.advised {
			t.Errorf("%s in %q: got %s", c.id, c.text, got)
		}
	}
}

func TestAdviceOnALanguageIsForThatLanguage(t *testing.T) {
	java := &source.Compiled{File: source.Java.Read("out.write(count);")}
	if got := fmt.Sprint(advised(judge.Finding{ID: diagnose.PrintsCharacter}, java), advised(judge.Finding{ID: diagnose.RecursionDepth}, java)); !strings.Contains(got, "write(int)") || strings.Contains(got, "sys.") {
		t.Errorf("got %s", got)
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
