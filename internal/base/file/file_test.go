package file_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/base/file"
)

const sheet = "\ufeffsolution,language,verdict,score\r\na.c,c,accepted,\r\nb.c,c,wrong-answer,3\r\n"

// folder makes the current one hold some files, each given as a name and then its content.
func folder(t *testing.T, files ...string) {
	t.Chdir(t.TempDir())
	for pair := range slices.Chunk(files, 2) {
		if err := os.WriteFile(pair[0], []byte(pair[1]), 0o640); err != nil {
			t.Fatal(err)
		}
	}
}

func read(path string) string {
	content, _ := os.ReadFile(path)
	return string(content)
}

func TestPrepareRefusesWhatWouldCostAFile(t *testing.T) {
	folder(t, "a.c", "", "notes", "mine", "empty", "", "old.csv", sheet)
	if err := errors.Join(os.Symlink("a.c", "link"), os.Symlink("new/r", "ahead"), os.Mkdir("dir", 0o700)); err != nil {
		t.Fatal(err)
	}
	for paths, want := range map[string]string{
		"a.c": "overwrite an input", "link": "overwrite an input", "notes": "no earlier report", "dir": "a folder", "none/": "a folder",
		"new/r ahead": "the same file", "notes/r": "not a directory",
		"empty old.csv made/r": "<nil>", os.DevNull + " " + os.DevNull: "<nil>",
	} {
		var targets []file.Target
		for path := range strings.FieldsSeq(paths) {
			targets = append(targets, file.Target{Flag: "csv", Path: path})
		}
		if got := fmt.Sprint(file.Prepare(targets, []string{"a.c", "gone"})); !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", paths, got, want)
		}
	}
	if dirs, _ := filepath.Glob("*e"); !slices.Equal(dirs, []string{"made"}) {
		t.Errorf("the folders made are %v", dirs)
	}
}

func TestWriteGoesThroughALinkAndKeepsTheMode(t *testing.T) {
	folder(t, "old", "before")
	err := errors.Join(os.Symlink("old", "link"), file.Write("link", "after"), file.Write("new", "made"), file.Write(os.DevNull, "lost"))
	files, _ := os.ReadDir(".")
	if info, _ := os.Stat("old"); err != nil || read("old") != "after" || read("new") != "made" || info.Mode().Perm() != 0o640 || len(files) != 3 {
		t.Errorf("got %v, and the files %v", err, files)
	}
}

func TestCreateReplacesNothing(t *testing.T) {
	folder(t, "same", "abc", "other", "abd", "longer", "abcd")
	for name, want := range map[string]error{"new": nil, "same": nil, "other": fs.ErrExist, "longer": fs.ErrExist, ".": fs.ErrExist} {
		if err := file.Create(name, "abc"); !errors.Is(err, want) || (read(name) == "abc") != (want == nil) {
			t.Errorf("%s: got %v, and it holds %q", name, err, read(name))
		}
	}
}
