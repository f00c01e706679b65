package trial

import (
	"sync"
	"time"
)

// A Wait is how long a run may take.
type Wait int

// The waits. None is longer than the full limit.
const (
	Short Wait = iota // a few times what the solution has needed so far
	Long              // a good half second more
	Full
)

const (
	leastDeadline = 100 * time.Millisecond
	longerBy      = 600 * time.Millisecond
)

// A pace is what has been learnt of a solution's speed. It is safe for concurrent use.
type pace struct {
	mu      sync.Mutex
	slowest map[bool]time.Duration // of the runs that ended by themselves, by whether they were fresh
	least   time.Duration          // deadline, after false alarms
}

// deadline returns that of an attempt, for a solution with the given cost and limit.
func (p *pace) deadline(a Attempt, cost, limit time.Duration) time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	short := max(leastDeadline+4*cost, 3*p.slowest[a.Fresh], p.least)
	switch a.Wait {
	case Short:
		return min(short, limit)
	case Long:
		return min(short+longerBy, limit)
	}
	return limit
}

// note takes account of a run, unless that had to be stopped.
func (p *pace) note(t Trial) {
	if t.Exceeded != "" {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.slowest[t.Fresh] = max(p.slowest[t.Fresh], t.Time)
}

// relax lengthens later deadlines, since a room that missed its own has then passed.
func (p *pace) relax(missed, passed Trial) {
	p.mu.Lock()
	defer p.mu.Unlock()
	doubled := min(2*missed.Deadline, 2*p.least+leastDeadline)
	p.least = max(p.least, doubled, 3*passed.Time)
}
