package diagnose

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/search/answer"
	"github.com/cleanroom-oracle/cleanroom/internal/search/fake"
	"github.com/cleanroom-oracle/cleanroom/internal/search/shrink"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// explained goes from the failure in one room, and from trials in many, to an explanation.
func explained(p fake.Program, failing room.Room, source *Inspection) Explanation {
	rooms := append(builtIn[:25:25], failing, open(9, 9), open(8, 8), open(7, 7))
	return Explain(Evidence{Failure: p.On(failing)[0], Trials: p.On(rooms...)}, source)
}

func around(before, after string) fake.Program {
	return func(r room.Room) judge.Outcome { return fake.Prints(before, fast.Count(r), after) }
}

func TestWhatIsPlainFromTheOutput(t *testing.T) {
	inCorridor := func(o judge.Outcome, elsewhere fake.Program) fake.Program {
		return func(r room.Room) judge.Outcome {
			return map[bool]judge.Outcome{true: o, false: elsewhere(r)}[r == corridor]
		}
	}
	for why, c := range map[string]struct {
		fake.Program
		id, says string
	}{
		"nothing":                       {fake.Always(fake.Prints("\n")), NoOutput, ""},
		"nothing, as a thread died":     {fake.Always(judge.Outcome{Line: 3}), "", ""},
		"nothing, as it crashed":        {fake.Always(fake.Crash), "", ""},
		"None":                          {fake.Always(fake.Prints("None\n")), NotReturned, "None"},
		"undefined":                     {fake.Always(fake.Prints("undefined")), NotReturned, "undefined"},
		"a fraction":                    {around("", ".0\n"), NotAnInteger, "3.0"},
		"a character":                   {func(r room.Room) judge.Outcome { return fake.Prints(string(rune(fast.Count(r))), "\n") }, PrintsCharacter, "code 3"},
		"a letter":                      {inCorridor(fake.Prints("x"), fake.Right), "", ""},
		"a sample's answer":             {fake.Always(fake.Prints(57)), IgnoresInput, "the same"},
		"a sample's walk":               {fake.Always(fake.Prints("7 4\n57")), IgnoresInput, "the same"},
		"further counts":                {around("", "\n1\n"), ExtraOutput, "more than once"},
		"a label":                       {around("1 answer: ", "\n"), ExtraOutput, "is in there"},
		"a grid below":                  {around("", "\n0 0"), ExtraOutput, "is in there"},
		"a grid on both sides":          {around("0 0\n", "\n0 0"), ExtraOutput, "is in there"},
		"prints, and no count here":     {inCorridor(fake.Prints("a b"), around("a b\n", "")), ExtraOutput, "something other"},
		"prints, and then a loop":       {inCorridor(judge.Outcome{Output: "0 0", Exceeded: judge.Time}, around("0 0\n", "")), ExtraOutput, "something other"},
		"prints in other rooms alone":   {inCorridor(fake.Late, around("0 0\n", "")), ExtraOutput, "other rooms"},
		"counts in other rooms alone":   {inCorridor(fake.Late, around("", "\n1\n")), ExtraOutput, "other rooms"},
		"a runtime's report of a crash": {fake.Always(judge.Outcome{Output: "fatal error", Signal: "SIGABRT"}), "", ""},
	} {
		if got := explained(c.Program, corridor, nil).Findings; ids(got) != c.id || !strings.Contains(fmt.Sprint(got), c.says) {
			t.Errorf("%s: got %v", why, got)
		}
	}
}

func TestAProgramThatMayReadIsNotSaidToIgnoreItsInput(t *testing.T) {
	for mayRead, want := range map[bool]string{false: IgnoresInput, true: ""} {
		source := &Inspection{Scenes: []judge.Scene{{Room: corridor}}, MayRead: mayRead}
		if got := ids(explained(fake.Always(fake.Prints(57)), corridor, source).Findings); got != want {
			t.Errorf("if it may read (%t): got %q, want %q", mayRead, got, want)
		}
	}
}

// Each sentence that is said of "this room", or of no other, is checked against that room.
func TestEverySentenceIsTrueOfItsWitness(t *testing.T) {
	behaviours := rapid.SampledFrom([]fake.Program{
		fake.Right, fake.OneTooMany, fake.Always(fake.Crash), fake.Always(fake.Late), fake.Always(fake.Overflow), fake.Always(fake.Prints()), fake.Always(fake.Prints("None")), fake.Always(fake.Prints(57)),
		around("", ".0"), around("0 0\n", ""), around("", "\n1"), func(r room.Room) judge.Outcome { return fake.Prints(string(rune(fast.Count(r)))) },
	})
	rapid.Check(t, func(t *rapid.T) {
		below, above, bound := behaviours.Draw(t, "below"), behaviours.Draw(t, "above"), rapid.IntRange(1, 30).Draw(t, "bound")
		trials := fake.Program(func(r room.Room) judge.Outcome {
			return map[bool]fake.Program{true: below, false: above}[fast.Count(r) < bound](r)
		}).On(slices.Concat(slices.Collect(shrink.Tiniest()), builtIn[:16], []room.Room{open(9, 9), open(8, 8), open(7, 7), open(6, 6)})...)
		failed := filter(trials, trial.Trial.Failed)
		if len(failed) == 0 {
			return
		}
		w := failed[len(failed)-1-rapid.IntRange(0, len(failed)-1).Draw(t, "witness")]
		_, isNumber := w.Number()
		truths := map[string]bool{
			"nothing on standard output":        w.Ended() && strings.TrimSpace(w.Output) == "",
			"prints None":                       w.Output == "None",
			"with a decimal point":              strings.HasSuffix(w.Output, ".0"),
			"the character with code":           utf8.RuneCountInString(w.Output) == 1,
			"The answer is in there":            w.Ended() && !isNumber && strings.Contains(w.Output, fmt.Sprint(w.Want)),
			"prints more than once":             strings.HasPrefix(w.Output, fmt.Sprint(w.Want)) && w.Output != fmt.Sprint(w.Want),
			"something other than a single":     !isNumber && w.Output != "",
			"In some other rooms":               slices.ContainsFunc(trials, func(o trial.Trial) bool { return o.Room != w.Room && answer.IsNoisy(o) }),
			"in every room tried":               every(trials, func(o trial.Trial) bool { return o.Output == w.Output }),
			"overflows in this room, where the": w.Overflow,
		}
		for _, f := range Explain(Evidence{Failure: w, Trials: trials}, nil).Findings {
			said := slices.DeleteFunc(slices.Collect(maps.Keys(truths)), func(words string) bool { return !strings.Contains(f.Text.Error(), words) })
			if len(said) != 1 || !truths[said[0]] {
				t.Fatalf("%q is said of %+v", f.Text, w)
			}
		}
	})
}
