package submissions

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/class/archive"
	"github.com/cleanroom-oracle/cleanroom/internal/class/owner"
	"github.com/cleanroom-oracle/cleanroom/internal/run/toolchain"
)

// Options say how some paths are to be read.
type Options struct {
	// Language holds for any file that is named, and within a folder for
	// the files that have its extension or none. It may be nil.
	Language *toolchain.Language
	Student  *regexp.Regexp // finds the student in a path, in place of the rule. It may be nil
	Late     bool           // each path is one student's
	Private  bool           // a solution sees no file beside it but those of its own student
}

// A Class is what some paths hold.
type Class struct {
	Solutions []Solution      // each once
	Skipped   []judge.Skipped // what was passed over, and may be a submission
	Folders   []string        // in which the students lie, unless they are what was named
	Choices   []owner.Choice  // if the paths can be read in two ways
}

// Students returns their names, in order.
func (c Class) Students() (names []string) {
	for _, s := range c.Solutions {
		names = append(names, s.Owner.Student)
	}
	for _, s := range c.Skipped {
		names = append(names, s.Student)
	}
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return name == "" })
}

// Find returns the class at some paths. It fails only if [Options.Student] misses a submission.
func Find(paths []string, options Options) (Class, error) {
	var all []item
	for _, path := range paths {
		all = append(all, search(path, options.Language)...)
	}
	all = distinct(all)
	choices, err := findOwners(all, options)
	if err != nil {
		return Class{}, err
	}
	return Class{Solutions: solutions(all, options.Private), Skipped: skipped(all), Folders: classFolders(all), Choices: choices}, nil
}

// An item is a file, or a folder in which nothing is to be seen.
type item struct {
	entry
	route
	kind   kind
	advice message.Text // if it is no solution

	language *toolchain.Language // of a solution, unless entry.err says why it has none
	owner    owner.Owner
	home     string // the path of the owner's own folder, zip or file
}

func (it item) isNamed() bool { return it.path == it.root }

// distinct returns each item once. A file that is passed over in its folder is checked if it is named too.
func distinct(all []item) (kept []item) {
	indexOf := map[string]int{}
	for _, it := range all {
		i, isKnown := indexOf[it.real]
		if !isKnown {
			indexOf[it.real] = len(kept)
			kept = append(kept, it)
		} else if it.kind == solution && kept[i].kind != solution && !it.isFolder {
			kept[i] = it
		}
	}
	return kept
}

// search returns what a path that the user has named leads to.
func search(path string, chosen *toolchain.Language) []item {
	root, way := open(path, chosen), routeTo(path)
	if !root.isFolder {
		it := named(root, chosen)
		it.route = way
		return []item{it}
	}
	all := walk(root, way, chosen)
	if slices.ContainsFunc(all, func(it item) bool { return it.kind == solution }) {
		return all
	}
	root.err = message.NoSources
	inside := slices.DeleteFunc(all, item.isNamed)
	return append(inside, item{entry: root, route: way, kind: solution})
}

// named returns a file that the user has named. It counts as a solution even if it cannot be checked.
func named(file entry, chosen *toolchain.Language) item {
	it := item{entry: file, kind: solution, language: cmp.Or(chosen, toolchain.ByExtension(file.path))}
	switch kind, advice := classify(file); {
	case it.err != nil:
	case file.isFolder:
		it.err = message.IsNoOneFile
	case kind == packed:
		it.language, it.err = nil, advice
	case it.language == nil && (kind == note || kind == text):
		it.err = message.UnknownExtension
	case it.language == nil:
		it.err = advice
	}
	return it
}

// walk is not [filepath.WalkDir], which would enter neither a zip nor a root that is a link.
func walk(dir entry, way route, chosen *toolchain.Language) (all []item) {
	entries, err := dir.list()
	if err != nil {
		dir.err = err
		all = append(all, item{entry: dir, route: way, kind: solution})
	} else if len(entries) == 0 {
		all = append(all, item{entry: dir, route: way, kind: emptyFolder})
	}
	for _, e := range entries {
		language := languageOf(e, entries, chosen)
		if isToBeRead := e.zipped == nil && !e.isFolder && (language != nil || archive.IsZip(e.path)); isToBeRead {
			e.err = plainFileIn(way.root, e.path)
			if e.err == nil && language == nil {
				e = readZip(e.path, archive.Submission, chosen, "")
			}
		}
		next := way.into(filepath.Base(e.path))
		switch {
		case e.isFolder:
			all = append(all, walk(e, next, chosen)...)
		case language != nil:
			all = append(all, item{entry: e, route: next, kind: solution, language: language})
		default:
			kind, advice := classify(e)
			all = append(all, item{entry: e, route: next, kind: kind, advice: advice})
		}
	}
	return all
}
