package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/testenv"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/fault"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
)

var update = flag.Bool("update", false, "rewrite the golden files")

const solutions = "../../testdata/solutions"

// wholeCorpus is the flag that tries the corpus and no more.
var wholeCorpus = fmt.Sprint("--cases=", len(corpus.BuiltIn()))

// quickSolutions are checked by every run of the tests, and the others only with the slow ones.
var quickSolutions = []string{"right/loop.c", "right/exit.py", "wrong/counter.c", "wrong/aliased_rows.py"}

// toolchainsWords matches the JSON fields that quote a compiler or a runtime.
var toolchainsWords = regexp.MustCompile(`(?m)^( *"(?:reason|detail|stderr)": )".*"`)

// measured matches the JSON fields that differ from run to run.
var measured = regexp.MustCompile(`(?m)^ *"(time_ms|memory_kb|measured_runs)": \d+,\n`)

// variable matches what is expected of a solution whose whole report may differ
// between machines: it has undefined behaviour, is stopped, or fills a runtime's stack.
var variable = regexp.MustCompile(`\||time-limit|recursion-depth`)

// The first line of each solution says what to expect of it with any toolchain, and a golden
// file may hold its whole report. The right ones
// were written apart from the oracle, so passing the corpus is also how they vouch for its answers.
func TestSolutions(t *testing.T) {
	paths, _ := filepath.Glob(solutions + "/*/*")
	if len(paths) == 0 {
		t.Fatal("no solutions")
	}
	var oneGoBuild sync.Mutex // at a time, or each would compile the standard library
	for _, path := range paths {
		name := strings.TrimPrefix(filepath.ToSlash(path), solutions+"/")
		t.Run(strings.Replace(name, "/", "-", 1), func(t *testing.T) {
			if !slices.Contains(quickSolutions, name) {
				testenv.Slow(t)
			}
			t.Parallel()
			if filepath.Ext(name) == ".go" {
				oneGoBuild.Lock()
				defer oneGoBuild.Unlock()
			}
			first, _, _ := strings.Cut(contents(t, path), "\n")
			_, want, _ := strings.Cut(first, "expect: ")
			cmd := exec.Command("cleanroom", "check", "--json", wholeCorpus, "--fix=false", name)
			cmd.Dir = solutions
			if strings.Contains(want, "time-limit") {
				cmd.Args = append(cmd.Args, "--time-limit=1s")
			}
			report, _ := cmd.Output()
			r := firstResult(t, report)
			if got := r.gist(); !regexp.MustCompile("^" + want + "$").MatchString(got) {
				t.Fatalf("got %q, want %q\n%s", got, want, report)
			}
			r.checkLines(t, contents(t, path))
			r.checkNames(t)
			if !variable.MatchString(want) && !strings.HasPrefix(name, "rules/") {
				t.Run("golden", func(t *testing.T) {
					golden(t, name+".json", toolchainsWords.ReplaceAllString(measured.ReplaceAllString(string(report), ""), `$1"…"`))
				})
			}
		})
	}
}

// A result is the part of one that the tests of the solutions read.
type result struct {
	Verdict, Reason string
	Line            int
	Places          []struct{ Line int }
	Rules           []struct{ ID, Status string }
	Diagnosis       []struct{ ID, Rule string }
	Warnings        []string
}

func firstResult(t *testing.T, report []byte) result {
	var parsed struct{ Results []result }
	if err := json.Unmarshal(report, &parsed); err != nil {
		t.Fatalf("%v in %s", err, report)
	}
	r := parsed.Results[0]
	if r.Verdict == "not-checked" && strings.Contains(r.Reason, "is not on the PATH") {
		testenv.Need(t, &exec.Error{Name: r.Reason, Err: exec.ErrNotFound})
	}
	return r
}

// gist puts a result as a solution's first line puts what is expected of it.
func (r result) gist() string {
	words := []string{r.Verdict}
	for _, f := range r.Diagnosis {
		words = append(words, f.ID)
	}
	if len(r.Warnings) == 1 {
		words = append(words, "with a warning")
	} else if len(r.Warnings) > 1 {
		words = append(words, "with", strconv.Itoa(len(r.Warnings)), "warnings")
	}
	if broken := r.broken(); broken != nil {
		return strings.Join(words, " ") + "; breaks " + strings.Join(broken, " ")
	}
	return strings.Join(words, " ")
}

func (r result) broken() (ids []string) {
	for _, rule := range r.Rules {
		if rule.Status == "broken" {
			ids = append(ids, rule.ID)
		}
	}
	return ids
}

// checkLines wants each line that is marked BUG to be pointed out, and one of them first.
func (r result) checkLines(t *testing.T, source string) {
	var bugs []int
	for i, line := range strings.Split(source, "\n") {
		if strings.Contains(line, "BUG") {
			bugs = append(bugs, i+1)
		}
	}
	if bugs != nil && !slices.Contains(bugs, r.Line) {
		t.Errorf("got line %d first, want one of %v", r.Line, bugs)
	}
	for _, line := range bugs {
		if !slices.Contains(r.Places, struct{ Line int }{line}) {
			t.Errorf("line %d is not among %v", line, r.Places)
		}
	}
}

// checkNames wants each to stand only under a rule that is broken, and that its fault can break.
func (r result) checkNames(t *testing.T) {
	for _, f := range r.Diagnosis {
		if f.Rule != "" && !slices.Contains(r.broken(), f.Rule) {
			t.Errorf("%s stands under %s, but only %v are broken", f.ID, f.Rule, r.broken())
		}
		for _, known := range fault.All {
			if known.ID == f.ID && r.Rules != nil && !slices.Contains(known.CanBreak(), judge.RuleID(f.Rule)) {
				t.Errorf("%s stands under %q, which it cannot break", f.ID, f.Rule)
			}
		}
	}
}

func golden(t *testing.T, name, got string) {
	t.Helper()
	testenv.Golden(t, filepath.Join("testdata", "golden", strings.Replace(name, "/", "-", 1)), got, *update)
}

func contents(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
