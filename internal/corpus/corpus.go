// Package corpus reads and writes folders of cases. A case is a pair of files:
// NAME.in holds a room and NAME.out its answer.
package corpus

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Case is a room with a name. Its answer is always the oracle's.
type Case struct {
	Name string
	Room room.Room
}

// Load reads the cases at the top of fsys in order of name, and passes over
// other files. Its error names every pair that is broken, lacks a half or
// disagrees with the oracle; the sound cases are returned all the same.
func Load(fsys fs.FS) ([]Case, error) {
	entries, err := fs.ReadDir(fsys, ".")
	if err != nil {
		return nil, err
	}
	var cases []Case
	var faults []error
	for _, entry := range entries {
		ext := path.Ext(entry.Name())
		name := strings.TrimSuffix(entry.Name(), ext)
		switch {
		case strings.HasPrefix(entry.Name(), "."): // such as the "._" twins that macOS leaves
		case ext == ".in":
			if r, err := loadPair(fsys, name); err != nil {
				faults = append(faults, err)
			} else {
				cases = append(cases, Case{name, r})
			}
		case ext == ".out":
			if _, err := fs.Stat(fsys, name+".in"); err != nil {
				faults = append(faults, fmt.Errorf("%s.out: there is no %s.in beside it", name, name))
			}
		}
	}
	return cases, errors.Join(faults...)
}

func loadPair(fsys fs.FS, name string) (room.Room, error) {
	in, err := fsys.Open(name + ".in")
	if err != nil {
		return room.Room{}, err
	}
	defer in.Close()
	r, err := room.Parse(in)
	if err != nil {
		return r, fmt.Errorf("%s.in: %w", name, err)
	}

	out, err := fsys.Open(name + ".out")
	if errors.Is(err, fs.ErrNotExist) {
		return r, fmt.Errorf("%s.in: there is no %s.out beside it", name, name)
	} else if err != nil {
		return r, err
	}
	defer out.Close()
	// PowerShell's > writes UTF-16 with a byte order mark.
	text, err := io.ReadAll(transform.NewReader(io.LimitReader(out, 1<<20), unicode.BOMOverride(transform.Nop)))
	if err != nil {
		return r, fmt.Errorf("%s.out: %w", name, err)
	}
	if got, want := strings.TrimSpace(string(text)), oracle.Count(r); got != strconv.Itoa(want) {
		return r, fmt.Errorf("%s.out: it holds %.20q, but the oracle's answer is %d", name, got, want)
	}
	return r, nil
}

// Save adds rooms to dir under names made from their content, and returns the
// path of each one's .in file, up to the first error. Where a sound case there
// already holds a room, its path is that case's.
func Save(dir string, rooms ...room.Room) (paths []string, err error) {
	existing, _ := Load(os.DirFS(dir)) // what is broken there is no reason to lose these cases
	for _, r := range rooms {
		path, err := save(dir, existing, r)
		if err != nil {
			return paths, err
		}
		paths = append(paths, path)
	}
	return paths, nil
}

func save(dir string, existing []Case, r room.Room) (string, error) {
	for _, c := range existing {
		if c.Room == r {
			return filepath.Join(dir, c.Name+".in"), nil
		}
	}
	sum := sha256.Sum256([]byte(r.String()))
	for n := 4; ; n++ { // a longer name steps round a file that has been edited
		name := fmt.Sprintf("%dx%d-%x", r.Rows(), r.Cols(), sum[:n])
		if err := Write(dir, Case{name, r}); !errors.Is(err, fs.ErrExist) || n == len(sum) {
			return filepath.Join(dir, name+".in"), err
		}
	}
}

// Write puts a case in dir, which it makes if need be. Each file appears whole
// or not at all, and none is replaced: one that is there with other content is
// an [fs.ErrExist].
func Write(dir string, c Case) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	base := filepath.Join(dir, c.Name)
	files := [][2]string{{base + ".out", fmt.Sprintln(oracle.Count(c.Room))}, {base + ".in", c.Room.String()}}
	for _, step := range []func(path, content string) error{checkFree, create} {
		for _, f := range files {
			if err := step(f[0], f[1]); err != nil {
				return err
			}
		}
	}
	return nil
}

// checkFree fails if path holds anything but content.
func checkFree(path, content string) error {
	switch old, err := os.ReadFile(path); {
	case errors.Is(err, fs.ErrNotExist), err == nil && string(old) == content:
		return nil
	case err == nil:
		return fmt.Errorf("%s: %w, with other content: move it or choose another folder", path, fs.ErrExist)
	default:
		return err
	}
}

func create(path, content string) error {
	tmp, err := os.CreateTemp(filepath.Dir(path), ".cleanroom-*")
	if err != nil {
		return err
	}
	defer os.Remove(tmp.Name())
	_, err = tmp.WriteString(content)
	if err := errors.Join(err, tmp.Close()); err != nil {
		return err
	}
	_ = os.Chmod(tmp.Name(), 0o644) // not every file system has modes
	// A link, unlike a rename, fails rather than replace a file.
	switch err := os.Link(tmp.Name(), path); {
	case err == nil:
		return nil
	case errors.Is(err, fs.ErrExist):
		return checkFree(path, content)
	}
	return os.Rename(tmp.Name(), path) // FAT and some network drives have no links
}
