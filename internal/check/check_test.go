package check_test

import (
	"context"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom"
	"github.com/cleanroom-oracle/cleanroom/internal/check"
	"github.com/cleanroom-oracle/cleanroom/internal/hunt"
	"github.com/cleanroom-oracle/cleanroom/internal/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/message"
	"github.com/cleanroom-oracle/cleanroom/internal/sandbox"
	"github.com/cleanroom-oracle/cleanroom/internal/testenv"
	"github.com/cleanroom-oracle/cleanroom/internal/toolchain"
)

// cache is the tests' own: in the user's, a build that is broken could be found ready made.
var cache string

func TestMain(m *testing.M) {
	sandbox.Supervise()
	var err error
	if cache, err = os.MkdirTemp("", "cache"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(cache)
	m.Run()
}

const solutions = "../../testdata/solutions/"

// slow marks a test that takes seconds.
func slow(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds and runs programs")
	}
	t.Parallel()
}

// request tries the corpus and no more, since it holds every bug tested here.
func request(paths ...string) check.Request {
	req := check.Request{Jobs: 2, Options: toolchain.Options{Sandbox: sandbox.Auto, Cache: cache}, Progress: func(message.Text) {}}
	req.Solutions, _ = check.Find(paths, nil)
	for _, r := range cleanroom.Corpus() {
		req.Plan.Corpus = append(req.Plan.Corpus, r)
	}
	req.Plan.Cases = len(req.Plan.Corpus)
	return req
}

func need(t testing.TB, l *toolchain.Language) toolchain.Tool {
	b, err := toolchain.NewBuilder(t.Context(), toolchain.Options{Cache: cache})
	if err != nil {
		t.Fatal(err)
	}
	defer b.Close()
	tool, err := b.Tool(l)
	testenv.Need(t, err)
	return tool
}

func runOne(t testing.TB, req check.Request) judge.Result {
	t.Helper()
	need(t, toolchain.ByExtension(req.Solutions[0].Name))
	results, err := check.Run(t.Context(), req)
	if err != nil || len(results) != 1 {
		t.Fatal(results, err)
	}
	return results[0]
}

// gist puts a result as a solution's first line puts what is expected of it.
func gist(r judge.Result) string {
	words := []string{string(r.Verdict)}
	for _, f := range r.Findings {
		words = append(words, f.ID)
	}
	if len(r.Warnings) == 1 {
		words = append(words, "with a warning")
	} else if len(r.Warnings) > 1 {
		words = append(words, "with", strconv.Itoa(len(r.Warnings)), "warnings")
	}
	return strings.Join(words, " ")
}

// A warm host that had to be given up would show as a warning.
func TestWarmAndColdAgree(t *testing.T) {
	for _, name := range []string{
		"right/thread.py", "right/exit.py", "right/descriptors.py", "wrong/deep.py", "wrong/two_faults.py", "right/Main.java",
		"wrong/fixed_order.java", "right/robot.kt", "right/platform.js", "wrong/no_reverse.js",
	} {
		t.Run(name, func(t *testing.T) {
			slow(t)
			req := request(solutions + name)
			warm := runOne(t, req)
			req.Options.Cold = true
			if c := warm.Counterexample; c != nil { // shrinking cold would take minutes, and show no more
				req.Plan = hunt.Plan{Own: append(req.Plan.Corpus[:warm.Cases-1], c.Room), Only: true}
			}
			if cold := runOne(t, req); cold.Verdict != warm.Verdict || cold.Cases != warm.Cases || warm.Warnings != nil {
				t.Errorf("cold it is %s at room %d, and warm %s at room %d", cold.Verdict, cold.Cases, gist(warm), warm.Cases)
			}
		})
	}
}

func TestPyPyOnRequest(t *testing.T) {
	slow(t)
	req := request()
	need(t, toolchain.ByName("pypy"))
	req.Solutions, _ = check.Find([]string{"../../examples/right.py"}, toolchain.ByName("pypy"))
	if got := runOne(t, req); gist(got) != "accepted" || got.Language != "pypy" {
		t.Errorf("got %+v", got)
	}
}

func TestAnInterruptKeepsTheResultsSoFar(t *testing.T) {
	need(t, toolchain.ByName("c"))
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	req := request(solutions + "right/loop.c")
	req.Solutions, req.Jobs = slices.Repeat(req.Solutions, 3), 1
	req.Progress = func(message.Text) { interrupt() } // which is first called when one is done
	scratch := t.TempDir()
	t.Setenv("TMPDIR", scratch)
	results, err := check.Run(ctx, req)
	var got []string
	for _, r := range results {
		got = append(got, gist(r)+" "+r.Reason.Error())
	}
	if want := []string{"accepted ", "not-checked interrupted", "not-checked interrupted"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
	if left, _ := os.ReadDir(scratch); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}
