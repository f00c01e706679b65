package trial

import (
	"context"
	"errors"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
)

// A Phase is a kind of work that follows a failure, with the time that one step of it may take.
// The search for the first failure is no phase: it takes as long as its rooms do.
//
// The time is counted in what runs are seen to take, and never by a clock, which a busy machine would
// run down. An ordinary program does not use it up, so its report is the same on any machine.
type Phase struct {
	running time.Duration // for all runs
	waiting time.Duration // for the rooms of [Runner.Try] that have to be stopped; with none, the first ends the step
	// givingUp is added for each call in which a function gives up, as it may have run to a high cap on moves first.
	givingUp time.Duration

	// freeStarts is for a set number of rooms. It charges for a slow
	// program, but not for a runtime that is slow to start on this machine.
	freeStarts bool
}

// The phases.
var (
	// Confirm takes another look at a failure: whether it comes again, or hides a second one.
	Confirm = Phase{running: 3 * time.Second}
	// Shrink tries rooms that are simpler than the failing one.
	Shrink = Phase{running: 10 * time.Second, waiting: 700 * time.Millisecond}
	// Sample tries rooms of which any few will do.
	Sample = Phase{
		running:    4 * time.Second,
		waiting:    400 * time.Millisecond,
		givingUp:   80 * time.Millisecond,
		freeStarts: true,
	}
	// Isolate tries the rooms that each test one rule.
	Isolate = Phase{running: 3 * time.Second, waiting: 1500 * time.Millisecond, freeStarts: true}
	// Prove tries the rooms on all of which a claim rests: the name of a bug, or a patch.
	Prove = Phase{running: 20 * time.Second, waiting: 1400 * time.Millisecond, freeStarts: true}
	// Rebuild runs other builds of the source: those that log or check more, and drafts of edits.
	Rebuild = Phase{running: 20 * time.Second}
)

// slowestStart is how many times its nominal cost a runtime may take to start.
const slowestStart = 20

// price is what the phase charges for one run of a solution with the given cost.
func (p Phase) price(took, cost time.Duration) time.Duration {
	if p.freeStarts {
		return max(0, took-slowestStart*cost)
	}
	return max(took, cost)
}

// A Meter counts the time of one step of a phase. Each step has its own,
// so that none can starve another. It is safe for concurrent use.
type Meter struct {
	phase            Phase
	running, waiting atomic.Int64 // durations
}

// NewMeter returns one on which nothing has been spent.
func NewMeter(p Phase) *Meter { return &Meter{phase: p} }

// ErrSpent says that a step has used up its time.
var ErrSpent = errors.New("the allowance is spent")

// Err returns [ErrSpent] or nil.
func (m *Meter) Err() error {
	running, waiting := time.Duration(m.running.Load()), time.Duration(m.waiting.Load())
	if running > m.phase.running || waiting > m.phase.waiting {
		return ErrSpent
	}
	return nil
}

// Charge counts some work, such as a build.
func (m *Meter) Charge(took time.Duration) { m.running.Add(int64(took)) }

// Metered returns a solution whose runs are charged, and give [ErrSpent] once the time is up. It returns nil for nil.
func (m *Meter) Metered(s judge.Solution) judge.Solution {
	if s == nil {
		return nil
	}
	return metered{s, m}
}

type metered struct {
	judge.Solution
	meter *Meter
}

func (s metered) Run(ctx context.Context, run judge.Run) (judge.Outcome, error) {
	if err := s.meter.Err(); err != nil {
		return judge.Outcome{}, err
	}
	o, err := s.Solution.Run(ctx, run)
	s.meter.Charge(s.meter.phase.price(o.Time, s.Cost()))
	return o, err
}

// chargeTrial counts a trial's share of the time that the user waits for a runner.
func (m *Meter) chargeTrial(t Trial, r *Runner) {
	atOnce := time.Duration(min(r.Jobs, runtime.NumCPU()))
	m.Charge(m.phase.price(t.Time, r.Cost()) / atOnce)
	if t.GaveUp {
		m.Charge(m.phase.givingUp)
	}
	if t.Exceeded != "" {
		m.waiting.Add(int64(priceOfStopping(t, r)))
	}
}

// priceOfStopping is nominal, so that the report of an endless program repeats as well.
func priceOfStopping(t Trial, r *Runner) time.Duration {
	price := leastDeadline + 4*r.Cost() + r.Fresh.Cost()
	if r.IsWarm() {
		price += 3 * r.Fresh.Cost() // the host has to start again, and to warm up
	}
	if deadlineHasGrown := t.Time > 4*price; deadlineHasGrown {
		return t.Time
	}
	return price
}
