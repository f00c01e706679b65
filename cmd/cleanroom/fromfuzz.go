package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/report"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
	"github.com/cleanroom-oracle/cleanroom/room"
)

var savedByFuzzer = regexp.MustCompile(`^go test fuzz v1\s+\[\]byte\((.*)\)\s*$`)

// fromFuzz prints or saves the room of one fuzz entry, or of each in a folder and its subfolders.
func (c *console) fromFuzz(path, out string) error {
	entries := []string{path}
	if isFolder(path) == nil {
		entries = nil
		c.complain(fs.WalkDir(os.DirFS(path), ".", func(file string, entry fs.DirEntry, err error) error {
			if err == nil && entry.Type().IsRegular() && !strings.HasPrefix(entry.Name(), ".") {
				entries = append(entries, filepath.Join(path, file))
			}
			return err
		}))
		if entries == nil {
			return fmt.Errorf("--from-fuzz %s: this folder holds no entry", path)
		}
	}
	var rooms []room.Room
	var texts []string
	for _, entry := range entries {
		r, err := c.readEntry(entry)
		c.complain(err)
		if err == nil {
			rooms, texts = append(rooms, r), append(texts, r.String())
		}
	}

	if out == "" {
		_, err := fmt.Print(strings.Join(texts, "\n"))
		return err
	}
	saved, err := corpus.Save(out, rooms...)
	for _, path := range saved {
		fmt.Println(report.Printable(path))
	}
	return err
}

func (c *console) readEntry(path string) (room.Room, error) {
	text, err := c.read(path)
	if err != nil {
		return room.Room{}, err
	}
	m := savedByFuzzer.FindSubmatch(text)
	if m == nil {
		return room.Room{}, faultIn(path, errors.New(`want the line "go test fuzz v1" and then one []byte("…")`))
	}
	data, err := strconv.Unquote(string(m[1]))
	return corpus.FuzzRoom([]byte(data)), faultIn(path, err)
}
