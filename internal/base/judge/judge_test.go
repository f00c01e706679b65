package judge_test

import (
	"fmt"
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

func TestTheLineToLookAtFirst(t *testing.T) {
	c := &judge.Counterexample{}
	r := judge.Result{}
	// Each step adds something that goes before all the earlier ones.
	for want, add := range []func(){
		func() { r.Counterexample, c.Walk, r.Findings = c, &judge.Walk{}, []judge.Finding{{}} },
		func() { c.Larger = &judge.Scene{Walk: &judge.Walk{Lines: []int{1, 9}}} },
		func() { c.Walk.Lines = []int{2} },
		func() { r.Findings = append(r.Findings, judge.Finding{Lines: []int{3}}) },
		func() { c.Outcome.Line = 4 },
		func() { r.Compiler = &judge.CompilerError{Line: 5} },
	} {
		add()
		if r.Line() != want {
			t.Errorf("got line %d, want %d", r.Line(), want)
		}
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
