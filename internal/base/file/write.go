package file

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Write puts a report in a file, which changes whole or not at all.
func Write(path, content string) error {
	if f := standard(path); f != nil {
		_, err := f.WriteString(content)
		return err
	} else if IsStream(path) {
		return os.WriteFile(path, []byte(content), 0)
	}
	path = Resolve(path)
	return stage(path, content, func(staged string) error {
		if old, err := os.Stat(path); err == nil {
			_ = os.Chmod(staged, old.Mode()) // not every file system has modes
		}
		return os.Rename(staged, path)
	})
}

// Create makes a file, which appears whole or not at all. It replaces none, and
// fails as [CheckFree] does.
func Create(path, content string) error {
	if err := CheckFree(path, content); err != nil {
		return err
	}
	return stage(path, content, func(staged string) error {
		// A link, unlike a rename, fails if another process has been quicker.
		switch err := os.Link(staged, path); {
		case err == nil:
			return nil
		case errors.Is(err, fs.ErrExist):
			return CheckFree(path, content)
		}
		return os.Rename(staged, path) // FAT and some network drives have no links
	})
}

// CheckFree gives an [fs.ErrExist] if path holds anything but content.
func CheckFree(path, content string) error {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	if info.Mode().IsRegular() && info.Size() == int64(len(content)) {
		if old, err := os.ReadFile(path); err != nil || string(old) == content {
			return err
		}
	}
	return fmt.Errorf("%s: %w, with other content: move it or choose another folder", path, fs.ErrExist)
}

// stage writes content to a temporary file beside path, for place to put there.
func stage(path, content string, place func(staged string) error) error {
	f, err := createTemp(filepath.Dir(path))
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())
	_, err = f.WriteString(content)
	if err := errors.Join(err, f.Close()); err != nil {
		return err
	}
	return place(f.Name())
}

// createTemp is not [os.CreateTemp], whose files only their owner can read.
func createTemp(dir string) (*os.File, error) {
	return os.OpenFile(filepath.Join(dir, ".cleanroom-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

// standard returns standard output or standard error, if path leads there.
func standard(path string) *os.File {
	info, err := os.Stat(path)
	for _, f := range []*os.File{os.Stdout, os.Stderr} {
		if own, ownErr := f.Stat(); cmp.Or(err, ownErr) == nil && os.SameFile(info, own) {
			return f
		}
	}
	return nil
}

// IsStream reports whether path is a pipe, a device or our own output, which is written to and not replaced.
func IsStream(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.Mode().IsRegular() || standard(path) != nil
}
