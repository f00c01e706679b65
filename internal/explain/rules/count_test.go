package rules_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func TestCountSaysWhatIsPrintedInItsPlace(t *testing.T) {
	for format, want := range map[string]string{
		"":         "but your program prints nothing.",
		"None":     `but your program's output ends with "None".`,
		"at 1\n@":  "but your program prints more than that number.",
		"@\nat (1": `but your program's output ends with "(1".`,
	} {
		for _, watched := range []bool{true, false} {
			if got := told(right.except(everywhere, printing(format)).evidence(watched)); got.ID != judge.Count || !strings.HasSuffix(got.Text.Error(), want) {
				t.Errorf("%q, watched: %t: got %s: %v", format, watched, got.ID, got.Text)
			}
		}
	}
}

func TestAWrongCountIsExcusedOnlyByAFaultThatCouldCauseIt(t *testing.T) {
	by := func(change int) func(judge.Outcome) judge.Outcome {
		return func(o judge.Outcome) judge.Outcome {
			n, _ := o.Number()
			return judge.Outcome{Output: strconv.Itoa(n + change)}
		}
	}
	inSevens := func(r room.Room) bool { return r.Rows() == 7 }
	for why, c := range map[string]struct {
		program
		want byte
	}{
		"it may print again after it should stop": {with("flood-fill").except(inSevens, by(1)), '?'},
		"it may reverse onto dirt":                {with("never-reverses").except(inSevens, by(-1)), '?'},
		"that would not add to its count":         {with("never-reverses").except(inSevens, by(1)), 'X'},
		"it never counts rightly":                 {with("never-reverses").except(everywhere, by(-1)), 'X'},
		"it reverses rightly":                     {with("turns-right").except(inSevens, by(-1)), 'X'},
	} {
		if got := statuses(c.evidence(true)); got[4] != c.want {
			t.Errorf("%s: got %s", why, got)
		}
	}
}
