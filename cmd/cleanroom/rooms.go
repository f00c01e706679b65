package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/cleanroom-oracle/cleanroom/internal/report"
	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// This file holds the commands that read rooms.

func solveCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "solve [FILE]",
		Short: "Print a room's answer",
		Long: `Solve prints the oracle's answer for the room in FILE, or on standard input if
there is no FILE or it is "-". It takes a room as you saved or pasted it.`,
		Example: `  cleanroom solve room.txt
  echo "3 4  1 1 0  1111 1001 1111" | cleanroom solve`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			r, err := readRoom(args...)
			if err == nil {
				_, err = fmt.Println(oracle.Count(r))
			}
			return err
		},
	}
}

func validateCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "validate FILE...",
		Short: "Say whether files are in the judge's exact format",
		Long: `Validate passes only what the judge could have given, byte for byte, and names
the first difference in each other file. "-" is standard input.`,
		Example: "  cleanroom validate tests/*.in",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			var status exitStatus
			for _, path := range args {
				err := read(path, room.Validate)
				if _, invalid := errors.AsType[*room.ParseError](err); invalid {
					fmt.Println(report.Printable(err.Error()))
					status = max(status, failed)
				} else if err != nil {
					warn(err.Error())
					status = trouble
				} else {
					fmt.Println(report.Printable(path) + ": valid")
				}
			}
			return status.orNil()
		},
	}
}

func traceCommand() *cobra.Command {
	var steps, moves bool
	var wordingName, page string
	cmd := &cobra.Command{
		Use:   "trace [FILE]",
		Short: "Show the robot's walk through a room",
		Long: `Trace draws the walk through the room in FILE, or on standard input. It can list
the steps or the moves instead, or write a page that plays the walk.`,
		Example: `  cleanroom trace room.txt
  cleanroom trace --steps --wording 2023 room.txt
  cleanroom trace --moves room.txt | diff - my-prints.txt
  cleanroom trace room.txt --html walk.html`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			wording, known := map[string]report.Wording{"first": report.First, "2023": report.Reworded}[wordingName]
			if !known {
				return fmt.Errorf("--wording %s: want first or 2023", wordingName)
			}
			if err := checkTarget("html", page); err != nil {
				return err
			}
			r, err := readRoom(args...)
			switch {
			case err != nil:
				return err
			case page != "":
				return writeFile(page, func(w io.Writer) error { return report.Page(w, r, wording) })
			case steps:
				return report.Steps(os.Stdout, r, wording)
			case moves:
				return report.Moves(os.Stdout, r)
			}
			return report.Draw(os.Stdout, r)
		},
	}
	cmd.Flags().BoolVar(&steps, "steps", false, "list each step with the number of its rule")
	cmd.Flags().BoolVar(&moves, "moves", false, `print "r c d" for the start and after each move`)
	cmd.Flags().StringVar(&wordingName, "wording", "first", "whose rule numbers to use: `first|2023`")
	cmd.Flags().StringVar(&page, "html", "", "write a `PAGE` that plays the walk")
	cmd.MarkFlagsMutuallyExclusive("steps", "moves", "html")
	return cmd
}
