package sheet_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/cleanroom-oracle/cleanroom/internal/class/sheet"
)

func parse(t *testing.T, text string) *sheet.Saved {
	t.Helper()
	s, err := sheet.Parse([]byte(text))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return s
}

// utf16 returns a text as Excel saves "Unicode Text".
func utf16(text string) string {
	saved := "\xff\xfe"
	for _, c := range text {
		saved += string([]byte{byte(c), byte(c >> 8)})
	}
	return saved
}

func TestATableIsSplitAlikeAtAnySeparator(t *testing.T) {
	table := sheet.Table{Columns: []string{"a", "b"}}
	for _, cell := range []string{"plain text", "x; y", "x\ty", "x, y", `5"`, " x", ""} {
		table.Rows = append(table.Rows, sheet.Row{"a": cell, "b": "1", "unknown": "2"})
	}
	want := "\ufeffa,b|plain text,1|\"x; y\",1|\"x\ty\",1|\"x, y\",1|\"5\"\"\",1|\" x\",1|,1|"
	if got := strings.ReplaceAll(table.CSV(), "\r\n", "|"); got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestACellIsSetInTheFormOfItsSheet(t *testing.T) {
	for _, c := range []struct{ why, before, text, after string }{
		{"ours", "\ufeffsolution,verdict\r\na,old\r\n", "김", "\ufeffsolution,verdict\r\na,김\r\n"},
		{"semicolons", "solution;verdict;x\na,b;old;1,5\n", "x;y", "solution;verdict;x\na,b;\"x;y\";1,5\n"},
		{"tabs and CRs", "solution\tverdict\ra\told", "new", "solution\tverdict\ra\tnew"},
		{"a title", "Class 1; \"A\"\n\n\"Solution\", VERDICT \na, old \n,\n", "new", "Class 1; \"A\"\n\n\"Solution\", VERDICT \na,new\n,\n"},
		{"quotes", "solution,verdict\n \"a,\"\"\n\",\"old\",5\" \n", "new", "solution,verdict\n \"a,\"\"\n\",new,5\" \n"},
		{"the same text", "solution,verdict\na,\"old\"\n", "old", "solution,verdict\na,\"old\"\n"},
		{"a teacher's column of that name", "Verdict,solution,verdict\nmine,a,old\n", "new", "Verdict,solution,verdict\nmine,a,new\n"},
		{"ASCII, which Excel would take for its own code page", "solution,verdict\na,old\n", "김", "\ufeffsolution,verdict\na,김\n"},
		{"UTF-8 without a mark", "solution,verdict\né,old\n", "김", "solution,verdict\né,김\n"},
		{"CP949", "solution,verdict\n\xb1\xe8,old\n", "\u1100\u1175\u11b7 é", "solution,verdict\n\xb1\xe8,\xb1\xe8 \\u00e9\n"},
		{"Windows-1252", "solution,verdict\nJos\xe9,old\n", "김", "solution,verdict\nJos\xe9,\\uae40\n"},
		{"UTF-16", utf16("solution\tverdict\r\né\told\r\n"), "김", utf16("solution\tverdict\r\né\t김\r\n")},
	} {
		s := parse(t, c.before)
		row := s.Rows()[0]
		if got := s.Cell(row, "verdict"); got != "old" {
			t.Errorf("%s: read %q, want old", c.why, got)
		}
		s.Set(row, "verdict", c.text)
		if got := string(s.Bytes()); got != c.after {
			t.Errorf("%s:\ngot  %q\nwant %q", c.why, got, c.after)
		}
	}
}

func TestNewColumnsAndRowsGoBesideWhatIsThere(t *testing.T) {
	s := parse(t, "Title\nsolution;verdict;Out of\na;x;9;mine\n\nb;y")
	last := s.InsertAfter(s.Rows()[2])
	s.Set(last, "out_of", "7")
	s.Set(last, "notes", "")
	s.Set(last, "score", "1")
	want := "Title\nsolution;verdict;Out of;;score\na;x;9;mine;\n\nb;y;;;\n;;7;;1\n"
	if got := string(s.Bytes()); got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestWhichNamesAnEncodingIsSureToHold(t *testing.T) {
	for cell, want := range map[string]string{"kim": "kim 김 José 李", "\xb1\xe8": "kim 김", "Jos\xe9": "kim"} {
		var got []string
		for _, name := range []string{"kim", "김", "José", "李"} {
			if parse(t, "solution,verdict\n"+cell+",x").HoldsName(name) {
				got = append(got, name)
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("beside %q: got %q, want %s", cell, got, want)
		}
	}
}

func TestWhatCannotBeReadNamesTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                       "no line names the columns",
		"solution|verdict":                       "no line names the columns",
		"solution;verdict\r\n\"a\nb\";x\nc;\"d":  "line 4: a cell starts with a quotation mark",
		"\"Title\nsolution,verdict":              "line 1: a cell starts with a quotation mark",
		"PK\x03\x04\x14\x00":                     "this is a workbook",
		utf16("solution,verdict")[2:]:            "this is a workbook",
		utf16("solution,verdict\n") + "\x00\xd8": "cannot be read without loss",
	} {
		if _, err := sheet.Parse([]byte(text)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got the error %v, want %q", text, err, want)
		}
	}
}

func TestWhateverIsReadIsWrittenBackAsItWas(t *testing.T) {
	pieces := rapid.SliceOf(rapid.SampledFrom([]string{",", ";", "\t", `"`, `""`, "\r", "\n", " ", "\x00", "a", "김", "\xe9", "\xb1\xe8"}))
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(pieces.Draw(t, "above"), "") + "\nsolution,verdict\n" + strings.Join(pieces.Draw(t, "below"), "")
		s, err := sheet.Parse([]byte(text))
		if err != nil && !strings.Contains(text, `"`) {
			t.Fatal(err)
		}
		if err == nil && string(s.Bytes()) != text {
			t.Fatalf("got %q, want %q", s.Bytes(), text)
		}
	})
}

func TestARowThatHasOnlyOurCellsIsToldApartAndRemoved(t *testing.T) {
	s := parse(t, "solution,verdict,mine\n\xb1\xe8,x,1\nb,y,\nc,z,,beyond\n")
	for _, row := range s.Rows() {
		if s.HasOnly(row, []string{"solution", "verdict"}) {
			s.Remove(row)
		}
	}
	var left []string
	for _, row := range s.Rows() {
		left = append(left, s.Cell(row, "solution"))
	}
	if got := strings.Join(left, " "); got != "김 c" {
		t.Errorf("the rows of %q are left, want those of 김 and c", got)
	}
}
