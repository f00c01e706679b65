package fuzzing

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/base/file"
)

// A report is the path of a file that holds the most that is known so far. The
// coordinator's children write it as they go, since they may not live to the end.
// In plain go test there is none, and the path is empty.
type report string

const reportVariable = "CLEANROOM_FUZZ_REPORT"

// newReport returns one that the processes started from now on will share.
func newReport(f *testing.F) report {
	f.Setenv(reportVariable, filepath.Join(f.TempDir(), "report"))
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

// read returns nothing if nothing has been written.
func (r report) read() string {
	text, _ := os.ReadFile(string(r))
	return string(text)
}
