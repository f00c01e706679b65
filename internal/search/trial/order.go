package trial

import (
	"cmp"
	"iter"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
)

// A job is an attempt that another goroutine may carry out.
type job struct {
	attempt Attempt
	result  Trial
	err     error
	done    chan struct{}
}

func newJob(a Attempt) *job { return &job{attempt: a, done: make(chan struct{})} }

func (r *Runner) do(j *job) {
	defer close(j.done)
	j.err = judge.Guard(func() (err error) {
		j.result, err = r.run(j.attempt)
		return err
	})
}

// await reports whether a job has a result.
func (r *Runner) await(j *job) bool {
	<-j.done
	r.err = cmp.Or(r.err, j.err)
	return j.err == nil
}

// Once runs one room, outside any phase, and keeps it as evidence. It reports whether it could.
func (r *Runner) Once(a Attempt) (Trial, bool) {
	for t := range r.InOrder(slices.Values([]Attempt{a})) {
		r.Record(t)
		return t, true
	}
	return Trial{}, false
}

// OnceWhile is [Runner.Once] for a run that is expected to reach the time limit.
// It calls work, which counts on that, without waiting for the end if it has
// several jobs. If the run ends in another way, the phases of work are cut short.
func (r *Runner) OnceWhile(a Attempt, work func()) (Trial, bool) {
	if r.err != nil {
		return Trial{}, false
	}
	j := newJob(a)
	var running sync.WaitGroup
	defer r.needless.Store(false)
	defer running.Wait()
	running.Go(func() {
		r.do(j)
		r.needless.Store(j.result.Failure() != judge.TimeLimit)
	})
	if r.Jobs == 1 {
		running.Wait()
	} else {
		r.busy = 1
		defer func() { r.busy = 0 }()
	}
	if !r.needless.Load() {
		work()
	}
	if !r.await(j) {
		return Trial{}, false
	}
	r.Record(j.result)
	return j.result, true
}

// FreeJobs returns how many programs may be started at a time.
func (r *Runner) FreeJobs() int { return r.Jobs - r.busy }

// InOrder runs attempts in parallel but yields them in order, so that nothing
// that follows depends on the number of jobs.
func (r *Runner) InOrder(attempts iter.Seq[Attempt]) iter.Seq[Trial] {
	return func(yield func(Trial) bool) {
		if r.err != nil {
			return
		}
		// Workers take rooms from a queue that runs ahead of them, or one slow
		// room would idle the rest.
		ahead := 8*(r.FreeJobs()-1) + 1
		queue := make(chan *job, ahead)
		var stopped atomic.Bool
		var workers sync.WaitGroup
		defer workers.Wait()
		defer close(queue)
		defer stopped.Store(true)
		for range r.FreeJobs() {
			workers.Go(func() {
				for j := range queue {
					if !stopped.Load() {
						r.do(j)
					}
				}
			})
		}

		var line []*job
		yieldFirst := func() bool {
			j := line[0]
			line = line[1:]
			return r.await(j) && yield(j.result)
		}
		for a := range attempts {
			line = append(line, newJob(a))
			queue <- line[len(line)-1]
			if len(line) == ahead && !yieldFirst() {
				return
			}
		}
		for len(line) > 0 && yieldFirst() {
		}
	}
}
