package trial

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Config says what to run.
type Config struct {
	Fresh judge.Solution // decides every verdict
	Warm  judge.Solution // a quicker stand-in, or nil
	Limit time.Duration
	Jobs  int
	// Unkillable is for a function in this process. A call cannot be stopped, so each gets the full limit.
	Unkillable bool
}

// A Runner runs one solution. Only one goroutine may call its methods. Once a
// room cannot be run it runs no more, and [Runner.Err] says why.
type Runner struct {
	Config
	ctx context.Context
	err error
	evidence
	seed     uint64
	spent    [phases]allowance
	busy     int         // jobs that OnceWhile has taken
	needless atomic.Bool // its run has ended, and the work beside it is not needed

	// The workers change these.
	cold         atomic.Pointer[message.Text] // why the warm host was given up
	firstFailure atomic.Pointer[Trial]
	mu           sync.Mutex
	slowest      map[bool]time.Duration // of the runs that ended by themselves, by whether they were fresh
	raised       time.Duration          // the least deadline, after false alarms
}

// NewRunner returns a runner that works until ctx ends.
func NewRunner(ctx context.Context, cfg Config) *Runner {
	return &Runner{Config: cfg, ctx: ctx, evidence: evidence{trials: map[room.Room]Trial{}}, slowest: map[bool]time.Duration{}}
}

// ErrStuck is what an unkillable solution returns for any run after one has overrun.
var ErrStuck = errors.New("a call never returned")

// Err returns what has stopped the runner, or nil.
func (r *Runner) Err() error { return r.err }

// IsWarm reports whether a warm host is in use.
func (r *Runner) IsWarm() bool { return r.Warm != nil && r.WentCold() == nil }

// WentCold returns why the warm host was given up, or nil.
func (r *Runner) WentCold() *message.Text { return r.cold.Load() }

// GoCold gives up the warm host, and all that was seen in it.
func (r *Runner) GoCold(cause message.Text) { r.cold.CompareAndSwap(nil, &cause) }

// FirstFailure returns the first confirmed failure of any run, or nil. Workers
// run ahead, so it may be one that was never yielded.
func (r *Runner) FirstFailure() *Trial { return r.firstFailure.Load() }

// Cost is the nominal time of a run that need not be fresh.
func (r *Runner) Cost() time.Duration {
	if r.IsWarm() {
		return r.Warm.Cost()
	}
	return r.Fresh.Cost()
}

// Excuse notes that a room which missed its deadline has since passed. Later
// deadlines are longer, and every other miss is forgotten.
func (r *Runner) Excuse(missed, passed Trial) {
	r.order = slices.DeleteFunc(r.order, func(in room.Room) bool { return r.trials[in].Unknown })
	maps.DeleteFunc(r.trials, func(_ room.Room, t Trial) bool { return t.Unknown })
	r.mu.Lock()
	defer r.mu.Unlock()
	r.raised = max(r.raised, min(2*missed.Deadline, 2*r.raised+leastDeadline), 3*passed.Time)
}

const leastDeadline = 100 * time.Millisecond

func (r *Runner) deadline(s judge.Solution, a Attempt) time.Duration {
	r.mu.Lock()
	defer r.mu.Unlock()
	short := max(leastDeadline+4*s.Cost(), 3*r.slowest[a.Fresh], r.raised)
	switch {
	case a.Wait == Full || r.Unkillable:
		return r.Limit
	case a.Wait == Long:
		return min(short+600*time.Millisecond, r.Limit)
	}
	return min(short, r.Limit)
}

// run is safe for concurrent use. If the host breaks, a fresh process takes over.
func (r *Runner) run(a Attempt) (Trial, error) {
	s := r.Warm
	if a.Fresh = a.Fresh || !r.IsWarm(); a.Fresh {
		s = r.Fresh
	}
	deadline := r.deadline(s, a)
	o, err := s.Run(r.ctx, judge.Run{Room: a.Room, Deadline: deadline, Seed: a.Seed})
	if hostBroke := err != nil && !a.Fresh && r.ctx.Err() == nil; hostBroke {
		r.GoCold(message.Of(err))
		return r.run(a)
	} else if err != nil {
		return Trial{}, err
	}

	t := New(a, o)
	late := t.Failure() == judge.TimeLimit
	t.Deadline, t.Unknown = deadline, late && (deadline < r.Limit || !a.Fresh)
	if t.IsConfirmedFailure() {
		r.firstFailure.CompareAndSwap(nil, &t)
	}
	if t.Exceeded == "" {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.slowest[a.Fresh] = max(r.slowest[a.Fresh], t.Time)
	}
	return t, nil
}
