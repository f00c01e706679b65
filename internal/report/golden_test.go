package report_test

import (
	"flag"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/base/testenv"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/audit"
	"github.com/cleanroom-oracle/cleanroom/internal/report"
	"github.com/cleanroom-oracle/cleanroom/internal/report/reporttest"
	"github.com/cleanroom-oracle/cleanroom/room"
)

var update = flag.Bool("update", false, "rewrite the golden files")

// samples has a result for each thing that a report can say.
func samples() report.Report {
	corridor := reporttest.Corridor
	var all []judge.Result
	add := func(name, id string, r room.Room, o judge.Outcome, change func(*judge.Result, *judge.Counterexample)) {
		result := reporttest.Failing(name, id, r)
		result.Counterexample.Outcome, result.Findings = o, nil
		result.Verdict = o.Failure()
		if o.Ended() {
			result.Verdict = judge.WrongAnswer
		}
		if change != nil {
			change(&result, result.Counterexample)
		}
		all = append(all, result)
	}
	late := judge.Outcome{Exceeded: judge.Time, Deadline: time.Second}
	add("stops.py", "never-reverses", corridor, judge.Outcome{Output: "2\n", Stderr: "hm"}, func(r *judge.Result, c *judge.Counterexample) {
		c.Minimal, c.Larger = true, &reporttest.Failing("", "east-west-swapped", reporttest.Small).Counterexample.Scene
		r.Score, r.Warnings = &judge.Score{Passed: 3, Of: 5}, []message.Text{message.RefusesFile}
		r.Score.Failed = []judge.FailedCase{{Name: "tests/1", Verdict: judge.WrongAnswer}, {Name: "16-open-50x50", Verdict: judge.TimeLimit}}
		r.Usage = judge.Usage{Runs: 6, Time: 11200 * time.Microsecond, Memory: 9200 << 10, OfLongestWalk: true}
		r.Findings = []judge.Finding{{ID: "heading-east-west-misread", Text: message.Flaky, Lines: []int{2, 9}}, {ID: "extra-output", Text: message.ExtraOutput}}
	})
	add("goes_on.py", "flood-fill", reporttest.Small, judge.Outcome{Output: strings.Repeat("6\n", 12)}, func(r *judge.Result, _ *judge.Counterexample) {
		r.Score, r.Usage = &judge.Score{Of: 7, Failed: slices.Repeat([]judge.FailedCase{{Name: "a", Verdict: judge.WrongAnswer}}, 7)}, judge.Usage{Runs: 1, Time: time.Second}
		r.Score.Of, r.Score.Undecided = 9, []string{"b", "c"}
	})
	add("loops.py", "reverses-on-the-spot", corridor, late, func(r *judge.Result, _ *judge.Counterexample) {
		r.Observations = []message.Text{message.TooFewEnded}
	})
	add("elsewhere.py", "start-swapped", corridor, judge.Outcome{}, func(_ *judge.Result, c *judge.Counterexample) { c.Walk.Touches = c.Walk.Touches[:1] })
	add("throws.py", "never-reverses", corridor, judge.Outcome{Status: 1, Line: 2, Stderr: "IndexError"}, func(_ *judge.Result, c *judge.Counterexample) {
		c.Walk.Departure, c.Walk.Touches = judge.Crashes, append(c.Walk.Touches, judge.Touch{Cell: judge.Cell{Row: 5, Col: 10}, Line: 2})
	})
	add("dies.c", "never-reverses", corridor, judge.Outcome{Signal: "SIGSEGV"}, func(_ *judge.Result, c *judge.Counterexample) { c.Walk.Departure = judge.Crashes })
	add("model.py", "turns-right", corridor, judge.Outcome{Exceeded: judge.Memory, Memory: 64 << 20}, func(_ *judge.Result, c *judge.Counterexample) {
		c.Walk.Modelled, c.Unseen = true, message.MarksUnseen
	})
	add("a command", "turns-right", gen.FromBytes([]byte{0, 40}), judge.Outcome{Exceeded: judge.Output}, func(r *judge.Result, c *judge.Counterexample) {
		r.Language, r.Source, c.Walk = judge.Command, "", nil
	})
	for _, name := range []string{"unseen.py", "seen_in_larger.py"} {
		add(name, "turns-right", room.Room{}, judge.Outcome{Output: "None", Line: 1}, func(_ *judge.Result, c *judge.Counterexample) {
			c.Walk, c.Unseen = nil, message.CopyDiffers
			if name != "unseen.py" {
				c.Larger = all[0].Counterexample.Larger
			}
		})
	}
	add("blind.py", "never-marks-clean", corridor, judge.Outcome{Exceeded: judge.Sleep}, func(_ *judge.Result, c *judge.Counterexample) { c.Walk.Round = nil })
	add("later.py", "reverses-on-the-spot", corridor, judge.Outcome{Exceeded: judge.Heap}, func(_ *judge.Result, c *judge.Counterexample) {
		c.Walk.Departure, c.Walk.Agreed = judge.WrongCell, 1
	})
	add("deep.py", "never-reverses", corridor, judge.Outcome{Status: 1, Line: 2, Overflow: true}, func(_ *judge.Result, c *judge.Counterexample) {
		c.Walk.Departure, c.Walk.Touches = judge.Crashes, append(c.Walk.Touches, judge.Touch{Cell: judge.Cell{Row: -1}, Line: 2})
	})
	add("cut.c", "turns-right", corridor, late, func(_ *judge.Result, c *judge.Counterexample) { c.Walk.Cut = true })
	counted := reporttest.Breaking(all[6], judge.Size, judge.NewScene(gen.FromBytes([]byte{0, 10}), judge.Outcome{}))
	counted.Solution, counted.CountsOnly = "counted.py", true
	ruled := reporttest.Breaking(reporttest.Failing("ruled.py", "never-reverses", reporttest.Small), judge.Reverse, all[0].Counterexample.Scene)
	ruled = reporttest.Mended(ruled, "look(n)", "look(m)")
	rep := reporttest.Of(append(slices.Insert(all, 2, ruled, counted),
		judge.Result{Solution: "right.c", Verdict: judge.Accepted, Cases: 500, Score: &judge.Score{Passed: 5, Of: 5}, Usage: judge.Usage{Runs: 500, Memory: 1 << 20}},
		judge.Result{Solution: "draft.c", Verdict: judge.CompileError, Compiler: &judge.CompilerError{Log: "log", Gist: "gist", Line: 4}, Reason: message.OldMain},
	)...)
	rep.Skipped = []judge.Skipped{{Path: "a.7z", Reason: message.IsArchive}}
	return rep
}

// ownParts matches what is the same in every page, and a replay, whose bytes depend on the compressor.
var ownParts = regexp.MustCompile(`(?s)<style>.*?</style>|<script>.*?</script>|<div class="controls">.*?</div>|<div class="side">.*?</div>|data-replay="[^"]*"`)

// wholeText is what a terminal shows, once the edits have been sought.
func wholeText(t *testing.T, rep report.Report) string {
	rep.AwaitsEdits = true
	return render(t, rep.Text) + render(t, rep.Fixes)
}

func TestEveryFormatAsAWhole(t *testing.T) {
	rep := samples()
	each := ""
	for _, r := range rep.Results {
		each += wholeText(t, reporttest.Of(r)) + "\n"
	}
	alone, beside := report.Trace{Scene: judge.NewScene(reporttest.Small, judge.Outcome{})}, report.Trace{Scene: *rep.Results[0].Counterexample.Larger, Solution: "a.py"}
	looping := report.Trace{Scene: rep.Results[4].Counterexample.Scene, Solution: "a.py"}
	gap := report.Audit{Added: []string{"a.in"}, Audit: audit.Audit{Caught: []string{"a"}, Missed: []string{"b"}, Extremes: []audit.Extreme{{Name: "c"}}, Closing: []room.Room{{}}}}
	gap.Slips = audit.Slips{Caught: 5, Of: 11}
	gap.Slips.Missed[audit.BacksUpEarly], gap.Slips.Missed[audit.EntersClean] = [3]int{1, 0, 2}, [3]int{0, 3, 0}
	page := rep
	page.Results = slices.Concat(rep.Results[:3], rep.Results[len(rep.Results)-2:])
	for name, got := range map[string]string{
		"each.txt": each, "class.txt": wholeText(t, rep) + render(t, rep.Patch) + render(t, reporttest.Of().Patch), "class.json": render(t, rep.JSON), "class.csv": rep.GradeSheet().CSV(),
		"summary.md": render(t, rep.Summary),
		"page.txt":   ownParts.ReplaceAllString(render(t, page.HTML)+render(t, reporttest.Of(rep.Results[3]).HTML)+render(t, beside.HTML), ""),
		"trace.txt":  render(t, alone.Draw) + render(t, alone.Steps) + render(t, alone.Moves) + render(t, beside.Draw) + render(t, beside.Steps) + render(t, looping.Steps) + render(t, beside.JSON),
		"audit.txt":  render(t, gap.Text) + render(t, gap.JSON) + render(t, report.Audit{Audit: audit.Audit{Missed: []string{"b"}}}.Text),
	} {
		testenv.Golden(t, filepath.Join("testdata", name), got, *update)
	}
}
