// Package reporttest makes results for the tests of the reports, here and in the browser's module.
package reporttest

import (
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom"
	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/fault"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
	"github.com/cleanroom-oracle/cleanroom/internal/report"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// Text that would do harm if it were not kept as text.
const (
	Markup  = `</script><img src=x onerror="window.hacked=1">]]>&"'{{.}}`
	Hostile = Markup + "\x1b[2J\u009b1m\x00\x7f\xff\u202e\r ##[error]\n::error::x"
)

// Two rooms.
var (
	Small    = gen.FromBytes([]byte{1, 2, 0, 0, 2}) // 4×5 and open, from (1, 1) facing south
	Corridor = gen.FromBytes([]byte{0, 2, 0, 1, 0}) // 3×5, from the middle facing north
)

// Longest returns the room with the longest walk.
func Longest() (longest room.Room) {
	for name, r := range cleanroom.Corpus() {
		if strings.HasSuffix(name, "record-most-moves") {
			longest = r
		}
	}
	return longest
}

// Failing returns the result for a program that walks like the named fault. It
// looks round on line 1 after each move, and marks cells on line 2.
func Failing(name, id string, r room.Room) judge.Result {
	var trace fault.Trace
	for _, s := range fault.Singles() {
		if s.Faults[0].ID == id {
			trace = s.Trace(r)
			break
		}
	}
	scene := judge.NewScene(r, judge.Outcome{Output: "6\n"})
	scene.Walk = &judge.Walk{}
	for _, t := range trace.Round {
		scene.Walk.Round = append(scene.Walk.Round, judge.Touch{Cell: t.Cell, Line: 1})
	}
	for _, t := range trace.Touches {
		t.Line = 2
		if t.Cleans {
			scene.Walk.Touches = append(scene.Walk.Touches, t)
			continue
		}
		for _, c := range []judge.Cell{t.Cell, {Row: t.Row - 1, Col: t.Col}, {Row: t.Row, Col: t.Col + 1}, {Row: t.Row + 1, Col: t.Col}, {Row: t.Row, Col: t.Col - 1}} {
			scene.Walk.Touches = append(scene.Walk.Touches, judge.Touch{Cell: c, Line: 1})
		}
	}
	rules.Depart(scene.Walk, scene.Due(), rules.Ending{Endless: trace.Endless, Printed: trace.Count, HasAnswer: true})
	return judge.Result{
		Solution: name, Language: "python", Source: "look()\nmark()\n", Verdict: judge.WrongAnswer, Cases: 1,
		Counterexample: &judge.Counterexample{Scene: scene},
		Diagnosis:      judge.Diagnosis{Findings: []judge.Finding{{ID: id, Text: message.BehavesLike(message.Faults[id])}}},
	}
}

// Breaking gives a result its rules. One is broken, in the room of a scene and by line 1, and is what its findings cause.
// The stop is unseen unless it is that one, and the rest are kept.
func Breaking(r judge.Result, id judge.RuleID, in judge.Scene) judge.Result {
	for _, each := range judge.RuleIDs {
		rule := judge.Rule{ID: each, Status: judge.Kept}
		switch each {
		case id:
			rule = judge.Rule{ID: id, Status: judge.Broken, Text: message.EndsInstead, Scene: &in}
			if in.Room == r.Counterexample.Room {
				rule.ShowsInFailure, rule.InFailure = true, rule.Text
			}
		case judge.Stop:
			rule.Status, rule.Text = judge.Unseen, message.NotReached
		}
		r.Rules = append(r.Rules, rule)
	}
	r.Findings, r.Suspects = slices.Clone(r.Findings), []judge.Suspect{{Place: judge.Place{Line: 1}, Rule: id}}
	for i := range r.Findings {
		r.Findings[i].Rule = id
	}
	return r
}

// Mended gives a result an edit that puts one line in the place of its first, and adds one after its second.
func Mended(r judge.Result, old, new string) judge.Result {
	patch := "--- a/a.py\n+++ b/a.py\n@@ -1 +1 @@\n-" + old + "\n+" + new + "\n"
	edits := []judge.Edit{
		{ID: "n-for-m", Places: []judge.Place{{Line: 1}}},
		{ID: "flag-reset", Places: []judge.Place{{Line: 2, Side: judge.After}}},
	}
	r.Fix = &judge.Fix{Edits: edits, Rooms: 501, Patch: judge.Patch{Bytes: patch, Text: patch, Diff: [][]judge.DiffLine{
		{{Change: judge.Removed, Number: 1, Text: old}, {Change: judge.Added, Text: new}, {Change: judge.Unchanged, Number: 2}},
		{{Change: judge.Unchanged, Number: 8}, {Change: judge.Added, Text: "\tturns = 0"}, {Change: judge.Unchanged, Number: 9, Text: "\tmark()"}},
	}}}
	return r
}

// Of returns the report of some results.
func Of(results ...judge.Result) report.Report {
	return report.Report{
		Seed: 1, Results: results,
		Reproduce: func(judge.Result) string { return "cleanroom check a.py" },
		Fetch:     func(judge.Result) string { return "cleanroom check --save rooms a.py" },
		Apply: func(judge.Result) []string {
			return []string{"cleanroom check --patch fix.patch a.py", "git apply fix.patch"}
		},
	}
}

// Class has hostile text in every place that a user or a program can reach.
func Class() report.Report {
	hostile := message.Verbatim(Hostile)
	noisy, crashed := Failing("=1+1"+Hostile, "east-west-swapped", Small), Failing("김철수.py", "turns-right", Longest())
	noisy.Counterexample.Outcome.Output, noisy.Warnings, noisy.Source, noisy.Owner = Hostile, []message.Text{hostile}, Hostile+"\n"+Hostile, judge.Owner{Folder: "=" + Hostile, Student: "@" + Hostile}
	noisy = Mended(Breaking(noisy, judge.Turn, noisy.Counterexample.Scene), Hostile, Markup)
	noisy.Score = &judge.Score{Of: 1, Failed: []judge.FailedCase{{Name: "=" + Hostile, Verdict: judge.WrongAnswer}}}
	noisy.Rules[1].Text, noisy.Rules[1].InFailure = message.ButEndsWith(Hostile), hostile
	noisy.Findings = append(noisy.Findings, judge.Finding{ID: "absolute-path", Text: message.AbsolutePath(Hostile, 1), Lines: []int{1}})
	crashed.Verdict, crashed.Counterexample.Outcome, crashed.Findings = judge.RuntimeError, judge.Outcome{Status: 1, Stderr: Hostile, Line: 2}, nil
	rep := Of(noisy, crashed,
		judge.Result{Solution: " @SUM(A1)", Verdict: judge.CompileError, Compiler: &judge.CompilerError{Log: "-" + Hostile, Gist: "::" + Hostile}},
		judge.Result{Solution: "::b.swift", Verdict: judge.NotChecked, Reason: hostile},
		judge.Result{Solution: "c.c", Verdict: judge.Accepted, Cases: 500, Score: &judge.Score{Passed: 55, Of: 55}},
	)
	rep.Skipped = []judge.Skipped{{Path: "+" + Hostile, Reason: message.IsArchive}}
	return rep
}
