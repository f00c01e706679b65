package roomtext_test

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"

	"github.com/cleanroom-oracle/cleanroom/internal/rooms/roomtext"
	"github.com/cleanroom-oracle/cleanroom/room"
)

const (
	header = "4 5\n1 2 3\n"
	grid   = "1 1 1 1 1\n1 0 0 0 1\n1 0 1 0 1\n1 1 1 1 1\n"
	clean  = header + grid
)

func parse(t *testing.T, text string) room.Room {
	t.Helper()
	r, err := room.Parse(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func utf16(order unicode.Endianness, bom unicode.BOMPolicy, text string) string {
	text, _ = unicode.UTF16(order, bom).NewEncoder().String(text)
	return text
}

// untidy holds the clean room as people save it, with what Validate says of each.
var untidy = func() map[string]struct{ text, differs string } {
	swap := func(old, new string) string { return strings.ReplaceAll(clean, old, new) }
	packed := strings.ReplaceAll(grid, " ", "")
	cp949, _ := korean.EUCKR.NewEncoder().String("예제1\n")
	return map[string]struct{ text, differs string }{
		"CRLF":                    {swap("\n", "\r\n"), "line 1: the line has a carriage return"},
		"CR":                      {swap("\n", "\r"), "carriage return"},
		"BOM":                     {"\ufeff" + clean, "line 1: the line starts with a byte order mark"},
		"PowerShell":              {utf16(unicode.LittleEndian, unicode.UseBOM, swap("\n", "\r\n")), "UTF-16"},
		"UTF-16BE":                {utf16(unicode.BigEndian, unicode.UseBOM, clean), "UTF-16"},
		"UTF-16LE, no BOM":        {utf16(unicode.LittleEndian, unicode.IgnoreBOM, clean), "UTF-16"},
		"UTF-16BE, no BOM":        {utf16(unicode.BigEndian, unicode.IgnoreBOM, clean), "UTF-16"},
		"tabs":                    {swap(" ", "\t"), `line 1: found "4\t5\n", want "4 5\n"`},
		"commas":                  {swap(" ", ", "), "line 1: found"},
		"quoted CSV":              {`"4";"5"` + clean[3:], "line 1: found"},
		"no-break spaces":         {swap(" ", "\u00a0"), `\u00a0`},
		"zero-width beside":       {swap(" ", "\u200b "), `\u200b`},
		"zero-width alone":        {swap(" ", "\u200b"), `\u200b`},
		"blank lines":             {swap("\n", "\n\n"), "line 2: the line is blank"},
		"blank at the end":        {clean + "\n", "line 7: there is more after the last row"},
		"DOS end of file":         {clean + "\x1a", "line 7: there is more after the last row"},
		"trailing spaces":         {header + strings.ReplaceAll(grid, "\n", " \n"), "line 3: the line ends in white space"},
		"no last newline":         {strings.TrimSpace(clean), "line 6: the last line has no newline"},
		"packed rows":             {header + packed, `line 3: found "11111\n"`},
		"one line":                {swap("\n", " "), "line 1: found"},
		"one packed line":         {strings.ReplaceAll(header+packed, "\n", " "), "line 1: found"},
		"one packed word":         {"4 5 1 2 3 " + strings.ReplaceAll(packed, "\n", ""), "line 1: found"},
		"one header line":         {"4 5 1 2 3\n" + grid, "line 1: found"},
		"title":                   {"예제 입력 1\n---\n" + clean, "line 1: found"},
		"title with digit":        {"1번 예제\n" + clean, "line 1: found"},
		"UTF-16, no-break spaces": {utf16(unicode.LittleEndian, unicode.UseBOM, "예제 입력 1\n"+swap(" ", "\u00a0")), "UTF-16"},
		"zero-width, on one line": {strings.NewReplacer(" ", "\u200b", "\n", "\u200b").Replace(clean), `\u200b`},
		"code fence":              {"```\n" + clean + "```\n", "line 1: found"},
		"labelled answer":         {clean + "답: 5\n", "line 7: there is more"},
		"answer under a label":    {clean + "```\n예제 출력 1\n```\n5\n```", "line 7: there is more"},
		"one line and a label":    {swap("\n", " ") + "\nanswer = 5", "line 1: found"},
		"CP949 title":             {cp949 + clean, "line 1: found"},
	}
}()

func TestParseReadsUntidyRooms(t *testing.T) {
	for name, tt := range untidy {
		t.Run(name, func(t *testing.T) {
			if got := parse(t, tt.text).String(); got != clean {
				t.Errorf("got\n%swant\n%s", got, clean)
			}
		})
	}
}

func TestValidateSaysWhatDiffers(t *testing.T) {
	if err := room.Validate(strings.NewReader(clean)); err != nil {
		t.Errorf("the exact format: %v", err)
	}
	for name, tt := range untidy {
		t.Run(name, func(t *testing.T) { wantFault(t, room.Validate(strings.NewReader(tt.text)), tt.differs) })
	}
}

func wantFault(t *testing.T, err error, want string) {
	t.Helper()
	if _, ok := errors.AsType[*room.ParseError](err); !ok || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want a ParseError with %q", err, want)
	}
}

func TestFaultsArePlacedAndExplained(t *testing.T) {
	swap := func(old, new string) string { return strings.Replace(clean, old, new, 1) }
	for name, tt := range map[string]struct{ text, want string }{
		"empty":                 {"", "line 1: the input is empty"},
		"only a title":          {"예제\n", "line 1: the input is empty or holds no numbers"},
		"one zero byte":         {"\x00", "line 1: the input is empty or holds no numbers"},
		"UTF-16 digit":          {"4\x00", `line 1: found "4", want 2 numbers`},
		"unmarked UTF-16":       {utf16(unicode.LittleEndian, unicode.IgnoreBOM, swap(" ", "\u00a0")), "line 1: the text has zero bytes and is not UTF-8"},
		"only a CP949 title":    {"\xbf\xb9\n", "line 1: the input is empty"},
		"case count":            {"1\n" + clean, `line 1: found "1", want 2 numbers: the size`},
		"three sizes":           {swap("4 5", "4 5 6"), `line 1: found "4 5 6", want 2 numbers`},
		"size a word":           {swap("4 5", "4 x"), `line 1: found "x", want a small whole number`},
		"size too large":        {swap("4 5", "4 51"), "line 1: the size is 4×51, want 3 to 50"},
		"size too small":        {swap("4 5", "2 5"), "line 1: the size is 2×5"},
		"size negative":         {swap("4 5", "-4 5"), "line 1: the size is -4×5"},
		"no start":              {"4 5\n", "line 2: the input ends, want the start"},
		"short start":           {swap("1 2 3", "1 2"), `line 2: found "1 2", want 3 numbers`},
		"no rows":               {header, "line 3: the input ends, want 4 rows, of which row 0 is missing"},
		"start on wall":         {swap("1 2 3", "2 2 3"), "line 2: the start (2, 2) is on a wall"},
		"start outside":         {swap("1 2 3", "4 2 3"), "line 2: the start (4, 2) is outside the room, want a row from 1 to 2 and a column from 1 to 3"},
		"start to the west":     {swap("1 2 3", "1 -1 3"), "the start (1, -1) is outside"},
		"start to the east":     {swap("1 2 3", "1 5 3"), "the start (1, 5) is outside"},
		"start to the north":    {swap("1 2 3", "-1 2 3"), "the start (-1, 2) is outside"},
		"heading below 0":       {swap("1 2 3", "1 2 -1"), "the heading is -1"},
		"heading of 4":          {swap("1 2 3", "1 2 4"), "line 2: the heading is 4, want 0 (north)"},
		"short row":             {swap("1 0 0 0 1", "1 0 0 1"), "line 4: row 1 has 4 cells, want 5"},
		"long row":              {swap("1 0 1 0 1", "100001"), "line 5: row 2 has 6 cells, want 5"},
		"missing row":           {swap("1 0 0 0 1\n", ""), "line 6: the input ends, want 4 rows, of which row 3 is missing"},
		"gap in border":         {swap("1 0 0 0 1", "1 0 0 0 0"), "line 4: cell (1, 4) is a gap in the border"},
		"cell of 2":             {swap("1 0 0 0 1", "1 0 2 0 1"), "line 4: cell (1, 2) is 2, want 0 (floor) or 1 (wall)"},
		"cell of 9":             {swap("1 0 0 0 1", "1 0 9 0 1"), "line 4: cell (1, 2) is 9,"},
		"cell a letter":         {swap("1 0 0 0 1", "1 0 O 0 1"), `line 4: cell (1, 2) is "O"`},
		"a lost space":          {swap("1 0 0 0 1", "1 00 0 1"), `line 4: cell (1, 1) is "00"`},
		"answer after":          {clean + "\n4\n", `line 8: found "4" after the last row, want the input to end after 4 rows: if that is the answer`},
		"answer after a fence":  {clean + "```\n4\n", "after the last row"},
		"answer after one line": {strings.ReplaceAll(clean, "\n", " ") + "\n4", "if that is the answer"},
		"a second room":         {clean + "예제 입력 2\n" + clean, `line 7: found "예제 입력 2" after the last row`},
		"one long line":         {strings.ReplaceAll(clean, "\n", " ") + "1", `line 1: found "1" after the last row`},
		"invisible, bad":        {"\u200b" + header, "line 3: the input ends"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := room.Parse(strings.NewReader(tt.text))
			wantFault(t, err, tt.want)
			wantFault(t, room.Validate(strings.NewReader(tt.text)), tt.want)
		})
	}
}

func TestZeroWidthSpaceInsideANumberIsNotSeen(t *testing.T) {
	r := parse(t, "3 1\u200b0 1 1 0 1111111111 1000000001 1111111111")
	if r.Cols() != 10 {
		t.Errorf("got %d columns, want 10", r.Cols())
	}
}

func TestInputIsReadUpToOneMiB(t *testing.T) {
	padded := clean + strings.Repeat(" ", 1<<20-len(clean))
	parse(t, padded)
	tooFar := iotest.ErrReader(errors.New("read past the limit"))
	_, err := room.Parse(io.MultiReader(strings.NewReader(padded+" "), tooFar))
	wantFault(t, err, "over 1 MiB")
}

func TestReadErrorsArePassedOn(t *testing.T) {
	broken := iotest.ErrReader(io.ErrClosedPipe)
	_, err := room.Parse(broken)
	for _, err := range []error{err, room.Validate(broken)} {
		if !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("got %v, want the reader's error", err)
		}
	}
}

func TestAFlawNamesItsLineIfItWasReadFromOne(t *testing.T) {
	const reason = "the size is 2×3, want 3 to 50 each way"
	for line, want := range map[int]string{0: reason, 4: "line 4: " + reason} {
		if got := roomtext.CheckSize(line, 2, 3).Error(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
