package sheet

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/file"
)

// Keep is called before a grade sheet is replaced. If the file holds
// something that the next sheet does not, it makes a copy beside it, such as
// grades.1.csv, and returns that copy's path.
func Keep(path, next string) (kept string, err error) {
	if file.IsStream(path) {
		return "", nil
	}
	earlier, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && holdsAll(next, earlier) {
		return "", nil
	} else if err != nil {
		return "", err
	}
	ext := filepath.Ext(path)
	for n := 1; ; n++ {
		kept = fmt.Sprint(strings.TrimSuffix(path, ext), ".", n, ext)
		if err := file.Create(kept, string(earlier)); !errors.Is(err, fs.ErrExist) {
			return kept, err
		}
	}
}

// Read returns the sheet in a file, or an empty one if there is no plain file.
func Read(path string) (Sheet, error) {
	if file.IsStream(path) {
		return Sheet{}, nil
	}
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return Sheet{}, err
	}
	return Parse(data)
}

// holdsAll is false of a file that is no longer a sheet.
func holdsAll(next string, earlier []byte) bool {
	now, _ := Parse([]byte(next))
	before, err := Parse(earlier)
	return err == nil && now.Holds(before)
}
