package owner_test

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/class/owner"
)

// paths reads such as "class:kim/a.c". The colon ends the part that was named, a last
// slash makes an empty folder, and a .txt, .pdf or .html is no submission.
func paths(text string) (all []owner.Path) {
	split := func(path string) []string { return strings.FieldsFunc(path, func(c rune) bool { return c == '/' }) }
	for _, word := range strings.Fields(text) {
		named, below, _ := strings.Cut("work/"+word, ":")
		p := owner.Path{Names: split(named + "/" + below), Named: len(split(named))}
		if strings.HasSuffix(word, "/") {
			p.Kind = owner.EmptyFolder
		} else if regexp.MustCompile(`\.(txt|pdf|html)$`).MatchString(word) {
			p.Kind = owner.Other
		}
		all = append(all, p)
	}
	return all
}

// students returns that of each path, with a dash for nobody.
func students(r owner.Reading) string {
	var names []string
	for _, o := range r {
		if o.Student == "" {
			o.Student = "-"
		}
		names = append(names, o.Student)
	}
	return strings.Join(names, " ")
}

func TestTheRule(t *testing.T) {
	for _, c := range []struct{ why, paths, want string }{
		{"folders, zips and files", "c:kim/a.c c:kim.zip/b.c c:kim.py c:j.lee/a.c c:oh.j.py c:.c", "kim kim kim j.lee oh.j .c"},
		{"a wrapping folder", "a:HW1/kim/a.c a:HW1/lee/a.c", "kim lee"},
		{"a folder that holds only the zip", "a:hw.zip/HW1/kim.c a:hw.zip/HW1/lee.c", "kim lee"},
		{"other files beside the wrapping", "a:HW1/kim.c a:HW1/lee.c a:index.html a:HW1.pdf a:docs/task.pdf a:x/y/", "kim lee - - - -"},
		{"a download beside its unpacked copy", "a:HW1.zip/HW1/kim/a.c a:HW1.zip/HW1/lee/a.c a:HW1/kim/a.c a:HW1/lee/a.c", "kim lee kim lee"},
		{"a download that cannot be read, beside its copy", "a:HW1.7z a:HW1/kim/a.c a:HW1/lee/a.c", "HW1 kim lee"},
		{"one who sent nothing", "c:kim/a.c c:oh/", "kim oh"},
		{"a class of one", "c:kim/src/a.c c:kim/report.pdf", "kim kim"},
		{"a class of one, in a folder and a zip", "c:kim/a.c c:kim.zip/a.c", "kim kim"},
		{"one source in a wrapped class", "a:HW1/kim/a.c a:HW1/lee/a.pdf", "kim lee"},
		{"one student with several files", "c:kim/new.c c:kim/old.c c:kim/x.c c:lee/a.c", "kim kim kim lee"},
		{"one zip among files", "c:kim.zip/a.c c:kim.zip/b.c c:lee.c", "kim kim lee"},
		{"files that all were told to send", "c:kim/Main.java c:kim/Robot.java c:lee/Main.java c:lee/Robot.java", "kim kim lee lee"},
		{"one project among others", "c:kim/src/a.c c:kim/old/a.c c:lee/src/a.c c:oh/src/a.c", "kim kim lee oh"},
		{"one long history in a larger class", "c:a/1.c c:a/2.c c:a/3.c c:a/4.c c:b.c c:c.c c:d.c c:e.c c:f.c", "a a a a b c d e f"},

		{"named students", "j/kim:src/a.c j/kim:old/a.c j/lee:a.c", "kim kim lee"},
		{"named students with the same file", "j/kim:a.c j/kim:b.c j/lee:a.c", "kim kim lee"},
		{"named students, of whom few have several files", "j/kim:a.c j/kim:b.c j/lee:c.c j/oh:d.c", "kim kim lee oh"},
		{"named students in different places", "mon/kim:a.c tue/lee.zip:a.c tue/oh/ tue/han.zip", "kim lee oh han"},
		{"named files", "c/kim.c c/lee.c", "kim lee"},
		{"one named file", "c/kim.c", "kim"},
		{"named files deep in folders", "m/kim/src/a.c m/lee/src/a.c", "kim lee"},
		{"named folders of one name", "m/kim/src:a.c m/lee/src:a.c", "kim lee"},
		{"a path within another", "c/kim:a.c c:lee/a.c c:oh/a.c", "kim lee oh"},
		{"a class beside a named note", "a/HW1:kim.c a/HW1:lee.c a/index.html", "kim lee -"},
		{"named classes", "s1:kim/a.c s1:lee/a.c s2.zip:HW1/kim/a.c s2.zip:HW1/oh.zip/a.c", "kim lee s2/kim oh"},
		{"the students of two classes, named", "s1/kim:a.c s1/lee:a.c s2/kim:a.c s2/oh:a.c", "kim lee s2/kim oh"},
		{"nothing", "", ""},
		{"no submission", "c:a.pdf c:b.txt", "a b"},
	} {
		reading, choices := owner.Read(paths(c.paths))
		if got := students(reading); got != c.want || choices != nil {
			t.Errorf("%s: got %q and the choices %v, want %q", c.why, got, choices, c.want)
		}
	}
}

func TestInDoubtNobodyIsMergedAndEachPatternChoosesItsReading(t *testing.T) {
	for _, c := range []struct{ why, paths, apart, outer, inner string }{
		{
			"named folders of files", "s1:kim.c s1:lee.c s2:park.c s2:choi.c",
			"s1/kim s1/lee s2/park s2/choi", "s1 s1 s2 s2", "kim lee park choi",
		},
		{
			"the same in one folder", "d:s1/kim.c d:s1/lee.c d:s2.zip/HW/kim.c d:s2.zip/HW/oh.c",
			"s1/kim s1/lee s2/kim s2/oh", "s1 s1 s2 s2", "s1/kim s1/lee s2.zip/HW/kim s2.zip/HW/oh",
		},
		{
			"their files, named", "s1/kim.c s1/lee.c s2/kim.c s2/oh.c",
			"s1/kim s1/lee s2/kim s2/oh", "s1 s1 s2 s2", "s1/kim s1/lee s2/kim s2/oh",
		},
		{
			"named folders that are alike", "kim:src/a.c kim:old/a.c lee:src/a.c lee:old/a.c",
			"kim/src kim/old lee/src lee/old", "kim kim lee lee", "src old lee/src lee/old",
		},
		{"a class of one beside a class of files", "s1:kim.c s1:lee.c s2:oh.c", "s1/kim s1/lee s2", "s1 s1 s2", "kim lee oh"},
		{"and beside a class of folders", "s1:kim/a.c s1:lee/a.c s2:oh/a.c", "s1/kim s1/lee s2", "s1 s1 s2", "kim lee oh"},
		{"a class beside a named file", "c:kim/a.c c:lee/a.c late/oh.c", "c/kim c/lee late", "c c late", "kim lee oh"},
		{
			"named students beside named files", "c/kim:a.c c/lee.c mon/oh.c tue/han.c",
			"c/kim c/lee mon tue", "c c mon tue", "kim lee oh han",
		},
		{"a class beside a source", "a:HW1/kim/a.c a:HW1/lee/a.c a:start.py", "HW1/kim HW1/lee start", "HW1 HW1 start", "kim lee start"},
		{"a class beside an empty folder", "a:HW1/kim.c a:HW1/lee.c a:x/", "HW1/kim HW1/lee x", "HW1 HW1 x", "kim lee x"},
		{
			"a class beside two students", "a:HW1/1.c a:HW1/2.c a:HW1/3.c a:HW1/4.c a:kim/a.c a:oh",
			"HW1/1 HW1/2 HW1/3 HW1/4 kim oh", "HW1 HW1 HW1 HW1 kim oh", "1 2 3 4 a oh",
		},
		{
			"names that are patterns", "d:c++(1)/kim.c d:c++(1)/lee.c d:a|b/oh.c d:a|b/han.c",
			"c++(1)/kim c++(1)/lee a|b/oh a|b/han", "c++(1) c++(1) a|b a|b", "kim lee oh han",
		},
	} {
		all := paths(c.paths)
		reading, choices := owner.Read(all)
		if got := students(reading); got != c.apart || len(choices) != 2 {
			t.Errorf("%s: got %q and the choices %v, want %q and two", c.why, got, choices, c.apart)
			continue
		}
		for i, want := range []string{c.outer, c.inner} {
			got := students(owner.ReadBy(regexp.MustCompile(choices[i].Pattern), all, false))
			listed := slices.Compact(slices.Sorted(strings.FieldsSeq(want)))
			if got != want || !slices.Equal(choices[i].Students, listed) {
				t.Errorf("%s: %v gives %q, want %q", c.why, choices[i], got, want)
			}
		}
	}
}

func TestThePatternsOfTheCommonestDoubtArePlain(t *testing.T) {
	_, choices := owner.Read(paths("s1:kim.c s1:lee.c s2:park.c s2:choi.c"))
	want := `[{^([^/]+?)/ [s1 s2]} {^([^/]+?)\.\w+$ [choi kim lee park]}]`
	if got := fmt.Sprint(choices); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAPatternNamesTheStudent(t *testing.T) {
	const moodle = `([^/]+_\d+)_assignsubmission_`
	for _, c := range []struct {
		why, pattern, paths string
		late                bool
		want                string
	}{
		{"several files of one student", `^([^_]+)_`, "d_1:kim_1_a.c d_1:kim_2_b.c d_1:lee_3_a.zip/my_a.c d_1:index.html", false, "kim kim lee -"},
		{"those files, named", `^([^_]+)_`, "d/kim_1_a.c d/kim_2_b.c", false, "kim kim"},
		{"the first group that matches", `(x)?(?:(kim)|(lee))`, "d:kim.c d:lee.c", false, "kim lee"},
		{"the path that was named is not seen", `(\d+)`, "hw1:7.c hw1:kim.c", false, "7 -"},
		{"unless it may be a student's", moodle, "d/Kim_1_assignsubmission_file_:a.c d/Kim_1_assignsubmission_text_:b.c", false, "Kim_1 Kim_1"},
		{"as a late one may", moodle, "d/Kim_1_assignsubmission_file_:a.c", true, "Kim_1"},
		{"namesakes in named classes", `^(\w+)`, "a/s1:kim.c a/s2:kim.c b/s2:kim.c b/s2:kim.py", false, "kim s2/kim b/s2/kim b/s2/kim"},
		{"an empty folder still lists a student", `^(\w+)_`, "d:kim_1.c d:oh/ d:x/y/", false, "kim oh -"},
	} {
		if got := students(owner.ReadBy(regexp.MustCompile(c.pattern), paths(c.paths), c.late)); got != c.want {
			t.Errorf("%s: got %q, want %q", c.why, got, c.want)
		}
	}
}

func TestEachLatePathIsAStudent(t *testing.T) {
	for text, want := range map[string]string{
		"mon/kim.c tue/lee.c":                   "kim lee",
		"late/kim.zip:a/1.c late/kim.zip:b/2.c": "kim kim",
		"late/kim.c late/kim:a.py":              "kim kim",
		"s1/kim:a.c s2/kim:a.c s2/kim:b.c":      "kim s2/kim s2/kim",
	} {
		if got := students(owner.ReadLate(paths(text))); got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestTheFolderOfTheGradeSheet(t *testing.T) {
	want := map[string]string{
		"c:kim/src/a.c c:lee.zip/a.c c:oh.c c:han.zip c:seo/": "kim lee  han seo",
		"a:HW1/kim/a.c a:HW1/lee/a.c":                         "kim lee",
		"kim:src/a.c lee:a.c oh.zip:src/a.c":                  "src lee oh",
		"c/kim.c c/lee.c":                                     "c c",
		"d:s1/kim/a.c d:s1/lee/a.c d:s2/oh/a.c d:s2/han/a.c":  "s1 s1 s2 s2",
	}
	for _, text := range slices.Sorted(maps.Keys(want)) {
		var folders []string
		reading, _ := owner.Read(paths(text))
		for _, o := range reading {
			folders = append(folders, o.Folder)
		}
		if got := strings.Join(folders, " "); got != want[text] {
			t.Errorf("%s: got %q, want %q", text, got, want[text])
		}
	}
}
