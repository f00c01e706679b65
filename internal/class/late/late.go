// Package late puts the results of late submissions in an earlier sheet. It changes those students'
// results and nothing else, and refuses to guess whose a row is.
package late

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/class/sheet"
)

// A student is one who is late.
type student struct {
	name    string
	results []sheet.Row
	earlier []row // their rows in the sheet; nil if they are new to it
}

// Plan says what [Join] will do with each student of a table, or why it cannot. It needs only the columns student and solution.
func Plan(s *sheet.Saved, late sheet.Table) (steps []message.Text, err error) {
	students, err := place(s, late)
	for _, st := range students {
		if handedIn := withSolution(st.earlier); handedIn != nil {
			steps = append(steps, message.ReplacesRow(st.name, handedIn[0].solution))
		} else {
			steps = append(steps, message.NewRow(st.name))
		}
	}
	return steps, err
}

// Join puts the rows of a table in a sheet, and returns what the teacher should know of that. After an error the sheet is unchanged.
func Join(s *sheet.Saved, late sheet.Table) (warnings []message.Text, err error) {
	students, err := place(s, late)
	if err != nil {
		return nil, err
	}
	warnings = otherTotals(s, late)
	j := joiner{s, late.Columns, !s.HasFormulas()}
	for _, st := range students {
		hadResult := slices.ContainsFunc(st.earlier, func(r row) bool { return isResult(s.Cell(r.line, "verdict")) })
		hasResult := slices.ContainsFunc(st.results, func(r sheet.Row) bool { return isResult(r["verdict"]) })
		if hadResult && !hasResult {
			warnings = append(warnings, message.ResultStays(st.name))
		} else {
			j.join(st)
		}
	}
	return warnings, nil
}

func isResult(verdict string) bool {
	return verdict != "" && !judge.Verdict(strings.ToLower(verdict)).IsUnchecked()
}

// place finds the earlier rows of each student of a table.
func place(s *sheet.Saved, late sheet.Table) ([]student, error) {
	if err := fits(s, late.Columns); err != nil {
		return nil, err
	}
	rows, students := rowsOf(s), studentsOf(late)
	takenBy := map[*sheet.Line]student{}
	for i, st := range students {
		if !s.HoldsName(st.name) {
			return nil, message.NotInUTF8(st.name)
		}
		earlier, err := rowsFor(st, rows)
		if err != nil {
			return nil, err
		}
		for _, r := range earlier {
			if other, isTaken := takenBy[r.line]; isTaken {
				return nil, message.TwoForOneRow(other.results[0]["solution"], st.results[0]["solution"])
			}
			takenBy[r.line] = st
		}
		students[i].earlier = earlier
	}
	return students, nil
}

// fits makes sure that a sheet is of the kind that has some columns, and that none of them can be taken for one of the teacher's.
func fits(s *sheet.Saved, columns []string) error {
	// Only a grade sheet has these two. A teacher may have added one of them to a roster, or taken one out.
	hasLanguage, hasCases := s.Count("language") > 0, s.Count("cases") > 0
	isRightKind := hasLanguage || hasCases
	if isRoster := !slices.Contains(columns, "language"); isRoster {
		isRightKind = s.Count("student") > 0 && !(hasLanguage && hasCases)
	}
	if !isRightKind {
		return message.OtherSheet
	}
	for _, column := range columns {
		if s.Count(column) > 1 {
			return message.TwoColumns(column)
		}
	}
	return nil
}

func studentsOf(late sheet.Table) (all []student) {
	for _, result := range late.Rows {
		at := slices.IndexFunc(all, func(st student) bool { return st.name == result["student"] })
		if at >= 0 {
			all[at].results = append(all[at].results, result)
		} else if result["student"] != "" {
			all = append(all, student{name: result["student"], results: []sheet.Row{result}})
		}
	}
	return all
}

// holdsResult is false of a line of the teacher's own, such as a total.
func holdsResult(s *sheet.Saved, line *sheet.Line) bool {
	return s.Cell(line, "solution") != "" && s.Cell(line, "verdict") != ""
}

var wholeNumber = regexp.MustCompile(`^\d+`)

// otherTotals warns if the new results cannot be compared with the scores of the sheet.
func otherTotals(s *sheet.Saved, late sheet.Table) []message.Text {
	total, hasResult := "", false
	for _, r := range late.Rows {
		total, hasResult = cmp.Or(total, r["out_of"]), hasResult || isResult(r["verdict"])
	}
	others := map[string]bool{}
	for _, line := range s.Rows() {
		other := wholeNumber.FindString(s.Cell(line, "out_of")) // which may have been saved as 129.0
		if other != "" && other != total && holdsResult(s, line) {
			others[other] = true
		}
	}
	switch {
	case len(others) == 0 || !hasResult:
		return nil
	case total == "":
		return []message.Text{message.NoNewScore}
	}
	return []message.Text{message.OtherTotal(total, strings.Join(slices.Sorted(maps.Keys(others)), ", "))}
}
