package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/cleanroom-oracle/cleanroom/internal/base/file"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/check"
	"github.com/cleanroom-oracle/cleanroom/internal/report"
	"github.com/cleanroom-oracle/cleanroom/oracle"
)

type traceFlags struct {
	runFlags
	steps, moves, json      bool
	wording, page, solution string
}

func (c *console) traceCommand() *cobra.Command {
	f := traceFlags{runFlags: runFlags{console: c}}
	cmd := &cobra.Command{
		Use:   "trace [ROOM]",
		Short: "Show the robot's walk through a room, or a program's own",
		Long: `Trace draws the walk through the room in a file, or on standard input. It can list
the steps or the moves instead, or write a page that plays the walk. With
--solution it shows a program's own walk beside the right one.`,
		Example: `  cleanroom trace room.txt
  cleanroom trace --solution solution.py room.txt
  cleanroom trace --steps --solution solution.py room.txt
  cleanroom trace --steps --wording 2023 room.txt
  cleanroom trace --moves room.txt | diff - my-prints.txt
  cleanroom trace room.txt --html walk.html`,
		Args: cobra.MaximumNArgs(1),
		RunE: f.run,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.BoolVar(&f.steps, "steps", false, "list each step with the number of its rule")
	flags.BoolVar(&f.moves, "moves", false, `print "r c d" for the start and after each move`)
	flags.StringVar(&f.wording, "wording", "first", "whose rule numbers to use: `first|2023`")
	flags.StringVar(&f.page, "html", "", "write a `PAGE` that plays the walk")
	flags.StringVar(&f.solution, "solution", "", "show the walk of the program in `FILE` too")
	flags.BoolVar(&f.json, "json", false, "print that program's walk as JSON")
	f.runFlags.register(flags)
	cmd.MarkFlagsMutuallyExclusive("steps", "moves", "html", "json")
	cmd.MarkFlagsMutuallyExclusive("moves", "solution")
	return cmd
}

func (f *traceFlags) run(cmd *cobra.Command, args []string) (err error) {
	t, walk := report.Trace{Wording: message.FirstRules, Solution: f.solution, Locale: f.locale}, oracle.Trace
	switch {
	case f.wording == "2023":
		t.Wording, walk = message.RewordedRules, oracle.Trace2023
	case f.wording != "first":
		return fmt.Errorf("--wording %s: want first or 2023", f.wording)
	}
	if f.json && f.solution == "" {
		return errors.New("--json needs --solution FILE, the program whose walk to print")
	}
	page := file.Target{Flag: "html", Path: f.page}
	if f.page != "" {
		if err := file.Prepare([]file.Target{page}, append(args, f.solution)); err != nil {
			return err
		}
	}
	t.Room, err = f.readRoom(args...)
	if err != nil {
		return err
	}
	if f.solution != "" {
		t.Scene, t.Source, err = f.watch(cmd, t)
		if err != nil {
			return err
		}
	}
	if f.solution == "" || f.wording != "first" { // or else the scene has these steps already
		t.Rules = nil
		t.Want = walk(t.Room, func(s oracle.Step) { t.Rules = append(t.Rules, s) }).Count
	}

	switch {
	case f.page != "":
		err = writeFile(page.Path, t.HTML)
	case f.steps:
		err = t.Steps(os.Stdout)
	case f.moves:
		err = t.Moves(os.Stdout)
	case f.json:
		err = t.JSON(os.Stdout)
	default:
		err = t.Draw(os.Stdout)
	}
	if err == nil && f.solution != "" && t.Walk == nil {
		return message.At(f.solution, message.Then(message.WalkUnseen, t.Unseen))
	}
	return err
}

func (f *traceFlags) watch(cmd *cobra.Command, t report.Trace) (judge.Scene, string, error) {
	options, language, err := f.options(cmd.Flags())
	if err == nil {
		err = f.checkConfinement()
	}
	if err != nil {
		return judge.Scene{}, "", err
	}
	ctx, stop := interruptible(cmd.Context())
	defer stop()
	scene, source, err := check.Trace(ctx, f.solution, language, options, t.Room)
	return scene, source, faultIn(f.solution, err)
}
