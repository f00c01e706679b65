package trial

import (
	"iter"
	"runtime"
	"time"

	"github.com/cleanroom-oracle/cleanroom/room"
)

// The budget for all that follows a failure. It is spent by what runs are seen
// to take, and never by a clock, which a busy machine would run down.
const (
	// Budget is more than an ordinary program can spend on the rooms that it is
	// asked to try, so its report does not depend on how long they took.
	Budget = 36 * time.Second
	// waitingBudget is the part for runs that have to be stopped. Each is counted
	// at a nominal price, so that an endless program's report repeats as well.
	waitingBudget = 1800 * time.Millisecond
)

type budget struct {
	seed          uint64
	spent, waited time.Duration
}

// Pursue gives later tries the seed with which a failure was seen, and starts a
// new budget. Missed deadlines share one, as a slow program misses many in vain.
func (r *Runner) Pursue(failure Trial) {
	if r.seed, r.waited = failure.Seed, 0; !failure.Unknown {
		r.spent = 0
	}
}

// Spent returns the share of the budget that is gone.
func (r *Runner) Spent() float64 { return float64(r.spent) / float64(Budget) }

// Waited returns the share that is gone of the part for runs that have to be stopped.
func (r *Runner) Waited() float64 { return float64(r.waited) / float64(waitingBudget) }

// Try runs rooms the quickest way and keeps them as evidence, until the given
// share of the budget is spent.
func (r *Runner) Try(rooms iter.Seq[room.Room], share float64) iter.Seq2[Trial, error] {
	return r.TryEach(func(yield func(Attempt) bool) {
		for in := range rooms {
			if !yield(Attempt{Room: in, Seed: r.seed}) {
				return
			}
		}
	}, share)
}

// TryEach is [Runner.Try] for attempts of any kind.
func (r *Runner) TryEach(attempts iter.Seq[Attempt], share float64) iter.Seq2[Trial, error] {
	return func(yield func(Trial, error) bool) {
		if r.Spent() >= share {
			return
		}
		for t, err := range r.InOrder(attempts) {
			if err == nil {
				r.charge(t)
				r.Record(t)
			}
			if !yield(t, err) || r.Spent() >= share {
				return
			}
		}
	}
}

func (r *Runner) charge(t Trial) {
	r.spent += max(t.Time, r.Cost()) / time.Duration(min(r.Jobs, runtime.NumCPU()))
	if t.Exceeded == "" {
		return
	}
	price := leastDeadline + 4*r.Cost() + r.Fresh.Cost()
	if r.IsWarm() {
		price += 3 * r.Fresh.Cost() // the host has to start again, and to warm up
	}
	if t.Time > 4*price { // the deadline has grown with a slow program
		price = t.Time
	}
	r.waited += price
}

// Repeat yields an attempt so many times, each in a fresh process and with the next seed.
func Repeat(a Attempt, times int) iter.Seq[Attempt] {
	return func(yield func(Attempt) bool) {
		for i := range uint64(times) {
			if !yield(Attempt{Room: a.Room, Seed: a.Seed + 1 + i, Fresh: true, Wait: a.Wait}) {
				return
			}
		}
	}
}
