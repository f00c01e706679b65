package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"golang.org/x/term"

	"github.com/cleanroom-oracle/cleanroom/internal/toolchain"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// read hands use a file or, for "-", standard input. Its error names which.
func read(path string, use func(io.Reader) error) error {
	name, f := "standard input", os.Stdin
	if path != "-" {
		var err error
		if f, err = os.Open(path); err != nil {
			return err
		}
		defer f.Close()
		name = path
	} else if term.IsTerminal(int(f.Fd())) {
		warn("paste a room, then press Ctrl-D (on Windows, Ctrl-Z and Enter)")
	}
	if err := use(f); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// readRoom reads the room at the one path in args, or on standard input if there is none.
func readRoom(args ...string) (r room.Room, err error) {
	err = read(append(args, "-")[0], func(src io.Reader) (err error) {
		r, err = room.Parse(src)
		return err
	})
	return r, err
}

// checkTarget refuses, before any work is done, a report that could not be
// written or that would replace the user's own work.
func checkTarget(flag, path string) error {
	info, err := os.Stat(path)
	if err != nil {
		if dir, err := os.Stat(filepath.Dir(path)); err != nil || !dir.IsDir() {
			return fmt.Errorf("--%s %s: there is no folder %s", flag, path, filepath.Dir(path))
		}
		return nil
	}
	if info.IsDir() {
		return fmt.Errorf("--%s %s: that is a folder, and --%[1]s takes the name of a file to write", flag, path)
	}
	if !info.Mode().IsRegular() {
		return nil
	}
	if _, err := readRoom(path); err == nil || toolchain.ByExtension(path) != nil {
		return fmt.Errorf("--%s %s: that would overwrite a solution or a room: --%[1]s takes the name of a file to write", flag, path)
	}
	return nil
}

func writeFile(path string, write func(io.Writer) error) error {
	f, err := os.Create(path)
	if err != nil {
		return err
	}
	buffered := bufio.NewWriter(f)
	return errors.Join(write(buffered), buffered.Flush(), f.Close())
}
