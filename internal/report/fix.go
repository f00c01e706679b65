package report

import (
	"fmt"
	"io"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
)

// diffLines returns printable lines, each with its sign and its number in the text.
func diffLines(hunks [][]judge.DiffLine) (all []judge.DiffLine) {
	for i, hunk := range hunks {
		if i > 0 {
			all = append(all, judge.DiffLine{Change: judge.Unchanged, Text: "    …"})
		}
		for _, line := range hunk {
			number := fmt.Sprint(line.Number)
			if line.Change == judge.Added {
				number = ""
			}
			text := printableLines(line.Text + "\n")[0]
			line.Text = strings.TrimRight(fmt.Sprintf("%s%4s | %s", line.Change, number, text), " ")
			all = append(all, line)
		}
	}
	return all
}

// Patch writes the proven edits of all the files on the disk as one file for
// git apply, which passes over its first line.
func (rep Report) Patch(w io.Writer) error {
	var patches string
	for _, r := range rep.Results {
		if r.Fix != nil && !r.Fix.Zipped {
			patches += r.Fix.Bytes
		}
	}
	if patches != "" {
		patches = "A patch from cleanroom\n" + patches
	}
	_, err := io.WriteString(w, patches)
	return err
}
