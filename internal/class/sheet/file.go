package sheet

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/lockedfile"

	"github.com/cleanroom-oracle/cleanroom/internal/base/file"
)

// Read returns the sheet in a file, once no [Update] is changing it.
func Read(path string) (*Saved, error) {
	data, err := lockedfile.Read(path)
	if err != nil {
		return nil, err
	}
	return Parse(data)
}

// Update changes the sheet in a file, unless the change fails. The file is locked from before
// it is read, so that runs at the same time take turns. It makes a copy as [Keep] does.
func Update(path string, change func(*Saved) error) (kept string, err error) {
	err = lockedfile.Transform(path, func(earlier []byte) ([]byte, error) {
		s, err := Parse(earlier)
		if err != nil {
			return nil, err
		}
		if err := change(s); err != nil {
			return nil, err
		}
		next := s.Bytes()
		kept, err = keep(path, earlier, next)
		return next, err
	})
	return kept, err
}

// Keep is called before a sheet is replaced. If the file holds something that the next sheet
// does not, it makes a copy beside it, such as grades.1.csv, and returns that copy's path.
func Keep(path, next string) (kept string, err error) {
	if file.IsStream(path) {
		return "", nil
	}
	earlier, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	if err != nil {
		return "", err
	}
	return keep(path, earlier, []byte(next))
}

func keep(path string, earlier, next []byte) (kept string, err error) {
	if len(earlier) == 0 || holdsAll(next, earlier) {
		return "", nil
	}
	ext := filepath.Ext(path)
	for n := 1; ; n++ {
		kept = fmt.Sprint(strings.TrimSuffix(path, ext), ".", n, ext)
		if err := file.Create(kept, string(earlier)); !errors.Is(err, fs.ErrExist) {
			return kept, err
		}
	}
}

// measured lists the columns that differ from run to run, and are no loss.
var measured = []string{"time_ms", "memory_kb", "measured_runs"}

// holdsAll reports whether each line of an earlier sheet has one in the next that agrees with
// it in every cell that is not empty. It is false of a file that is no longer a sheet.
func holdsAll(next, earlier []byte) bool {
	now, nowErr := Parse(next)
	before, beforeErr := Parse(earlier)
	if nowErr != nil || beforeErr != nil {
		return false
	}
	isMeasured := map[int]bool{}
	for _, name := range measured {
		isMeasured[before.column(name)] = true
	}
	agree := func(old, line []string) bool {
		for i, cell := range old {
			isKept := i < len(line) && cell == line[i]
			if cell != "" && !isKept && !isMeasured[i] {
				return false
			}
		}
		return true
	}
	lines := now.texts()
	isLost := func(old []string) bool {
		return !slices.ContainsFunc(lines, func(line []string) bool { return agree(old, line) })
	}
	return !slices.ContainsFunc(before.texts(), isLost)
}
