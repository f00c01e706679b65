package main

import (
	"os"
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/file"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
)

// This file says which files an interrupted run does not write, since its results may be no more than parts.

// holdsEarlier reports whether writing to a path would replace anything.
func holdsEarlier(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() > 0 && !file.IsStream(path)
}

// leaveSheets returns the sheets that are not there yet.
func (f *checkFlags) leaveSheets(sheets []sheetFile) (toWrite []sheetFile) {
	for _, out := range sheets {
		if holdsEarlier(out.Path) {
			f.complain(message.LeftAsItIs(out.Path))
		} else {
			toWrite = append(toWrite, out)
		}
	}
	return toWrite
}

// leavePages returns the files but for the students' pages that are there already.
func (f *checkFlags) leavePages(files []reportFile) []reportFile {
	isEarlierPage := func(out reportFile) bool { return out.Flag == "feedback" && holdsEarlier(out.Path) }
	if slices.ContainsFunc(files, isEarlierPage) {
		f.complain(message.PagesLeft(f.feedback))
	}
	return slices.DeleteFunc(files, isEarlierPage)
}

// leavePatch returns the files but for the patch. The commands of a report then do not name that file, which may hold an earlier one.
func (f *checkFlags) leavePatch(files []reportFile) []reportFile {
	if holdsEarlier(f.patchFile) {
		f.warn(message.LeftAsItIs(f.patchFile))
	}
	f.patchFile = ""
	return slices.DeleteFunc(files, func(out reportFile) bool { return out.Flag == "patch" })
}
