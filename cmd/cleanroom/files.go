package main

import (
	"cmp"
	"errors"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"github.com/cleanroom-oracle/cleanroom/internal/base/file"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// read returns a file or, for "-", standard input: at most its start, which is more than any sound input holds.
func (c *console) read(path string) (_ []byte, err error) {
	f := os.Stdin
	if path != "-" {
		f, err = os.Open(path)
		if err != nil {
			return nil, err
		}
		defer f.Close()
	} else {
		c.prompt(message.PasteARoom)
	}
	return io.ReadAll(io.LimitReader(f, 8<<20))
}

// prompt says what is due on standard input, if that is a terminal.
func (c *console) prompt(what message.Text) {
	if term.IsTerminal(int(os.Stdin.Fd())) {
		c.warn(what)
	}
}

// faultIn says which input an error is of, if there is an error.
func faultIn(path string, err error) error {
	if err == nil {
		return nil
	} else if path == "-" {
		return message.Within(message.StandardInput, message.Of(err))
	}
	return message.At(path, message.Of(err))
}

// readRoom reads the room at the one path in args, or on standard input if there is none.
func (c *console) readRoom(args ...string) (room.Room, error) {
	path := cmp.Or(cmp.Or(args...), "-")
	data, err := c.read(path)
	if err != nil {
		return room.Room{}, err
	}
	r, err := corpus.ParseRoom(data)
	return r, faultIn(path, err)
}

func isFolder(dir string) error {
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return message.At(dir, message.NoSuchFolder)
	}
	return nil
}

// loadCases returns the sound cases in a folder, even beside an error.
func loadCases(dir string) ([]corpus.Case, error) {
	cases, err := corpus.Load(os.DirFS(dir))
	if err != nil {
		err = errors.Join(message.Verbatim(dir+":"), err)
	}
	return cases, err
}

// writeFile puts a report in a file.
func writeFile(path string, write func(io.Writer) error) error {
	var content strings.Builder
	if err := write(&content); err != nil {
		return err
	}
	return file.Write(path, content.String())
}
