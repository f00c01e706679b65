package fuzzing

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/base/file"
)

// A report is the path of a file that holds the most that is known so far. The
// coordinator's children write it as they go, since they may not live to the end.
// In plain go test there is none, and the path is empty.
type report string

const (
	reportVariable = "CLEANROOM_FUZZ_REPORT"
	raceLog        = "race" // beside the report. Each process adds its ID to the name.
)

// newReport returns one that the processes started from now on will share.
func newReport(f *testing.F) report {
	dir := f.TempDir()
	f.Setenv(reportVariable, filepath.Join(dir, "report"))
	// Nobody would see what the race detector prints in those processes. A path of the user's own comes later, and wins.
	f.Setenv("GORACE", fmt.Sprintf(`log_path="%s" %s`, filepath.Join(dir, raceLog), os.Getenv("GORACE")))
	return sharedReport()
}

func sharedReport() report { return report(os.Getenv(reportVariable)) }

func (r report) write(tb testing.TB, text string) {
	if r == "" {
		return
	}
	if err := file.Write(string(r), text); err != nil {
		tb.Log(err)
	}
}

// take returns what has been written, and the stacks of the races in one process. It leaves neither behind.
func (r report) take(tb testing.TB) string {
	dir := filepath.Dir(string(r))
	text, _ := os.ReadFile(string(r)) // or nothing, if nothing has been written
	logs, _ := fs.Glob(os.DirFS(dir), raceLog+".*")
	if len(logs) > 0 {
		stacks, _ := os.ReadFile(filepath.Join(dir, logs[0]))
		text = fmt.Appendf(bytes.TrimSpace(text), "\n%s", stacks)
	}
	if err := errors.Join(os.RemoveAll(dir), os.Mkdir(dir, 0o700)); err != nil {
		tb.Log(err)
	}
	return string(text)
}
