package trial

import (
	"context"
	"errors"
	"iter"
	"sync"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/message"
)

// A Config says what to run.
type Config struct {
	Fresh judge.Solution // decides every verdict
	Warm  judge.Solution // a quicker stand-in, or nil
	Limit time.Duration
	Jobs  int
	// Unkillable is for a function in this process: it gets the full limit on
	// every call, and no further call once it has overrun it.
	Unkillable bool
}

// A Runner runs one solution. Only one goroutine may call its methods.
type Runner struct {
	Config
	ctx context.Context
	evidence
	budget

	mu      sync.Mutex             // guards what the workers change
	cold    message.Text           // why the warm host was given up
	slowest map[bool]time.Duration // of the runs that ended by themselves, by whether they were fresh
	raised  time.Duration          // the least deadline, after false alarms
	overran bool
	damning *Trial // the first to condemn the solution, even if nobody waited for it
}

// NewRunner returns a runner that works until ctx ends.
func NewRunner(ctx context.Context, cfg Config) *Runner {
	return &Runner{Config: cfg, ctx: ctx, slowest: map[bool]time.Duration{}}
}

// ErrStuck is the error for any run after an unkillable one has overrun.
var ErrStuck = errors.New("a call never returned")

// IsWarm reports whether a warm host is in use.
func (r *Runner) IsWarm() bool { return r.Warm != nil && r.WentCold() == message.Text{} }

// WentCold returns the warning that the warm host was given up, if it was.
func (r *Runner) WentCold() message.Text {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.cold
}

// GoCold gives up the warm host, and all that was seen in it.
func (r *Runner) GoCold(cause message.Text) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.cold == (message.Text{}) {
		r.cold = message.WentCold(cause)
	}
}

// Condemned returns a trial that condemns the solution, if any run has, or nil.
// Workers run ahead, so it may be one that was never yielded.
func (r *Runner) Condemned() *Trial {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.damning
}

// Cost is the nominal time of a run that need not be fresh.
func (r *Runner) Cost() time.Duration {
	if r.IsWarm() {
		return r.Warm.Cost()
	}
	return r.Fresh.Cost()
}

// Excuse notes that a room which missed its deadline has since passed. Every
// other missed deadline is then in doubt as well.
func (r *Runner) Excuse(missed, passed Trial) {
	r.forget(func(t Trial) bool { return t.Unknown })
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
	r.mu.Lock()
	stuck := r.Unkillable && r.overran
	r.mu.Unlock()
	if stuck {
		return Trial{}, ErrStuck
	}
	s := r.Warm
	if a.Fresh = a.Fresh || !r.IsWarm(); a.Fresh {
		s = r.Fresh
	}
	deadline := r.deadline(s, a)
	o, err := s.Run(r.ctx, judge.Run{Room: a.Room, Deadline: deadline, Seed: a.Seed})
	if err != nil && !a.Fresh && r.ctx.Err() == nil {
		r.GoCold(message.Of(err))
		return r.run(a)
	} else if err != nil {
		return Trial{}, err
	}

	t := New(a, o)
	t.Deadline = deadline
	late := t.Failure() == judge.TimeLimit
	t.Unknown = late && (deadline < r.Limit || !a.Fresh)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.overran = r.overran || late
	if r.damning == nil && t.Condemns() {
		r.damning = &t
	}
	if t.Exceeded == "" {
		r.slowest[a.Fresh] = max(r.slowest[a.Fresh], t.Time)
	}
	return t, nil
}

// Once runs one room, whatever is left of the budget, and keeps it as evidence.
func (r *Runner) Once(a Attempt) (Trial, error) {
	t, err := r.run(a)
	if err == nil {
		r.spent += t.Time
		r.Record(t)
	}
	return t, err
}

// InOrder runs attempts in parallel but yields them in order, so that nothing
// that follows depends on the number of jobs. It ends after an error.
func (r *Runner) InOrder(attempts iter.Seq[Attempt]) iter.Seq2[Trial, error] {
	type pending struct {
		attempt Attempt
		result  Trial // which stays zero after an error
		err     error
		done    chan struct{}
	}
	return func(yield func(Trial, error) bool) {
		// Workers take rooms from a queue that runs ahead of them, or one slow
		// room would idle the rest.
		ahead := 8*(r.Jobs-1) + 1
		queue, stop := make(chan *pending, ahead), make(chan struct{})
		var workers sync.WaitGroup
		defer workers.Wait()
		defer close(queue)
		defer close(stop)
		for range r.Jobs {
			workers.Go(func() {
				for p := range queue {
					select {
					case <-stop:
						return
					default:
					}
					p.err = judge.Guard(func() (err error) {
						p.result, err = r.run(p.attempt)
						return err
					})
					close(p.done)
				}
			})
		}

		var line []*pending
		next := func() bool {
			p := line[0]
			line = line[1:]
			<-p.done
			return yield(p.result, p.err) && p.err == nil
		}
		for a := range attempts {
			p := &pending{attempt: a, done: make(chan struct{})}
			line = append(line, p)
			queue <- p
			if len(line) == ahead && !next() {
				return
			}
		}
		for len(line) > 0 && next() {
		}
	}
}
