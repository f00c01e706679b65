package hint_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
	"github.com/cleanroom-oracle/cleanroom/internal/run/toolchain"
)

// This file tests that what a hint says of a source is true.

func TestTheLimitThatIsAdvisedIsThatOfTheEdit(t *testing.T) {
	const call = "sys.setrecursionlimit(10 ** 5)"
	deep := loop.with(7, "def f(): f()").with(24, "f()")
	advice, edited := deep.suspects(rules.Clue{Symptom: rules.Recurses})[0].Why, proposed("recursion-limit", deep.read())[0]
	if !strings.Contains(advice.Error(), call) || !strings.Contains(edited, call) {
		t.Errorf("want %s in %q, and in:\n%s", call, advice, edited)
	}
}

func TestWhatOnlyLooksLikeAFaultIsNotSaidToBeOne(t *testing.T) {
	for why, c := range map[string]struct {
		sample
		symptom rules.Symptom
	}{
		"a subscript of 1, and no wall": {loop.with(15, "    y, x = at[0] + dr[d], at[1] + dc[d]"), rules.WrongStart},
		"a flag of an inner loop":       {loop.with(13, "  while True:\n    if moved: continue"), rules.Spins},
		"a turn that is guarded":        {recursion.with(6, "    if (face) face = (face - 1) % 4; else face = 3;"), rules.WrongSide},
		"a half turn of a copy": {
			loop.with(23, "    back = d\n    back = (back + 2) % 4").with(24, "    r, c = r + dr[back], c + dc[back]"), rules.Veers,
		},
	} {
		for _, s := range c.suspects(rules.Clue{Symptom: c.symptom}) {
			if s.Why != (message.Text{}) {
				t.Errorf("%s: line %d is suspected: %v", why, s.Line, s.Why)
			}
		}
	}
}

// A right program may be told to look at a line, but never that something is wrong there.
func TestNoHintFaultsARightProgram(t *testing.T) {
	paths, _ := filepath.Glob("../../../testdata/solutions/right/*")
	if len(paths) == 0 {
		t.Fatal("no programs")
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		right := sample{toolchain.ByExtension(path).Syntax, strings.Split("\n"+string(text), "\n")}
		for _, symptom := range []rules.Symptom{
			rules.WrongStart, rules.WrongSide, rules.Overlooks, rules.Ignores, rules.Halts,
			rules.Spins, rules.Veers, rules.GoesOn, rules.Miscounts, rules.MixesSizes, rules.Outgrown,
		} {
			for _, s := range right.suspects(rules.Clue{Symptom: symptom}) {
				if s.Why != (message.Text{}) || roles.IsReading(right.statementOn(s.Line)) && symptom != rules.MixesSizes {
					t.Errorf("%s, with symptom %d: line %d is suspected: %v", path, symptom, s.Line, s.Why)
				}
			}
		}
	}
}
