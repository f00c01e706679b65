package sheet_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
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

func TestAnotherTimeIsNoLoss(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := file.Write("g.csv", "solution,time_ms,verdict\na.c,13,accepted\n"); err != nil {
		t.Fatal(err)
	}
	if kept, err := sheet.Keep("g.csv", "solution,time_ms,verdict\na.c,12,accepted\n"); kept != "" || err != nil {
		t.Errorf("got %q and %v, want no copy", kept, err)
	}
}

func TestUpdatesAtTheSameTimeLoseNoRow(t *testing.T) {
	const runs = 40
	path := filepath.Join(t.TempDir(), "r.csv")
	if err := file.Write(path, "solution,verdict\n"); err != nil {
		t.Fatal(err)
	}
	var group sync.WaitGroup
	for n := range runs {
		group.Go(func() {
			kept, err := sheet.Update(path, func(s *sheet.Saved) error {
				runtime.Gosched() // so that another would read the same rows, but for the lock
				s.Set(s.InsertAfter(nil), "solution", fmt.Sprint(n))
				return nil
			})
			if kept != "" || err != nil {
				t.Errorf("got %q and %v, want no copy", kept, err)
			}
		})
	}
	group.Wait()
	s, err := sheet.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	if got := len(s.Rows()); got != runs {
		t.Errorf("got %d rows, want %d", got, runs)
	}
}

func TestAnUpdateIsWholeOrNone(t *testing.T) {
	const earlier = "solution,verdict\na.c,wrong-answer\n"
	for _, failure := range []error{errors.New("refused"), nil} {
		t.Chdir(t.TempDir())
		if err := file.Write("r.csv", earlier); err != nil {
			t.Fatal(err)
		}
		kept, err := sheet.Update("r.csv", func(s *sheet.Saved) error {
			s.Set(s.Rows()[0], "verdict", "ok")
			return failure
		})
		now, _ := os.ReadFile("r.csv")
		copied, _ := os.ReadFile(kept)
		want := []string{earlier, ""}
		if failure == nil {
			want = []string{"solution,verdict\na.c,ok\n", earlier}
		}
		if got := []string{string(now), string(copied)}; err != failure || !slices.Equal(got, want) {
			t.Errorf("got the sheet and copy %q and the error %v, want %q and %v", got, err, want, failure)
		}
	}
}
