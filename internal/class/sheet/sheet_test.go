package sheet_test

import (
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/class/sheet"
)

// parse takes | for the end of a line.
func parse(t *testing.T, text string) sheet.Sheet {
	s, err := sheet.Parse([]byte(strings.ReplaceAll(text, "|", "\r\n")))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestALateSheetJoinsAnEarlierOne(t *testing.T) {
	const late = "solution,verdict,student|late/김/a.c,accepted,김|late/김/b.c,skipped,김"
	const rows = "late/김/a.c,accepted,김|late/김/b.c,skipped,김|"
	for why, c := range map[string]struct{ earlier, want string }{
		"a new student goes last":         {"solution,verdict,student|lee.c,accepted,lee", "solution,verdict,student|lee.c,accepted,lee|" + rows},
		"all of a student's rows go":      {"solution,verdict,student|1.c,x,김|lee.c,y,lee|2.c,z,김", "solution,verdict,student|" + rows + "lee.c,y,lee|"},
		"saved again with CRs and quotes": {"\"solution\",verdict,student\r\"1.c\",x,lee\r", "solution,verdict,student|1.c,x,lee|" + rows},
		"saved again in CP949":            {"solution,verdict,student|1.c,x,\xb1\xe8|2.c,\xc1\xf6\xb0\xa2,lee", "solution,verdict,student|" + rows + "2.c,지각,lee|"},
		"the same file of an old sheet":   {"\ufeffsolution,verdict|late/김/a.c,x|b.c,y", "solution,verdict,student|late/김/a.c,accepted,김|b.c,y,|late/김/b.c,skipped,김|"},
		"an old sheet has only a folder":  {"solution,verdict,folder|1.c,x,\u1100\u1175\u11b7", "solution,verdict,folder,student|late/김/a.c,accepted,,김|late/김/b.c,skipped,,김|"},
		"a teacher's own cells stay": {
			"solution,id,verdict,student|lee.c,=A1,x,lee,\"a, b\"|oh.c",
			"solution,id,verdict,student,|lee.c,=A1,x,lee,\"a, b\"|oh.c,,,,|late/김/a.c,,accepted,김,|late/김/b.c,,skipped,김,|",
		},
	} {
		var got strings.Builder
		err := parse(t, c.earlier).Join(parse(t, late)).Write(&got)
		if want := "\ufeff" + strings.ReplaceAll(c.want, "|", "\r\n"); err != nil || got.String() != want {
			t.Errorf("%s: %v\ngot  %q\nwant %q", why, err, got.String(), want)
		}
	}
}

func TestARosterIsKnownWithATeachersColumns(t *testing.T) {
	for columns, want := range map[string]bool{"id,student,verdict,solution": true, "solution,language,verdict,student": false, "student;verdict;solution": false, "": false} {
		if parse(t, columns).IsLike(parse(t, "student,verdict,solution")) != want {
			t.Errorf("%s: want %t", columns, want)
		}
	}
}

func TestAnotherTimeIsNoLoss(t *testing.T) {
	now := parse(t, "solution,time_ms,verdict|a.c,12,accepted")
	for earlier, want := range map[string]bool{
		"solution,time_ms,verdict|a.c,13,accepted": true, "solution,time_ms|a.c": true, "": true,
		"solution,time_ms,verdict|a.c,12,late": false, "solution,time_ms,verdict,id": false, "solution,time_ms,verdict|a.c,12,accepted,7": false,
	} {
		if now.Holds(parse(t, earlier)) != want {
			t.Errorf("%s: want %t", earlier, want)
		}
	}
}

func TestWhatIsNoSheetSaysWhere(t *testing.T) {
	if _, err := sheet.Parse([]byte("a,b\nc,\"d")); err == nil || !strings.Contains(err.Error(), "line 2") {
		t.Errorf("got %v", err)
	}
}
