package late

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/class/owner"
	"github.com/cleanroom-oracle/cleanroom/internal/class/sheet"
)

// A row is a line of a sheet, and what it says of whose it is.
type row struct {
	line     *sheet.Line
	cell     string // in the column student
	solution string
	path     path

	name  string   // that the first run gave, as far as the cell and the path show it
	class []string // the folders above the student's own

	isByRule bool     // the name is from the path alone, since the cell is not in that
	aliases  []string // by which such a row may go too
}

func (r row) cellOr(name string) string { return cmp.Or(r.cell, name) }

func withSolution(rows []row) []row { return only(rows, func(r row) bool { return r.solution != "" }) }

// only returns nil if no row is wanted.
func only(rows []row, isWanted func(row) bool) (wanted []row) {
	for _, r := range rows {
		if isWanted(r) {
			wanted = append(wanted, r)
		}
	}
	return wanted
}

// rowsOf returns those that name a student or a solution.
func rowsOf(s *sheet.Saved) (rows []row) {
	var unnamed []int
	for _, line := range s.Rows() {
		r := row{line: line, cell: s.Cell(line, "student"), solution: s.Cell(line, "solution")}
		r.path, r.name = pathOf(r.solution), asName(r.cell)
		if r.cell == "" && r.solution == "" {
			continue
		}
		if !r.findNameInPath() && len(r.path) > 0 {
			unnamed = append(unnamed, len(rows))
			r.aliases = []string{asName(s.Cell(line, "folder"))}
		}
		rows = append(rows, r)
	}
	nameByRule(rows, unnamed)
	return rows
}

// findNameInPath sets the class of a row. It also restores a name that has been retyped, as Excel makes 123 of 0123.
func (r *row) findNameInPath() bool {
	own, stems := ownName(r.name), r.path.stems()
	at := r.path.find(own)
	retyped := slices.IndexFunc(stems, func(stem string) bool { return isRetyped(words(stem), words(own)) })
	if retyped >= 0 && !slices.Contains(stems, own) {
		at, r.name = retyped, strings.TrimSuffix(r.name, own)+stems[retyped]
	}
	if at < 0 {
		return own != "" && strings.Contains(r.solution, own) // as a name is that has no letters which can be read
	}
	r.class = slices.Compact(stems[:at]) // since HW1.zip/HW1 is the class HW1
	return true
}

// nameByRule names some rows as a first run would from their paths. The sheets of the first two
// releases have no column student, and a teacher may have put a full name in the place of ours.
func nameByRule(rows []row, unnamed []int) {
	var paths []owner.Path
	for _, i := range unnamed {
		paths = append(paths, owner.Path{Names: slices.Concat([]string{"."}, rows[i].path), Named: 1})
	}
	reading, _ := owner.Read(paths)
	for n, i := range unnamed {
		r := &rows[i]
		stems := r.path.stems()
		r.name, r.class, r.isByRule = reading[n].Student, stems[:reading[n].Depth-1], true
		if len(unnamed) == 1 { // and so parts from no other
			r.aliases = append(r.aliases, stems[max(0, len(stems)-2):]...)
		}
	}
}
