package late

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/class/owner"
)

// rowsFor returns the rows of a late student, or none if nothing in the sheet is like them.
func rowsFor(st student, rows []row) ([]row, error) {
	own, paths := ownName(asName(st.name)), st.paths()
	for _, isTheirs := range []func(row) bool{ // the surest first
		func(r row) bool { return ownName(r.name) == own && !r.isByRule },
		func(r row) bool { return ownName(asName(r.cell)) == own },
		func(r row) bool { return ownName(r.name) == own },
	} {
		if found := only(rows, isTheirs); found != nil {
			return amongNamesakes(st, people(found), rows)
		}
	}
	if found := only(rows, func(r row) bool { return slices.Contains(r.aliases, own) }); found != nil {
		return found, nil
	}
	for _, person := range people(rows) {
		if person.hasAll(paths) {
			return person, nil
		}
	}

	for _, r := range rows {
		if r.isLike(own, paths) {
			return nil, message.NearName(st.name, r.cellOr(r.name), r.solution)
		}
	}
	return nil, nil
}

func (st student) paths() (all []path) {
	for _, result := range st.results {
		all = append(all, pathOf(result["solution"]))
	}
	return all
}

// isLike reports whether the row may be that of a late student who goes by another name. The names
// may be near, or the path that was named may be a folder above the student's, or a file within it.
func (r row) isLike(name string, paths []path) bool {
	listed := ownName(asName(r.cellOr(r.name)))
	isInLatePath := slices.ContainsFunc(paths, func(p path) bool { return slices.Contains(p.stems(), listed) })
	isInRowsPath := slices.Contains(r.path.stems(), name)
	return isNear(name, listed) || isNear(name, ownName(r.name)) || isInLatePath || isInRowsPath
}

// A person is the rows that have one name in one class.
type person []row

// people groups rows. One that has no solution, such as a teacher adds, goes with the first of its name.
func people(rows []row) (all []person) {
	for _, r := range slices.Concat(withSolution(rows), only(rows, func(r row) bool { return r.solution == "" })) {
		at := slices.IndexFunc(all, func(p person) bool {
			return p[0].name == r.name && (r.solution == "" || slices.Equal(p[0].class, r.class))
		})
		if at < 0 {
			all = append(all, person{r})
		} else {
			all[at] = append(all[at], r)
		}
	}
	return all
}

// hasAll reports whether the paths are those of files that have been checked as this person's.
func (p person) hasAll(paths []path) bool {
	isNew := func(late path) bool {
		return !slices.ContainsFunc(p, func(r row) bool { return slices.Equal(r.path, late) })
	}
	return !slices.ContainsFunc(paths, isNew)
}

// amongNamesakes returns the one person who has a student's name or, if that is not enough, the one whose folder they are in.
func amongNamesakes(st student, namesakes []person, rows []row) ([]row, error) {
	own, path := ownName(asName(st.name)), st.paths()[0]
	folders := path.stems()[:max(0, path.find(own))]
	if first := namesakes[0]; len(namesakes) == 1 && first[0].name == ownName(first[0].name) && !first.isOfOtherSection(folders, rows) {
		return first, nil
	}

	var found []person
	var advice []message.Text
	for i, p := range namesakes {
		folder := p.folder(slices.Delete(slices.Clone(namesakes), i, i+1))
		if slices.Contains(folders, folder) {
			found = append(found, p)
		}
		advice = append(advice, p.howToChoose(folder))
	}
	if len(found) != 1 {
		return nil, message.Namesakes(own, advice)
	}
	return found[0], nil
}

// folder returns the one that tells a person from some others: that in their name, or else the nearest that only they are in.
func (p person) folder(others []person) string {
	if class, _, hasClass := strings.Cut(p[0].name, "/"); hasClass {
		return owner.FolderStem(class)
	}
	for _, folder := range slices.Backward(p[0].class) {
		if !slices.ContainsFunc(others, func(other person) bool { return slices.Contains(other[0].class, folder) }) {
			return folder
		}
	}
	return ""
}

func (p person) howToChoose(folder string) message.Text {
	row := cmp.Or(p[0].solution, p[0].cell)
	if folder == "" {
		return message.NamesakeStuck(row)
	}
	return message.NamesakeIn(row, folder)
}

var numbers = regexp.MustCompile(`\pN+`)

// isOfOtherSection reports whether the person is of s1, say, while late work lies in s2, from which other rows have come.
// It may then be that of a namesake who had sent nothing.
func (p person) isOfOtherSection(folders []string, rows []row) bool {
	for _, folder := range folders {
		isSibling := func(own string) bool {
			return numbers.ReplaceAllString(own, "#") == numbers.ReplaceAllString(folder, "#")
		}
		hasRows := slices.ContainsFunc(rows, func(r row) bool { return slices.Contains(r.class, folder) })
		if hasRows && !slices.Contains(p[0].class, folder) && slices.ContainsFunc(p[0].class, isSibling) {
			return true
		}
	}
	return false
}
