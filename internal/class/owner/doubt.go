package owner

import "slices"

// areClasses reports whether each of some named paths holds several folders of submissions. Folders
// that have the same names in every path are more likely to be such as src and test.
func areClasses(named []entry) bool {
	filled := only(named, entry.holdsSubmission)
	return len(filled) > 1 && len(only(filled, entry.holdsFolders)) == len(filled) && !areAlike(filled)
}

// mayBeClasses reports whether some students look so much like classes that only the teacher can tell.
// It gives nobody a grade: it only decides whether to ask.
func mayBeClasses(students []entry, severalWereNamed bool) bool {
	filled := only(students, entry.holdsSubmission)
	isCrowded := func(e entry) bool {
		const mostOfOnePerson = 3
		things := len(e.submissions())
		return things > mostOfOnePerson && things >= len(filled)-1
	}
	half := func(holds func(entry) bool) bool { return 2*len(only(filled, holds)) >= len(filled) }

	switch {
	case len(filled) == 0:
		return false
	case slices.ContainsFunc(filled, isCrowded): // as a class is beside the teacher's own solution
		return true
	case slices.ContainsFunc(filled, entry.holdsNamedFolder): // as with "class/* late/kim.c"
		return true
	case !severalWereNamed && areAlike(filled): // as when all were told to send Main.java and Robot.java
		return false
	case len(only(filled, entry.holdsSeveral)) == len(filled):
		return true
	case half(entry.holdsFolders): // and the rest may be classes of one
		return !slices.ContainsFunc(filled, entry.hasOwnSource)
	}
	return severalWereNamed && half(entry.holdsSeveral) && noNameRecurs(filled)
}

func (e entry) holdsSeveral() bool { return len(e.submissions()) > 1 }

func (e entry) holdsFolders() bool { return len(only(e.submissions(), entry.isFolder)) > 1 }

// holdsNamedFolder reports whether it would make one student of a folder that the user has named and something else.
func (e entry) holdsNamedFolder() bool {
	isInNamed := func(p place) bool { return p.depth < p.Named-1 && p.Named < len(p.Names) }
	return e.holdsSeveral() && slices.ContainsFunc(e.places, isInNamed)
}

// hasOwnSource reports whether it is a folder in which a submission was found directly, as none is in a class of folders.
func (e entry) hasOwnSource() bool {
	return slices.ContainsFunc(e.places, func(p place) bool {
		return p.Kind == Submission && p.depth == len(p.Names)-2 && p.Named < len(p.Names)
	})
}

// names returns those under which it holds its submissions, in order.
func (e entry) names() (names []string) {
	for _, thing := range e.submissions() {
		names = append(names, thing.name)
	}
	slices.Sort(names)
	return names
}

// areAlike reports whether there are several entries, which all hold their submissions under the same names.
func areAlike(all []entry) bool {
	first := all[0].names()
	return len(all) > 1 && !slices.ContainsFunc(all, func(e entry) bool { return !slices.Equal(e.names(), first) })
}

// noNameRecurs is true of the names of people, and seldom of those that several people give their files.
func noNameRecurs(all []entry) bool {
	var names []string
	for _, e := range all {
		names = append(names, e.names()...)
	}
	slices.Sort(names)
	return len(slices.Compact(slices.Clone(names))) == len(names)
}
