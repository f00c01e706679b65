package toolchain

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"
)

// A cache keeps built folders. Only this process writes it, never a compiler.
type cache struct {
	dir       string
	temporary bool

	mu    sync.Mutex
	locks map[string]*sync.Mutex
}

// openCache opens the user's cache or, where there can be none, one for this run.
func openCache() (*cache, error) {
	c := &cache{locks: map[string]*sync.Mutex{}}
	root, err := os.UserCacheDir()
	if err == nil {
		c.dir = filepath.Join(root, "cleanroom", "builds")
		err = writable(c.dir)
	}
	if c.temporary = err != nil; c.temporary {
		if c.dir, err = os.MkdirTemp("", "cleanroom-"); err == nil {
			c.dir, err = filepath.Abs(c.dir)
		}
	}
	return c, err
}

func writable(dir string) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	probe, err := os.MkdirTemp(dir, "new-")
	if err != nil {
		return err
	}
	return os.Remove(probe)
}

// get returns the folder for a key. If there is none it calls fill on a new
// one, which appears whole or not at all.
func (c *cache) get(key []string, fill func(dir string) error) (string, error) {
	dir := filepath.Join(c.dir, fmt.Sprintf("%.16x", sha256.Sum256(fmt.Appendf(nil, "%q", key))))
	defer c.lock(dir).Unlock()
	if now := time.Now(); os.Chtimes(dir, now, now) == nil {
		return dir, nil
	}
	fresh, err := os.MkdirTemp(c.dir, "new-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(fresh)
	if err := fill(fresh); err != nil {
		return "", err
	}
	if err := os.Rename(fresh, dir); err != nil {
		if _, missing := os.Stat(dir); missing != nil { // or else another process was quicker
			return "", err
		}
	}
	return dir, nil
}

// lock spares two jobs from building the same thing at once.
func (c *cache) lock(dir string) *sync.Mutex {
	c.mu.Lock()
	if c.locks[dir] == nil {
		c.locks[dir] = new(sync.Mutex)
	}
	lock := c.locks[dir]
	c.mu.Unlock()
	lock.Lock()
	return lock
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
			// The rename keeps another process from finding half a build.
			old := filepath.Join(c.dir, "old-"+entry.Name())
			_ = os.Rename(filepath.Join(c.dir, entry.Name()), old)
			_ = os.RemoveAll(old)
		}
	}
}
