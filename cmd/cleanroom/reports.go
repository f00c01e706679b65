package main

import (
	"fmt"
	"io"
	"path/filepath"

	"github.com/cleanroom-oracle/cleanroom/internal/base/file"
	"github.com/cleanroom-oracle/cleanroom/internal/class/submissions"
	"github.com/cleanroom-oracle/cleanroom/internal/report"
)

// A writer writes a report in one format.
type writer func(report.Report, io.Writer) error

// A reportFile is a file that a flag asks for, and what goes in it.
type reportFile struct {
	file.Target
	write      writer
	showsEdits bool // so it is written again if any are found
}

// awaitsEdits reports whether it is written only after the search, since it holds nothing else or cannot be written twice.
func (out reportFile) awaitsEdits() bool {
	return out.Flag == "patch" || out.showsEdits && file.IsStream(out.Path)
}

func (f *checkFlags) writeReport(rep report.Report, out reportFile) {
	f.complain(writeFile(out.Path, func(w io.Writer) error { return out.write(rep, w) }))
}

// reportFiles returns all the files that the flags ask for, but the sheets.
func (f *checkFlags) reportFiles(solutions []submissions.Solution) (files []reportFile) {
	add := func(flag, path string, write writer) {
		if path != "" {
			files = append(files, reportFile{file.Target{Flag: flag, Path: path}, write, f.fix && flag != "patch"})
		}
	}
	add("junit", f.junitFile, report.Report.JUnit)
	add("html", f.webPage, report.Report.HTML)
	add("patch", f.patchFile, report.Report.Patch)
	if f.feedback != "" {
		for i, name := range pageNames(solutions) {
			add("feedback", filepath.Join(f.feedback, name), func(rep report.Report, w io.Writer) error {
				rep.Results, rep.Skipped = rep.Results[i:i+1], nil
				return rep.HTML(w)
			})
		}
	}
	return files
}

// prepare makes sure that all that is to be written can be, and replaces no input.
func (f *checkFlags) prepare(sheets []sheetFile, files []reportFile, solutions []submissions.Solution) error {
	inputs := []string{f.input}
	for _, s := range solutions {
		inputs = append(append(inputs, s.Name), s.Command...)
	}
	var targets []file.Target
	for _, out := range sheets {
		targets = append(targets, out.Target)
	}
	for _, out := range files {
		targets = append(targets, out.Target)
	}
	if err := file.Prepare(targets, inputs); err != nil || f.save == "" {
		return err
	}
	if err := file.Folder(f.save, 0o777); err != nil {
		return fmt.Errorf("--save: %w", err)
	}
	return nil
}
