package late_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/class/late"
	"github.com/cleanroom-oracle/cleanroom/internal/class/sheet"
)

// In these tests | ends a line.

var (
	rosterColumns = []string{"student", "verdict", "solution", "out_of"}
	gradeColumns  = []string{"solution", "language", "verdict", "student"}
)

const (
	roster = "student,verdict,solution|"
	grades = "solution,language,verdict,student|"
)

func parse(t *testing.T, text string) *sheet.Saved {
	t.Helper()
	s, err := sheet.Parse([]byte(strings.ReplaceAll(text, "|", "\n")))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func text(s *sheet.Saved) string { return strings.ReplaceAll(string(s.Bytes()), "\n", "|") }

// table reads such as "kim:kim.c + oh:oh.c", and gives each the verdict "new". It is of the kind that an earlier sheet is.
func table(earlier, results string) sheet.Table {
	t := sheet.Table{Columns: rosterColumns}
	if strings.Contains(earlier, "language") {
		t.Columns = gradeColumns
	}
	if strings.Contains(earlier, "folder") {
		t.Columns = append([]string{"folder"}, t.Columns...)
	}
	for result := range strings.SplitSeq(results, " + ") {
		student, solution, _ := strings.Cut(result, ":")
		t.Rows = append(t.Rows, sheet.Row{"student": student, "solution": solution, "verdict": "new"})
	}
	return t
}

func TestALateStudentFindsTheirRow(t *testing.T) {
	const sections = "kim,x,s1.zip/HW/kim/a.c|s2/kim,y,s2.zip/HW/kim/a.c|"
	for _, c := range []struct{ why, earlier, late, want string }{
		{"by name", "kim,x,c/kim/a.c|lee,y,c/lee.c|", "kim:mon/kim.c", "kim,new,mon/kim.c|lee,y,c/lee.c|"},
		{"a new one goes last", "lee,y,c/lee.c|,mean,|", "kim:kim.c + oh:oh.c", "lee,y,c/lee.c|kim,new,kim.c|oh,new,oh.c|,mean,|"},
		{"in a sheet of none", "", "kim:kim.c", "kim,new,kim.c|"},
		{"what is nobody's has none", "lee,y,c/lee.c|", ":README", "lee,y,c/lee.c|"},
		{"a row that the teacher has added", "kim2,x,c/kim2.c|kim,,|", "kim:kim.c", "kim2,x,c/kim2.c|kim,new,kim.c|"},
		{"other numbers are other people", "kim2,x,c/kim2.c|", "kim3:kim3.c", "kim2,x,c/kim2.c|kim3,new,kim3.c|"},
		{"a lost zero", "123,x,c/0123.c|123,y,c/123.c|", "0123:0123.c", "123,new,0123.c|123,y,c/123.c|"},
		{"and no lost zero", "123,x,c/0123.c|123,y,c/123.c|", "123:123.c", "123,x,c/0123.c|123,new,123.c|"},
		{"another letter case", "kim,x,c/Kim/a.c|", "Kim:Kim.c", "kim,new,Kim.c|"},
		{"the name in the cell", "kim,x,c/Kim/a.c|", "kim:kim.c", "kim,new,kim.c|"},
		{"a rounded number", "2E+09,x,c/2026000001.c|2E+09,y,c/2026000002.c|", "2026000002:2026000002.c", "2E+09,x,c/2026000001.c|2E+09,new,2026000002.c|"},
		{"a full name in the cell", "Minsu,x,c/kim/a.c|lee,y,c/lee/a.c|", "kim:kim.c", "Minsu,new,kim.c|lee,y,c/lee/a.c|"},
		{"the teacher's word before the path's", "oh,x,c/kim/a.c|kim,y,c/oh/a.c|", "kim:kim.c", "oh,x,c/kim/a.c|kim,new,kim.c|"},
		{"a new one, beside a row that the teacher typed", "lee,y,a.c|", "kim:kim/a.c", "lee,y,a.c|kim,new,kim/a.c|"},
		{"a name that was no formula", "=lee,x,c/=lee.c|", "'=lee:'=lee.c", "=lee,new,'=lee.c|"},
		{"a name from a Mac", "\u1100\u1175\u11b7,x,c\\김\\a.c|", "김:김.c", "\u1100\u1175\u11b7,new,김.c|"},
		{"in CP949", "\xb1\xe8,x,\xb1\xe8.c|", "김:김.py", "\xb1\xe8,new,\xb1\xe8.py|"},
		{"beside Windows-1252", "Jos\xe9,x,Jos\xe9.c|kim,y,kim.c|", "kim:kim.py", "Jos\xe9,x,Jos\xe9.c|kim,new,kim.py|"},
		{"a name that --student found", "kim,x,d/kim_1_2_a.c|", "kim:kim_LATE_1_3_a.c", "kim,new,kim_LATE_1_3_a.c|"},
		{"the same file again", "kim,x,m/kim/src/a.c|lee,y,m/lee/src/a.c|", "a:m/lee/src/a.c", "kim,x,m/kim/src/a.c|lee,new,m/lee/src/a.c|"},
		{"the second of two namesakes", sections, "kim:late/s2/kim.c", "kim,x,s1.zip/HW/kim/a.c|s2/kim,new,late/s2/kim.c|"},
		{"the first", sections, "kim:s1/kim/a.c", "kim,new,s1/kim/a.c|s2/kim,y,s2.zip/HW/kim/a.c|"},
		{"both", sections, "kim:s2/kim.c + s1/kim:s1/kim.c", "kim,new,s1/kim.c|s2/kim,new,s2/kim.c|"},
		{"namesakes in sheets that were pasted together", "kim,x,a/kim.c|kim,y,b/kim.c|", "kim:b/kim.py", "kim,x,a/kim.c|kim,new,b/kim.py|"},
		{"a namesake whom the teacher has added", "kim,x,s1/kim.c|s2/kim,,|", "kim:s2/kim.c", "kim,x,s1/kim.c|s2/kim,new,s2/kim.c|"},
		{"from a folder that others were late in", "kim,x,s1/kim.c|lee,y,late/lee.c|", "kim:late/kim.c", "kim,new,late/kim.c|lee,y,late/lee.c|"},
		{"from a numbered folder of no class", "kim,x,v1/kim.c|", "kim:v2/kim.c", "kim,new,v2/kim.c|"},
	} {
		s := parse(t, roster+c.earlier)
		if _, err := late.Join(s, table(roster, c.late)); err != nil || text(s) != roster+c.want {
			t.Errorf("%s: %v\ngot  %q\nwant %q", c.why, err, text(s), roster+c.want)
		}
	}
}

func TestADoubtfulRowIsRefused(t *testing.T) {
	for _, c := range []struct{ why, earlier, late, want string }{
		{"a zero more", "123,x,c/123.c|", "0123:0123.c", "0123 has no row, but may be the student of the row 123 (c/123.c)"},
		{"another letter case", "kim,x,c/kim.c|", "Kim:Kim.c", "row kim"},
		{"an accent", "Jose,x,c/Jose.c|", "José:José.c", "row Jose"},
		{"a space", "김 철수,x,c/김 철수.c|", "김철수:김철수.c", "row 김 철수"},
		{"a longer name", "kim,x,c/kim.c|", "kim (1):kim (1).c", "row kim"},
		{"a shorter one", "kim_7,x,c/kim_7.c|", "kim:kim.c", "row kim_7"},
		{"near the cell alone", "Minsu,x,c/kim/a.c|", "minsu:minsu.c", "row Minsu"},
		{"letters that a code page has lost", "???,x,c/???.c|", "김철수:김철수.c", "row ???"},
		{"or that an earlier release has", "Jos\ufffd,x,c/Jos\ufffd.c|", "José:José.c", "row Jos\ufffd"},
		{"a file in the student's folder", "kim,x,c/kim/a.c|", "b:late/kim/b.c", "row kim"},
		{"a folder of students", "kim,x,c/kim/a.c|", "late:late/oh.c + late:late/kim.c", "row kim"},
		{"the whole class", "kim,x,c/kim.c|lee,y,c/lee.c|", "c:c/kim.c + c:c/lee.c", "row kim"},
		{"a row that an earlier release made of a class", "HW1,x,a/HW1/kim/a.c|", "kim:kim.c", "row HW1"},
		{"namesakes", "kim,x,s1/kim.c|s2/kim,y,s2/kim.c|", "kim:late/kim.c", "s1/kim.c, put it in a folder s1. For the row of s2/kim.c, put it in a folder s2."},
		{"namesakes, in both folders", "kim,x,s1/kim.c|s2/kim,y,s2/kim.c|", "kim:s1/s2/kim.c", "which kim"},
		{"namesakes, of whom one was late", "kim,x,late/s1/kim.c|s2/kim,y,s2/kim.c|", "kim:late/kim.c", "which kim"},
		{"namesakes in no folder", "kim,x,kim.c|kim,y,c/kim.c|", "kim:late/kim.c", "kim.c needs a name of its own"},
		{"a row of another class", "s1/kim,x,d/s1/kim.c|", "kim:s2/kim.c", "put it in a folder s1"},
		{"a namesake who had sent nothing", "kim,x,s1/kim.c|lee,y,s2/lee.c|", "kim:s2/kim.c", "put it in a folder s1"},
		{"two for one row", "kim,x,c/kim.c|", "kim:mon/kim.c + tue/kim:tue/kim.c", "mon/kim.c and tue/kim.c would take the same row"},
		{"a name in Windows-1252", "Jos\xe9,x,Jos\xe9.c|", "José:José.c", "not in UTF-8, so the name José"},
		{"or in GBK", "\xc0\xee,x,\xc0\xee.c|", "李:李.c", "not in UTF-8, so the name 李"},
	} {
		s := parse(t, roster+c.earlier)
		_, planErr := late.Plan(s, table(roster, c.late))
		_, err := late.Join(s, table(roster, c.late))
		if !strings.Contains(fmt.Sprint(err), c.want) || fmt.Sprint(planErr) != fmt.Sprint(err) || text(s) != roster+c.earlier {
			t.Errorf("%s: got %q and the errors %v and %v, want %q", c.why, text(s), planErr, err, c.want)
		}
	}
}

func TestTheRowsOfAStudentsFiles(t *testing.T) {
	const own = "id," + grades
	for _, c := range []struct{ why, earlier, late, want string }{
		{
			"each file keeps its row", own + "1,c/kim/a.c,,x,kim|2,c/kim/b.c,,x,kim|", "kim:kim/b.c + kim:kim/c.c",
			own + "1,kim/c.c,,new,kim|2,kim/b.c,,new,kim|",
		},
		{
			"a further file follows them", own + "1,c/Kim/a.c,,x,kim|2,c/lee.c,,y,lee|", "Kim:Kim/a.c + Kim:Kim/b.c",
			own + "1,Kim/a.c,,new,kim|,Kim/b.c,,new,kim|2,c/lee.c,,y,lee|",
		},
		{
			"a spare row goes, unless the teacher has written in it", own + "1,c/kim/a.c,,x,kim|,c/kim/b.c,,x,kim|3,c/kim/c.c,,x,kim|", "kim:kim.c",
			own + "1,kim.c,,new,kim|3,,,,kim|",
		},
		{
			"no row moves from under a formula", own + ",c/kim/a.c,,x,kim|,c/kim/b.c,,x,kim|,c/oh.c,,x,oh|=D5,c/lee.c,,y,lee|", "kim:kim.c + oh:oh/a.c + oh:oh/b.c",
			own + ",kim.c,,new,kim|,,,,kim|,oh/a.c,,new,oh|=D5,c/lee.c,,y,lee|,oh/b.c,,new,oh|",
		},
		{
			"a download and its unpacked copy", grades + "HW.zip/HW/kim.c,,x,kim|HW/kim.c,,x,kim|", "kim:kim.c",
			grades + "kim.c,,new,kim|",
		},
		{
			"a sheet of the first release", "solution,language,verdict|c/kim/a.c,,x|c/kim/b.c,,x|c/lee/kim.c,,y|", "kim:kim.c",
			grades + "kim.c,,new,kim|c/lee/kim.c,,y,|",
		},
		{
			"its last row without a name", grades + "kim.c,,x,kim|c/lee/a.c,,y,|", "lee:lee.c",
			grades + "kim.c,,x,kim|lee.c,,new,lee|",
		},
		{
			"a sheet of the second", "solution,language,verdict,folder|c/kim/a.c,,x,kim|c/kim/b.c,,x,kim|", "kim:kim.c",
			"solution,language,verdict,folder,student|kim.c,,new,,kim|",
		},
	} {
		s := parse(t, c.earlier)
		if _, err := late.Join(s, table(c.earlier, c.late)); err != nil || text(s) != c.want {
			t.Errorf("%s: %v\ngot  %q\nwant %q", c.why, err, text(s), c.want)
		}
	}
}

func TestASheetOfAnotherKindIsRefused(t *testing.T) {
	for _, c := range []struct {
		header  string
		columns []string
		want    string
	}{
		{"student,verdict,solution", gradeColumns, "not the kind of sheet"},
		{"solution,language,verdict,cases,student", rosterColumns, "not the kind of sheet"},
		{"name,verdict,solution", rosterColumns, "not the kind of sheet"},
		{"student,verdict,solution,Language", rosterColumns, "<nil>"},
		{"solution,verdict,cases", gradeColumns, "<nil>"},
		{"student,verdict,solution,Out of,OUT_OF", rosterColumns, "two columns have the name out_of"},
	} {
		if _, err := late.Plan(parse(t, c.header), sheet.Table{Columns: c.columns}); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%s: got the error %v, want %s", c.header, err, c.want)
		}
	}
}

func TestWhatTheTeacherIsTold(t *testing.T) {
	const earlier = "student,verdict,solution,out_of|kim,accepted,c/kim.c,55.0|lee,skipped,c/lee,|oh,,,|,,Total,99|"
	s, results := parse(t, earlier), table(roster, "kim:kim.pdf + lee:lee.pdf + oh:oh.c")
	results.Rows[0]["verdict"], results.Rows[1]["verdict"], results.Rows[2]["out_of"] = "not-checked", "not-checked", "129"

	steps, err := late.Plan(s, results)
	want := "kim takes the place of c/kim.c|lee takes the place of c/lee|oh is new to the sheet"
	if got := strings.Join(message.All(steps, message.English), "|"); err != nil || got != want {
		t.Errorf("got the plan %q and %v, want %q", got, err, want)
	}

	warnings, err := late.Join(s, results)
	want = "the new score is out of 129, where the sheet had scores out of 55: to compare them, check the whole class again|" +
		"nothing of kim could be checked, so the earlier result stays"
	if got := strings.Join(message.All(warnings, message.English), "|"); err != nil || got != want {
		t.Errorf("got the warnings %q and %v, want %q", got, err, want)
	}
	want = "student,verdict,solution,out_of|kim,accepted,c/kim.c,55.0|lee,not-checked,lee.pdf,|oh,new,oh.c,129|,,Total,99|"
	if text(s) != want {
		t.Errorf("got  %q\nwant %q", text(s), want)
	}

	results.Rows[2]["out_of"] = "55"
	if warnings, _ := late.Join(parse(t, earlier), results); len(warnings) != 1 {
		t.Errorf("with the same total, got the warnings %v", warnings)
	}
	if warnings, _ := late.Join(parse(t, earlier), table(roster, "oh:oh.c")); !slices.Equal(warnings, []message.Text{message.NoNewScore}) {
		t.Errorf("with no score, got the warnings %v", warnings)
	}
}
