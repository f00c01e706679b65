// Package shrink makes a failing room small.
package shrink

import (
	"iter"
	"slices"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// How many rooms may be tried in reshaping one.
const (
	processTries  = 600
	functionTries = 100_000 // when a try is a mere call
)

// A room of more cells than this is shaken, so many times.
const shakenAbove, shakenTries = 36, 1000

type shrinker struct {
	*trial.Runner
	fails func(trial.Trial) bool
	best  trial.Trial
}

// Room returns the simplest room that it can find on which the solution fails,
// and whether every room of less area was tried and does not.
func Room(r *trial.Runner, first trial.Trial, fails func(trial.Trial) bool) (best trial.Trial, least bool) {
	tries := processTries
	if r.Cost() < time.Millisecond {
		tries = functionTries
	}
	s := &shrinker{Runner: r, fails: fails, best: first}

	if s.best.Area() > trial.Tiny {
		s.improve(trial.Reshape, Tiniest()) // which cost little to try, and show most bugs
	}
	s.reshape(tries, simpler)
	if s.best.Overflow && s.best.Area() > trial.Small { // which takes a long walk, and no small room has one
		return s.best, false
	}
	// Reshaping keeps the character of a walk, and so misses the small rooms that only a different one fails.
	if s.best.Area() > trial.Tiny+1 && s.improve(trial.Reshape, slices.Values(smallRooms(s.best.Area()-1))) {
		s.reshape(tries/2, simpler)
	}
	if s.best.Area() > shakenAbove && s.best.Exceeded == "" {
		s.reshape(shakenTries, shaken)
		s.reshape(tries/6, simpler)
	}

	// Rooms are enumerated by area, so the first that fails is of the least.
	reach := s.best.Area() - 1
	if countUpTo(reach) > max(tries, countUpTo(trial.Tiny+1)) {
		reach = trial.Tiny
	}
	s.improve(trial.Enumerate, roomsUpTo(reach))
	return s.best, s.best.Area()-1 <= reach && s.cleared(s.best.Area()-1)
}

// reshape takes the first version of the room that fails, for as long as there is one and it has tries left.
func (s *shrinker) reshape(tries int, versions func(room.Room) iter.Seq[room.Room]) {
	for improved := true; improved && s.best.Area() > trial.Tiny; {
		improved = false
		for t := range s.Try(trial.Reshape, s.notPassed(versions(s.best.Room))) {
			if tries--; s.fails(t) {
				s.best, improved = t, tries > 0
			}
			if s.fails(t) || tries == 0 {
				break
			}
		}
	}
}

// improve makes the first of the candidates that fails the best room.
func (s *shrinker) improve(phase trial.Phase, candidates iter.Seq[room.Room]) bool {
	for t := range s.Try(phase, s.notPassed(candidates)) {
		if s.fails(t) {
			s.best = t
			return true
		}
	}
	return false
}

func (s *shrinker) notPassed(rooms iter.Seq[room.Room]) iter.Seq[room.Room] {
	return func(yield func(room.Room) bool) {
		for r := range rooms {
			if !s.passed(r) && !yield(r) {
				return
			}
		}
	}
}

func (s *shrinker) passed(r room.Room) bool {
	t, ok := s.Known(r)
	return ok && !s.fails(t)
}

// cleared reports whether every room of at most the given area has passed.
func (s *shrinker) cleared(area int) bool {
	for range s.notPassed(roomsUpTo(area)) {
		return false
	}
	return true
}
