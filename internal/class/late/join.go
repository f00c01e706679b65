package late

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/class/sheet"
)

// A joiner writes results in a sheet.
type joiner struct {
	sheet   *sheet.Saved
	columns []string // that are ours
	mayMove bool     // rows, up or down
}

// join writes a student's results over their earlier rows, so that the teacher's cells in those stay.
func (j joiner) join(st student) {
	lines, spare := pair(st.results, st.earlier)
	name, last := st.name, j.lastResult()
	if st.earlier != nil {
		name, last = st.earlier[0].cellOr(st.name), st.earlier[len(st.earlier)-1].line
	}
	for i, result := range st.results {
		if lines[i] == nil {
			last = j.insertAfter(last)
			lines[i] = last
		}
		j.write(lines[i], result, name)
	}
	for _, r := range spare {
		if j.mayMove && j.sheet.HasOnly(r.line, j.columns) {
			j.sheet.Remove(r.line)
		} else {
			j.write(r.line, nil, name)
		}
	}
}

// pair gives each result the row of a file of the same name, or else the first that is left, or none.
func pair(results []sheet.Row, earlier []row) (lines []*sheet.Line, spare []row) {
	lines, spare = make([]*sheet.Line, len(results)), slices.Clone(earlier)
	take := func(result, at int) {
		lines[result] = spare[at].line
		spare = slices.Delete(spare, at, at+1)
	}
	for i, result := range results {
		file := pathOf(result["solution"]).file()
		if at := slices.IndexFunc(spare, func(r row) bool { return r.path.file() == file }); at >= 0 {
			take(i, at)
		}
	}
	for i := range results {
		if lines[i] == nil && len(spare) > 0 {
			take(i, 0)
		}
	}
	return lines, spare
}

// write sets our cells of a line. A name that is there stays as the teacher has written it.
func (j joiner) write(line *sheet.Line, result sheet.Row, name string) {
	for _, column := range j.columns {
		if column != "student" {
			j.sheet.Set(line, column, result[column])
		} else if j.sheet.Cell(line, column) == "" {
			j.sheet.Set(line, column, name)
		}
	}
}

// lastResult returns the line after which a new student goes, which leaves any totals of the teacher's below.
func (j joiner) lastResult() (last *sheet.Line) {
	for _, line := range j.sheet.Rows() {
		if holdsResult(j.sheet, line) {
			last = line
		}
	}
	return last
}

func (j joiner) insertAfter(line *sheet.Line) *sheet.Line {
	if rows := j.sheet.Rows(); !j.mayMove && len(rows) > 0 {
		line = rows[len(rows)-1]
	}
	return j.sheet.InsertAfter(line)
}
