package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/cleanroom-oracle/cleanroom/internal/check"
	"github.com/cleanroom-oracle/cleanroom/internal/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/hunt"
	"github.com/cleanroom-oracle/cleanroom/internal/report"
	"github.com/cleanroom-oracle/cleanroom/internal/sandbox"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func checkCommand() *cobra.Command {
	var f checkFlags
	cmd := &cobra.Command{
		Use:   "check [flags] FILE_OR_DIR...\n  cleanroom check [flags] -- COMMAND [ARG...]",
		Short: "Check solutions against the oracle",
		Long: `Check builds each solution as the judge did, and runs it on the built-in corpus,
the tiniest rooms and generated ones. If it fails, check shrinks the room, draws
the walk and looks for the name of the bug. A folder is searched for solutions.

Languages: ` + languageNames() + ".",
		Example: `  cleanroom check solution.py
  cleanroom check --time 30s --save regressions Main.java
  cleanroom check --csv grades.csv --html class.html submissions/
  cleanroom check -- ruby solution.rb`,
		DisableFlagsInUseLine: true,
		RunE:                  f.run,
	}
	f.register(cmd)
	return cmd
}

func (f *checkFlags) run(cmd *cobra.Command, args []string) error {
	req, err := f.request(cmd, args)
	if err != nil {
		return err
	}
	var status exitStatus
	complain := func(err error) {
		if err != nil {
			warn(err.Error())
			status = trouble
		}
	}
	for _, dir := range f.corpora {
		cases, err := corpus.Load(os.DirFS(dir))
		if err != nil {
			complain(fmt.Errorf("--corpus %s:\n%w", dir, err))
		}
		for _, c := range cases {
			req.Plan.Own = append(req.Plan.Own, c.Room)
		}
	}
	if err := f.checkConfinement(); err != nil {
		return err
	}

	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	line := newProgressLine()
	req.Progress = line.update
	results, err := check.Run(ctx, req)
	line.clear()
	if err != nil {
		return err
	}

	for _, r := range results {
		if r.Verdict == hunt.NotChecked {
			status = trouble
		} else if r.Verdict != hunt.Accepted {
			status = max(status, failed)
		}
	}
	// Files come first, since a closed pipe on standard output ends the process.
	rep := report.Report{Seed: f.seed, Results: results, Reproduce: reproducer(cmd.Flags(), req)}
	for _, file := range f.reports() {
		if file.path != "" {
			complain(writeFile(file.path, func(w io.Writer) error { return file.write(rep, w) }))
		}
	}
	complain(f.saveCases(results))
	if f.json {
		complain(rep.JSON(os.Stdout))
	} else {
		complain(rep.Text(os.Stdout))
	}
	return status.orNil()
}

// checkConfinement says once what the machine lacks, or refuses to go on without it.
func (f *checkFlags) checkConfinement() error {
	if f.sandbox == "off" {
		return nil
	}
	missing, err := sandbox.Missing()
	if err != nil {
		return fmt.Errorf("setting up the sandbox, which --sandbox off does without: %w", err)
	}
	var lacks []string
	for _, layer := range missing {
		lacks = append(lacks, fmt.Sprintf("without %s, a solution can %s", layer.Name, layer.Without))
	}
	switch message := "this machine cannot confine solutions fully:\n" + strings.Join(lacks, "\n"); {
	case len(missing) == 0:
	case f.sandbox == "require":
		return errors.New("--sandbox require: " + message)
	default:
		warn(message)
	}
	return nil
}

func (f *checkFlags) saveCases(results []check.Result) error {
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
		warn(fmt.Sprintf("the room for %s is in %s", report.Printable(names[i]), path))
	}
	if err != nil {
		return fmt.Errorf("--save %s: %w", f.save, err)
	}
	return nil
}
