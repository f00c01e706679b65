package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/report"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/run/toolchain"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func (c *console) checkCommand() *cobra.Command {
	f := checkFlags{runFlags: runFlags{console: c}}
	cmd := &cobra.Command{
		Use:   "check [flags] FILE_OR_DIR...\n  cleanroom check [flags] -- COMMAND [ARG...]",
		Short: "Check solutions against the oracle",
		Long: `Check builds each solution as the judge did, and runs it on the built-in corpus,
more designed rooms and generated ones. If it fails, check shrinks the room, shows
where the program's own walk leaves the rules, and looks for the name of the bug.
Then it looks for a small edit with which the program passes. It changes no source.
A folder or a zip is searched for solutions. With --lang, - is a source on standard input.

Languages: ` + languageNames() + ".",
		Example: `  cleanroom check solution.py
  cleanroom check --lang cpp - < solution.cpp
  cleanroom check --time 30s --save regressions Main.java
  cleanroom check --score --csv grades.csv --feedback pages submissions/
  cleanroom check --roster roster.csv class.zip
  cleanroom check --late --roster roster.csv late/kim.zip
  cleanroom check -- ruby solution.rb`,
		DisableFlagsInUseLine: true,
		RunE:                  f.run,
	}
	f.register(cmd)
	return cmd
}

func (f *checkFlags) run(cmd *cobra.Command, args []string) error {
	req, class, err := f.request(cmd, args)
	if err != nil {
		return err
	}
	sheets, files := f.sheets(), f.reportFiles(req.Solutions)
	lateSteps, err := f.planLate(class, sheets)
	if err != nil {
		return err
	}
	if err := f.prepare(sheets, files, req.Solutions); err != nil {
		return err
	}
	if err := f.loadCorpora(&req); err != nil {
		return err
	}
	if err := f.checkConfinement(); err != nil {
		return err
	}

	f.announce(class)
	for _, step := range lateSteps {
		f.warn(step)
	}
	f.muteGoMatcher(req.Solutions)
	ctx, stop := interruptible(cmd.Context())
	line := progressLine{locale: f.locale}
	req.Progress, req.Options.Tools = line.update, toolchain.NewTools(ctx)
	erase := line.show()
	results, err := f.check(ctx, req)
	erase()
	interrupted := ctx.Err() != nil
	stop()
	if err != nil {
		return err
	}
	for _, r := range results {
		if r.Verdict == judge.NotChecked {
			f.fail(trouble)
		} else if r.Verdict != judge.Accepted {
			f.fail(failed)
		}
	}

	commands := commands{f, cmd.Flags(), req.Solutions}
	rep := report.Report{
		Seed: f.seed, Results: results, Skipped: class.Skipped, Locale: f.locale, AwaitsEdits: f.fix && !interrupted,
		Reproduce: commands.reproduce, Fetch: commands.fetch, Apply: commands.apply,
	}
	if interrupted {
		sheets, files = f.leaveSheets(sheets), f.leavePages(files)
	}
	f.writeSheets(rep, sheets)
	f.reportVerdicts(rep, files)
	if rep.AwaitsEdits {
		interrupted = f.seekEdits(cmd.Context(), req, results)
	}
	if interrupted {
		files = f.leavePatch(files)
	}
	f.reportEdits(rep, files)
	f.reportToGitHub(rep)
	return nil
}

// reportVerdicts writes all that need not wait for the search for edits. Files
// come first, since a closed pipe on standard output ends the process.
func (f *checkFlags) reportVerdicts(rep report.Report, files []reportFile) {
	for _, file := range files {
		if !file.awaitsEdits() {
			f.writeReport(rep, file)
		}
	}
	f.complain(f.saveCases(rep.Results))
	if !f.json {
		f.complain(rep.Text(os.Stdout))
	}
}

func (f *checkFlags) saveCases(results []judge.Result) error {
	if f.save == "" {
		return nil
	}
	var names []string
	var rooms []room.Room
	for _, r := range results {
		if c := r.Counterexample; c != nil {
			names, rooms = append(names, r.Solution), append(rooms, c.Room)
		}
	}
	paths, err := corpus.Save(f.save, rooms...)
	for i, path := range paths {
		f.warn(message.RoomSaved(report.Printable(names[i]), path))
	}
	if err != nil {
		return fmt.Errorf("--save %s: %w", f.save, err)
	}
	return nil
}
