package sheet_test

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/base/file"
	"github.com/cleanroom-oracle/cleanroom/internal/class/sheet"
)

func TestASheetIsKeptIfTheNextWouldLoseSomething(t *testing.T) {
	const next = "\ufeffsolution,language,verdict,score\r\na.c,c,accepted,\r\nb.c,c,wrong-answer,3\r\n"
	read := func(path string) string {
		content, _ := os.ReadFile(path)
		return string(content)
	}
	edit := func(old, new string) string { return strings.ReplaceAll(next, old, new) }
	for _, c := range []struct {
		why, earlier string
		kept         bool
	}{
		{"the same", next, false},
		{"empty", "", false},
		{"saved again without a mark or CRs", edit("\r", "")[len("\ufeff"):], false},
		{"fewer files", edit("a.c,c,accepted,\r\n", ""), false},
		{"no score yet", edit(",3", ","), false},
		{"an older release's columns", "solution,language,verdict\na.c,c,accepted\n", false},
		{"more files", next + "c.c,c,accepted,\r\n", true},
		{"a changed verdict", edit("wrong-answer", "accepted"), true},
		{"an added column", edit("\r", ",late\r"), true},
		{"no longer CSV", next + `"`, true},
	} {
		t.Chdir(t.TempDir())
		if err := errors.Join(file.Write("g.csv", c.earlier), file.Write("g.1.csv", "taken")); err != nil {
			t.Fatal(err)
		}
		for range 2 { // the second time, the copy is there already
			kept, err := sheet.Keep("g.csv", next)
			if err != nil || (kept == "g.2.csv") != c.kept || c.kept && read(kept) != c.earlier || read("g.1.csv") != "taken" {
				t.Errorf("%s: got %q and %v", c.why, kept, err)
			}
		}
	}
	for _, path := range []string{"none.csv", os.DevNull} {
		if kept, err := sheet.Keep(path, next); kept != "" || err != nil {
			t.Errorf("%s: got %q and %v", path, kept, err)
		}
	}
}
