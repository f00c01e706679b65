package cleanroom

import (
	"errors"
	"fmt"
	"math"
	"os"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/hunt"
	"github.com/cleanroom-oracle/cleanroom/internal/message"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// An Option changes how [ForAll] and [Check] work.
type Option func(*settings)

type settings struct {
	hunt.Plan
	limit time.Duration
	err   error
}

const (
	defaultTime  = 2 * time.Second
	defaultLimit = 4 * time.Second // what the judge gave Go
)

func newSettings(options []Option) (settings, error) {
	s := settings{Plan: hunt.Plan{Corpus: corpus.Rooms(corpus.BuiltIn()), Seed: 1, Cases: math.MaxInt, Time: defaultTime}, limit: defaultLimit}
	for _, option := range options {
		option(&s)
	}
	switch {
	case s.err != nil:
		return s, s.err
	case s.Cases < 0 || s.Cases == 0 && len(s.Own) == 0:
		return s, fmt.Errorf("cleanroom: got Cases(%d), want a number above zero, or zero beside Rooms or Folder", s.Cases)
	case s.limit <= 0:
		return s, fmt.Errorf("cleanroom: got TimeLimit(%v), want a duration above zero", s.limit)
	}
	return s, nil
}

// Cases sets exactly how many rooms are tried, beside those of [Rooms] and
// [Folder]. With zero, only those are.
func Cases(n int) Option { return func(s *settings) { s.Cases, s.Time = n, 0 } }

// Rooms gives rooms to try first. One that fails is shrunk like any other.
func Rooms(rooms ...room.Room) Option { return func(s *settings) { s.Own = append(s.Own, rooms...) } }

// Folder gives the saved cases in dir and its subfolders to try first: each is a
// NAME.in with a NAME.out or NAME.ans. A broken pair, or none at all, is an error.
func Folder(dir string) Option {
	return func(s *settings) {
		cases, err := corpus.Load(os.DirFS(dir))
		if err == nil && len(cases) == 0 {
			err = message.NoCases
		}
		if s.Own = append(s.Own, corpus.Rooms(cases)...); err != nil {
			s.err = errors.Join(s.err, fmt.Errorf("cleanroom: Folder(%q): %w", dir, err))
		}
	}
}

// Seed chooses the generated rooms. The default is 1.
func Seed(seed uint64) Option { return func(s *settings) { s.Seed = seed } }

// TimeLimit sets how long one call may take by the clock. The default is 4 seconds.
func TimeLimit(d time.Duration) Option { return func(s *settings) { s.limit = d } }
