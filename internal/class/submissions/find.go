package submissions

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/file"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/class/archive"
	"github.com/cleanroom-oracle/cleanroom/internal/run/toolchain"
)

// Find returns the solutions at some paths, each once, and what it passed over that may be a
// submission. A chosen language holds for any file that is named, and within a folder for the
// files with its extensions.
func Find(paths []string, chosen *toolchain.Language) ([]Solution, []judge.Skipped) {
	return find(paths, chosen, false)
}

// FindLate is [Find] for paths of which each is a student's, even if it is the only one.
func FindLate(paths []string, chosen *toolchain.Language) ([]Solution, []judge.Skipped) {
	return find(paths, chosen, true)
}

func find(paths []string, chosen *toolchain.Language, late bool) (solutions []Solution, skipped []judge.Skipped) {
	seen := map[string]bool{}
	isNew := func(real string) bool {
		defer func() { seen[real] = true }()
		return !seen[real]
	}
	// Within a folder, a link to another's file is a submission of its own.
	isNewEntry := func(path string) bool {
		return isNew(filepath.Join(file.Resolve(filepath.Dir(path)), filepath.Base(path)))
	}
	classOf := map[string]string{} // by student

	for _, path := range paths {
		root := open(path)
		if !root.isFolder {
			if s := named(root, chosen); isNew(file.Resolve(path)) {
				s.Owner = ownerOfNamed(root, paths)
				solutions = append(solutions, s)
			}
			continue
		}
		f := search(root, chosen, len(paths) == 1, late)
		f.tellApart(classOf)
		solutions = append(solutions, slices.DeleteFunc(slices.Clone(f.solutions), func(s Solution) bool { return !isNewEntry(s.Name) })...)
		skipped = append(skipped, f.skipped()...)
	}
	return solutions, slices.DeleteFunc(skipped, func(s judge.Skipped) bool { return !isNewEntry(s.Path) })
}

// named returns the solution in a file that the user has named.
func named(file entry, chosen *toolchain.Language) Solution {
	s := Solution{Name: file.path, file: file, Language: cmp.Or(chosen, toolchain.ByExtension(file.path)), Err: file.err}
	switch kind, advice := classify(file); {
	case s.Err != nil:
	case file.isFolder:
		s.Err = message.IsNoOneFile
	case kind == packed:
		s.Language, s.Err = nil, advice
	case s.Language == nil && (kind == note || kind == text):
		s.Err = message.UnknownExtension
	case s.Language == nil:
		s.Err = advice
	}
	return s
}

// search takes a folder for a class if it is the only path, or has several folders of solutions, and otherwise for one student's.
func search(root entry, chosen *toolchain.Language, alone, late bool) *finder {
	own := judge.Owner{Folder: root.stem(), Student: root.stem()}
	f := &finder{root: unwrapped(root), chosen: chosen}
	if !alone {
		f.top.Folder = own.Folder
	}
	if !late {
		f.walk(f.root, f.top)
	}
	if late || !alone && !f.hasSeveralFolders() {
		f = &finder{root: root, top: own, oneFolder: late || root.zipped != nil, chosen: chosen}
		f.walk(f.root, f.top)
	}
	if len(f.solutions) == 0 {
		f.solutions = []Solution{{Name: root.path, Owner: judge.Owner{Folder: f.top.Folder, Student: own.Student}, Err: message.NoSources}}
	}
	return f
}

// A finder searches one folder.
type finder struct {
	root      entry
	top       judge.Owner // of what lies right in it; in a class, it names no student
	oneFolder bool        // all that lies deeper has that owner too
	chosen    *toolchain.Language

	solutions []Solution
	folders   []judge.Skipped // at the first level, each as it is reported if it holds nothing
	others    []other
}

// An other is a file that is not a solution.
type other struct {
	judge.Skipped
	kind kind
}

// walk is not [filepath.WalkDir], which would enter neither a zip nor a root that is a link.
func (f *finder) walk(dir entry, ofDir judge.Owner) {
	entries, err := dir.list()
	if err != nil {
		f.solutions = append(f.solutions, Solution{Name: dir.path, Owner: ofDir, Err: err})
	}
	for _, e := range entries {
		language := toolchain.ByExtension(e.path)
		if f.chosen != nil && f.chosen.Claims(e.path) {
			language = f.chosen
		}
		if isToBeRead := e.zipped == nil && !e.isFolder && (language != nil || archive.IsZip(e.path)); isToBeRead {
			e.err = plainFileIn(f.root.path, e.path)
			if e.err == nil && language == nil {
				e = readZip(e.path, archive.Submission, "")
			}
		}
		owner := ofDir
		if dir.path == f.root.path && !f.oneFolder {
			owner = ownerAtTop(e, ofDir)
			if e.isFolder {
				f.folders = append(f.folders, judge.Skipped{Path: e.path, Owner: owner, Reason: message.EmptyFolder})
			}
		}
		switch {
		case e.isFolder:
			f.walk(e, owner)
		case language != nil:
			f.solutions = append(f.solutions, Solution{Name: e.path, file: e, Owner: owner, Language: language, Err: e.err})
		default:
			kind, advice := classify(e)
			f.others = append(f.others, other{judge.Skipped{Path: e.path, Owner: owner, Reason: advice}, kind})
		}
	}
}

// skipped returns the files that may be submissions, and the folders that hold nothing like one.
func (f *finder) skipped() (all []judge.Skipped) {
	accounted := map[string]bool{}
	for _, s := range f.solutions {
		accounted[s.Owner.Folder] = true
	}
	// The stronger signs come first, and make the weaker ones in their folder mere notes.
	for _, weakest := range []kind{code, document, text} {
		from := len(all)
		for _, o := range f.others {
			inFolderWithoutBetter := o.Folder != f.top.Folder && !accounted[o.Folder]
			if max(o.kind, code) == weakest && (weakest == code || inFolderWithoutBetter || f.isLoneDocument(o)) {
				all = append(all, o.Skipped)
			}
		}
		for _, s := range all[from:] {
			accounted[s.Folder] = true
		}
	}
	for _, folder := range f.folders {
		if !accounted[folder.Folder] {
			all = append(all, folder)
		}
	}
	slices.SortFunc(all, func(a, b judge.Skipped) int { return strings.Compare(a.Path, b.Path) })
	return all
}

// isLoneDocument reports whether a document may be somebody's whole submission: it lies
// at the top, among several people's solutions, and none of those has its name.
func (f *finder) isLoneDocument(o other) bool {
	atTop := filepath.Dir(o.Path) == filepath.Clean(f.root.path)
	hasSolution := slices.ContainsFunc(f.solutions, func(s Solution) bool { return withoutExtension(s.Name) == withoutExtension(o.Path) })
	return o.kind == document && atTop && len(f.solutions) > 1 && !hasSolution
}
