package file

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/class/sheet"
)

// KeepSheet is called before a grade sheet is replaced. If the file holds
// something that the next sheet does not, it makes a copy beside it, such as
// grades.1.csv, and returns that copy's path.
func KeepSheet(path, next string) (kept string, err error) {
	if IsStream(path) {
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
		if err := Create(kept, string(earlier)); !errors.Is(err, fs.ErrExist) {
			return kept, err
		}
	}
}

// ReadSheet returns the sheet in a file, or an empty one if there is no plain file.
func ReadSheet(path string) (sheet.Sheet, error) {
	if IsStream(path) {
		return sheet.Sheet{}, nil
	}
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return sheet.Sheet{}, err
	}
	return sheet.Parse(data)
}

// holdsAll is false of a file that is no longer a sheet.
func holdsAll(next string, earlier []byte) bool {
	now, _ := sheet.Parse([]byte(next))
	before, err := sheet.Parse(earlier)
	return err == nil && now.Holds(before)
}
