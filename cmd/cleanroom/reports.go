package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"github.com/cleanroom-oracle/cleanroom/internal/base/file"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/class/sheet"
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
	f.complain(f.writeFile(out.Target, func(w io.Writer) error { return out.write(rep, w) }))
}

func isSheet(flag string) bool { return flag == "csv" || flag == "roster" }

func (f *checkFlags) reportFiles(solutions []submissions.Solution) (files []reportFile, err error) {
	add := func(flag, path string, write writer) {
		if isPage := flag == "html" || flag == "feedback"; path != "" {
			files = append(files, reportFile{file.Target{Flag: flag, Path: path, Joined: f.late && isSheet(flag)}, write, f.fix && isPage})
		}
	}
	add("junit", f.junitFile, report.Report.JUnit)
	grades, gradesErr := f.joining(f.csvFile, report.Report.CSV)
	roster, rosterErr := f.joining(f.rosterFile, report.Report.Roster)
	add("csv", f.csvFile, grades)
	add("roster", f.rosterFile, roster)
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
	return files, errors.Join(gradesErr, rosterErr)
}

// joining returns what writes a sheet or, with --late, the earlier one at a path with the new rows in it.
func (f *checkFlags) joining(path string, write writer) (writer, error) {
	if !f.late || path == "" {
		return write, nil
	}
	sheetOf := func(rep report.Report) (sheet.Sheet, error) {
		var text bytes.Buffer
		err := write(rep, &text)
		s, parseErr := sheet.Parse(text.Bytes())
		return s, cmp.Or(err, parseErr)
	}
	joined := func(rep report.Report) (sheet.Sheet, error) {
		late, lateErr := sheetOf(rep)
		earlier, err := sheet.Read(path)
		if err := cmp.Or(lateErr, err); err != nil {
			return sheet.Sheet{}, message.At(path, message.Of(err))
		} else if !earlier.IsLike(late) {
			return sheet.Sheet{}, message.At(path, message.NoSheetToJoin)
		}
		return earlier.Join(late), nil
	}
	_, err := joined(report.Report{}) // so that no work is done in vain
	return func(rep report.Report, w io.Writer) error {
		s, err := joined(rep)
		if err != nil {
			return err
		}
		return s.Write(w)
	}, err
}

// prepare makes sure that all that is to be written can be, and replaces no input.
func (f *checkFlags) prepare(files []reportFile, solutions []submissions.Solution) error {
	inputs := []string{f.input}
	for _, s := range solutions {
		inputs = append(append(inputs, s.Name), s.Command...)
	}
	var targets []file.Target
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
