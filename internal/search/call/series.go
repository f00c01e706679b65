package call

import (
	"iter"
	"sync"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/internal/search/witness"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A series is calls that are made in turn on one goroutine. To start
// a goroutine and a timer for each would take longer than a call in a small room.
type series struct {
	function *Function
	next     trial.Receiver
	done     chan error // gets a value once the calls are over
	started  time.Time
	note     *witness.Note

	mu        sync.Mutex // guards the rest, which is of the latest call
	room      room.Room
	began     time.Duration // since started
	running   bool
	abandoned bool
}

func newSeries(f *Function, next trial.Receiver) *series {
	return &series{function: f, next: next, done: make(chan error, 1), started: time.Now(), note: witness.Open()}
}

// callEach makes the calls, up to the first that does not return.
func (s *series) callEach(rooms iter.Seq[room.Room]) {
	var ourFault error
	defer func() { s.done <- ourFault }() // even after runtime.Goexit
	ourFault = judge.Guard(func() error {
		for r := range rooms {
			if goOn := s.callOne(r); !goOn {
				break
			}
		}
		return nil
	})
}

// callOne reports the outcome of a call, however that ends, unless it has been abandoned by then.
func (s *series) callOne(r room.Room) (goOn bool) {
	var outcome judge.Outcome
	returned := false
	defer func() {
		if !returned {
			outcome = interrupted(recover())
		}
		took, inTime := s.end()
		outcome.Time = took
		goOn = inTime && s.report(outcome) && returned
	}()
	s.note.Write(r)
	s.begin(r)
	outcome = s.function.call(r)
	returned = true
	return
}

func (s *series) report(o judge.Outcome) bool {
	o.IsProperty = s.function.isProperty
	return s.next(s.room, o)
}

func (s *series) begin(r room.Room) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.room, s.began, s.running = r, time.Since(s.started), true
}

func (s *series) end() (took time.Duration, inTime bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.running = false
	return time.Since(s.started) - s.began, !s.abandoned
}

// abandonIfOver returns how long it will be until a call can have overrun the limit. If the
// present one has, it returns 0, and nothing more will be reported by the goroutine that makes it.
func (s *series) abandonIfOver(limit time.Duration) (left time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.running {
		return limit
	}
	left = max(0, limit-(time.Since(s.started)-s.began))
	s.abandoned = left == 0
	return left
}
