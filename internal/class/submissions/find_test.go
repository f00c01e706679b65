package submissions_test

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/base/testenv"
	"github.com/cleanroom-oracle/cleanroom/internal/class/submissions"
	"github.com/cleanroom-oracle/cleanroom/internal/run/toolchain"
)

func find(t *testing.T, options submissions.Options, paths ...string) submissions.Class {
	t.Helper()
	class, err := submissions.Find(paths, options)
	if err != nil {
		t.Fatal(err)
	}
	return class
}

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
	class := find(t, submissions.Options{}, root, root+"/./top.c", root+"/kim/../top.c")
	solutions, skipped := class.Solutions, class.Skipped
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
	found := find(t, submissions.Options{}, "class", "empty", "notes.txt", "hw.7z", "a.swift", "gone.c").Solutions
	for i, want := range []string{"this is a link to", "this folder holds no source", "the extension names no", "this is an archive", "cleanroom does not build", "no such file"} {
		if got := found[i].Err.Error(); !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if skipped := find(t, submissions.Options{}, "class").Skipped; len(skipped) != 1 || skipped[0].Reason != message.LinkedFolder {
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
	first, late := submissions.Options{}, submissions.Options{Late: true}
	for _, c := range []struct {
		options     submissions.Options
		paths, want string // each as path, student and folder
	}{
		{first, "class", "class/lee.zip/src/Main.java lee lee|class/oh.j.py oh.j |class/" + decomposed + "/src/a.c 김 김|class/han.zip han han|class/seo.py.txt seo |class/yoo.zip yoo yoo"},
		{first, "all.zip", "all.zip/hw1/kim.zip/src/Main.java kim kim|all.zip/hw1/lee/a.c lee lee|all.zip/hw1/oh oh oh|all.zip/hw1/seo/answer.txt seo seo"},
		{first, "one.zip", "one.zip/park/a.c park park"},
		{first, "class/lee.zip class/" + decomposed, "class/lee.zip/src/Main.java lee lee|class/" + decomposed + "/src/a.c 김 src"},
		{first, "x.zip y", "x.zip/kim/a.c kim kim|x.zip/lee/a.c lee lee|y/kim/a.c y/kim kim|y/oh/a.c oh oh|y/kim/a.rb y/kim kim|y/lee y/lee lee"},
		{late, "x.zip", "x.zip/kim/a.c x x|x.zip/lee/a.c x x"},
		{first, "class/han.zip class/yoo.zip", "class/han.zip han han|class/yoo.zip yoo yoo"},
		{first, "two/a.c two/b.c", "two/a.c a two|two/b.c b two"},
		{first, "two/a.c all.zip/hw1/lee/a.c", "two/a.c two two|all.zip/hw1/lee/a.c all lee"},
		{late, "class/" + decomposed + "/", "class/" + decomposed + "/src/a.c 김 김"},
		{late, "all.zip/hw1/kim.zip", "all.zip/hw1/kim.zip/src/Main.java kim kim"},
	} {
		class := find(t, c.options, strings.Fields(c.paths)...)
		solutions, skipped := class.Solutions, class.Skipped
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

	found := find(t, submissions.Options{Language: toolchain.ByName("c")}, "all.zip/\u1100\u1175\u11b7.zip/a.txt").Solutions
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

func TestWhichFilesAreSources(t *testing.T) {
	const program = "n = int(input())"
	long := program + strings.Repeat("\n", 20_000) // more than is kept of a zipped file that is no source
	files := []string{
		"kim/robot", long, "kim/README", "Run it.", "kim/built", "\x7fELF\x00", "kim/room", "3 3",
		"lee/draft", "not yet", "oh/a.py", "", "oh/notes", "to do", "oh/second", program,
		"han/Main.java", "", "han/module-info.java", "module a {}", "han/package-info.java", "", "han/__init__.py", "\n", "seo/__init__.py", program,
	}
	write(t, append(files, ".class.zip", testenv.Zip(t, files...))...)
	for _, root := range []string{".", ".class.zip"} {
		for language, want := range map[*toolchain.Language]string{
			nil:                        "han/Main.java oh/a.py seo/__init__.py",
			toolchain.ByName("python"): "han/Main.java kim/robot lee/draft oh/a.py oh/second seo/__init__.py",
		} {
			var got []string
			for _, s := range find(t, submissions.Options{Language: language}, root).Solutions {
				got = append(got, strings.TrimPrefix(s.Name, root+"/"))
				if file, _ := s.Read(); s.Owner.Student == "kim" && string(file.Raw) != long {
					t.Errorf("%s: got %d bytes, want %d", s.Name, len(file.Raw), len(long))
				}
			}
			if strings.Join(got, " ") != want {
				t.Errorf("%s: got %q, want %q", root, got, want)
			}
		}
	}
}

func TestAPrivateSolutionSeesOnlyItsStudentsFiles(t *testing.T) {
	files := []string{"c/kim.java", "", "c/lee.java", "", "c/oh/Main.java", "", "c/oh/Robot.java", ""}
	write(t, append(files, "c.zip", testenv.Zip(t, files...))...)
	for _, c := range []struct {
		path    string
		private bool
		want    string // for each solution
	}{
		{"c", true, "[[] [] [Robot.java] [Main.java]]"},
		{"c.zip", true, "[[] [] [Robot.java] [Main.java]]"},
		{"c/kim.java", true, "[[]]"},
		{"c/kim.java", false, "[[lee.java]]"},
	} {
		var got [][]string
		for _, s := range find(t, submissions.Options{Private: c.private}, c.path).Solutions {
			file, err := s.Read()
			if err != nil {
				t.Fatal(err)
			}
			got = append(got, slices.Sorted(maps.Keys(maps.Collect(file.Beside))))
		}
		if fmt.Sprint(got) != c.want {
			t.Errorf("%s, private %t: got %v, want %s", c.path, c.private, got, c.want)
		}
	}
}

func TestWhoIsInAClassAndWhereTheyLie(t *testing.T) {
	write(t,
		"a/HW1/kim/a.c", "", "a/HW1/\xb1\xe8/a.c", "", "a/HW1/task.html", "", "a/README.md", "", "a/docs/task.pdf", "",
		"books/HW1/kim/a.ipynb", "", "books/HW1/lee/a.ipynb", "",
	)
	for paths, want := range map[string]string{
		"a":                                "[kim 김] in [a/HW1]",
		"a/HW1 a/README.md":                "[kim 김] in [a/HW1]",
		"a/HW1/kim a/HW1/task.html a/docs": "[docs kim] in []",
		"books":                            "[kim lee] in []",
	} {
		class := find(t, submissions.Options{}, strings.Fields(paths)...)
		if got := fmt.Sprint(class.Students(), " in ", class.Folders); got != want {
			t.Errorf("%s: got %s, want %s", paths, got, want)
		}
	}
}

func TestAPatternThatMissesASubmissionIsRefused(t *testing.T) {
	write(t, "c/kim_1.c", "", "c/index.html", "", "c/lee.c", "")
	_, err := submissions.Find([]string{"c"}, submissions.Options{Student: regexp.MustCompile(`^(.*)_`)})
	if got := fmt.Sprint(err); !strings.HasPrefix(got, "c/lee.c: --student finds no name") {
		t.Errorf("got %s", got)
	}
}

func TestALinkToAnothersZipIsASubmissionOfItsOwn(t *testing.T) {
	write(t, "c/kim.zip", testenv.Zip(t, "a.c", ""), "c/oh.c", "")
	if err := os.Symlink("kim.zip", "c/lee.zip"); err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprint(find(t, submissions.Options{}, "c").Students()); got != "[kim lee oh]" {
		t.Errorf("got %s, want kim, lee and oh", got)
	}
}
