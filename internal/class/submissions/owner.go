package submissions

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/class/archive"
	"github.com/cleanroom-oracle/cleanroom/internal/run/toolchain"
)

// This file says whose each submission is.

func withoutExtension(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) }

// stem is the name of a folder, or that of a file or a zip without its extension, even one that hides another.
func (e entry) stem() string {
	stem := withoutExtension(e.name())
	switch {
	case e.isFolder && !archive.IsZip(e.path):
		return e.name()
	case toolchain.ByExtension(stem) != nil:
		return withoutExtension(stem)
	}
	return stem
}

// ownerAtTop returns that of something at the first level of a folder, which names no student if it is a class.
func ownerAtTop(e entry, ofFolder judge.Owner) judge.Owner {
	owner := judge.Owner{Folder: ofFolder.Folder, Student: cmp.Or(ofFolder.Student, e.stem())}
	if e.isFolder || archive.IsZip(e.path) {
		owner.Folder = e.stem()
	}
	return owner
}

// ownerOfNamed returns that of a file which is one of the paths named. Files
// from several folders, as of class/*/a.py, are told apart by those.
func ownerOfNamed(file entry, paths []string) judge.Owner {
	owner, dir := judge.Owner{Student: file.stem()}, filepath.Dir(file.path)
	if archive.IsZip(file.path) { // which could not be read
		owner.Folder = owner.Student
	} else if dir != "." {
		owner.Folder = entry{path: dir, isFolder: true}.stem()
		if slices.ContainsFunc(paths, func(other string) bool { return filepath.Dir(filepath.Clean(other)) != dir }) {
			owner.Student = owner.Folder
		}
	}
	return owner
}

// hasSeveralFolders reports whether solutions were found in more than one folder of the first level.
func (f *finder) hasSeveralFolders() bool {
	folders := map[string]bool{}
	for _, s := range f.solutions {
		folders[s.Owner.Folder] = true
	}
	delete(folders, f.top.Folder)
	return len(folders) > 1
}

// tellApart puts the name of a class before that of a student whom an earlier class has too, since they may be two people.
func (f *finder) tellApart(classOf map[string]string) {
	rename := func(o *judge.Owner) {
		classOf[o.Student] = cmp.Or(classOf[o.Student], f.root.path)
		if classOf[o.Student] != f.root.path {
			o.Student = f.root.stem() + "/" + o.Student
		}
	}
	if f.top.Student != "" {
		return
	}
	for i := range f.solutions {
		rename(&f.solutions[i].Owner)
	}
	for i := range f.others {
		rename(&f.others[i].Owner)
	}
	for i := range f.folders {
		rename(&f.folders[i].Owner)
	}
}

// unwrapped returns the folder of a class's zip that holds the students, since a download often wraps them in one more.
func unwrapped(class entry) entry {
	for inner := class; inner.zipped != nil && inner.isFolder; {
		entries, _ := inner.list() // which cannot fail in a zip
		if len(entries) > 1 {
			return inner
		} else if len(entries) == 0 {
			break
		}
		inner = entries[0]
	}
	return class
}
