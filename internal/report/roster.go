package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/class/sheet"
)

// Roster returns the sheet that has a row for each student, with the best of their files.
func (rep Report) Roster() sheet.Table {
	handedIn := map[string][]judge.Result{}
	for _, r := range rep.all() {
		handedIn[r.Student] = append(handedIn[r.Student], r)
	}
	delete(handedIn, "") // what is nobody's
	s := sheet.Table{Columns: []string{"student", "verdict", "score", "out_of", "solution", "notes"}}
	for _, student := range slices.Sorted(maps.Keys(handedIn)) {
		files := handedIn[student]
		slices.SortStableFunc(files, bestFirst)
		best := files[0]
		row, remarks := commonCells(best), notes(best, message.English)
		solutions := slices.DeleteFunc(slices.Clone(files), isSkipped)
		if len(solutions) > 1 {
			remarks = append(remarks, message.BestOfFiles(len(solutions)).In(message.English))
		}
		// A file that was not checked might have done better.
		if i := slices.IndexFunc(files[1:], isUnchecked); i >= 0 && best.Verdict != judge.Accepted {
			other := files[1+i]
			remarks = append(remarks, fmt.Sprintf("%s was not checked: %s", shown(other.Solution), strings.Join(notes(other, message.English), "; ")))
		}
		row["notes"] = strings.Join(remarks, "; ")
		s.Rows = append(s.Rows, asText(row))
	}
	return s
}

// bestFirst takes, of two files that have done equally well, the one of which there is more to say.
// So the row of a program in two files tells why it fails.
func bestFirst(a, b judge.Result) int {
	return cmp.Or(standing(b)-standing(a), marks(b)-marks(a), reasons(b)-reasons(a))
}

// reasons counts the notes of a result that has failed.
func reasons(r judge.Result) int {
	if r.Verdict == judge.Accepted {
		return 0
	}
	return len(notes(r, message.English))
}

// standing is higher the further a file has got.
func standing(r judge.Result) int {
	if r.Counterexample != nil {
		r.Verdict = judge.WrongAnswer
	}
	return slices.Index([]judge.Verdict{judge.PassedOver, judge.NotChecked, judge.CompileError, judge.WrongAnswer, judge.Accepted}, r.Verdict)
}

func marks(r judge.Result) int { return cmp.Or(r.Score, &judge.Score{}).Passed }

func isSkipped(r judge.Result) bool { return r.Verdict == judge.PassedOver }

func isUnchecked(r judge.Result) bool {
	return r.Verdict.IsUnchecked()
}
