package hint_test

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/base/testenv"
	"github.com/cleanroom-oracle/cleanroom/internal/code/hint"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/run/toolchain"
)

// An example is a section of a file in testdata, under the heading "ID LANGUAGE: what it shows". Its
// lines are those of a diff. If it changes none, then that kind must propose nothing. A heading that
// ends in "(N)" says how many proposals the kind makes.
type example struct{ heading, id, language, before, after string }

func examples(t *testing.T) (all []example) {
	paths, _ := filepath.Glob("testdata/*.txtar")
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, section := range archive.Files {
			words := strings.Fields(section.Name)
			e := example{heading: section.Name, id: words[0], language: strings.TrimSuffix(words[1], ":")}
			for line := range strings.Lines(strings.TrimRight(string(section.Data), "\n") + "\n") {
				if line[0] != '+' {
					e.before += line[1:]
				}
				if line[0] != '-' {
					e.after += line[1:]
				}
			}
			all = append(all, e)
		}
	}
	return all
}

// read returns a source. A compiler is taken to warn of each line that is marked "warned".
func read(language, text string) *source.Compiled {
	src := &source.Compiled{File: toolchain.ByName(language).Syntax.Read(text)}
	for i, line := range strings.Split(text, "\n") {
		if strings.Contains(line, "// warned") {
			src.NoReturn = append(src.NoReturn, source.Mention{Line: i + 1})
		}
	}
	return src
}

// diagnosis has the given rules, and the same status for the rest.
func diagnosis(rest judge.Status, given ...judge.Rule) (d judge.Diagnosis) {
	for _, id := range judge.RuleIDs {
		if !slices.ContainsFunc(given, func(r judge.Rule) bool { return r.ID == id }) {
			d.Rules = append(d.Rules, judge.Rule{ID: id, Status: rest})
		}
	}
	d.Rules = append(d.Rules, given...)
	return d
}

// proposed returns the text that each edit of one kind would leave.
func proposed(id string, src *source.Compiled) (texts []string) {
	harmless, guesses := hint.Propose(src, diagnosis(judge.Unseen))
	for _, e := range slices.Concat(harmless, guesses) {
		if e.ID == id {
			texts = append(texts, src.Edited(e.Changes...))
		}
	}
	return texts
}

func TestEachKindProposesWhatItsExamplesShow(t *testing.T) {
	for _, e := range examples(t) {
		got := proposed(e.id, read(e.language, e.before))
		isCounted := strings.HasSuffix(e.heading, fmt.Sprintf("(%d)", len(got)))
		if e.before == e.after && got != nil || e.before != e.after && (!slices.Contains(got, e.after) || !isCounted) {
			t.Errorf("%s: got these %d:\n%s", e.heading, len(got), strings.Join(got, "----\n"))
		}
	}
}

func TestAFileWithoutAFinalNewlineOrWithCRLFIsEditedAlike(t *testing.T) {
	for _, e := range examples(t) {
		same := func(text string) bool {
			return strings.TrimSuffix(strings.ReplaceAll(text, "\r\n", "\n"), "\n") == strings.TrimSuffix(e.after, "\n")
		}
		for _, text := range []string{strings.TrimSuffix(e.before, "\n"), strings.ReplaceAll(e.before, "\n", "\r\n")} {
			if got := proposed(e.id, read(e.language, text)); e.before != e.after && !slices.ContainsFunc(got, same) {
				t.Errorf("%s: got %q", e.heading, got)
			}
		}
	}
}

func TestEveryKindHasAnExampleAndASentence(t *testing.T) {
	shown := map[string]bool{}
	for _, e := range examples(t) {
		shown[e.id] = shown[e.id] || e.before != e.after
	}
	maps.DeleteFunc(shown, func(_ string, changes bool) bool { return !changes })
	want := slices.Sorted(slices.Values(hint.IDs()))
	for what, got := range map[string][]string{"examples": slices.Sorted(maps.Keys(shown)), "sentences": slices.Sorted(maps.Keys(message.Edits))} {
		if !slices.Equal(got, want) {
			t.Errorf("there are %s of\n%v, and want\n%v", what, got, want)
		}
	}
}

// A source has compiled by the time that it is edited, but its tokens may be misread.
func TestAnyPartOfAProgramCanBeEdited(t *testing.T) {
	testenv.Slow(t)
	for _, e := range examples(t) {
		for _, token := range read(e.language, e.before).Tokens {
			proposed(e.id, read(e.language, e.before[:token.End]))
			proposed(e.id, read(e.language, e.before[token.Start:]))
		}
	}
}

func TestAHugeSourceIsNotEdited(t *testing.T) {
	if got := proposed("exit-status", read("py", strings.Repeat("exit(1)\n", 3000))); got != nil {
		t.Errorf("got %d edits, want none", len(got))
	}
}

const severalFaults = `n, m = map(int, input().split())
r, c, d = map(int, input().split())
seen = [[0] * n] * n
dr, dc = [-1, 0, 1, 0], [0, -1, 0, 1]
while c < n and seen[r][c] == 0:
    d = (d + 1) % 4
    r, c = r + dr[d], c + dc[d]
`

func TestTheRulesChooseAndOrderTheGuesses(t *testing.T) {
	onLine := func(id judge.RuleID, line int) judge.Diagnosis {
		d := diagnosis(judge.Kept, judge.Rule{ID: id, Status: judge.Broken})
		d.Suspects = []judge.Suspect{{Place: judge.Place{Line: line}, Rule: id}}
		return d
	}
	for why, c := range map[string]struct {
		judge.Diagnosis
		want string // the first
		none string
	}{
		"a line of the rule":         {onLine(judge.Turn, 4), "direction-table [4] turn 3", "n-for-m"},
		"another line":               {onLine(judge.Size, 5), "n-for-m [5] size 3", "direction-table"},
		"a broken rule, by size":     {diagnosis(judge.Unseen, judge.Rule{ID: judge.Size, Status: judge.Broken}), "n-for-m [3] size 2", ""},
		"a rule that is only unseen": {diagnosis(judge.Kept, judge.Rule{ID: judge.Size, Status: judge.Unseen}), "n-for-m [3] size 1", "cell-test"},
	} {
		harmless, guesses := hint.Propose(read("py", severalFaults), c.Diagnosis)
		if got := fmt.Sprint(guesses[0].ID, " ", []int{guesses[0].Places[0].Line}, " ", guesses[0].Rule, " ", guesses[0].Support); got != c.want {
			t.Errorf("%s: first is %s, want %s", why, got, c.want)
		}
		if slices.ContainsFunc(guesses, func(e hint.Edit) bool { return e.ID == c.none }) {
			t.Errorf("%s: %s is guessed", why, c.none)
		}
		if len(harmless) != 1 || harmless[0].ID != "shared-rows" {
			t.Errorf("%s: harmless are %v", why, harmless)
		}
	}
}

func TestAnEditNamesEachLineThatItTouches(t *testing.T) {
	harmless, _ := hint.Propose(read("py", "def f(): f()\nf()\nfor row in a:\n  print(*row)\nprint(total)\n"), diagnosis(judge.Kept))
	if got := fmt.Sprint(harmless[0].Places, harmless[1].Places); got != "[{1 before}] [{3 } {4 }]" {
		t.Errorf("got %s, want before line 1, and lines 3 and 4", got)
	}
}

func TestEditsClashIfTheyChangeTheSameBytesOrMakeUpForEachOther(t *testing.T) {
	at := func(start, end int, text string) hint.Edit {
		return hint.Edit{Changes: []source.Edit{{Start: start, End: end, Text: text}}}
	}
	for other, want := range map[source.Edit]bool{
		{Start: 0, End: 2}: false, {Start: 0, End: 3}: true, {Start: 2, End: 2}: false, {Start: 3, End: 3}: true, {Start: 4, End: 9}: false,
	} {
		if got := at(2, 4, "x").Clashes(at(other.Start, other.End, "y")); got != want {
			t.Errorf("%v: got %v", other, got)
		}
	}
	jump := at(2, 2, "x")
	jump.ID = "another"
	if jump.Clashes(at(2, 2, "y")) || !jump.Clashes(jump) {
		t.Error("two statements may be added in one place, but not the same one twice")
	}
	if at(2, 2, "break").Clashes(at(5, 5, "  break\n")) || !at(2, 2, "break").Clashes(at(5, 5, "continue")) {
		t.Error("two of a kind may add the same statement, and no other")
	}
}
