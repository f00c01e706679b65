package submissions_test

import (
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/cleanroom-oracle/cleanroom/internal/base/testenv"
	"github.com/cleanroom-oracle/cleanroom/internal/class/submissions"
)

// A tree holds the content of files by their paths, which may lead through zips. Each source holds its student's name.
type tree map[string]string

var (
	someNames   = []string{"kim", "lee", "j.park", "0123", "123", "김철수", "홍창호", "Oh Se", "José", "c++"}
	someSources = []string{"a.c", "Main.java", "new.py", "src/a.c", "old/a.c", "hw/src/b.py", "code.zip/a.c"}
	someNoise   = []string{"index.html", "README.md", "input.txt", "1.in", ".hidden.c", "__MACOSX/a.c", "module-info.java"}
)

func drawClass(t *rapid.T) (students []string) {
	return rapid.SliceOfNDistinct(rapid.SampledFrom(someNames), 2, 6, rapid.ID).Draw(t, "students")
}

// handIn puts a student's work in a folder: as a file, or as a folder or a zip of up to some sources.
func (files tree) handIn(t *rapid.T, folder, student string, most int) {
	home := path.Join(folder, student+rapid.SampledFrom([]string{"", ".zip", ".py"}).Draw(t, "form"))
	if strings.HasSuffix(home, ".py") {
		files[home] = student
		return
	}
	for _, source := range rapid.SliceOfN(rapid.SampledFrom(someSources), 1, most).Draw(t, "sources") {
		files[path.Join(home, source)] = student
	}
	files.addNoise(t, home)
}

func (files tree) addNoise(t *rapid.T, folder string) {
	for _, name := range rapid.SliceOfN(rapid.SampledFrom(someNoise), 0, 2).Draw(t, "noise") {
		files[path.Join(folder, name)] = ""
	}
}

// wrap returns a folder that lies within up to two more folders or zips, with noise beside each.
func (files tree) wrap(t *rapid.T, folder string) string {
	for _, wrapper := range rapid.SliceOfN(rapid.SampledFrom([]string{"HW1", "download"}), 0, 2).Draw(t, "wrappers") {
		files.addNoise(t, folder)
		if !strings.Contains(folder, ".zip") && rapid.Bool().Draw(t, "zipped") {
			wrapper += ".zip"
		}
		folder = path.Join(folder, wrapper)
	}
	files.addNoise(t, folder)
	return folder
}

// packed returns the files with each outermost zip made of what lies in it.
func (files tree) packed(t *testing.T) tree {
	outside, zips := tree{}, map[string]tree{}
	for name, content := range files {
		zip, inside, isZipped := strings.Cut(name, ".zip/")
		if !isZipped {
			outside[name] = content
			continue
		}
		if zips[zip] == nil {
			zips[zip] = tree{}
		}
		zips[zip][inside] = content
	}
	for zip, inside := range zips {
		var pairs []string
		for name, content := range inside.packed(t) {
			pairs = append(pairs, name, content)
		}
		outside[zip+".zip"] = testenv.Zip(t, pairs...)
	}
	return outside
}

func (files tree) save(t *testing.T) (dir string) {
	dir = t.TempDir()
	for name, content := range files.packed(t) {
		name = filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// authors returns, for each student who is found, who has really written their solutions.
func authors(t *rapid.T, class submissions.Class) map[string]string {
	all := map[string]string{}
	for _, s := range class.Solutions {
		file, err := s.Read()
		if err != nil {
			t.Fatal(err)
		}
		if earlier, isKnown := all[s.Owner.Student]; isKnown && earlier != string(file.Raw) {
			t.Fatalf("%s has the work of both %s and %s", s.Owner.Student, earlier, file.Raw)
		}
		all[s.Owner.Student] = string(file.Raw)
	}
	return all
}

// choose does as a teacher would: where there are two readings, it takes the one that has the right students.
func choose(t *testing.T, paths, students []string) (_ submissions.Class, wasAsked bool) {
	class := find(t, submissions.Options{}, paths...)
	for _, c := range class.Choices {
		if slices.Equal(c.Students, slices.Sorted(slices.Values(students))) {
			return find(t, submissions.Options{Student: regexp.MustCompile(c.Pattern)}, paths...), true
		}
	}
	return class, class.Choices != nil
}

func wantStudents(t *rapid.T, class submissions.Class, students []string) {
	want := map[string]string{}
	for _, student := range students {
		want[student] = student
	}
	if diff := cmp.Diff(want, authors(t, class)); diff != "" || len(class.Students()) != len(students) {
		t.Fatalf("found %q; -want +got:\n%s", class.Students(), diff)
	}
}

func TestAnyLayoutOfAClassGivesItsStudents(t *testing.T) {
	runs, asked := 0, 0
	rapid.Check(t, func(rt *rapid.T) {
		students, files, most := drawClass(rt), tree{}, rapid.IntRange(1, 3).Draw(rt, "most sources")
		root := rapid.SampledFrom([]string{"class", "class.zip"}).Draw(rt, "root")
		folder := files.wrap(rt, root)
		for _, student := range students {
			files.handIn(rt, folder, student, most)
		}

		class, wasAsked := choose(t, []string{filepath.Join(files.save(t), root)}, students)
		wantStudents(rt, class, students)
		if wasAsked && most == 1 {
			rt.Fatal("there are two readings, though nobody has two sources")
		}
		runs++
		if wasAsked {
			asked++
		}
	})
	if asked > runs/4 {
		t.Errorf("the teacher had to choose in %d of %d classes", asked, runs)
	}
}

func TestNamingEachStudentGivesTheSameClass(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		students, files := drawClass(rt), tree{}
		for _, student := range students {
			files.handIn(rt, "", student, 1)
		}
		paths, _ := filepath.Glob(filepath.Join(files.save(t), "*"))
		for _, late := range []bool{false, true} {
			wantStudents(rt, find(t, submissions.Options{Late: late}, paths...), students)
		}
	})
}

func TestTheStudentsOfSeveralSectionsAreNeverMerged(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		files, sections := tree{}, rapid.SliceOfNDistinct(rapid.SampledFrom([]string{"s1", "s2", "s3.zip"}), 2, 3, rapid.ID).Draw(rt, "sections")
		for _, section := range sections {
			own := tree{}
			folder := own.wrap(rt, section)
			for _, student := range drawClass(rt) {
				own.handIn(rt, folder, student, 1)
			}
			for name, content := range own {
				if content != "" {
					files[name] = fmt.Sprint(content, " of ", section)
				}
			}
		}
		paths, _ := filepath.Glob(filepath.Join(files.save(t), "*"))

		class := find(t, submissions.Options{}, paths...)
		people := slices.Compact(slices.Sorted(maps.Values(files)))
		if found := authors(rt, class); len(found) != len(people) {
			rt.Fatalf("found %v, want %q", found, people)
		}
		if class.Choices != nil {
			inner := regexp.MustCompile(class.Choices[1].Pattern)
			if found := authors(rt, find(t, submissions.Options{Student: inner}, paths...)); len(found) != len(people) {
				rt.Fatalf("%s finds %v, want %q", inner, found, people)
			}
		}
	})
}
