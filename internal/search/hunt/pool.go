package hunt

import (
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
)

// A Pool is all the jobs of a check. It lends them to one solution at a time, for the rooms of a
// score that have to be waited out: nothing but the full limit tells an endless run from a slow one.
type Pool struct {
	Jobs     int
	Progress func(message.Text) // may be nil

	lent sync.Mutex
}

const (
	// sleepersPerJob is how many runs that are asleep may share a job. Should they
	// all wake, they are only delayed, as waiting for a processor is not counted.
	sleepersPerJob = 8
	// patience is the processor time that is spent on a program which runs out of time in every room that is waited for.
	patience = time.Minute
)

// settle gives the full limit to each trial that was cut short, and replaces it. If none passes until its
// patience ends, or any longer time that the user has allowed, it leaves the others as they are.
func (p *Pool) settle(r *trial.Runner, trials []trial.Trial, allowed time.Duration) error {
	var asleep, busy []*trial.Trial
	for i, t := range trials {
		if t.Unknown && t.Exceeded == judge.Sleep {
			asleep = append(asleep, &trials[i])
		} else if t.Unknown {
			busy = append(busy, &trials[i])
		}
	}
	if len(asleep)+len(busy) == 0 {
		return nil
	}
	p.lent.Lock()
	defer p.lent.Unlock()

	busy = likeliestSlowFirst(busy)
	affordable := max(patience, allowed*time.Duration(p.Jobs)) / r.Limit
	first := min(max(int(affordable), 1), len(busy))
	p.runAgain(r, asleep, p.Jobs*sleepersPerJob)
	p.runAgain(r, busy[:first], p.Jobs)
	if isMerelySlow := slices.ContainsFunc(slices.Concat(asleep, busy[:first]), (*trial.Trial).Passed); isMerelySlow {
		p.runAgain(r, busy[first:], p.Jobs)
	}
	return r.Err()
}

// likeliestSlowFirst takes by turns the longest walk that is left, and any other.
func likeliestSlowFirst(trials []*trial.Trial) (ordered []*trial.Trial) {
	left, rng := slices.Clone(trials), rand.New(rand.NewPCG(1, 0))
	slices.SortStableFunc(left, func(a, b *trial.Trial) int { return b.Moves() - a.Moves() })
	for len(left) > 0 {
		next := 0
		if len(ordered)%2 == 1 {
			next = rng.IntN(len(left))
		}
		ordered = append(ordered, left[next])
		left = slices.Delete(left, next, next+1)
	}
	return ordered
}

func (p *Pool) runAgain(r *trial.Runner, trials []*trial.Trial, atOnce int) {
	var attempts []trial.Attempt
	for _, t := range trials {
		attempt := t.Attempt
		attempt.Wait = trial.Full
		attempts = append(attempts, attempt)
	}
	r.Jobs = atOnce
	done := 0
	for t := range r.InOrder(slices.Values(attempts)) {
		*trials[done] = t
		done++
		if p.Progress != nil {
			p.Progress(message.WaitingOut(done, len(trials)))
		}
	}
}
