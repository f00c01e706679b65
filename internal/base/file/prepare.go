// Package file writes files without costing anyone their own work.
package file

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
)

// A Target is a file that a report is to be written to.
type Target struct {
	Flag, Path string
	Joined     bool // what it holds is to be added to, and not replaced
}

func (t Target) refuse(cause string) error { return fmt.Errorf("--%s %s: %s", t.Flag, t.Path, cause) }

// earlierReport matches the start of every grade sheet, roster, JUnit file, patch and page of ours.
var earlierReport = regexp.MustCompile(`^(\x{feff}?(solution,language,verdict|student,verdict,score),|<\?xml[^>]*>\s*<testsuites>\s*<testsuite name="cleanroom"|A patch from cleanroom\n|<!doctype html>(?s:.*) · cleanroom</title>)`)

// Prepare refuses, before any work is done, a target that could not be written
// or that would replace anything but an earlier report. Then it makes their folders.
func Prepare(targets []Target, inputs []string) error {
	var read []fs.FileInfo
	for _, path := range inputs {
		if info, err := os.Stat(path); err == nil {
			read = append(read, info)
		}
	}
	taken := map[string]string{}
	for _, t := range targets {
		if err := t.check(read); err != nil {
			return err
		}
		real := Resolve(t.Path)
		if other, ok := taken[real]; ok && t.Path != os.DevNull {
			return t.refuse("--" + other + " writes the same file")
		}
		taken[real] = t.Flag
	}
	for _, t := range targets {
		if !IsStream(t.Path) {
			if err := Folder(filepath.Dir(Resolve(t.Path)), 0o777); err != nil {
				return t.refuse(err.Error())
			}
		}
	}
	return nil
}

func (t Target) check(inputs []fs.FileInfo) error {
	info, err := os.Stat(t.Path)
	switch {
	case err == nil && info.IsDir(), os.IsPathSeparator(t.Path[len(t.Path)-1]):
		return t.refuse("that is a folder, and --" + t.Flag + " takes the name of a file to write")
	case err != nil || !info.Mode().IsRegular():
		return nil
	}
	for _, input := range inputs {
		if os.SameFile(info, input) {
			return t.refuse("that would overwrite an input: --" + t.Flag + " takes the name of a file to write")
		}
	}
	if IsStream(t.Path) {
		return nil
	}
	f, err := os.OpenFile(t.Path, os.O_RDWR, 0)
	if err != nil {
		return t.refuse(err.Error())
	}
	defer f.Close()
	if t.Joined {
		return nil
	}
	if start, err := io.ReadAll(io.LimitReader(f, 16<<10)); err != nil || len(start) > 0 && !earlierReport.Match(start) {
		return t.refuse("that would overwrite a file that is no earlier report: remove it, or choose another name")
	}
	return nil
}

// Folder makes a folder if it is missing, and fails if no file can be written there.
func Folder(dir string, mode fs.FileMode) error {
	if err := os.MkdirAll(dir, mode); err != nil {
		return err
	}
	probe, err := createTemp(dir)
	if err != nil {
		return fmt.Errorf("the folder %s cannot be written: %w", dir, errors.Unwrap(err))
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}
