package check_test

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/base/testenv"
	"github.com/cleanroom-oracle/cleanroom/internal/check"
	"github.com/cleanroom-oracle/cleanroom/internal/class/submissions"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/run/sandbox"
	"github.com/cleanroom-oracle/cleanroom/internal/run/toolchain"
	"github.com/cleanroom-oracle/cleanroom/internal/search/hunt"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// cache is the tests' own: in the user's, a build that is broken could be found ready made.
var cache string

func TestMain(m *testing.M) {
	sandbox.Supervise()
	var err error
	cache, err = os.MkdirTemp("", "cache")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(cache)
	m.Run()
}

const solutions = "../../testdata/solutions/"

// request tries the corpus and no more, since it holds every bug tested here.
func request(paths ...string) check.Request {
	req := check.Request{Jobs: 2, Options: toolchain.Options{Sandbox: sandbox.Auto, Cache: cache}, Progress: func(message.Text) {}}
	class, _ := submissions.Find(paths, submissions.Options{})
	req.Solutions = class.Solutions
	req.Plan.Corpus = corpus.Rooms(corpus.BuiltIn())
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

func TestAResultSaysWhatWasCheckedAndHow(t *testing.T) {
	need(t, toolchain.ByName("c"))
	broken := filepath.Join(t.TempDir(), "a.c")
	if err := os.WriteFile(broken, []byte("not C"), 0o600); err != nil {
		t.Fatal(err)
	}
	req := request(solutions+"right/loop.c", solutions+"wrong/counter.c", broken, "gone.c")
	req.Solutions, req.Score = append(req.Solutions, submissions.Command([]string{"no-such-command"})), corpus.Names("", corpus.BuiltIn())
	results, err := check.Run(t.Context(), req)
	var got []string
	for _, r := range results {
		score := cmp.Or(r.Score, &judge.Score{})
		got = append(got, fmt.Sprintf("%s %s %d+%d=%d %t %t", r.Language, r.Verdict, score.Passed, len(score.Failed), score.Of, r.Source != "", r.Compiler != nil))
	}
	want := []string{
		"c accepted 129+0=129 false false", "c wrong-answer 20+109=129 true false", "c compile-error 0+129=129 false true",
		"c not-checked 0+0=0 false false", "command not-checked 0+0=0 false false",
	}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q and %v", got, err)
	}
}

// The wrong examples have their walks in golden files. These are the ways of keeping a grid that they lack.
func TestRightSolutionsAreSeenToKeepToTheRules(t *testing.T) {
	winding, _ := room.Parse(strings.NewReader("7 8 2 4 3 11111111 10000001 10100001 10000101 10010001 10000001 11111111"))
	for _, name := range []string{"descriptors.py", "input_file.py", "thread.py", "module.mjs", "recursive.cpp"} {
		t.Run(name, func(t *testing.T) {
			testenv.Slow(t)
			t.Parallel()
			need(t, toolchain.ByExtension(name))
			s, _, err := check.Trace(t.Context(), solutions+"right/"+name, nil, request().Options, winding)
			if err != nil || s.Walk == nil || s.Walk.Departure != "" || !slices.Equal(s.Walk.Cleaned(), s.Due()) {
				t.Errorf("got %+v (%v) and %v", s.Walk, s.Unseen, err)
			}
		})
	}
}

func TestPyPyOnRequest(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	req := request()
	need(t, toolchain.ByName("pypy"))
	req.Solutions = []submissions.Solution{submissions.File("../../examples/right.py", toolchain.ByName("pypy"))}
	req.Plan.Cases = 5
	if got := runOne(t, req); got.Verdict != judge.Accepted || got.Language != "pypy" {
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
		got = append(got, string(r.Verdict)+" "+r.Reason.Error())
	}
	if want := []string{"accepted ", "not-checked interrupted", "not-checked interrupted"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
	if left, _ := os.ReadDir(scratch); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}

func TestAProgramThatLacksAModuleIsToldWhy(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ file, text, want string }{
		{"main.py", "from robot import walk", "imports robot from robot.py beside it"},
		{"main.py", "import engine.robot", "needs engine, which was not found"},
		{"main.py", "import robot_", "needs robot_, which was not found"},
		{"main.py", "print(1 // 0)", ""},
		{"main.js", "require('./robot')", "imports robot from robot.js beside it"},
		{"main.js", "require('./robot.js')", "imports robot.js from robot.js beside it"},
	} {
		t.Run(c.text, func(t *testing.T) {
			t.Parallel()
			path := filepath.Join(t.TempDir(), c.file)
			beside := filepath.Join(filepath.Dir(path), "robot"+filepath.Ext(path))
			if err := errors.Join(os.WriteFile(path, []byte(c.text), 0o600), os.WriteFile(beside, nil, 0o600)); err != nil {
				t.Fatal(err)
			}
			req := request(path)
			req.Plan = hunt.Plan{Own: req.Plan.Corpus[:1], Only: true}
			got := strings.Join(message.All(runOne(t, req).Warnings, message.English), "\n")
			if !strings.Contains(got, c.want) || c.want == "" && got != "" {
				t.Errorf("got the warnings %q, want %q", got, c.want)
			}
		})
	}
}
