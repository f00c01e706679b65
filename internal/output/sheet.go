package output

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// KeepSheet is called before a grade sheet is replaced. If the file holds
// something that the next sheet does not, it makes a copy beside it, such as
// grades.1.csv, and returns that copy's path.
func KeepSheet(path, next string) (kept string, err error) {
	if IsStream(path) {
		return "", nil
	}
	earlier, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && holdsAll(next, string(earlier)) {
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

// holdsAll reports whether each earlier row has one in the next sheet that agrees with it in every cell that is not empty.
func holdsAll(next, earlier string) bool {
	nextRows, _ := rows(next)
	earlierRows, err := rows(earlier)
	return err == nil && !slices.ContainsFunc(earlierRows, func(old []string) bool {
		return !slices.ContainsFunc(nextRows, func(row []string) bool { return agrees(row, old) })
	})
}

func agrees(row, old []string) bool {
	for i, cell := range old {
		if cell != "" && (i >= len(row) || row[i] != cell) {
			return false
		}
	}
	return true
}

func rows(sheet string) ([][]string, error) {
	return csv.NewReader(strings.NewReader(strings.TrimPrefix(sheet, "\ufeff"))).ReadAll()
}
