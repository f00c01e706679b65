package trial

import (
	"iter"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Phase is a part of the work that follows a failure.
type Phase int

// The phases.
const (
	Recheck        Phase = iota // repeat a failure that did not come again at once
	Reshape                     // try simpler versions of the failing room
	Enumerate                   // try every smaller room
	ShrinkFlaky                 // try the tiniest rooms again and again
	Repeat                      // see whether the failing room always gives the same
	Sample                      // take a first look at ordinary rooms
	LookPastPrints              // seek a second bug behind debug prints
	Watch                       // run the copy that logs its walk
	WatchRules                  // run it in the rooms that isolate each rule
	Isolate                     // run the program itself in those, and in padded ones
	ProbeLoops                  // test a wrong robot where it never stops
	ProbeSmall                  // test it in small rooms where it does
	ProbeLarge                  // and in large ones
	Split                       // tell two wrong robots apart
	Screen                      // build edited copies quickly, and reject most of them
	Prove                       // give those that are left the whole check
	phases                      // how many there are
)

// An allowance is counted in what runs are seen to take, and never by a clock,
// which a busy machine would run down.
type allowance struct {
	running time.Duration // for all runs
	waiting time.Duration // for those that have to be stopped; with none, the first ends the phase

	// freeStarts is for a phase of a set number of rooms, all of which a claim depends on.
	// It pays for a slow program, but not for a runtime that is slow to start on this machine.
	freeStarts bool
}

// slowestStart is how many times its nominal cost a runtime may take to start.
const slowestStart = 20

// allowances are more than an ordinary program can spend on the rooms that it is
// asked to try, so its report does not depend on how long they took.
var allowances = [phases]allowance{
	Recheck:        {running: 3 * time.Second},
	Reshape:        {running: 10 * time.Second, waiting: 700 * time.Millisecond},
	Enumerate:      {running: 10 * time.Second},
	ShrinkFlaky:    {running: 8 * time.Second},
	Repeat:         {running: 3 * time.Second},
	Sample:         {running: 4 * time.Second, waiting: 400 * time.Millisecond, freeStarts: true},
	LookPastPrints: {running: 4 * time.Second},
	Watch:          {running: 8 * time.Second},
	WatchRules:     {running: 8 * time.Second},
	Isolate:        {running: 3 * time.Second, waiting: 1500 * time.Millisecond, freeStarts: true},
	ProbeLoops:     {running: 2 * time.Second, waiting: 200 * time.Millisecond},
	ProbeSmall:     {running: 12 * time.Second, waiting: 700 * time.Millisecond, freeStarts: true},
	ProbeLarge:     {running: 8 * time.Second, waiting: 700 * time.Millisecond, freeStarts: true},
	Split:          {running: 2 * time.Second, waiting: 200 * time.Millisecond},
	Screen:         {running: 20 * time.Second},
	Prove:          {running: 20 * time.Second, freeStarts: true},
}

// Pursue gives later rooms the seed with which a failure was seen, and renews
// the allowances. A missed deadline renews only those for waiting, since a slow
// program misses many in vain.
func (r *Runner) Pursue(failure Trial) {
	r.seed = failure.Seed
	for p := range r.spent {
		if r.spent[p].waiting = 0; !failure.Unknown {
			r.spent[p].running = 0
		}
	}
}

// Finished reports whether a phase has tried all that it was asked to so far:
// it is within its allowance, and nothing has cut it short.
func (r *Runner) Finished(p Phase) bool {
	within := r.spent[p].running <= allowances[p].running && r.spent[p].waiting <= allowances[p].waiting
	return within && r.err == nil && !r.needless.Load()
}

// Try runs rooms the quickest way and keeps them as evidence, for as long as a phase may.
func (r *Runner) Try(p Phase, rooms iter.Seq[room.Room]) iter.Seq[Trial] {
	return r.try(p, func(yield func(Attempt) bool) {
		for in := range rooms {
			if !yield(Attempt{Room: in, Seed: r.seed}) {
				return
			}
		}
	})
}

// TryFresh is like [Runner.Try], but gives each room a fresh process and the next seed after the one given.
func (r *Runner) TryFresh(p Phase, rooms []room.Room, seed uint64, wait Wait) iter.Seq[Trial] {
	return r.try(p, slices.Values(FreshAttempts(rooms, seed+1, wait)))
}

// FreshAttempts returns an attempt in a fresh process for each room, with seeds that count up.
func FreshAttempts(rooms []room.Room, seed uint64, wait Wait) (all []Attempt) {
	for i, in := range rooms {
		all = append(all, Attempt{Room: in, Seed: seed + uint64(i), Fresh: true, Wait: wait})
	}
	return all
}

// TryOther runs another build of the solution, if a phase still may. The outcome is no evidence of the solution itself.
func (r *Runner) TryOther(p Phase, s judge.Solution, run judge.Run) (_ judge.Outcome, ok bool) {
	if !r.Finished(p) {
		return judge.Outcome{}, false
	}
	o, err := s.Run(r.ctx, run)
	r.spent[p].running += max(o.Time, s.Cost())
	return o, err == nil
}

// TryOthers is [Runner.TryOther] for many runs, a few at a time. It returns the
// outcomes of those that it gets to, and gives up after one that has to be stopped.
func (r *Runner) TryOthers(p Phase, s judge.Solution, runs []judge.Run) (all []judge.Outcome) {
	const batch = 4 // whatever the number of jobs, so that the result does not depend on it
	for some := range slices.Chunk(runs, batch) {
		if !r.Finished(p) {
			break
		}
		outcomes := make([]judge.Outcome, len(some))
		var group errgroup.Group
		group.SetLimit(r.FreeJobs())
		for i, run := range some {
			group.Go(func() error {
				return judge.Guard(func() (err error) { outcomes[i], err = s.Run(r.ctx, run); return err })
			})
		}
		if group.Wait() != nil {
			break
		}
		for _, o := range outcomes {
			r.spent[p].running += max(o.Time, s.Cost())
			r.spent[p].waiting += r.priceOfStopping(Trial{Outcome: o})
		}
		all = append(all, outcomes...)
	}
	return all
}

func (r *Runner) try(p Phase, attempts iter.Seq[Attempt]) iter.Seq[Trial] {
	return func(yield func(Trial) bool) {
		if !r.Finished(p) {
			return
		}
		for t := range r.InOrder(attempts) {
			r.spent[p].running += r.priceOfRunning(p, t)
			r.spent[p].waiting += r.priceOfStopping(t)
			if r.Record(t); !yield(t) || !r.Finished(p) {
				return
			}
		}
	}
}

// priceOfRunning is a run's share of the time that the user waits.
func (r *Runner) priceOfRunning(p Phase, t Trial) time.Duration {
	return p.price(t.Time, r.Cost()) / time.Duration(min(r.Jobs, runtime.NumCPU()))
}

// price is what a phase pays for one run of a solution with the given cost.
func (p Phase) price(took, cost time.Duration) time.Duration {
	if allowances[p].freeStarts {
		return max(0, took-slowestStart*cost)
	}
	return max(took, cost)
}

// priceOfStopping is nominal, so that the report of an endless program repeats as well.
func (r *Runner) priceOfStopping(t Trial) time.Duration {
	price := leastDeadline + 4*r.Cost() + r.Fresh.Cost()
	if r.IsWarm() {
		price += 3 * r.Fresh.Cost() // the host has to start again, and to warm up
	}
	switch {
	case t.Exceeded == "":
		return 0
	case t.Time > 4*price: // the deadline has grown with a slow program
		return t.Time
	}
	return price
}
