package sandbox

import (
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
)

// Reset leaves the scratch folder holding these files, by their paths within
// it, and nothing else. The folders that lead to them stay, since a warm host
// may stand in one.
func (b *Box) Reset(files map[string]string) error {
	root, err := os.OpenRoot(b.Dir)
	if err != nil {
		return err
	}
	defer root.Close()
	missing, folders := maps.Clone(files), map[string]bool{".": true}
	for name := range files {
		for dir := path.Dir(name); !folders[dir]; dir = path.Dir(dir) {
			folders[dir] = true
		}
	}
	// Listing through the root would take several times the system calls. The walk follows no link either.
	err = fs.WalkDir(os.DirFS(b.Dir), ".", func(name string, entry fs.DirEntry, err error) error {
		want, wanted := files[name]
		switch {
		case err != nil, entry.IsDir() && folders[name], entry.Type().IsRegular() && name == inputName:
			return err
		case entry.Type().IsRegular() && wanted && readFile(root, name, len(want)+1) == want:
			delete(missing, name)
			return nil
		}
		if err := root.RemoveAll(name); err != nil || !entry.IsDir() {
			return err
		}
		return fs.SkipDir
	})
	for name, content := range missing {
		err = errors.Join(err, root.MkdirAll(path.Dir(name), 0o700), root.WriteFile(name, []byte(content), 0o600))
	}
	return err
}

// Read returns the start of a file that a program left in the scratch folder, or nothing.
func (b *Box) Read(name string, most int) string {
	root, err := os.OpenRoot(b.Dir)
	if err != nil {
		return ""
	}
	defer root.Close()
	if info, err := root.Lstat(name); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	return readFile(root, name, most)
}

func readFile(root *os.Root, name string, most int) string {
	f, err := root.Open(name)
	if err != nil {
		return ""
	}
	defer f.Close()
	content, _ := io.ReadAll(io.LimitReader(f, int64(most)))
	return string(content)
}

// CheckSpace fails if the scratch folder cannot take this many more megabytes.
func (b *Box) CheckSpace(megabytes int) error {
	f, err := os.CreateTemp(b.Dir, "")
	if err == nil {
		defer os.Remove(f.Name())
		for block := make([]byte, 1<<20); megabytes > 0 && err == nil; megabytes-- {
			_, err = f.Write(block)
		}
		err = errors.Join(err, f.Close())
	}
	if err != nil {
		return message.TempIsFull(os.TempDir(), message.Of(err))
	}
	return nil
}
