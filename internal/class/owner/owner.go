// Package owner says whose each file of a class is. It goes by the paths alone, and opens nothing.
package owner

import (
	"slices"
	"strings"
)

// A Path leads to something that was found.
type Path struct {
	Names []string // of each folder or zip on the way, and then its own
	Named int      // how many of them the user has named
	Kind  Kind
}

// A Kind is what a path leads to.
type Kind int

// The kinds.
const (
	Submission  Kind = iota // a source, or a file that surely stands for one, such as a notebook
	EmptyFolder             // which is how a teacher lists a student who sent nothing
	Other                   // any other file
)

// An Owner is the student whose a path is. The zero Owner is nobody.
type Owner struct {
	Student string
	Depth   int    // which of the path's names is that of the student's own folder, zip or file
	Folder  string // for the column of that name in the grade sheet
}

// A Reading has an owner for each of some paths.
type Reading []Owner

// Read applies the rule of docs/class.md. A student is a folder, zip or file at the first level where
// the paths of the submissions part. If several paths were named, and each holds several folders
// of submissions, each is a class that is read in that way.
//
// If those students might be classes themselves, Read returns both choices. Its reading then keeps apart all
// who may be two people.
func Read(paths []Path) (Reading, []Choice) {
	students, several := level(starts(paths), entry.isHandedIn), severalWereNamed(paths)
	if several && areClasses(students) {
		students, several = within(students), false
	}
	reading := readingOf(students, paths)
	if !mayBeClasses(students, several) {
		return reading, nil
	}
	choices := []Choice{choiceOf(students, paths), choiceOf(within(students), paths)}
	return keptApart(reading, students), choices
}

// ReadLate takes each path that was named for one student's.
func ReadLate(paths []Path) Reading {
	reading, names := make(Reading, len(paths)), namesakes{}
	for i, path := range paths {
		p := place{Path: path, depth: path.Named - 1}
		owner := p.owner(names.tellApart(p.stem(), p.Names[:p.depth]), true)
		if p.isFolder() {
			owner.Folder = p.stem()
		}
		reading[i] = owner
	}
	return reading
}

// readingOf gives each student the paths that they hold. Any other path is nobody's.
func readingOf(students []entry, paths []Path) Reading {
	reading, several := make(Reading, len(paths)), severalWereNamed(paths)
	for _, student := range students {
		for _, p := range student.places {
			reading[p.index] = p.owner(student.name, several)
		}
	}
	return reading
}

// keptApart changes a reading so that each thing which a student holds is a student, as kim/a and kim/b.
func keptApart(reading Reading, students []entry) Reading {
	for _, student := range students {
		if !student.holdsSeveral() {
			continue
		}
		for _, thing := range student.asClass() {
			for _, p := range thing.places {
				reading[p.index].Student, reading[p.index].Depth = student.name+"/"+thing.name, p.depth
			}
		}
	}
	return reading
}

// within returns the students of some classes.
func within(classes []entry) (students []entry) {
	names := namesakes{}
	for _, class := range classes {
		for _, student := range class.asClass() {
			student.name = names.tellApart(student.name, []string{class.name})
			students = append(students, student)
		}
	}
	return students
}

// namesakes holds, for each name that has been given, the class in which it was given.
type namesakes map[string]string

// tellApart puts the name of a class before that of a student whom an earlier class has too, since they may be two people.
func (n namesakes) tellApart(student string, class []string) string {
	whole := strings.Join(class, "/")
	for _, folder := range slices.Backward(class) {
		if first, isTaken := n[student]; !isTaken || first == whole {
			break
		}
		student = FolderStem(folder) + "/" + student
	}
	n[student] = whole
	return student
}
