package trial

import (
	"errors"
	"iter"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Function is a solution in this process. A call cannot be stopped, so each gets the full limit.
type Function interface {
	judge.Solution
	// RunEach gives it the rooms in turn, and hands each outcome to next, perhaps on another
	// goroutine. It ends early once next returns false, and after a call that does not return.
	RunEach(rooms iter.Seq[room.Room], limit time.Duration, next Receiver) error
}

// A Receiver takes the outcome of a call in a room, and reports whether it wants another.
type Receiver func(room.Room, judge.Outcome) bool

// ErrStuck is what a [Function] returns for any run after one has overrun.
var ErrStuck = errors.New("a call never returned")

// IsFunction reports whether the solution is a [Function].
func (r *Runner) IsFunction() bool {
	_, is := r.Fresh.(Function)
	return is
}

// IsStuck reports whether the solution is a [Function] that has been refused a run, since a call never returned.
func (r *Runner) IsStuck() bool { return errors.Is(r.err, ErrStuck) }

// UntilFailure is [Runner.InOrder] for a caller that stops at the first trial
// that fails. That lets a [Function] be run with far less ado.
func (r *Runner) UntilFailure(attempts iter.Seq[Attempt]) iter.Seq[Trial] {
	f, isFunction := r.Fresh.(Function)
	if !isFunction || r.err != nil {
		return r.InOrder(attempts)
	}
	rooms := func(yield func(room.Room) bool) {
		for a := range r.allowed(attempts) {
			if !yield(a.Room) {
				return
			}
		}
	}
	return func(yield func(Trial) bool) {
		r.err = f.RunEach(rooms, r.Limit, func(in room.Room, o judge.Outcome) bool {
			t := New(Attempt{Room: in, Fresh: true, Wait: Full}, o)
			t.Deadline = r.Limit
			return yield(t)
		})
	}
}
