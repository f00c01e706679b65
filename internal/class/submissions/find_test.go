package submissions_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/base/testenv"
	"github.com/cleanroom-oracle/cleanroom/internal/class/submissions"
	"github.com/cleanroom-oracle/cleanroom/internal/run/toolchain"
)

func TestNobodyVanishesAndNotesAreNoNoise(t *testing.T) {
	const solution, silent = "solution", ""
	files := map[string]string{ // and what is said of each
		"kim/a.py": solution, "kim/README.md": silent, "kim/input.txt": silent, "kim/report.pdf": silent, "kim/tests/1.in": silent,
		"lee/hw.7z": "unpack", "ryu/hw.zip": "damaged", "lee/note.txt": silent,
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
	solutions, skipped := submissions.Find([]string{root, root + "/./top.c", root + "/kim/../top.c"}, nil)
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
	for _, name := range []string{"notes.txt", "hw.7z", "a.swift"} {
		err = errors.Join(err, os.WriteFile(name, nil, 0o600))
	}
	if err != nil {
		t.Fatal(err)
	}
	found, _ := submissions.Find([]string{"class", "empty", "notes.txt", "hw.7z", "a.swift", "gone.c"}, nil)
	for i, want := range []string{"kim: this is a link to", "empty: this folder holds no source", ": the extension names no", ": this is an archive", ": cleanroom does not build", ": no such file"} {
		if got := found[i].Owner.Folder + ": " + found[i].Err.Error(); !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if _, skipped := submissions.Find([]string{"class"}, nil); len(skipped) != 1 || skipped[0].Reason != message.LinkedFolder {
		t.Errorf("skipped %v", skipped)
	}
}

// write makes files in a new working folder, each given as a name and then its content.
func write(t *testing.T, files ...string) {
	t.Chdir(t.TempDir())
	for file := range slices.Chunk(files, 2) {
		if err := errors.Join(os.MkdirAll(filepath.Dir(file[0]), 0o700), os.WriteFile(file[0], []byte(file[1]), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
}

func TestWhoseEachSubmissionIs(t *testing.T) {
	const decomposed = "\u1100\u1175\u11b7"
	z := func(files ...string) string { return testenv.Zip(t, files...) }
	project := z("src/Main.java", "", "__MACOSX/src/._Main.java", "", "notes.txt", "")
	write(t,
		"class/"+decomposed+"/src/a.c", "", "class/lee.zip", project, "class/oh.j.py", "", "class/seo.py.txt", "", "class/han.zip", "", "class/yoo.zip", z(),
		"all.zip", z("hw1/kim.zip", project, "hw1/lee/a.c", "", "hw1/lee/b.txt", "", "hw1/oh/", "", "hw1/seo/answer.txt", "n = input()"),
		"x.zip", z("kim/a.c", "", "lee/a.c", ""), "y/kim/a.c", "", "y/kim/a.rb", "", "y/lee/1.in", "", "y/oh/a.c", "",
		"one.zip", z("park/a.c", ""), "two/a.c", "", "two/b.c", "",
	)
	for _, c := range []struct {
		find        func([]string, *toolchain.Language) ([]submissions.Solution, []judge.Skipped)
		paths, want string // each as path, student and folder
	}{
		{submissions.Find, "class", "class/lee.zip/src/Main.java lee lee|class/oh.j.py oh.j |class/" + decomposed + "/src/a.c 김 김|class/han.zip han han|class/seo.py.txt seo |class/yoo.zip yoo yoo"},
		{submissions.Find, "all.zip", "all.zip/hw1/kim.zip/src/Main.java kim kim|all.zip/hw1/lee/a.c lee lee|all.zip/hw1/oh oh oh|all.zip/hw1/seo/answer.txt seo seo"},
		{submissions.Find, "one.zip", "one.zip/park/a.c park park"},
		{submissions.Find, "class/lee.zip class/" + decomposed, "class/lee.zip/src/Main.java lee lee|class/" + decomposed + "/src/a.c 김 src"},
		{submissions.Find, "x.zip y", "x.zip/kim/a.c kim kim|x.zip/lee/a.c lee lee|y/kim/a.c y/kim kim|y/oh/a.c oh oh|y/kim/a.rb y/kim kim|y/lee y/lee lee"},
		{submissions.FindLate, "x.zip", "x.zip/kim/a.c x x|x.zip/lee/a.c x x"},
		{submissions.Find, "class/han.zip class/yoo.zip", "class/han.zip han han|class/yoo.zip yoo yoo"},
		{submissions.Find, "two/a.c two/b.c", "two/a.c a two|two/b.c b two"},
		{submissions.Find, "two/a.c all.zip/hw1/lee/a.c", "two/a.c two two|all.zip/hw1/lee/a.c lee lee"},
		{submissions.FindLate, "class/" + decomposed + "/", "class/" + decomposed + "/src/a.c 김 김"},
		{submissions.FindLate, "all.zip/hw1/kim.zip", "all.zip/hw1/kim.zip/src/Main.java kim kim"},
	} {
		solutions, skipped := c.find(strings.Fields(c.paths), nil)
		var got []string
		for _, s := range solutions {
			got = append(got, s.Name+" "+s.Owner.Student+" "+s.Owner.Folder)
		}
		for _, s := range skipped {
			got = append(got, s.Path+" "+s.Student+" "+s.Folder)
		}
		if strings.Join(got, "|") != c.want {
			t.Errorf("%s:\ngot  %s\nwant %s", c.paths, strings.Join(got, "|"), c.want)
		}
	}
}

func TestAPathLeadsThroughZips(t *testing.T) {
	long := strings.Repeat("\n", 20_000) + "int main() {}" // more than is kept of a file that is no source
	write(t, "all.zip", testenv.Zip(t, "김.zip", testenv.Zip(t, "a.txt", long), "lee.zip", "text"), "a.c", "")

	found, _ := submissions.Find([]string{"all.zip/\u1100\u1175\u11b7.zip/a.txt"}, toolchain.ByName("c"))
	if file, err := found[0].Read(); found[0].Err != nil || err != nil || string(file.Raw) != long {
		t.Errorf("got %d bytes and the errors %v and %v, want all %d", len(file.Raw), found[0].Err, err, len(long))
	}
	if path, zipped := found[0].PathInZip(); path != "a.txt" || !zipped {
		t.Errorf("PathInZip() = %q, %t, want a.txt, true", path, zipped)
	}

	for path, want := range map[string]string{
		"all.zip/김.zip/b.c":       "no such file",
		"all.zip/김.zip/a.txt/b.c": "no such file",
		"all.zip/lee.zip/a.c":     "the zip is damaged",
		"a.c/b.c":                 "not a directory",
		"none/b.c":                "no such file",
	} {
		if got := submissions.File(path, toolchain.ByName("c")).Err; !strings.HasPrefix(fmt.Sprint(got), want) {
			t.Errorf("%s: got the error %v, want %q", path, got, want)
		}
	}
}
