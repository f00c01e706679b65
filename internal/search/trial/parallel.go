package trial

import (
	"iter"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
)

// InParallel calls f for each input, so many at a time, and returns
// the results in order or else the first error. A panic is an error.
func InParallel[In, Out any](jobs int, inputs []In, f func(In) (Out, error)) ([]Out, error) {
	var results []Out
	for result, err := range inOrder(jobs, slices.Values(inputs), f) {
		if err != nil {
			return nil, err
		}
		results = append(results, result)
	}
	return results, nil
}

// A call is one call of a function, which another goroutine makes.
type call[In, Out any] struct {
	input  In
	result Out
	err    error
	done   chan struct{}
}

func (c *call[In, Out]) make(f func(In) (Out, error)) {
	defer close(c.done)
	c.err = judge.Guard(func() (err error) {
		c.result, err = f(c.input)
		return err
	})
}

func (c *call[In, Out]) wait() (Out, error) {
	<-c.done
	return c.result, c.err
}

// inOrder calls f for each input, so many at a time, and yields the results in the
// order of the inputs. No call is still going on when it returns.
func inOrder[In, Out any](jobs int, inputs iter.Seq[In], f func(In) (Out, error)) iter.Seq2[Out, error] {
	return func(yield func(Out, error) bool) {
		// Calls are queued well ahead of their turn, or one slow call would idle the other workers.
		ahead := 8*(jobs-1) + 1
		queue := make(chan *call[In, Out], ahead)
		var abandoned atomic.Bool
		var workers sync.WaitGroup
		for range jobs {
			workers.Go(func() {
				for c := range queue {
					if !abandoned.Load() {
						c.make(f)
					}
				}
			})
		}
		defer func() {
			abandoned.Store(true)
			close(queue)
			workers.Wait()
		}()

		var pending []*call[In, Out]
		for input := range inputs {
			c := &call[In, Out]{input: input, done: make(chan struct{})}
			queue <- c
			pending = append(pending, c)
			if len(pending) < ahead {
				continue
			}
			if !yield(pending[0].wait()) {
				return
			}
			pending = pending[1:]
		}
		for _, c := range pending {
			if !yield(c.wait()) {
				return
			}
		}
	}
}
