package main

import (
	"os"

	"github.com/cleanroom-oracle/cleanroom/internal/base/file"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/class/late"
	"github.com/cleanroom-oracle/cleanroom/internal/class/sheet"
	"github.com/cleanroom-oracle/cleanroom/internal/class/submissions"
	"github.com/cleanroom-oracle/cleanroom/internal/report"
)

// A sheetFile is a grade sheet or a roster that a flag asks for.
type sheetFile struct {
	file.Target
	table func(report.Report) sheet.Table
}

func (f *checkFlags) sheets() (all []sheetFile) {
	add := func(flag, path string, table func(report.Report) sheet.Table) {
		if path != "" {
			all = append(all, sheetFile{file.Target{Flag: flag, Path: path, Joined: f.late}, table})
		}
	}
	add("csv", f.csvFile, report.Report.GradeSheet)
	add("roster", f.rosterFile, report.Report.Roster)
	return all
}

// planLate returns what is to become of each late student's rows. It is called
// first, so that no work is done in vain, and no sheet is changed if the other cannot be.
func (f *checkFlags) planLate(class submissions.Class, sheets []sheetFile) (steps []message.Text, err error) {
	if !f.late {
		return nil, nil
	}
	rep := report.Report{Skipped: class.Skipped}
	for _, s := range class.Solutions {
		rep.Results = append(rep.Results, judge.Result{Solution: s.Name, Owner: s.Owner})
	}
	for _, out := range sheets {
		planned, err := out.plan(rep)
		if err != nil {
			return nil, message.At(out.Path, message.Of(err))
		}
		for _, step := range planned {
			steps = append(steps, message.At(out.Path, step))
		}
	}
	return steps, nil
}

func (out sheetFile) plan(rep report.Report) ([]message.Text, error) {
	if _, err := os.Stat(out.Path); err != nil || file.IsStream(out.Path) {
		return nil, message.NoSheetToJoin
	}
	saved, err := sheet.Read(out.Path)
	if err != nil {
		return nil, err
	}
	return late.Plan(saved, out.table(rep))
}

// writeSheets replaces each sheet or, with --late, adds to it.
func (f *checkFlags) writeSheets(rep report.Report, sheets []sheetFile) {
	write := replaceSheet
	if f.late {
		write = f.joinSheet
	}
	for _, out := range sheets {
		kept, err := write(out.Path, out.table(rep))
		if kept != "" {
			f.warn(message.SheetKept(out.Path, kept))
		}
		f.complain(err)
	}
}

func replaceSheet(path string, table sheet.Table) (kept string, err error) {
	text := table.CSV()
	kept, err = sheet.Keep(path, text)
	if err != nil {
		return "", err
	}
	return kept, file.Write(path, text)
}

func (f *checkFlags) joinSheet(path string, table sheet.Table) (kept string, err error) {
	var warnings []message.Text
	kept, err = sheet.Update(path, func(saved *sheet.Saved) (err error) {
		warnings, err = late.Join(saved, table)
		return err
	})
	if err != nil {
		return "", message.At(path, message.Of(err))
	}
	for _, warning := range warnings {
		f.warn(message.At(path, warning))
	}
	return kept, nil
}
