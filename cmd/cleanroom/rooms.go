package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/report"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/roomtext"
	"github.com/cleanroom-oracle/cleanroom/oracle"
)

// This file holds the commands that read rooms.

func (c *console) solveCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "solve [FILE]",
		Short: "Print a room's answer",
		Long: `Solve prints the oracle's answer for the room in FILE, or on standard input if
there is no FILE or it is "-". It takes a room as you saved or pasted it.`,
		Example: `  cleanroom solve room.txt
  echo "3 4  1 1 0  1111 1001 1111" | cleanroom solve`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			r, err := c.readRoom(args...)
			if err == nil {
				_, err = fmt.Println(oracle.Count(r))
			}
			return err
		},
	}
}

func (c *console) validateCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "validate FILE_OR_DIR...",
		Short: "Say whether files are in the judge's exact format",
		Long: `Validate passes only what the judge could have given, byte for byte, and names
the first difference in each other file. "-" is standard input. In a folder and
its subfolders it reads every .in file, and checks any .out or .ans beside it.`,
		Example: "  cleanroom validate tests",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			for _, path := range expand(args) {
				if isFolder(path) == nil {
					c.validateFolder(path)
				} else if data, err := c.read(path); err != nil {
					c.complain(err)
				} else {
					c.printValidity(path, roomtext.Validate(data))
				}
			}
			return nil
		},
	}
}

func (c *console) validateFolder(dir string) {
	fsys := os.DirFS(dir)
	files, err := corpus.Files(fsys)
	c.complain(err)
	files = slices.DeleteFunc(files, func(file string) bool { return filepath.Ext(file) != ".in" })
	for _, file := range files {
		data, err := corpus.Read(fsys, file)
		if err != nil {
			c.complain(err)
			continue
		}
		fault := roomtext.Validate(data)
		if r, _ := corpus.ParseRoom(data); fault == nil {
			fault = corpus.CheckAnswer(fsys, strings.TrimSuffix(file, ".in"), r)
			if errors.Is(fault, fs.ErrNotExist) {
				fault = nil
			}
		}
		c.printValidity(filepath.Join(dir, file), fault)
	}
	c.warn(message.At(dir, message.CasesLoaded(len(files))))
	if len(files) == 0 {
		c.fail(trouble)
	}
}

func (c *console) printValidity(path string, fault error) {
	text := message.At(path, message.Valid)
	if fault != nil {
		text = message.Of(faultIn(path, fault))
		c.fail(failed)
	}
	fmt.Println(report.Inert(report.Printable(text.In(c.locale))))
}
