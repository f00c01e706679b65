package check_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/check"
	"github.com/cleanroom-oracle/cleanroom/internal/message"
)

func TestNobodyVanishesAndNotesAreNoNoise(t *testing.T) {
	const solution, silent = "solution", ""
	files := map[string]string{ // and what is said of each
		"kim/a.py": solution, "kim/README.md": silent, "kim/input.txt": silent, "kim/report.pdf": silent, "kim/tests/1.in": silent,
		"lee/hw.zip": "unpack", "lee/note.txt": silent,
		"park/a.ipynb": "nbconvert", "choi/solution.py.txt": "rename it to solution.py", "jung/a.swift": "command",
		"han/answer.pdf": "ask for the source", "han/note.txt": silent, "yoon/answer.txt": "extension",
		"oh/": "holds no submission", "seo/": "holds no submission", "seo/1.in": silent,
		"top.c": solution, "top.pdf": silent, "other.hwp": "ask for the source", "notes.txt": silent, "pasted.txt": "extension",
		".git/a.py": silent, "__MACOSX/a.py": silent,
	}
	root := t.TempDir()
	for name := range files {
		dir, file := filepath.Split(name)
		err := os.MkdirAll(filepath.Join(root, dir), 0o700)
		if content := map[string]string{"pasted.txt": "n = int(input())"}[file]; err == nil && file != "" {
			err = os.WriteFile(filepath.Join(root, name), []byte(content), 0o600)
		}
		if err != nil {
			t.Fatal(err)
		}
	}

	said := map[string]string{}
	solutions, skipped := check.Find([]string{root, root + "/./top.c", root + "/kim/../top.c"}, nil)
	for _, s := range solutions {
		said[s.Name] += solution
	}
	for _, s := range skipped {
		said[s.Path] += s.Reason.Error()
	}
	for name, want := range files {
		if got := said[filepath.Join(root, name)]; !strings.Contains(got, want) || want == silent && got != "" {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
	if len(solutions) != 2 {
		t.Errorf("got %v, want each solution once", solutions)
	}
}

func TestWhatCannotBeCheckedSaysWhy(t *testing.T) {
	t.Chdir(t.TempDir())
	err := errors.Join(os.MkdirAll("class/kim", 0o700), os.Mkdir("empty", 0o700), os.Symlink("../../notes.txt", "class/kim/a.c"), os.Symlink("../empty", "class/lee"))
	for _, name := range []string{"notes.txt", "hw.zip", "a.swift"} {
		err = errors.Join(err, os.WriteFile(name, nil, 0o600))
	}
	req := request("class", "empty", "notes.txt", "hw.zip", "a.swift", "gone.c")
	results, runErr := check.Run(t.Context(), req)
	if err := errors.Join(err, runErr); err != nil {
		t.Fatal(err)
	}
	for i, want := range []string{"kim: this is a link to", "empty: this folder holds no source", ": the extension names no", ": this is an archive", ": cleanroom does not build", ": no such file"} {
		if got := results[i].Folder + ": " + results[i].Reason.Error(); !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if _, skipped := check.Find([]string{"class"}, nil); len(skipped) != 1 || skipped[0].Reason != message.LinkedFolder {
		t.Errorf("skipped %v", skipped)
	}
}
