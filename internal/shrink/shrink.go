// Package shrink makes a failing room small.
package shrink

import (
	"iter"
	"slices"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// certainArea is the area up to which every room is tried: 2,052 in all.
const certainArea = 20

// How many rooms may be tried in reshaping one.
const (
	processTries  = 600
	functionTries = 100_000 // when a try is a mere call
)

type shrinker struct {
	*trial.Runner
	fails func(trial.Trial) bool
	share float64
	best  trial.Trial
	tries int // that are left
	err   error
}

// Room returns the simplest room that it can find on which the solution fails,
// and whether every room of less area was tried and does not. It stops once the
// given share of the budget is spent. After an error it returns the best so far.
func Room(r *trial.Runner, first trial.Trial, fails func(trial.Trial) bool, share float64) (best trial.Trial, least bool, err error) {
	tries := processTries
	if r.Cost() < time.Millisecond {
		tries = functionTries
	}
	s := &shrinker{Runner: r, fails: fails, share: share, best: first, tries: tries}

	if s.best.Area() > certainArea {
		s.improve(Tiniest(), s.patient) // which cost little to try, and show most bugs
	}
	s.reshape()
	if s.best.Overflow && s.best.Area() > 100 { // which takes a long walk, and no small room has one
		return s.best, false, s.err
	}
	// Reshaping keeps the character of a walk, and so misses the small rooms that only a different one fails.
	if s.best.Area() > certainArea+1 && s.improve(slices.Values(smallRooms(s.best.Area()-1)), s.patient) {
		s.tries = tries / 2
		s.reshape()
	}

	// Rooms are enumerated by area, so the first that fails is of the least.
	below := s.best.Area() - 1
	reach := min(below, certainArea)
	if countUpTo(below) <= max(tries, countUpTo(certainArea+1)) {
		reach = below
	}
	if s.improve(roomsUpTo(reach), func() bool { return below < certainArea || s.patient() }) {
		below = s.best.Area() - 1
	}
	return s.best, below <= reach && s.cleared(below), s.err
}

// patient reports whether it can wait for more runs that have to be stopped.
func (s *shrinker) patient() bool { return s.best.Exceeded == "" || s.Waited() < s.share }

// reshape takes the first simpler room that fails, for as long as there is one.
func (s *shrinker) reshape() {
	more := func() bool {
		s.tries--
		return s.tries > 0 && s.patient()
	}
	for s.best.Area() > certainArea && s.improve(simpler(s.best.Room), more) {
	}
}

// improve makes the first of the candidates that fails the best room. It takes
// the next one for as long as more says so.
func (s *shrinker) improve(candidates iter.Seq[room.Room], more func() bool) bool {
	if s.err != nil || !more() {
		return false
	}
	doubtful := func(yield func(room.Room) bool) {
		for r := range candidates {
			if !s.passed(r) && !yield(r) {
				return
			}
		}
	}
	for t, err := range s.Try(doubtful, s.share) {
		if s.err = err; err == nil && s.fails(t) {
			s.best = t
			return true
		} else if !more() {
			break
		}
	}
	return false
}

func (s *shrinker) passed(r room.Room) bool {
	t, ok := s.Known(r)
	return ok && !s.fails(t)
}

// cleared reports whether every room of at most the given area has passed.
func (s *shrinker) cleared(area int) bool {
	for r := range roomsUpTo(area) {
		if !s.passed(r) {
			return false
		}
	}
	return true
}
