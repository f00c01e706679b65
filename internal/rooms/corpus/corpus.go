// Package corpus reads and writes folders of cases. A case is a pair of files:
// NAME.in holds a room and NAME.out, or NAME.ans, its answer.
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
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"

	"github.com/cleanroom-oracle/cleanroom/internal/base/decode"
	"github.com/cleanroom-oracle/cleanroom/internal/base/file"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/roomtext"
	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Case is a room with a name. Its answer is always the oracle's.
type Case struct {
	Name string
	Room room.Room
}

// Load reads the cases in fsys and its subfolders in order of name, and passes
// over other files. Its error names every pair that is broken, lacks a half or
// disagrees with the oracle; the sound cases are returned all the same.
func Load(fsys fs.FS) (cases []Case, err error) {
	files, err := Files(fsys)
	faults := []error{err}
	for _, file := range files {
		ext := path.Ext(file)
		name := strings.TrimSuffix(file, ext)
		if ext == ".in" {
			r, err := loadPair(fsys, name)
			faults = append(faults, err)
			if err == nil {
				cases = append(cases, Case{name, r})
			}
		} else if _, err := fs.Stat(fsys, name+".in"); err != nil && path.Base(file) != "a.out" {
			faults = append(faults, message.At(file, message.NoFileBeside(path.Base(name)+".in")))
		}
	}
	return cases, errors.Join(faults...)
}

var answerExtensions = []string{".out", ".ans"}

// Files returns the paths of the rooms and answers in fsys and its subfolders.
func Files(fsys fs.FS) (files []string, err error) {
	var faults []error
	err = fs.WalkDir(fsys, ".", func(file string, entry fs.DirEntry, err error) error {
		hidden := file != "." && strings.HasPrefix(path.Base(file), ".") // such as the "._" twins that macOS leaves
		switch ext := path.Ext(file); {
		case err != nil:
			faults = append(faults, err)
		case hidden && entry.IsDir():
			return fs.SkipDir
		case !hidden && !entry.IsDir() && (ext == ".in" || slices.Contains(answerExtensions, ext)):
			files = append(files, file)
		}
		return nil
	})
	return files, errors.Join(append(faults, err)...)
}

// Read returns the start of a file, which is more than any sound one holds. It refuses a pipe, which would block.
func Read(fsys fs.FS, file string) ([]byte, error) {
	if info, err := fs.Stat(fsys, file); err == nil && !info.Mode().IsRegular() {
		return nil, message.At(file, message.NotAPlainFile)
	}
	f, err := fsys.Open(file)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, 2<<20))
}

// ParseRoom is [room.Parse] with an error that can be translated.
func ParseRoom(data []byte) (room.Room, error) {
	g, err := roomtext.Parse(data)
	if err != nil {
		return room.Room{}, err
	}
	return room.New(g.Cells, room.Pose{Row: g.Start.Row, Col: g.Start.Col, Heading: room.Heading(g.Start.Heading)})
}

func loadPair(fsys fs.FS, name string) (room.Room, error) {
	data, err := Read(fsys, name+".in")
	if err != nil {
		return room.Room{}, err
	}
	r, err := ParseRoom(data)
	if err != nil {
		return r, message.At(name+".in", message.Of(err))
	}
	err = CheckAnswer(fsys, name, r)
	if errors.Is(err, fs.ErrNotExist) {
		err = message.At(name+".in", message.NoAnswerFile(path.Base(name)))
	}
	return r, err
}

// CheckAnswer compares a case's answer with the oracle's. It gives [fs.ErrNotExist] if there is none.
func CheckAnswer(fsys fs.FS, name string, r room.Room) error {
	for _, ext := range answerExtensions {
		data, err := Read(fsys, name+ext)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return err
		}
		if got, want := strings.TrimSpace(decode.Text(data, unicode.UTF8)), oracle.Count(r); got != strconv.Itoa(want) {
			return message.At(name+ext, message.AnswerDiffers(got, want))
		}
		return nil
	}
	return fs.ErrNotExist
}

// Rooms returns the room of each case.
func Rooms(cases []Case) []room.Room {
	rooms := make([]room.Room, len(cases))
	for i, c := range cases {
		rooms[i] = c.Room
	}
	return rooms
}

// Names returns the name of each case, with the folder that it was loaded from before it.
func Names(dir string, cases []Case) (names []string) {
	for _, c := range cases {
		names = append(names, filepath.Join(dir, c.Name))
	}
	return names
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
	for _, f := range files { // both are looked at first, so that no half of a pair is left
		if err := file.CheckFree(f[0], f[1]); err != nil {
			return err
		}
	}
	for _, f := range files {
		if err := file.Create(f[0], f[1]); err != nil {
			return err
		}
	}
	return nil
}
