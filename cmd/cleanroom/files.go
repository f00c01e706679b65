package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"github.com/cleanroom-oracle/cleanroom/internal/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/message"
	"github.com/cleanroom-oracle/cleanroom/internal/output"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// read hands use a file or, for "-", standard input. Its error names which.
func (c *console) read(path string, use func(io.Reader) error) error {
	name, f := "standard input", os.Stdin
	if path != "-" {
		var err error
		if f, err = os.Open(path); err != nil {
			return err
		}
		defer f.Close()
		name = path
	} else if term.IsTerminal(int(f.Fd())) {
		c.warn(message.PasteARoom)
	}
	if err := use(f); err != nil {
		return message.At(name, message.Of(err))
	}
	return nil
}

// readRoom reads the room at the one path in args, or on standard input if there is none.
func (c *console) readRoom(args ...string) (r room.Room, err error) {
	err = c.read(cmp.Or(cmp.Or(args...), "-"), func(src io.Reader) (err error) {
		r, err = corpus.ParseRoom(src)
		return err
	})
	return r, err
}

func isFolder(dir string) error {
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return fmt.Errorf("%s: there is no such folder", dir)
	}
	return nil
}

// loadCases returns the sound rooms in a folder of cases, even beside an error.
func loadCases(dir string) ([]room.Room, error) {
	cases, err := corpus.Load(os.DirFS(dir))
	if err != nil {
		err = errors.Join(message.Verbatim(dir+":"), err)
	}
	return corpus.Rooms(cases), err
}

// writeFile puts a report in a file.
func (c *console) writeFile(target output.Target, write func(io.Writer) error) error {
	var content strings.Builder
	if err := write(&content); err != nil {
		return err
	}
	if target.Flag == "csv" {
		if kept, err := output.KeepSheet(target.Path, content.String()); err != nil {
			return err
		} else if kept != "" {
			c.warn(message.SheetKept(target.Path, kept))
		}
	}
	return output.Write(target.Path, content.String())
}
