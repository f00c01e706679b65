package testenv_test

import (
	"archive/zip"
	"errors"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/base/testenv"
)

// A recorder notes how a test would have ended.
type recorder struct {
	testing.TB
	ended string
}

func (r *recorder) Skip(...any)           { r.ended = "skipped" }
func (r *recorder) Errorf(string, ...any) { r.ended = "failed" }
func (r *recorder) Fatalf(string, ...any) { r.ended = "failed" }

func TestWhatIsMissingSkipsATestButFailsItInCI(t *testing.T) {
	for ci, want := range map[string]string{"": "skipped", "true": "failed"} {
		t.Setenv("CI", ci)
		met, unmet := &recorder{TB: t}, &recorder{TB: t}
		testenv.Need(met, nil)
		testenv.Need(unmet, errors.New("no compiler"))
		if met.ended != "" || unmet.ended != want {
			t.Errorf("with CI=%s: got %q and %q", ci, met.ended, unmet.ended)
		}
	}
}

func TestAZipHoldsItsFilesUnderUnmarkedNames(t *testing.T) {
	content := testenv.Zip(t, "김.py", "1")
	z, err := zip.NewReader(strings.NewReader(content), int64(len(content)))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := fs.ReadFile(z, "김.py"); err != nil || string(got) != "1" || !z.File[0].NonUTF8 {
		t.Errorf("got %q and %v", got, err)
	}
}

func TestASlowTestRunsOnlyOnRequest(t *testing.T) {
	for setting, want := range map[string]string{"": "skipped", "true": ""} {
		t.Setenv("CLEANROOM_SLOW", setting)
		r := &recorder{TB: t}
		testenv.Slow(r)
		if r.ended != want {
			t.Errorf("with CLEANROOM_SLOW=%s: got %q, want %q", setting, r.ended, want)
		}
	}
}

func TestAGoldenFileChangesOnlyOnRequest(t *testing.T) {
	path := filepath.Join(t.TempDir(), "golden")
	for _, step := range []struct {
		text   string
		update bool
		want   string
	}{{"old", true, ""}, {"new", false, "failed"}, {"old", false, ""}} {
		r := &recorder{TB: t}
		testenv.Golden(r, path, step.text, step.update)
		if r.ended != step.want {
			t.Errorf("%+v: got %q", step, r.ended)
		}
	}
}
