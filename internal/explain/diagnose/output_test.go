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
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/search/shrink"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// explained goes from the failure in one room, and from trials in many, to a result.
func explained(b behaviour, failing room.Room, src *source.Compiled) judge.Result {
	return Explain(Evidence{Failure: b.on(failing)[0], Trials: b.on(append(builtIn[:25:25], failing, open(9, 9), open(8, 8), open(7, 7))...), Source: src})
}

func around(before, after string) behaviour {
	return func(r room.Room) judge.Outcome { return prints(before, fast.Count(r), after) }
}

func TestWhatIsPlainFromTheOutput(t *testing.T) {
	inCorridor := func(o judge.Outcome, elsewhere behaviour) behaviour {
		return func(r room.Room) judge.Outcome {
			return map[bool]judge.Outcome{true: o, false: elsewhere(r)}[r == corridor]
		}
	}
	for why, c := range map[string]struct {
		behaviour
		id, says string
	}{
		"nothing":                       {always(prints("\n")), NoOutput, ""},
		"nothing, as a thread died":     {always(judge.Outcome{Line: 3}), "", ""},
		"nothing, as it crashed":        {always(crash), "", ""},
		"None":                          {always(prints("None\n")), NotReturned, "None"},
		"undefined":                     {always(prints("undefined")), NotReturned, "undefined"},
		"a fraction":                    {around("", ".0\n"), NotAnInteger, "3.0"},
		"a character":                   {func(r room.Room) judge.Outcome { return prints(string(rune(fast.Count(r))), "\n") }, PrintsCharacter, "code 3"},
		"a letter":                      {inCorridor(prints("x"), right), "", ""},
		"a sample's answer":             {always(prints(57)), IgnoresInput, `"57"`},
		"further counts":                {around("", "\n1\n"), ExtraOutput, "more than once"},
		"a label":                       {around("1 answer: ", "\n"), ExtraOutput, "is in there"},
		"a grid below":                  {around("", "\n0 0"), ExtraOutput, "is in there"},
		"a grid on both sides":          {around("0 0\n", "\n0 0"), ExtraOutput, "is in there"},
		"prints, and no count here":     {inCorridor(prints("a b"), around("a b\n", "")), ExtraOutput, "something other"},
		"prints, and then a loop":       {inCorridor(judge.Outcome{Output: "0 0", Exceeded: judge.Time}, around("0 0\n", "")), ExtraOutput, "something other"},
		"prints in other rooms alone":   {inCorridor(late, around("0 0\n", "")), ExtraOutput, "other rooms"},
		"counts in other rooms alone":   {inCorridor(late, around("", "\n1\n")), ExtraOutput, "other rooms"},
		"a runtime's report of a crash": {always(judge.Outcome{Output: "fatal error", Signal: "SIGABRT"}), "", ""},
	} {
		if got := explained(c.behaviour, corridor, nil).Findings; ids(got) != c.id || !strings.Contains(fmt.Sprint(got), c.says) {
			t.Errorf("%s: got %v", why, got)
		}
	}
}

func TestAProgramThatMayReadIsNotSaidToIgnoreItsInput(t *testing.T) {
	for text, want := range map[string]string{"print(57)": IgnoresInput, "input()": "", "f(System.in)": ""} {
		if got := explained(always(prints(57)), corridor, python(text, nil)); ids(got.Findings) != want {
			t.Errorf("%s: got %v", text, got.Findings)
		}
	}
}

// Each sentence that is said of "this room", or of no other, is checked against that room.
func TestEverySentenceIsTrueOfItsWitness(t *testing.T) {
	behaviours := rapid.SampledFrom([]behaviour{
		right, oneTooMany, always(crash), always(late), always(overflow), always(prints()), always(prints("None")), always(prints(57)),
		around("", ".0"), around("0 0\n", ""), around("", "\n1"), func(r room.Room) judge.Outcome { return prints(string(rune(fast.Count(r)))) },
	})
	rapid.Check(t, func(t *rapid.T) {
		below, above, bound := behaviours.Draw(t, "below"), behaviours.Draw(t, "above"), rapid.IntRange(1, 30).Draw(t, "bound")
		trials := behaviour(func(r room.Room) judge.Outcome {
			return map[bool]behaviour{true: below, false: above}[fast.Count(r) < bound](r)
		}).on(slices.Concat(slices.Collect(shrink.Tiniest()), builtIn[:16], []room.Room{open(9, 9), open(8, 8), open(7, 7), open(6, 6)})...)
		failed := filter(trials, trial.Trial.Failed)
		if len(failed) == 0 {
			return
		}
		w := failed[len(failed)-1-rapid.IntRange(0, len(failed)-1).Draw(t, "witness")]
		_, isNumber := w.Number()
		truths := map[string]bool{
			"prints nothing in this room":       w.Ended() && strings.TrimSpace(w.Output) == "",
			"prints None":                       w.Output == "None",
			"with a decimal point":              strings.HasSuffix(w.Output, ".0"),
			"the character with code":           utf8.RuneCountInString(w.Output) == 1,
			"The answer is in there":            w.Ended() && !isNumber && strings.Contains(w.Output, fmt.Sprint(w.Want)),
			"prints more than once":             strings.HasPrefix(w.Output, fmt.Sprint(w.Want)) && w.Output != fmt.Sprint(w.Want),
			"something other than a single":     !isNumber && w.Output != "",
			"In some other rooms":               slices.ContainsFunc(trials, func(o trial.Trial) bool { return o.Room != w.Room && noisy(o) }),
			"in every room tried":               every(trials, func(o trial.Trial) bool { return o.Output == w.Output }),
			"overflows in this room, where the": w.Overflow,
		}
		for _, f := range Explain(Evidence{Failure: w, Trials: trials}).Findings {
			said := slices.DeleteFunc(slices.Collect(maps.Keys(truths)), func(words string) bool { return !strings.Contains(f.Text.Error(), words) })
			if len(said) != 1 || !truths[said[0]] {
				t.Fatalf("%q is said of %+v", f.Text, w)
			}
		}
	})
}

func TestAdviceIsGivenOnlyWhereItFits(t *testing.T) {
	const recursive, plain = "def go():\n  go()\n", "def go():\n  pass\ngo()\n"
	for _, c := range []struct {
		id, text string
		advised  bool
	}{
		{"flood-fill", recursive, true}, {"flood-fill", plain, false}, {"turns-right", recursive, false},
		{NotReturned, recursive, true}, {NotReturned, plain, false},
		{"aliased-rows", "v = [[0] * m] * n", true}, {"aliased-rows", "v = [[0] * (m + 1)] * n", true}, {"aliased-rows", "v = Array(n).fill(row)", false},
		{PrintsCharacter, "out.write(chr(n))", false}, {RecursionDepth, recursive, true},
	} {
		f := judge.Finding{ID: c.id, Text: message.Verbatim("found")}
		if got := advised(f, python(c.text, nil)).Text.Error(); (got != "found") != c.advised || advised(f, nil).Text != f.Text {
			t.Errorf("%s in %q: got %s", c.id, c.text, got)
		}
	}
}

func TestPrintsDoNotHideASecondBug(t *testing.T) {
	stops := robot("never-reverses")
	withPrints := func(b behaviour) behaviour {
		return func(r room.Room) judge.Outcome {
			o := b(r)
			o.Output = fmt.Sprintln(r.Start()) + strings.TrimSpace(o.Output) + "\n" + r.String()
			return o
		}
	}
	for why, c := range map[string]struct {
		behaviour
		area int // of the room that shows it, or 0
	}{
		"a wrong count":          {withPrints(stops.behaves), 15},
		"a loop":                 {withPrints(robot("never-moves").behaves), 20},
		"none":                   {withPrints(right), 0},
		"too many prints":        {withPrints(unless(func(r room.Room) bool { return trial.Area(r) > 100 }, always(judge.Outcome{Exceeded: judge.Output}))), 0},
		"no prints":              {oneTooMany, 0},
		"it shows there already": {withPrints(oneTooMany), 0},
	} {
		r := runner(c.behaviour)
		failure, _ := r.Once(trial.Attempt{})
		if got, wrong := PastPrints(r, failure, builtIn); (wrong != nil) != (c.area > 0) || wrong != nil && (got.Area() != c.area || !wrong(got) || wrong(failure)) {
			t.Errorf("%s: got %+v", why, got)
		}
	}
}

func TestAdviceOnALanguageIsForThatLanguage(t *testing.T) {
	java := &source.Compiled{File: source.Syntax{Quoted: source.CQuoted, Declares: true}.Read("out.write(count);")}
	if got := fmt.Sprint(advised(judge.Finding{ID: PrintsCharacter}, java), advised(judge.Finding{ID: RecursionDepth}, java)); !strings.Contains(got, "write(int)") || strings.Contains(got, "sys.") {
		t.Errorf("got %s", got)
	}
}
