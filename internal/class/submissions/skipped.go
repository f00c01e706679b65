package submissions

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
)

// skipped returns the files that may be submissions, and the students' folders that hold nothing like one.
func skipped(all []item) (list []judge.Skipped) {
	best, solutions := map[string]kind{}, 0 // the likeliest thing that each student has handed in
	for _, it := range all {
		if soFar, isKnown := best[it.owner.Student]; it.mayStandAlone() && (!isKnown || it.kind < soFar) {
			best[it.owner.Student] = it.kind
		}
		if it.kind == solution {
			solutions++
		}
	}

	isListed := map[string]bool{} // by student, of those with an empty folder
	for _, it := range all {
		student := it.owner.Student
		isBest := student != "" && it.mayStandAlone() && it.kind == best[student]
		switch {
		case it.kind == packed, it.kind == code:
			list = append(list, it.skipped(it.path, it.advice))
		case it.kind == solution, !isBest:
		case it.kind == document && (it.isInHome() || solutions > 1), it.kind == text:
			list = append(list, it.skipped(it.path, it.advice))
		case it.kind >= note && !isListed[student]:
			isListed[student] = true
			list = append(list, it.skipped(it.home, message.EmptyFolder))
		}
	}
	slices.SortFunc(list, func(a, b judge.Skipped) int { return strings.Compare(a.Path, b.Path) })
	return list
}

// isInHome reports whether its owner has a folder or a zip, and is not this very file.
func (it item) isInHome() bool { return it.isFolder || it.home != filepath.Clean(it.path) }

// mayStandAlone is false of a text or a note that lies among the students, and in no folder of theirs.
func (it item) mayStandAlone() bool { return it.kind <= document || it.isInHome() }

func (it item) skipped(path string, reason message.Text) judge.Skipped {
	return judge.Skipped{Path: path, Owner: it.judgeOwner(), Reason: reason}
}

func (it item) judgeOwner() judge.Owner {
	return judge.Owner{Student: it.owner.Student, Folder: it.owner.Folder}
}
