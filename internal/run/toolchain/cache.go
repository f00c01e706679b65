package toolchain

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/cleanroom-oracle/cleanroom/internal/base/file"
)

// A cache keeps built folders. Only this process writes it, never a compiler.
type cache struct {
	dir       string
	temporary bool
	version   string // of this executable, which a build from a clone does not otherwise have

	filling singleflight.Group // spares two jobs from building the same thing at once
}

// openCache opens the cache in dir or, given none, the user's. Where there can
// be none, it makes one for this run.
func openCache(dir string) (*cache, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	info, err := os.Stat(self)
	if err != nil {
		return nil, err
	}
	c := &cache{dir: dir, version: fmt.Sprint(info.Size(), info.ModTime().UnixNano())}
	if dir == "" {
		dir, err = os.UserCacheDir()
		c.dir = filepath.Join(dir, "cleanroom", "builds")
	}
	if err == nil {
		err = file.Folder(c.dir, 0o700)
	}
	c.temporary = err != nil
	if c.temporary {
		c.dir, err = os.MkdirTemp("", "cleanroom-")
		if err == nil {
			c.dir, err = filepath.Abs(c.dir)
		}
	}
	return c, err
}

// forThisRun returns a cache inside this one, of which closing leaves nothing.
func (c *cache) forThisRun() *cache {
	return &cache{dir: filepath.Join(c.dir, "run-"+rand.Text()), temporary: true, version: c.version}
}

// get returns the folder for a key. If there is none, or it is damaged, it calls
// fill on a new one, which appears whole or not at all.
func (c *cache) get(key []string, fill func(dir string) error) (string, error) {
	dir := filepath.Join(c.dir, fmt.Sprintf("%.16x", sha256.Sum256(fmt.Appendf(nil, "%q %q", c.version, key))))
	_, err, _ := c.filling.Do(dir, func() (any, error) { return nil, c.ensure(dir, fill) })
	return dir, err
}

func (c *cache) ensure(dir string, fill func(dir string) error) error {
	if now := time.Now(); os.Chtimes(dir, now, now) == nil {
		if sound(dir) {
			return nil
		}
		c.drop(filepath.Base(dir))
	}
	if err := os.MkdirAll(c.dir, 0o700); err != nil {
		return err
	}
	fresh, err := os.MkdirTemp(c.dir, "new-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(fresh)
	if err := fill(fresh); err != nil {
		return err
	}
	sum, err := digest(fresh)
	if err := errors.Join(err, os.WriteFile(filepath.Join(fresh, digestName), sum, 0o600)); err != nil {
		return err
	}
	if err := os.Rename(fresh, dir); err != nil && !sound(dir) { // or else another process was quicker
		return err
	}
	return nil
}

const digestName = ".digest"

// sound reports whether a folder is as it was built.
func sound(dir string) bool {
	want, _ := os.ReadFile(filepath.Join(dir, digestName))
	got, err := digest(dir)
	return err == nil && bytes.Equal(got, want)
}

// digest sums the name, mode and content of every file in a folder.
func digest(dir string) ([]byte, error) {
	sum := sha256.New()
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() || name == digestName {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		content, err := os.ReadFile(filepath.Join(dir, name))
		fmt.Fprintf(sum, "%q %v %x\n", name, info.Mode(), sha256.Sum256(content))
		return err
	})
	return sum.Sum(nil), err
}

// close drops what has not been used of late. What it cannot drop does no harm.
func (c *cache) close() {
	const keep = 7 * 24 * time.Hour
	if c.temporary {
		_ = os.RemoveAll(c.dir)
		return
	}
	entries, _ := os.ReadDir(c.dir)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > keep {
			c.drop(entry.Name())
		}
	}
}

func (c *cache) drop(name string) {
	// The rename keeps another process from finding half a build.
	old := filepath.Join(c.dir, "old-"+name)
	_ = os.Rename(filepath.Join(c.dir, name), old)
	_ = os.RemoveAll(old)
}
