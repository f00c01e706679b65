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

	"github.com/cleanroom-oracle/cleanroom/internal/base/testenv"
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
// file may hold its whole report. Each line that is marked BUG must be pointed out. The right ones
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
			got, lines := gist(t, report)
			if !regexp.MustCompile("^" + want + "$").MatchString(got) {
				t.Fatalf("got %q, want %q\n%s", got, want, report)
			}
			for i, line := range strings.Split(contents(t, path), "\n") {
				if strings.Contains(line, "BUG") && !slices.Contains(lines, i+1) {
					t.Errorf("line %d is not among %v", i+1, lines)
				}
			}
			if !variable.MatchString(want) && !strings.HasPrefix(name, "rules/") {
				t.Run("golden", func(t *testing.T) {
					golden(t, name+".json", toolchainsWords.ReplaceAllString(measured.ReplaceAllString(string(report), ""), `$1"…"`))
				})
			}
		})
	}
}

// gist puts a report as a solution's first line puts what is expected of it, and returns the lines that it points out.
func gist(t *testing.T, report []byte) (_ string, lines []int) {
	type claim struct {
		ID, Status string
		Lines      []int
	}
	var parsed struct {
		Results []struct {
			Verdict, Reason  string
			Rules, Diagnosis []claim
			Warnings         []string
		}
	}
	if err := json.Unmarshal(report, &parsed); err != nil {
		t.Fatalf("%v in %s", err, report)
	}
	r := parsed.Results[0]
	if r.Verdict == "not-checked" && strings.Contains(r.Reason, "is not on the PATH") {
		testenv.Need(t, &exec.Error{Name: r.Reason, Err: exec.ErrNotFound})
	}
	words := []string{r.Verdict}
	for _, f := range r.Diagnosis {
		words, lines = append(words, f.ID), append(lines, f.Lines...)
	}
	if len(r.Warnings) == 1 {
		words = append(words, "with a warning")
	} else if len(r.Warnings) > 1 {
		words = append(words, "with", strconv.Itoa(len(r.Warnings)), "warnings")
	}
	before := "; breaks "
	for _, rule := range r.Rules {
		if rule.Status == "broken" {
			words[len(words)-1] += before + rule.ID
			before, lines = " ", append(lines, rule.Lines...)
		}
	}
	return strings.Join(words, " "), lines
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
