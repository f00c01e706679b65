package testenv_test

import (
	"errors"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/testenv"
)

// A recorder notes how a test would have ended.
type recorder struct {
	testing.TB
	ended string
}

func (r *recorder) Skip(...any)           { r.ended = "skipped" }
func (r *recorder) Fatalf(string, ...any) { r.ended = "failed" }

func TestWhatIsMissingSkipsATestButFailsItInCI(t *testing.T) {
	for ci, want := range map[string]string{"": "skipped", "true": "failed"} {
		t.Setenv("CI", ci)
		met, unmet := &recorder{TB: t}, &recorder{TB: t}
		testenv.Need(met, nil)
		if testenv.Need(unmet, errors.New("no compiler")); met.ended != "" || unmet.ended != want {
			t.Errorf("with CI=%s: got %q and %q", ci, met.ended, unmet.ended)
		}
	}
}
