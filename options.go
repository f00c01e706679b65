package cleanroom

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/bound"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/search/hunt"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// An Option changes how [ForAll] and [Check] work.
type Option func(*settings)

// Cases sets exactly how many rooms are tried, beside those of [Rooms], [Folder]
// and [Exhaustive]. With zero, only those are.
func Cases(n int) Option { return func(s *settings) { s.Cases, s.Time = n, 0 } }

// Rooms gives rooms to try first. One that fails is shrunk like any other.
func Rooms(rooms ...room.Room) Option { return func(s *settings) { s.Own = append(s.Own, rooms...) } }

// Folder gives the saved cases in dir and its subfolders to try first: each is a
// NAME.in with a NAME.out or NAME.ans. A broken pair is an error. So is a folder
// that is missing or holds no case, unless it is the one given to [Save].
func Folder(dir string) Option {
	return func(s *settings) {
		cases, err := corpus.Load(os.DirFS(dir))
		s.Own = append(s.Own, corpus.Rooms(cases)...)
		s.folders = append(s.folders, folder{dir, len(cases), err})
	}
}

// Save keeps the shrunk room of a failure in dir, which it makes if need be, as
// a NAME.in with its NAME.out. No file is replaced, and no room is kept twice.
// To try those rooms first from then on, give dir to [Folder] as well.
func Save(dir string) Option {
	return func(s *settings) {
		s.saveTo = dir
		if dir == "" {
			s.refuse(errors.New(`got Save(""), want the path of a folder`))
		}
	}
}

// MaxSize is for a solver that takes only small boards. No room with more rows or columns, the
// border included, is tried: not from the corpus, [Rooms], [Folder] or [Exhaustive], nor in
// shrinking and diagnosis. Generated rooms that fit take their place, so that as many
// are tried, unless fewer exist. Use [Summarize] to see which decisions they still hold.
func MaxSize(rows, cols int) Option {
	return func(s *settings) {
		s.MaxSize = bound.Size{Rows: rows, Cols: cols}
		if err := checkSides("MaxSize", rows, cols); err != nil {
			s.refuse(err)
		}
	}
}

func checkSides(option string, rows, cols int) error {
	if min(rows, cols) < room.MinSize || max(rows, cols) > room.MaxSize {
		return fmt.Errorf("got %s(%d, %d), want sides from %d to %d", option, rows, cols, room.MinSize, room.MaxSize)
	}
	return nil
}

// Seed chooses the generated rooms. The default is 1.
func Seed(seed uint64) Option { return func(s *settings) { s.Seed = seed } }

// TimeLimit sets how long one call may take by the clock. The default is 4 seconds.
func TimeLimit(d time.Duration) Option { return func(s *settings) { s.limit = d } }

const (
	defaultTime  = 2 * time.Second
	defaultLimit = 4 * time.Second // what the judge gave Go
)

type settings struct {
	hunt.Plan
	limit   time.Duration
	saveTo  string
	summary *Summary
	known   []trial.Trial // from calls that a fuzz target has made
	folders []folder
	misuse  error
}

// A folder is what came of loading one.
type folder struct {
	dir   string
	cases int
	err   error
}

// usualPlan returns the rooms that every default check tries. The smallest come
// first, since a call that does not return leaves no chance to shrink its room.
func usualPlan() hunt.Plan {
	return hunt.Plan{Corpus: corpus.Rooms(corpus.BuiltIn()), Seed: 1, Cases: hunt.DefaultCases, SmallestFirst: true}
}

func newSettings(options []Option) (settings, error) {
	s := settings{Plan: usualPlan(), limit: defaultLimit}
	s.Cases, s.Time = math.MaxInt, defaultTime
	for _, option := range options {
		option(&s)
	}
	for _, f := range s.folders {
		if err := f.check(s.saveTo); err != nil {
			s.refuse(fmt.Errorf("Folder(%q): %w", f.dir, err))
		}
	}
	hasOnlyOwn := s.Cases == 0 && len(s.Last) == 0
	switch {
	case s.misuse != nil:
	case s.Cases < 0 || hasOnlyOwn && len(s.Own) == 0:
		s.refuse(fmt.Errorf("got Cases(%d), want a number above zero, "+
			"or zero beside rooms from Rooms, Folder or Exhaustive", s.Cases))
	case hasOnlyOwn && !slices.ContainsFunc(s.Own, s.MaxSize.Allows):
		s.refuse(fmt.Errorf("got Cases(0) and MaxSize(%d, %d), in which no room from Rooms or Folder fits",
			s.MaxSize.Rows, s.MaxSize.Cols))
	case s.limit <= 0:
		s.refuse(fmt.Errorf("got TimeLimit(%v), want a duration above zero", s.limit))
	}
	return s, s.misuse
}

func (s *settings) refuse(err error) {
	s.misuse = errors.Join(s.misuse, fmt.Errorf("cleanroom: %w", err))
}

// check returns what is wrong with a folder. The one to save to is empty until a room has failed.
func (f folder) check(saveTo string) error {
	isSavedTo := saveTo != "" && filepath.Clean(saveTo) == filepath.Clean(f.dir)
	switch _, err := os.Stat(f.dir); {
	case isSavedTo && errors.Is(err, fs.ErrNotExist):
		return nil
	case !isSavedTo && f.err == nil && f.cases == 0:
		return message.NoCases
	}
	return f.err
}
