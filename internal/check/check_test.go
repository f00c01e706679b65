package check_test

import (
	"bufio"
	"context"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/cleanroom-oracle/cleanroom"
	"github.com/cleanroom-oracle/cleanroom/internal/check"
	"github.com/cleanroom-oracle/cleanroom/internal/hunt"
	"github.com/cleanroom-oracle/cleanroom/internal/sandbox"
	"github.com/cleanroom-oracle/cleanroom/internal/testenv"
	"github.com/cleanroom-oracle/cleanroom/internal/toolchain"
)

func TestMain(m *testing.M) {
	sandbox.Supervise()
	os.Exit(m.Run())
}

const solutions = "../../testdata/solutions/"

// request tries the corpus and no more, since it holds every bug tested here.
func request(paths ...string) check.Request {
	req := check.Request{Paths: paths, Jobs: 2, Options: toolchain.Options{Confine: true}, Progress: func(_, _, _ int) {}}
	for _, r := range cleanroom.Corpus() {
		req.Plan.Corpus = append(req.Plan.Corpus, r)
	}
	req.Plan.Cases = len(req.Plan.Corpus)
	return req
}

func need(t testing.TB, l *toolchain.Language) toolchain.Tool {
	b, err := toolchain.NewBuilder(t.Context(), toolchain.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer b.Close()
	tool, err := b.Tool(l)
	testenv.Need(t, err)
	return tool
}

func runOne(t testing.TB, req check.Request) check.Result {
	t.Helper()
	if req.Language != nil {
		need(t, req.Language)
	} else {
		need(t, toolchain.ByExtension(req.Paths[0]))
	}
	results, err := check.Run(t.Context(), req)
	if err != nil || len(results) != 1 {
		t.Fatal(results, err)
	}
	return results[0]
}

// gist puts a result as a solution's first line puts what is expected of it.
func gist(r check.Result) string {
	words := []string{string(r.Verdict)}
	for _, f := range r.Diagnosis {
		words = append(words, f.ID)
	}
	if len(r.Warnings) == 1 {
		words = append(words, "with a warning")
	} else if len(r.Warnings) > 1 {
		words = append(words, "with", strconv.Itoa(len(r.Warnings)), "warnings")
	}
	return strings.Join(words, " ")
}

func expectation(t *testing.T, path string) *regexp.Regexp {
	f, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	line, _ := bufio.NewReader(f).ReadString('\n')
	_, want, _ := strings.Cut(strings.TrimSpace(line), "expect: ")
	return regexp.MustCompile("^" + want + "$")
}

// The right solutions were written apart from the oracle, so passing the corpus
// is also how they vouch for its answers. A warm host that had to be given up
// would show as a warning.
func TestSolutionsWarmAndCold(t *testing.T) {
	paths, _ := filepath.Glob(solutions + "*/*")
	if len(paths) == 0 {
		t.Fatal("no solutions")
	}
	for _, path := range paths {
		t.Run(strings.TrimPrefix(path, solutions), func(t *testing.T) {
			language := toolchain.ByExtension(path).Name
			if testing.Short() && language != "c" {
				t.Skip("only C is quick")
			}
			t.Parallel()
			req, want := request(path), expectation(t, path)
			if strings.Contains(want.String(), "time-limit") {
				req.Options.Time = time.Second
			}
			warm := runOne(t, req)
			if !want.MatchString(gist(warm)) {
				t.Fatalf("got %q, want %v\n%+v\n%+v", gist(warm), want, warm, warm.Counterexample)
			}
			if c := warm.Counterexample; c != nil && c.Room.Rows()*c.Room.Cols() > 1200 && !strings.Contains(gist(warm), "step-cap") {
				t.Errorf("shrunk only to %d×%d", c.Room.Rows(), c.Room.Cols())
			}
			if !slices.Contains([]string{"python", "java", "kotlin"}, language) {
				return
			}
			req.Options.Cold = true
			if c := warm.Counterexample; c != nil { // shrinking cold would take minutes, and show no more
				req.Plan = hunt.Plan{Own: append(req.Plan.Corpus[:warm.Cases-1], c.Room), Only: true}
			}
			if cold := runOne(t, req); cold.Verdict != warm.Verdict || cold.Cases != warm.Cases {
				t.Errorf("cold it is %s at room %d, and warm %s at room %d", cold.Verdict, cold.Cases, warm.Verdict, warm.Cases)
			}
		})
	}
}

func TestPyPyOnRequest(t *testing.T) {
	req := request("../../examples/right.py")
	req.Language = toolchain.ByName("pypy")
	if got := runOne(t, req); gist(got) != "accepted" || got.Language != "pypy" {
		t.Errorf("got %+v", got)
	}
}

func TestAnInterruptKeepsTheResultsSoFar(t *testing.T) {
	need(t, toolchain.ByName("c"))
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	req := request(slices.Repeat([]string{solutions + "right/loop.c"}, 3)...)
	req.Jobs = 1
	req.Progress = func(_, _, rooms int) {
		if rooms > req.Plan.Cases {
			interrupt()
		}
	}
	scratch := t.TempDir()
	t.Setenv("TMPDIR", scratch)
	results, err := check.Run(ctx, req)
	var got []string
	for _, r := range results {
		got = append(got, gist(r)+" "+r.Reason)
	}
	if want := []string{"accepted ", "not-checked interrupted", "not-checked interrupted"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
	if left, _ := os.ReadDir(scratch); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}
