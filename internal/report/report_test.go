package report_test

import (
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"html"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/mattn/go-runewidth"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/class/sheet"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/fault"
	"github.com/cleanroom-oracle/cleanroom/internal/report/reporttest"
)

func render(t testing.TB, write func(io.Writer) error) string {
	t.Helper()
	var b strings.Builder
	if err := write(&b); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func TestNoControlReachesATerminal(t *testing.T) {
	writers := []func(io.Writer) error{reporttest.Class().Text, reporttest.Class().Fixes, reporttest.Class().JSON, reporttest.Class().JUnit, asWriter(reporttest.Class().GradeSheet())}
	writers = append(writers, asWriter(reporttest.Class().Roster()), reporttest.Class().Summary)
	for _, r := range reporttest.Class().Results {
		writers = append(writers, reporttest.Of(r).Text)
	}
	for _, write := range writers {
		text := strings.ReplaceAll(render(t, write), "\r\n", "\n")
		if !utf8.ValidString(text) || strings.ContainsFunc(text, func(c rune) bool { return c != '\n' && unicode.IsControl(c) }) {
			t.Errorf("a control is left in %q", text)
		}
	}
}

func TestJSONKeepsWhatWasPrinted(t *testing.T) {
	var got struct {
		Results []struct{ Counterexample struct{ Got string } }
	}
	err := json.Unmarshal([]byte(render(t, reporttest.Class().JSON)), &got)
	if err != nil || got.Results[0].Counterexample.Got != strings.ToValidUTF8(reporttest.Hostile, "\ufffd") {
		t.Errorf("got %+v and %v", got, err)
	}
}

func TestJUnitIsWellFormedAndCounts(t *testing.T) {
	var got struct {
		Suite struct {
			Failures int      `xml:"failures,attr"`
			Errors   int      `xml:"errors,attr"`
			Texts    []string `xml:"testcase>failure"`
		} `xml:"testsuite"`
	}
	err := xml.Unmarshal([]byte(render(t, reporttest.Class().JUnit)), &got)
	if s := got.Suite; err != nil || s.Failures != 3 || s.Errors != 1 || len(s.Texts) != 3 || !strings.Contains(s.Texts[0], reporttest.Markup) {
		t.Errorf("got %+v and %v", got, err)
	}
}

func TestCSVSuitsExcel(t *testing.T) {
	text, marked := strings.CutPrefix(reporttest.Class().GradeSheet().CSV(), "\ufeff")
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil || !marked || len(rows) != 7 || rows[2][0] != "김철수.py" {
		t.Fatalf("got %q and %v", rows, err)
	}
	roster, err := csv.NewReader(strings.NewReader(reporttest.Class().Roster().CSV())).ReadAll()
	if err != nil || len(roster) != 2 { // of which the others are nobody's
		t.Fatalf("got %q and %v", roster, err)
	}
	for _, row := range append(rows, roster...) {
		for _, cell := range row {
			if strings.IndexAny(strings.TrimSpace(cell), "=+-@") == 0 {
				t.Errorf("%q is a formula", cell)
			}
		}
	}
}

func TestARosterTakesTheBestOfEachStudentsFiles(t *testing.T) {
	scored := func(name string, v judge.Verdict, passed int) judge.Result {
		r := judge.Result{Solution: name, Verdict: v, Score: &judge.Score{Passed: passed, Of: 9}}
		if v != judge.Accepted && v != judge.CompileError {
			r.Counterexample = &judge.Counterexample{}
		}
		return r
	}
	warned := func(r judge.Result) judge.Result {
		r.Warnings = []message.Text{message.Verbatim("why")}
		return r
	}
	unchecked := judge.Result{Solution: "u", Verdict: judge.NotChecked, Reason: message.Interrupted}
	for want, files := range map[string][]judge.Result{
		"accepted,9,9,b,the best of 3 files":                                        {scored("a", judge.WrongAnswer, 9), scored("b", judge.Accepted, 9), unchecked},
		"time-limit,5,9,b,the best of 3 files":                                      {scored("a", judge.WrongAnswer, 4), scored("b", judge.TimeLimit, 5), scored("c", judge.WrongAnswer, 5)},
		"wrong-answer,0,9,b,the best of 2 files":                                    {scored("a", judge.CompileError, 0), scored("b", judge.WrongAnswer, 0)},
		`compile-error,0,9,a,"the best of 2 files; u was not checked: interrupted"`: {unchecked, scored("a", judge.CompileError, 0)},
		`wrong-answer,0,9,b,"warning: why; the best of 2 files"`:                    {scored("a", judge.WrongAnswer, 0), warned(scored("b", judge.WrongAnswer, 0))},
		"accepted,9,9,a,the best of 2 files":                                        {scored("a", judge.Accepted, 9), warned(scored("b", judge.Accepted, 9))},
		"accepted,9,9,a,":                                                           {scored("a", judge.Accepted, 9)},
	} {
		for i := range files {
			files[i].Student = "kim"
		}
		if got := reporttest.Of(files...).Roster().CSV(); got != "\ufeffstudent,verdict,score,out_of,solution,notes\r\nkim,"+want+"\r\n" {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheSummaryHasARowForEachFileAndNoMarkupOfTheirs(t *testing.T) {
	rep := reporttest.Class()
	rep.Results = append(rep.Results, judge.Result{Solution: "a_b/_c_ |`*[x](y)~ www.z $1$ :a: \\.py", Verdict: judge.Accepted})
	summary := render(t, rep.Summary)
	rows := strings.Split(strings.TrimSpace(summary), "\n")[4:]
	if last := html.UnescapeString(rows[5]); len(rows) != 7 || !strings.Contains(last, rep.Results[5].Solution) || !strings.Contains(rows[5], "a_b") {
		t.Fatalf("got %s", summary)
	}
	ours := regexp.MustCompile(`</?code>|&#\d+;`)
	for _, row := range rows {
		if rest := ours.ReplaceAllString(row, "?"); strings.Count(rest, "|") != 8 || strings.ContainsAny(rest, "<>&`*[~$:@\\") || strings.Contains(rest, "www.") || strings.Contains(rest, "/_") {
			t.Errorf("markup is left in %s", row)
		}
	}
	rep.Results = slices.Repeat(rep.Results, 2000)
	if summary := render(t, rep.Summary); len(summary) > 1<<20 || !strings.Contains(summary, "more rows do not fit") {
		t.Errorf("a huge class takes %d bytes", len(summary))
	}
}

func TestOnlyOurOwnAnnotationsAreWorkflowCommands(t *testing.T) {
	rep := reporttest.Class()
	annotations := render(t, func(w io.Writer) error { return rep.Annotations(w, strings.TrimSpace) })
	log := render(t, rep.Text) + render(t, rep.JSON) + annotations
	for _, r := range rep.Results {
		log += render(t, reporttest.Of(r).Text)
	}
	commands := slices.DeleteFunc(strings.Split(log, "\n"), func(line string) bool {
		return !strings.HasPrefix(strings.TrimSpace(line), "::") && !strings.Contains(line, "##[")
	})
	if len(commands) != 4 || strings.Join(commands, "\n")+"\n" != annotations || !strings.HasPrefix(commands[1], "::error file=김철수.py,line=2,title=runtime-error::") {
		t.Errorf("got %.200q", commands)
	}
}

// sketches matches the part of a line that draws the two walks in the corridor.
var sketches = regexp.MustCompile(`(?m)^  (The rules   Your robot|#.{8}   #.{8})`)

func TestTheTextSaysWhereTheWalkLeavesTheRules(t *testing.T) {
	for id, want := range map[string]string{
		"turns-right":          "cleans (1, 2) as it should. Then the rules clean (1, 1), but line 2 of your program cleans (1, 3): 2 | mark()",
		"never-reverses":       "Then the rules clean (1, 3), but your program ends. It last touches the grid at line 1: 1 | look() Before they clean another cell, the rules reverse to (1, 2).",
		"counts-clean-again":   "That is the whole walk, but it prints 6 and not 3.",
		"start-swapped":        "The rules begin by cleaning (1, 2), but line 2 of your program first cleans (2, 1)",
		"reverses-on-the-spot": "and cleans nothing new. The loop passes through line 1: 1 | look()",
		"never-marks-clean":    "never seen to mark a cell",
	} {
		text := render(t, reporttest.Of(reporttest.Failing("a.py", id, reporttest.Corridor)).Text)
		if !strings.Contains(strings.Join(strings.Fields(sketches.ReplaceAllString(text, "")), " "), want) {
			t.Errorf("%s: want %q in\n%s", id, want, text)
		}
	}
}

func TestEveryFaultInEveryRoomFitsEightyColumnsInEitherLanguage(t *testing.T) {
	i := 0
	for r := range gen.Rooms(1) {
		i++
		if i > 4*len(fault.All) {
			break
		}
		failure := reporttest.Failing("a.py", fault.All[i%len(fault.All)].ID, r)
		if i%2 == 0 {
			failure = reporttest.Breaking(failure, judge.Reverse, failure.Counterexample.Scene)
		}
		rep := reporttest.Of(failure)
		for _, rep.Locale = range []message.Locale{message.English, message.Korean} {
			for line := range strings.SplitSeq(render(t, rep.Text), "\n") {
				if (&runewidth.Condition{}).StringWidth(line) > 80 {
					t.Fatalf("too wide: %s", line)
				}
			}
		}
	}
}

func TestWhatProgramsReadIsTheSameInAnyLocale(t *testing.T) {
	english, korean := reporttest.Class(), reporttest.Class()
	korean.Locale = message.Korean
	if render(t, english.JSON)+render(t, english.JUnit)+english.GradeSheet().CSV()+english.Roster().CSV() != render(t, korean.JSON)+render(t, korean.JUnit)+korean.GradeSheet().CSV()+korean.Roster().CSV() {
		t.Error("they differ")
	}
}

func TestAHundredOfTheLongestWalksMakeASmallPage(t *testing.T) {
	failure := reporttest.Failing("a.py", "start-counted-twice", reporttest.Longest())
	one, two := reporttest.Of(failure, failure), reporttest.Of(slices.Repeat([]judge.Result{failure}, 4)...)
	first := len(render(t, one.HTML))
	if hundred := first + 49*(len(render(t, two.HTML))-first); hundred > 4e6 {
		t.Errorf("it takes %d bytes, and sources and commands come on top", hundred)
	}
}

func asWriter(table sheet.Table) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, table.CSV())
		return err
	}
}
