package main

import (
	"context"
	"os"
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/check"
	"github.com/cleanroom-oracle/cleanroom/internal/report"
)

// seekEdits adds to the results any edits that it proves. Whatever stops it changes no exit status.
func (f *checkFlags) seekEdits(ctx context.Context, req check.Request, results []judge.Result) (interrupted bool) {
	req.Options.Cold = f.cold // and not for --input, since the proof takes many rooms
	ctx, stop := interruptible(ctx)
	line := progressLine{locale: f.locale}
	line.update(message.SeekingEdit)
	req.Progress = line.update
	erase := line.show()
	err := check.Fix(ctx, req, results)
	erase()
	interrupted = ctx.Err() != nil
	stop()
	if err != nil {
		f.warn(err)
	}
	return interrupted
}

// reportEdits ends a report with the edits that were found, and writes the files that were waiting for them.
func (f *checkFlags) reportEdits(rep report.Report, files []reportFile) {
	found := slices.ContainsFunc(rep.Results, func(r judge.Result) bool { return r.Fix != nil })
	for _, file := range files {
		if file.awaitsEdits() || file.showsEdits && found {
			f.writeReport(rep, file)
		}
	}
	if !found && f.patchFile != "" {
		f.warn(message.NoPatch(f.patchFile))
	}
	for _, r := range rep.Results {
		if r.Fix != nil && r.Fix.Zipped && f.patchFile != "" {
			f.warn(message.NotInPatch(r.Solution, f.patchFile))
		}
	}
	if f.json {
		f.complain(rep.JSON(os.Stdout))
	} else {
		f.complain(rep.Fixes(os.Stdout))
	}
}
