package roomtext

import (
	"bytes"
	"fmt"
	"strings"
)

// Validate is room.Validate: it gives the first difference from the judge's exact format.
func Validate(data []byte) error {
	g, err := Parse(data)
	if err != nil {
		return err
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return ZeroBytes.at(1)
	}
	want := []string{fmt.Sprintln(len(g.Cells), len(g.Cells[0])), fmt.Sprintln(g.Start.Row, g.Start.Col, g.Start.Heading)}
	for _, row := range g.Cells {
		want = append(want, strings.Trim(fmt.Sprint(row), "[]")+"\n")
	}
	got, want := strings.SplitAfter(string(data), "\n"), append(want, "") // which follows the last newline
	for i := range want {
		if got[i] != want[i] {
			return difference(i+1, got[i], want[i])
		}
	}
	return nil
}

// difference says how one line departs from the line that was due.
func difference(line int, got, want string) error {
	switch {
	case strings.HasPrefix(got, "\ufeff"):
		return ByteOrderMark.at(line)
	case strings.Contains(got, "\r"):
		return CarriageReturn.at(line)
	case want == "":
		return MoreAfterRoom.at(line)
	case strings.TrimSpace(got) == "":
		return BlankLine.at(line, want)
	case got+"\n" == want:
		return NoLastNewline.at(line)
	case strings.TrimRight(got, " \t\n")+"\n" == want:
		return TrailingSpace.at(line)
	}
	return OtherLine.at(line, got, want)
}
