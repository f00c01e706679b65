package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cleanroom-oracle/cleanroom/internal/check"
	"github.com/cleanroom-oracle/cleanroom/internal/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/message"
	"github.com/cleanroom-oracle/cleanroom/internal/output"
	"github.com/cleanroom-oracle/cleanroom/internal/report"
	"github.com/cleanroom-oracle/cleanroom/internal/toolchain"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func (c *console) checkCommand() *cobra.Command {
	f := checkFlags{runFlags: runFlags{console: c}}
	cmd := &cobra.Command{
		Use:   "check [flags] FILE_OR_DIR...\n  cleanroom check [flags] -- COMMAND [ARG...]",
		Short: "Check solutions against the oracle",
		Long: `Check builds each solution as the judge did, and runs it on the built-in corpus,
the tiniest rooms and generated ones. If it fails, check shrinks the room, shows
where the program's own walk leaves the rules, and looks for the name of the bug.
Then it looks for a small edit with which the program passes. It changes no source.
A folder is searched for solutions.

Languages: ` + languageNames() + ".",
		Example: `  cleanroom check solution.py
  cleanroom check --time 30s --save regressions Main.java
  cleanroom check --score --csv grades.csv --feedback pages submissions/
  cleanroom check -- ruby solution.rb`,
		DisableFlagsInUseLine: true,
		RunE:                  f.run,
	}
	f.register(cmd)
	return cmd
}

func (f *checkFlags) run(cmd *cobra.Command, args []string) error {
	req, skipped, err := f.request(cmd, args)
	if err != nil {
		return err
	}
	files := f.reportFiles(req.Solutions)
	if err := f.prepare(files, req.Solutions); err != nil {
		return err
	}
	if err := f.loadCorpora(&req); err != nil {
		return err
	}
	if err := f.checkConfinement(); err != nil {
		return err
	}

	ctx, stop := interruptible(cmd.Context())
	line := progressLine{locale: f.locale}
	req.Progress, req.Options.Tools = line.update, toolchain.NewTools(ctx)
	erase := line.show()
	results, err := check.Run(ctx, req)
	erase()
	interrupted := ctx.Err() != nil
	if stop(); err != nil {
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
	rep := report.Report{Seed: f.seed, Results: results, Skipped: skipped, Locale: f.locale, Reproduce: commands.reproduce, Apply: commands.apply}
	f.reportVerdicts(rep, files)
	if f.fix && !interrupted {
		f.seekEdits(cmd.Context(), req, results)
	}
	f.reportEdits(rep, files)
	if log := os.Stdout; os.Getenv("GITHUB_ACTIONS") == "true" {
		if f.json {
			log = os.Stderr
		}
		f.complain(rep.Annotations(log, inWorkspace))
	}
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
	if f.complain(f.saveCases(rep.Results)); !f.json {
		f.complain(rep.Text(os.Stdout))
	}
}

// A reportFile is a file that a flag asks for, and what goes in it.
type reportFile struct {
	output.Target
	write      func(report.Report, io.Writer) error
	showsEdits bool // so it is written again if any are found
}

// awaitsEdits reports whether it is written only after the search, since it holds nothing else or cannot be written twice.
func (file reportFile) awaitsEdits() bool {
	return file.Flag == "patch" || file.showsEdits && output.IsStream(file.Path)
}

func (f *checkFlags) writeReport(rep report.Report, file reportFile) {
	f.complain(f.writeFile(file.Target, func(w io.Writer) error { return file.write(rep, w) }))
}

func (f *checkFlags) reportFiles(solutions []check.Solution) (files []reportFile) {
	add := func(flag, path string, write func(report.Report, io.Writer) error) {
		if path != "" {
			files = append(files, reportFile{output.Target{Flag: flag, Path: path}, write, f.fix && flag != "junit" && flag != "csv"})
		}
	}
	add("junit", f.junitFile, report.Report.JUnit)
	add("csv", f.csvFile, report.Report.CSV)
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
func (f *checkFlags) prepare(files []reportFile, solutions []check.Solution) error {
	inputs := []string{f.input}
	for _, s := range solutions {
		inputs = append(append(inputs, s.Name), s.Command...)
	}
	var targets []output.Target
	for _, file := range files {
		targets = append(targets, file.Target)
	}
	if err := output.Prepare(targets, inputs); err != nil || f.save == "" {
		return err
	}
	if err := output.Folder(f.save, 0o777); err != nil {
		return fmt.Errorf("--save: %w", err)
	}
	return nil
}

// inWorkspace returns a path as GitHub Actions knows it, from the root of the repository.
func inWorkspace(path string) string {
	abs, _ := filepath.Abs(path)
	if rel, err := filepath.Rel(os.Getenv("GITHUB_WORKSPACE"), abs); err == nil && !strings.HasPrefix(rel, "..") {
		path = rel
	}
	return filepath.ToSlash(filepath.Clean(path))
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
