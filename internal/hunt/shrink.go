package hunt

import (
	"iter"
	"time"

	"github.com/cleanroom-oracle/cleanroom/room"
)

// certainArea is the area up to which shrinking tries every room: 2,052 in all.
const certainArea = 20

// Budgets. Time is the sum of each try's nominal cost, never a clock's reading.
const (
	greedyTries    = 600     // for reshaping the room of a process
	inProcessTries = 100_000 // for reshaping or enumerating, when a try is a mere call
	// patience is shared by all tries on a program that misses deadlines, once
	// for shrinking and once for diagnosis. It keeps the report of an endless
	// loop within five seconds of the time limit.
	patience = 1200 * time.Millisecond
)

type shrinker struct {
	*hunter
	best  trial
	tries int
	spent time.Duration
}

// shrink returns the simplest failing room that it can find, and whether every
// room of less area has passed. Any failure counts, whatever its verdict.
func (h *hunter) shrink(first trial) (best trial, minimal bool, err error) {
	s := &shrinker{hunter: h, best: first}
	budget := greedyTries
	if h.Unkillable {
		budget = inProcessTries
	}

	if area(first.room) > certainArea {
		// Most bugs show in one of the tiniest rooms, which cost little to try.
		if _, err = s.improve(roomsUpTo(tiniest), s.patient); err != nil {
			return s.best, false, err
		}
	}
	for better := area(s.best.room) > certainArea; better && !h.stuck(); {
		better, err = s.improve(simpler(s.best.room), func() bool { return s.tries < budget && s.patient() })
		if err != nil {
			return s.best, false, err
		}
	}
	if h.stuck() {
		return s.best, false, nil
	}

	// Rooms are enumerated by area, so the first that fails is of the least.
	below := area(s.best.room) - 1
	reach := min(below, certainArea)
	if countUpTo(below) <= max(budget, countUpTo(certainArea+1)) {
		reach = below
	}
	complete := true
	found, err := s.improve(roomsUpTo(reach), func() bool {
		complete = complete && (below < certainArea || s.patient())
		return complete
	})
	return s.best, err == nil && (found || complete && reach == below), err
}

// patient reports whether there is time left, which only matters while the
// failure is a missed deadline.
func (s *shrinker) patient() bool { return s.best.Failure != TimeLimit || s.spent < patience }

// improve makes the first of the candidates that fails the best room. It takes
// the next one for as long as allowed says so.
func (s *shrinker) improve(candidates iter.Seq[room.Room], allowed func() bool) (bool, error) {
	untried := func(yield func(room.Room) bool) {
		for r := range candidates {
			if i, ok := s.known[r]; (!ok || !s.evidence[i].passed()) && !yield(r) {
				return
			}
		}
	}
	for t, err := range s.trials(untried) {
		if err != nil {
			return false, err
		}
		if !allowed() {
			break
		}
		s.record(t)
		s.tries++
		if t.Failure == TimeLimit {
			s.spent += s.missedDeadline()
		} else {
			s.spent += s.quick.Cost()
		}
		if !t.passed() {
			s.best = t
			return true, nil
		}
	}
	return false, nil
}

// missedDeadline is the nominal time that one takes. A warm host has to start
// again, and to warm up.
func (h *hunter) missedDeadline() time.Duration {
	if h.Warm != nil {
		return min(h.floor, h.Limit) + 4*h.Fresh.Cost()
	}
	return min(h.floor, h.Limit) + h.Fresh.Cost()
}

// countUpTo returns the number of rooms of at most the given area, or some
// number beyond any budget.
func countUpTo(most int) (count int) {
	for rows, cols := range sizesUpTo(min(most, 36)) {
		interior := (rows - 2) * (cols - 2)
		count += 2 * interior << interior
	}
	return count
}
