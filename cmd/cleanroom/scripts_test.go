package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/testenv"
	"github.com/cleanroom-oracle/cleanroom/internal/check"
	"github.com/cleanroom-oracle/cleanroom/internal/report/reporttest"
)

func TestScripts(t *testing.T) { runScripts(t, "testdata") }

func TestSlowScripts(t *testing.T) {
	testenv.Slow(t)
	runScripts(t, "testdata/slow")
}

func runScripts(t *testing.T, dir string) {
	t.Parallel()
	for _, program := range []string{"gcc", "python3", "bash"} {
		_, err := exec.LookPath(program)
		testenv.Need(t, err)
	}
	repo, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: dir, RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("REPO", repo)
			env.Setenv("RIGHT", repo+"/testdata/solutions/right")
			env.Setenv("WRONG", repo+"/testdata/solutions/wrong")
			env.Setenv("HOME", os.Getenv("HOME")) // for a version manager
			env.Setenv("XDG_CACHE_HOME", os.Getenv("XDG_CACHE_HOME"))
			return nil
		},
		Condition: func(name string) (bool, error) {
			if name != "ci" {
				return false, fmt.Errorf("unknown condition %q", name)
			}
			return os.Getenv("CI") != "", nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

// exits runs a command, and expects the given exit status: "exits 2 cleanroom check".
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status, err = exit.ExitCode(), nil
	}
	if err == nil && strconv.Itoa(status) != args[0] {
		err = fmt.Errorf("exit status %d, want %s", status, args[0])
	}
	ts.Check(err)
}

// readyMade is the command with results that take no time to get, for the tests of classes, zips
// and sheets. A source that holds the word "right" is accepted, and any other turns right.
func readyMade() {
	c := &console{check: func(_ context.Context, req check.Request) (results []judge.Result, _ error) {
		for _, s := range req.Solutions {
			file, err := s.Read()
			if err != nil {
				return nil, err
			}
			result := readyMadeResult(s.Name, strings.TrimSpace(string(file.Raw)) == "right", req.Score)
			result.Owner, result.Language = s.Owner, s.Language.Name
			results = append(results, result)
		}
		return results, nil
	}}
	os.Exit(c.execute(os.Args[1:]))
}

// readyMadeResult gives a wrong program the first ten of the scored cases.
func readyMadeResult(name string, isRight bool, scored []string) judge.Result {
	result, passed := judge.Result{Solution: name, Verdict: judge.Accepted, Cases: 500}, len(scored)
	if !isRight {
		result, passed = reporttest.Failing(name, "turns-right", reporttest.Small), 10
	}
	result.Usage = judge.Usage{Runs: 1, Time: rand.N(time.Minute)} // which differs from run to run
	if scored != nil {
		result.Score = &judge.Score{Passed: passed, Of: len(scored)}
		for _, name := range scored[passed:] {
			result.Score.Failed = append(result.Score.Failed, judge.FailedCase{Name: name, Verdict: judge.WrongAnswer})
		}
	}
	return result
}
