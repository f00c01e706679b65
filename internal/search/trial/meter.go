package trial

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
)

// A Meter spends the allowance of a phase that runs many programs, and so has no
// one [Runner]. It is safe for concurrent use.
type Meter struct {
	Phase Phase
	spent atomic.Int64
}

// ErrSpent is what a metered solution returns once the allowance is used up.
var ErrSpent = errors.New("the allowance is spent")

// Charge counts some work, such as a build.
func (m *Meter) Charge(took time.Duration) { m.spent.Add(int64(took)) }

// Err returns [ErrSpent] or nil.
func (m *Meter) Err() error {
	if time.Duration(m.spent.Load()) > allowances[m.Phase].running {
		return ErrSpent
	}
	return nil
}

// Metered returns a solution whose runs are charged, or nil for nil.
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
	s.meter.Charge(s.meter.Phase.price(o.Time, s.Cost()))
	return o, err
}
