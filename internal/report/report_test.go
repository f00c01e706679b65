package report_test

import (
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"io"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/cleanroom-oracle/cleanroom"
	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/check"
	"github.com/cleanroom-oracle/cleanroom/internal/fault"
	"github.com/cleanroom-oracle/cleanroom/internal/hunt"
	"github.com/cleanroom-oracle/cleanroom/internal/report"
	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
)

const (
	markup  = `</script><img src=x onerror="window.hacked=1">]]>&"'{{.}}`
	hostile = markup + "\x1b[2J\u009b1m\x00\x7f\xff\u202e\r"
)

// failing returns the result for a program built like the named fault.
func failing(name, id string, r room.Room) check.Result {
	result := check.Result{Solution: name, Language: "python"}
	for s := range fault.Suspects() {
		if f := s.Faults[0]; f.ID == id {
			result.Result = hunt.Result{
				Verdict: hunt.WrongAnswer, Cases: 1, Robot: &s.Robot, Diagnosis: []hunt.Finding{{ID: id, Message: f.Meaning}},
				Counterexample: &hunt.Counterexample{Room: r, Want: oracle.Count(r), Outcome: hunt.Outcome{Output: "6\n"}},
			}
			break
		}
	}
	return result
}

func reportOf(results ...check.Result) report.Report {
	return report.Report{Seed: 1, Results: results, Reproduce: func(check.Result) string { return "cleanroom check a.py" }}
}

var small = gen.FromBytes([]byte{1, 2, 0, 0, 2}) // open, 4×5, from (1, 1) facing south

func longestWalk() (longest room.Room) {
	for name, r := range cleanroom.Corpus() {
		if strings.HasSuffix(name, "record-most-moves") {
			longest = r
		}
	}
	return longest
}

// class has hostile text in every place that a user or a program can reach.
func class() report.Report {
	noisy, crashed := failing("=1+1"+hostile, "east-west-swapped", small), failing("김철수.py", "turns-right", longestWalk())
	noisy.Counterexample.Outcome.Output, noisy.Warnings = hostile, []string{hostile}
	noisy.Diagnosis = append(noisy.Diagnosis, hunt.AbsolutePath.Says(hostile, "1"))
	crashed.Verdict, crashed.Counterexample.Outcome = hunt.RuntimeError, hunt.Outcome{Failure: hunt.RuntimeError, Detail: "it ended\n" + hostile}
	return reportOf(noisy, crashed,
		check.Result{Solution: " @SUM(A1)", Result: hunt.Result{Verdict: hunt.CompileError}, Reason: "-" + hostile},
		check.Result{Solution: "b.swift", Result: hunt.Result{Verdict: hunt.NotChecked}, Reason: hostile},
		check.Result{Solution: "c.c", Result: hunt.Result{Verdict: hunt.Accepted, Cases: 500}},
	)
}

func render(t testing.TB, write func(io.Writer) error) string {
	t.Helper()
	var b strings.Builder
	if err := write(&b); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func TestNoControlReachesATerminal(t *testing.T) {
	writers := []func(io.Writer) error{class().Text, class().JSON, class().JUnit, class().CSV}
	for _, r := range class().Results {
		writers = append(writers, reportOf(r).Text)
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
	err := json.Unmarshal([]byte(render(t, class().JSON)), &got)
	if err != nil || got.Results[0].Counterexample.Got != strings.ToValidUTF8(hostile, "\ufffd") {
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
	err := xml.Unmarshal([]byte(render(t, class().JUnit)), &got)
	if s := got.Suite; err != nil || s.Failures != 3 || s.Errors != 1 || len(s.Texts) != 3 || !strings.Contains(s.Texts[0], markup) {
		t.Errorf("got %+v and %v", got, err)
	}
}

func TestCSVSuitsExcel(t *testing.T) {
	text, marked := strings.CutPrefix(render(t, class().CSV), "\ufeff")
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil || !marked || len(rows) != 6 || rows[2][0] != "김철수.py" {
		t.Fatalf("got %q and %v", rows, err)
	}
	for _, row := range rows {
		for _, cell := range row {
			if strings.IndexAny(strings.TrimSpace(cell), "=+-@") == 0 {
				t.Errorf("%q is a formula", cell)
			}
		}
	}
}

func TestTheTextSaysWhereTheRobotsPart(t *testing.T) {
	corridor := gen.FromBytes([]byte{0, 2, 0, 1, 0}) // 3×5, from the middle facing north
	for id, want := range map[string]string{
		"turns-right":            "at move 1: the right robot moves to (1, 1), and the faulty one goes to (1, 3). Rule 2.1:",
		"never-reverses":         "at move 2: the right robot reverses to (1, 2), and the faulty one stops. Rule 2.3:",
		"counts-clean-again":     "at move 2: the right robot has counted 2 at (1, 2), and the faulty one has counted 3. Rule 1:",
		"start-swapped":          "at the start: the right robot starts at (1, 2), and the faulty one starts at (2, 1).",
		"reverses-through-walls": "at move 6: the right robot stops, and the faulty one goes to (1, 0). Rule 2.4:",
		"counts-all-floor":       "at move 1: the right robot moves to (1, 1), and the faulty one stops.",
	} {
		if text := render(t, reportOf(failing("a.py", id, corridor)).Text); !strings.Contains(strings.Join(strings.Fields(text), " "), want) {
			t.Errorf("%s: want %q in\n%s", id, want, text)
		}
	}
}

func TestEveryFaultInEveryRoomFitsEightyColumns(t *testing.T) {
	i := 0
	for r := range gen.Rooms(1) {
		if i++; i > 8*len(fault.All) {
			break
		}
		text := render(t, reportOf(failing("a.py", fault.All[i%len(fault.All)].ID, r)).Text)
		for line := range strings.SplitSeq(text, "\n") {
			if utf8.RuneCountInString(line) > 80 {
				t.Fatalf("too wide: %s\n%s", line, text)
			}
		}
	}
}
