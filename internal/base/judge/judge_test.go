package judge_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func TestOnlyWhiteSpaceMayFollowTheAnswer(t *testing.T) {
	for output, want := range map[string]bool{
		"7": true, "7 \t\r\n\n": true, " 7": false, "\n7": false, "07": false, "+7": false, "7.0": false, "7\n7": false, "": false, "8": false,
	} {
		if got := (judge.Outcome{Output: output}).Answers(7); got != want {
			t.Errorf("%q: got %t", output, got)
		}
	}
}

func TestAnAnswerCountsOnlyIfTheProgramEndsWell(t *testing.T) {
	for o, want := range map[judge.Outcome]judge.Verdict{
		{}: "", {Status: 1}: judge.RuntimeError, {Signal: "SIGSEGV"}: judge.RuntimeError, {Exceeded: judge.Tasks}: judge.RuntimeError,
		{Exceeded: judge.Sleep}: judge.TimeLimit, {Exceeded: judge.Heap, Status: 1}: judge.MemoryLimit, {Exceeded: judge.Output}: judge.OutputLimit,
	} {
		o.Output = "7"
		if o.Failure() != want || o.Answers(7) != (want == "") {
			t.Errorf("%+v: got %q", o, o.Failure())
		}
	}
}

func at(line int, rule judge.RuleID) judge.Suspect {
	return judge.Suspect{Place: judge.Place{Line: line}, Rule: rule}
}

func TestTheLineToLookAtFirst(t *testing.T) {
	r := judge.Result{}
	// Each step adds something that goes before all the earlier ones.
	for want, add := range []func(){
		func() { r.Findings = []judge.Finding{{}} },
		func() { r.Counterexample = &judge.Counterexample{Scene: judge.Scene{Outcome: judge.Outcome{Line: 1}}} },
		func() { r.Suspects = []judge.Suspect{at(2, judge.Turn), at(9, judge.Stop)} },
		func() { r.Fix = &judge.Fix{Edits: []judge.Edit{{Places: []judge.Place{{Line: 7}, {Line: 3}}}}} },
		func() { r.Compiler = &judge.CompilerError{Line: 4} },
	} {
		add()
		if r.Line() != want {
			t.Errorf("got line %d, want %d", r.Line(), want)
		}
	}
}

func TestAHarmlessEditComesLast(t *testing.T) {
	r := judge.Result{Fix: &judge.Fix{Edits: []judge.Edit{
		{Harmless: true, Places: []judge.Place{{Line: 2}, {Line: 9}}},
		{Rule: judge.Turn, Places: []judge.Place{{Line: 9}, {Line: 5}}},
	}}}
	if got, want := fmt.Sprint(judge.LinesOfSuspects(r.ToEdit())), "[5 9 2]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestEachBrokenRuleHasItsOwnLines(t *testing.T) {
	turn, stop := judge.Rule{ID: judge.Turn, Status: judge.Broken}, judge.Rule{ID: judge.Stop, Status: judge.Broken}
	kept := judge.Rule{ID: judge.Count, Status: judge.Kept}
	r := judge.Result{}
	r.Rules = []judge.Rule{turn, stop, kept}
	r.Suspects = []judge.Suspect{at(9, judge.Turn), at(4, judge.Stop), at(2, judge.Turn), at(5, judge.Count)}
	lines := func() string { return fmt.Sprint(r.LinesFor(turn), r.LinesFor(stop), r.LinesFor(kept)) }
	if got, want := lines(), "[9 2] [4] []"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	r.Fix = &judge.Fix{Edits: []judge.Edit{
		{Rule: judge.Turn, Places: []judge.Place{{Line: 8}}},
		{Places: []judge.Place{{Line: 3, Side: judge.After}, {Line: 3}}},
	}}
	if got, want := lines(), "[8] [3 8] []"; got != want {
		t.Errorf("with an edit, got %s, want %s", got, want)
	}
}

func TestCellsAndLinesOfAWalk(t *testing.T) {
	a, b := judge.Cell{Row: 1, Col: 1}, judge.Cell{Row: 2, Col: -1}
	touches := []judge.Touch{{Cell: a, Line: 7}, {Cell: b, Line: 3, Cleans: true}, {Cell: a, Line: 7}, {Cell: a}}
	w := judge.Walk{Touches: touches, Round: touches}
	if got := fmt.Sprint(w.Cleaned(), w.Loop(), judge.LinesOf(touches...), a.Distance(b), judge.NewScene(room.Room{}, judge.Outcome{}).Due()); got != "[(2, -1)] [(1, 1) (2, -1)] [3 7] 3 [(1, 1)]" {
		t.Errorf("got %s", got)
	}
	for c, want := range map[judge.Cell]bool{{}: true, {Row: 2, Col: 2}: true, {Row: -1}: false, {Col: -1}: false, {Row: 3}: false, {Col: 3}: false} {
		if c.In(room.Room{}) != want {
			t.Errorf("%v is in the least room: %t", c, !want)
		}
	}
}

func TestGuardMakesAnErrorOfAPanic(t *testing.T) {
	if err := judge.Guard(func() error { panic("oops") }); !strings.Contains(fmt.Sprint(err), "has a bug: oops") || judge.Guard(func() error { return nil }) != nil {
		t.Errorf("got %v", err)
	}
}

func TestHowAWalkEnds(t *testing.T) {
	round := judge.Walk{Round: []judge.Touch{{}}}
	for _, c := range []struct {
		judge.Outcome
		walk judge.Walk
		want judge.Ending
	}{
		{judge.Outcome{Output: "7"}, judge.Walk{}, judge.Stops},
		{judge.Outcome{Output: "7", Line: 3}, judge.Walk{}, judge.Stops},
		{judge.Outcome{Line: 3}, judge.Walk{}, judge.Dies},
		{judge.Outcome{Signal: "SIGSEGV"}, judge.Walk{}, judge.Dies},
		{judge.Outcome{Exceeded: judge.Time}, judge.Walk{}, judge.Loops},
		{judge.Outcome{Status: 1, Overflow: true}, round, judge.Loops},
		{judge.Outcome{Exceeded: judge.Memory}, judge.Walk{}, judge.Unknown},
		{judge.Outcome{Exceeded: judge.Time}, judge.Walk{Cut: true}, judge.Unknown},
	} {
		if got := (judge.Scene{Outcome: c.Outcome, Walk: &c.walk}).Ending(); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestWhichVerdictsAreUnchecked(t *testing.T) {
	for verdict, want := range map[judge.Verdict]bool{judge.NotChecked: true, judge.PassedOver: true, judge.Accepted: false, judge.CompileError: false} {
		if got := verdict.IsUnchecked(); got != want {
			t.Errorf("%s: got %t, want %t", verdict, got, want)
		}
	}
}

func TestAPatchGivesTheLinesThatItChangesOrAddsOneBefore(t *testing.T) {
	kept := func(number int) judge.DiffLine { return judge.DiffLine{Change: judge.Unchanged, Number: number} }
	added := judge.DiffLine{Change: judge.Added}
	p := judge.Patch{Diff: [][]judge.DiffLine{
		{added, kept(1)},
		{kept(4), {Change: judge.Removed, Number: 5}, added, kept(6), added, added, kept(7)},
		{kept(9), added},
	}}
	if got, want := fmt.Sprint(p.Lines()), "[1 5 7 10]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestOnlyASourceOnTheDiskIsAFile(t *testing.T) {
	for _, c := range []struct {
		name, language string
		want           bool
	}{{"a.py", "python", true}, {judge.StandardInput, "python", false}, {"ruby a.rb", judge.Command, false}} {
		if got := (judge.Result{Solution: c.name, Language: c.language}).IsAFile(); got != c.want {
			t.Errorf("%s is a file: %t, want %t", c.name, got, c.want)
		}
	}
}

func TestTheLinesOfFindingsAreSuspectedOfTheirRules(t *testing.T) {
	got := judge.SuspectsOf([]judge.Finding{{Lines: []int{7, 2}, Rule: judge.Count}, {}, {Lines: []int{4}}})
	if want := []judge.Suspect{at(7, judge.Count), at(2, judge.Count), at(4, "")}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
