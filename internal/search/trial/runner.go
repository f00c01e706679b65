package trial

import (
	"context"
	"iter"
	"slices"
	"sync/atomic"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/bound"
)

// A Config says what to run.
type Config struct {
	Fresh judge.Solution // starts a process for each room, and decides every verdict
	Warm  judge.Solution // a host that runs room after room in one process, or nil
	Limit time.Duration
	Jobs  int

	MaxSize bound.Size // a larger room is passed over, whoever asks for it
}

// A Runner runs one solution, and keeps what it has seen. Only one goroutine may call
// its methods. Once a room cannot be run it runs no more, and [Runner.Err] says why.
type Runner struct {
	Config
	ctx context.Context
	err error
	evidence

	// The goroutines that carry out runs change these.
	pace         *pace
	cold         *atomic.Pointer[message.Text] // why the warm host was given up
	firstFailure atomic.Pointer[Trial]
}

// NewRunner returns a runner that works until ctx ends.
func NewRunner(ctx context.Context, cfg Config) *Runner {
	return &Runner{
		Config:   cfg,
		ctx:      ctx,
		evidence: newEvidence(),
		pace:     &pace{slowest: map[bool]time.Duration{}},
		cold:     new(atomic.Pointer[message.Text]),
	}
}

// Fork returns a runner for another goroutine, with one job fewer and a copy of the evidence.
// The two share their deadlines and their warm host, but r never learns of the fork's trials.
func (r *Runner) Fork(ctx context.Context) *Runner {
	fork := &Runner{Config: r.Config, ctx: ctx, evidence: r.evidence.clone(), pace: r.pace, cold: r.cold}
	fork.Jobs--
	return fork
}

// Err returns what has stopped the runner, or nil.
func (r *Runner) Err() error { return r.err }

// FirstFailure returns the first confirmed failure of any run, or nil. Runs
// are started ahead of their turn, so it may be one that was never yielded.
func (r *Runner) FirstFailure() *Trial { return r.firstFailure.Load() }

// IsWarm reports whether a warm host is in use.
func (r *Runner) IsWarm() bool { return r.Warm != nil && r.WentCold() == nil }

// WentCold returns why the warm host was given up, or nil.
func (r *Runner) WentCold() *message.Text { return r.cold.Load() }

// GoCold gives up the warm host, and all that was seen in it.
func (r *Runner) GoCold(cause message.Text) { r.cold.CompareAndSwap(nil, &cause) }

// Cost is the nominal time of a run that need not be fresh.
func (r *Runner) Cost() time.Duration {
	if r.IsWarm() {
		return r.Warm.Cost()
	}
	return r.Fresh.Cost()
}

// Once runs one room, and keeps it as evidence. It reports whether it could.
func (r *Runner) Once(a Attempt) (_ Trial, ran bool) {
	for t := range r.InOrder(slices.Values([]Attempt{a})) {
		r.Record(t)
		return t, true
	}
	return Trial{}, false
}

// Try runs rooms and keeps them as evidence, for as long as a meter allows.
func (r *Runner) Try(m *Meter, attempts iter.Seq[Attempt]) iter.Seq[Trial] {
	return func(yield func(Trial) bool) {
		if !r.Finished(m) {
			return
		}
		for t := range r.InOrder(attempts) {
			m.chargeTrial(t, r)
			r.Record(t)
			if !yield(t) || !r.Finished(m) {
				return
			}
		}
	}
}

// TryAll is [Runner.Try] for rooms that are wanted only as evidence.
func (r *Runner) TryAll(m *Meter, attempts iter.Seq[Attempt]) {
	for range r.Try(m, attempts) {
	}
}

// Finished reports whether all the rooms that were to be tried on a meter so far have been.
func (r *Runner) Finished(m *Meter) bool { return r.err == nil && m.Err() == nil }

// InOrder runs rooms in parallel but yields them in order, so that nothing
// that follows depends on the number of jobs. It keeps no evidence.
func (r *Runner) InOrder(attempts iter.Seq[Attempt]) iter.Seq[Trial] {
	return func(yield func(Trial) bool) {
		if r.err != nil {
			return
		}
		for t, err := range inOrder(r.Jobs, r.allowed(attempts), r.run) {
			if err != nil {
				r.err = err
				return
			}
			if !yield(t) {
				return
			}
		}
	}
}

// allowed yields those of the attempts that are within MaxSize.
func (r *Runner) allowed(attempts iter.Seq[Attempt]) iter.Seq[Attempt] {
	return func(yield func(Attempt) bool) {
		for a := range attempts {
			if r.MaxSize.Allows(a.Room) && !yield(a) {
				return
			}
		}
	}
}

// run carries out one attempt. It is safe for concurrent use.
func (r *Runner) run(a Attempt) (Trial, error) {
	if r.IsFunction() {
		a.Wait = Full
	}
	if r.IsWarm() && !a.Fresh {
		t, err := r.runOn(r.Warm, a)
		if err == nil || r.ctx.Err() != nil {
			return t, err
		}
		r.GoCold(message.Of(err)) // the host has broken, so a fresh process takes over
	}
	a.Fresh = true
	return r.runOn(r.Fresh, a)
}

func (r *Runner) runOn(s judge.Solution, a Attempt) (Trial, error) {
	deadline := r.pace.deadline(a, s.Cost(), r.Limit)
	outcome, err := s.Run(r.ctx, judge.Run{Room: a.Room, Deadline: deadline, Seed: a.Seed})
	if err != nil {
		return Trial{}, err
	}

	t := New(a, outcome)
	t.Deadline = deadline
	hadItsFullChance := a.Fresh && deadline == r.Limit
	t.Unknown = t.Failure() == judge.TimeLimit && !hadItsFullChance

	r.pace.note(t)
	if t.IsConfirmedFailure() {
		r.firstFailure.CompareAndSwap(nil, new(t))
	}
	return t, nil
}
