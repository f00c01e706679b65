// Package shrink makes a failing room small.
package shrink

import (
	"iter"
	"slices"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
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

// A Shrinker looks for simpler rooms in which one solution fails. However often it is used, it has only so much time.
type Shrinker struct {
	runner *trial.Runner
	fails  func(trial.Trial) bool

	// The last pass has a meter of its own, so that it runs even if the others have used theirs up.
	meter, lastMeter *trial.Meter

	// These are of the present call of Room.
	seed  uint64
	tries int
	best  trial.Trial
}

// New returns a shrinker that keeps to the rooms whose trials fail in the given sense.
func New(r *trial.Runner, fails func(trial.Trial) bool) *Shrinker {
	return &Shrinker{runner: r, fails: fails, meter: trial.NewMeter(trial.Shrink), lastMeter: trial.NewMeter(trial.Shrink)}
}

// Fails reports whether a trial fails in the shrinker's sense.
func (s *Shrinker) Fails(t trial.Trial) bool { return s.fails(t) }

// Room returns the trial of the simplest failing room that it can find, starting from one.
func (s *Shrinker) Room(first trial.Trial) trial.Trial {
	s.best, s.seed, s.tries = first, first.Seed, processTries
	if s.runner.Cost() < time.Millisecond {
		s.tries = functionTries
	}

	s.tryTiniest()
	s.tryEachDecision()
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
// Only those count that the runner allows.
func IsLeast(r *trial.Runner, failing room.Room) bool {
	for smaller := range r.MaxSize.Filter(roomsUpTo(trial.Area(failing) - 1)) {
		if t, known := r.Known(smaller); !known || t.Failed() {
			return false
		}
	}
	return true
}

// tryTiniest goes first, since those rooms cost little to try and show most bugs.
func (s *Shrinker) tryTiniest() {
	if s.best.Area() > trial.Tiny {
		s.takeFirstFailure(s.meter, Tiniest())
	}
}

// tryEachDecision finds a small room for any slip, which would otherwise seem to be a fault of size.
func (s *Shrinker) tryEachDecision() {
	if s.best.Area() > trial.Small {
		isNoSmaller := func(r room.Room) bool { return trial.Area(r) >= s.best.Area() }
		s.takeFirstFailure(s.meter, slices.Values(slices.DeleteFunc(corpus.ForDecisions(), isNoSmaller)))
	}
}

// trySmallRooms finds the rooms that reshaping misses, since that keeps the character of a walk.
func (s *Shrinker) trySmallRooms() {
	if s.best.Area() <= trial.Tiny+1 {
		return
	}
	if s.takeFirstFailure(s.meter, slices.Values(smallRooms(s.best.Area()-1))) {
		s.reshape(s.tries/2, simpler)
	}
}

// shake leads out of a large room of which no simpler version fails.
func (s *Shrinker) shake() {
	if s.best.Area() > shakenAbove && s.best.Exceeded == "" {
		s.reshape(shakenTries, shaken)
		s.reshape(s.tries/6, simpler)
	}
}

// tryEverySmaller tries all the rooms of less area or, if they are too many, all the tiny ones. They
// come in order of area, so the first to fail is of the least.
func (s *Shrinker) tryEverySmaller() {
	area := s.best.Area() - 1
	if countUpTo(area) > max(s.tries, countUpTo(trial.Tiny+1)) {
		area = trial.Tiny
	}
	s.takeFirstFailure(s.lastMeter, roomsUpTo(area))
}

// reshape takes the first version of the room that fails, for as long as there is one and it has tries left.
func (s *Shrinker) reshape(tries int, versions func(room.Room) iter.Seq[room.Room]) {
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
func (s *Shrinker) takeFirstFailure(m *trial.Meter, candidates iter.Seq[room.Room]) bool {
	for t := range s.try(m, candidates) {
		if s.fails(t) {
			s.best = t
			return true
		}
	}
	return false
}

// try runs those of the candidates that have not passed already.
func (s *Shrinker) try(m *trial.Meter, candidates iter.Seq[room.Room]) iter.Seq[trial.Trial] {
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
