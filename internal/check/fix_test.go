package check_test

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/testenv"
	"github.com/cleanroom-oracle/cleanroom/internal/check"
	"github.com/cleanroom-oracle/cleanroom/internal/code/watch"
	"github.com/cleanroom-oracle/cleanroom/internal/search/hunt"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// noisy saves a right program with a debug print on its first line, and checks it.
func noisy(t *testing.T) (check.Request, judge.Result) {
	t.Parallel()
	right, err := os.ReadFile("../../examples/right.py")
	path := filepath.Join(t.TempDir(), "noisy.py")
	if err == nil {
		err = os.WriteFile(path, append([]byte("print('begin')\n"), right...), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	req := request(path)
	return req, runOne(t, req)
}

func TestAProofTakesTheDefaultCheckAndEachOtherRoomOnce(t *testing.T) {
	testenv.Slow(t)
	req, failure := noisy(t)
	req.Plan.Own = []room.Room{watch.Room, failure.Counterexample.Room, watch.Room}
	later := failure
	later.Cases = len(req.Plan.Own) + hunt.DefaultCases + 7
	results := []judge.Result{failure, later}
	req.Solutions = slices.Repeat(req.Solutions, 2)
	if err := check.Fix(t.Context(), req, results); err != nil {
		t.Fatal(err)
	}
	for i, want := range []int{hunt.DefaultCases + 2, hunt.DefaultCases + 9} {
		if f := results[i].Fix; f == nil || f.Rooms != want || !slices.Equal(f.IDs(), []string{"debug-prints"}) || results[i].Line() != 1 {
			t.Errorf("got %+v, want %d rooms", f, want)
		}
	}
}

func TestNoEditIsOfferedThatCouldNotBeTrusted(t *testing.T) {
	req, failure := noisy(t)
	flaky, changed := failure, failure
	flaky.Counterexample, changed.Source = &judge.Counterexample{Flaky: true}, "as it was"
	interrupted, cancel := context.WithCancel(t.Context())
	cancel()
	for _, c := range []struct {
		ctx    context.Context
		result judge.Result
		want   string
	}{{t.Context(), flaky, ""}, {t.Context(), changed, "the file has changed"}, {interrupted, failure, "interrupted"}} {
		results := []judge.Result{c.result}
		err := check.Fix(c.ctx, req, results)
		if results[0].Fix != nil || (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %+v and %v, want %q", results[0].Fix, err, c.want)
		}
	}
}
