package owner

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/class/archive"
)

// A Choice is one way to read some paths.
type Choice struct {
	Pattern  string   // for [ReadBy]
	Students []string // whom it finds, in order of name
}

// choiceOf returns the plainest of three patterns that shares the submissions out as some students do.
func choiceOf(students []entry, paths []Path) (choice Choice) {
	folder, name, ending := partsOfPattern(students, paths)
	want := readingOf(students, paths)
	for _, pattern := range []string{
		"^" + folder + "([^/]+?)" + ending,
		"^(" + folder + "[^/]+?)" + ending,       // which keeps namesakes apart
		"^" + folder + "(" + name + ")" + ending, // which finds nothing below a path that is itself a student's
	} {
		got := ReadBy(regexp.MustCompile(pattern), paths, false)
		choice = Choice{pattern, studentsOf(got, paths)}
		if sharesAlike(got, want, paths) {
			break
		}
	}
	return choice
}

// partsOfPattern returns patterns for the folders in which some students lie, for their names, and for what follows those.
func partsOfPattern(students []entry, paths []Path) (folder, name, ending string) {
	var folders, names, endings []string
	start := starts(paths)
	for _, student := range students {
		for _, p := range student.places {
			from := p.Named
			if p.depth < p.Named {
				from = start[p.index].depth
			}
			folders = append(folders, literal(strings.Join(slices.Concat(p.Names[from:p.depth], []string{""}), "/")))
			names, endings = append(names, literal(p.stem())), append(endings, p.ending())
		}
	}
	return anyOf(folders), either(names), anyOf(endings)
}

// literal returns a pattern for a name, which may be in no encoding.
func literal(name string) string { return regexp.QuoteMeta(string([]rune(name))) }

// ending returns a pattern for what follows the stem of a name.
func (p place) ending() string {
	switch {
	case p.isFolder() && archive.IsZip(p.name()):
		return `\.zip/`
	case p.isFolder():
		return `/`
	case p.stem() != p.name():
		return `\.\w+$`
	}
	return `$`
}

// either puts the longest first, since a folder must not be taken for one that it holds.
func either(patterns []string) string {
	slices.SortFunc(patterns, func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) })
	return strings.Join(slices.Compact(patterns), "|")
}

// anyOf is [either] for a part of a longer pattern.
func anyOf(patterns []string) string {
	pattern := either(patterns)
	if strings.Contains(pattern, "|") {
		return "(?:" + pattern + ")"
	}
	return pattern
}

// sharesAlike reports whether two readings give every submission to somebody, and differ only in what they call the students.
func sharesAlike(a, b Reading, paths []Path) bool {
	inA, inB, pairs := map[string]bool{}, map[string]bool{}, map[[2]string]bool{}
	for i, p := range paths {
		if p.Kind == Submission {
			inA[a[i].Student], inB[b[i].Student] = true, true
			pairs[[2]string{a[i].Student, b[i].Student}] = true
		}
	}
	return !inA[""] && len(inA) == len(pairs) && len(inB) == len(pairs)
}

func studentsOf(r Reading, paths []Path) []string {
	students := map[string]bool{}
	for i, o := range r {
		if o.Student != "" && paths[i].Kind != Other {
			students[o.Student] = true
		}
	}
	return slices.Sorted(maps.Keys(students))
}
