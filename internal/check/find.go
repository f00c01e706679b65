package check

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/message"
	"github.com/cleanroom-oracle/cleanroom/internal/toolchain"
)

// Find returns the solutions at some paths, each once, and what it passed over
// that may be a submission. A chosen language holds for any file that is named,
// and within a folder for the files with its extensions.
func Find(paths []string, chosen *toolchain.Language) (solutions []Solution, skipped []judge.Skipped) {
	seen := map[string]bool{}
	isNew := func(real string) bool {
		defer func() { seen[real] = true }()
		return !seen[real]
	}
	// Within a folder, a link to another's file is a submission of its own.
	isNewEntry := func(path string) bool { return isNew(filepath.Join(realPath(filepath.Dir(path)), filepath.Base(path))) }

	for _, path := range paths {
		if info, err := os.Stat(path); err != nil || !info.IsDir() {
			if isNew(realPath(path)) {
				solutions = append(solutions, named(path, chosen))
			}
			continue
		}
		f := finder{root: path, chosen: chosen}
		if len(paths) > 1 {
			f.rootFolder = filepath.Base(path)
		}
		if f.walk(path, f.rootFolder); len(f.solutions) == 0 {
			f.solutions = []Solution{{Name: path, folder: f.rootFolder, err: message.NoSources}}
		}
		solutions = append(solutions, slices.DeleteFunc(slices.Clone(f.solutions), func(s Solution) bool { return !isNewEntry(s.Name) })...)
		skipped = append(skipped, f.skipped()...)
	}
	return solutions, slices.DeleteFunc(skipped, func(s judge.Skipped) bool { return !isNewEntry(s.Path) })
}

// named returns the solution in a file that the user has named.
func named(path string, chosen *toolchain.Language) Solution {
	_, err := os.Stat(path)
	s := Solution{Name: path, language: cmp.Or(chosen, toolchain.ByExtension(path)), err: withoutPath(err)}
	if dir := filepath.Dir(path); dir != "." {
		s.folder = filepath.Base(dir)
	}
	switch kind, advice := classify(path); {
	case s.err != nil:
	case kind == packed:
		s.language, s.err = nil, advice
	case s.language == nil && (kind == note || kind == text):
		s.err = message.UnknownExtension
	case s.language == nil:
		s.err = advice
	}
	return s
}

// A finder searches one folder.
type finder struct {
	root, rootFolder string
	chosen           *toolchain.Language

	solutions []Solution
	folders   []string // at the first level
	others    []other
}

// An other is a file that is not a solution.
type other struct {
	judge.Skipped
	kind kind
}

// clutter is the folders, beside hidden ones, that hold nobody's solution.
var clutter = []string{"node_modules", "site-packages", "__MACOSX", "__pycache__"}

// walk is not [filepath.WalkDir], which would not enter a root that is a link.
func (f *finder) walk(dir, folder string) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		f.solutions = append(f.solutions, Solution{Name: dir, folder: folder, err: withoutPath(err)})
	}
	for _, entry := range entries {
		path, language := filepath.Join(dir, entry.Name()), toolchain.ByExtension(entry.Name())
		if f.chosen != nil && f.chosen.Claims(path) {
			language = f.chosen
		}
		switch {
		case strings.HasPrefix(entry.Name(), ".") || slices.Contains(clutter, entry.Name()):
		case entry.IsDir() && dir == f.root:
			f.folders = append(f.folders, entry.Name())
			f.walk(path, entry.Name())
		case entry.IsDir():
			f.walk(path, folder)
		case language != nil:
			f.solutions = append(f.solutions, Solution{Name: path, folder: folder, language: language, err: plainFileIn(f.root, path)})
		default:
			kind, advice := classify(path)
			f.others = append(f.others, other{judge.Skipped{Path: path, Folder: folder, Reason: advice}, kind})
		}
	}
}

// skipped returns the files that may be submissions, and the folders that hold nothing like one.
func (f *finder) skipped() (all []judge.Skipped) {
	accounted := map[string]bool{}
	for _, s := range f.solutions {
		accounted[s.folder] = true
	}
	// The stronger signs come first, and make the weaker ones in their folder mere notes.
	for _, weakest := range []kind{code, document, text} {
		from := len(all)
		for _, o := range f.others {
			inFolderWithoutBetter := o.Folder != f.rootFolder && !accounted[o.Folder]
			if max(o.kind, code) == weakest && (weakest == code || inFolderWithoutBetter || f.isLoneDocument(o)) {
				all = append(all, o.Skipped)
			}
		}
		for _, s := range all[from:] {
			accounted[s.Folder] = true
		}
	}
	for _, folder := range f.folders {
		if !accounted[folder] {
			all = append(all, judge.Skipped{Path: filepath.Join(f.root, folder), Folder: folder, Reason: message.EmptyFolder})
		}
	}
	slices.SortFunc(all, func(a, b judge.Skipped) int { return strings.Compare(a.Path, b.Path) })
	return all
}

// isLoneDocument reports whether a document may be somebody's whole submission: it lies
// at the top, among several people's solutions, and none of those has its name.
func (f *finder) isLoneDocument(o other) bool {
	stem := func(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) }
	atTop := filepath.Dir(o.Path) == filepath.Clean(f.root)
	hasSolution := slices.ContainsFunc(f.solutions, func(s Solution) bool { return stem(s.Name) == stem(o.Path) })
	return o.kind == document && atTop && len(f.solutions) > 1 && !hasSolution
}

// plainFileIn refuses a pipe, which would block, and a link out of the folder,
// by which a compile error could quote any file of the user's.
func plainFileIn(root, path string) error {
	info, err := os.Stat(path)
	if err != nil {
		return withoutPath(err)
	}
	target := realPath(path)
	if rel, err := filepath.Rel(realPath(root), target); err != nil || !filepath.IsLocal(rel) {
		return message.LinkOutside(target)
	} else if !info.Mode().IsRegular() {
		return message.NotAPlainFile
	}
	return nil
}

// realPath returns the absolute path behind any links, as far as it can be told.
func realPath(path string) string {
	abs, _ := filepath.Abs(path)
	real, _ := filepath.EvalSymlinks(abs)
	return cmp.Or(real, abs, path)
}

// withoutPath drops from an error what the result already says.
func withoutPath(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return message.NoSuchFile
	} else if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	return err
}
