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
	runner *trial.Runner
	fails  func(trial.Trial) bool
	seed   uint64
	tries  int
	meter  *trial.Meter // of all the passes but the last
	best   trial.Trial
}

// Room returns the trial of the simplest room that it can find in which the solution fails.
func Room(r *trial.Runner, first trial.Trial, fails func(trial.Trial) bool) trial.Trial {
	s := &shrinker{
		runner: r,
		fails:  fails,
		seed:   first.Seed,
		tries:  processTries,
		meter:  trial.NewMeter(trial.Shrink),
		best:   first,
	}
	if r.Cost() < time.Millisecond {
		s.tries = functionTries
	}

	s.tryTiniest()
	s.reshape(s.tries, simpler)
	if s.best.Overflow && s.best.Area() > trial.Small { // which takes a long walk, and no small room has one
		return s.best
	}
	s.trySmallRooms()
	s.shake()
	s.tryEverySmaller()
	return s.best
}

// IsLeast reports whether every room of less area than the given one has been tried, and has passed.
func IsLeast(r *trial.Runner, failing room.Room) bool {
	for smaller := range roomsUpTo(trial.Area(failing) - 1) {
		if t, known := r.Known(smaller); !known || t.Failed() {
			return false
		}
	}
	return true
}

// tryTiniest goes first, since those rooms cost little to try and show most bugs.
func (s *shrinker) tryTiniest() {
	if s.best.Area() > trial.Tiny {
		s.takeFirstFailure(s.meter, Tiniest())
	}
}

// trySmallRooms finds the rooms that reshaping misses, since that keeps the character of a walk.
func (s *shrinker) trySmallRooms() {
	if s.best.Area() <= trial.Tiny+1 {
		return
	}
	if s.takeFirstFailure(s.meter, slices.Values(smallRooms(s.best.Area()-1))) {
		s.reshape(s.tries/2, simpler)
	}
}

// shake leads out of a large room of which no simpler version fails.
func (s *shrinker) shake() {
	if s.best.Area() > shakenAbove && s.best.Exceeded == "" {
		s.reshape(shakenTries, shaken)
		s.reshape(s.tries/6, simpler)
	}
}

// tryEverySmaller tries all the rooms of less area or, if they are too many, all the tiny ones. They
// come in order of area, so the first to fail is of the least. It has its own meter, so that it always runs.
func (s *shrinker) tryEverySmaller() {
	area := s.best.Area() - 1
	if countUpTo(area) > max(s.tries, countUpTo(trial.Tiny+1)) {
		area = trial.Tiny
	}
	s.takeFirstFailure(trial.NewMeter(trial.Shrink), roomsUpTo(area))
}

// reshape takes the first version of the room that fails, for as long as there is one and it has tries left.
func (s *shrinker) reshape(tries int, versions func(room.Room) iter.Seq[room.Room]) {
	for improved := true; improved && tries > 0 && s.best.Area() > trial.Tiny; {
		improved = false
		for t := range s.try(s.meter, versions(s.best.Room)) {
			tries--
			if s.fails(t) {
				s.best, improved = t, true
			}
			if improved || tries == 0 {
				break
			}
		}
	}
}

// takeFirstFailure makes the first of the candidates that fails the best room, and reports whether any does.
func (s *shrinker) takeFirstFailure(m *trial.Meter, candidates iter.Seq[room.Room]) bool {
	for t := range s.try(m, candidates) {
		if s.fails(t) {
			s.best = t
			return true
		}
	}
	return false
}

// try runs those of the candidates that have not passed already.
func (s *shrinker) try(m *trial.Meter, candidates iter.Seq[room.Room]) iter.Seq[trial.Trial] {
	undecided := func(yield func(room.Room) bool) {
		for r := range candidates {
			if t, known := s.runner.Known(r); known && !s.fails(t) {
				continue
			}
			if !yield(r) {
				return
			}
		}
	}
	return s.runner.Try(m, trial.Quick(undecided, s.seed))
}
