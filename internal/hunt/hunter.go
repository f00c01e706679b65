package hunt

import (
	"context"
	"errors"
	"iter"
	"slices"
	"sync"
	"time"

	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A hunter runs one solution on rooms, and remembers what it saw.
type hunter struct {
	Config
	ctx     context.Context
	quick   Solution // Warm if there is one, else Fresh
	started time.Time
	deep    []room.Room

	evidence []trial             // in an order that does not depend on Jobs
	known    map[room.Room]int   // indexes into evidence
	cleared  map[room.Room]trial // rooms that missed a deadline but not the limit
	wavered  bool                // one room has given two results
	floor    time.Duration       // the least deadline

	mu      sync.Mutex
	slowest time.Duration // of the quick runs that ended by themselves
	overran bool
}

func newHunter(ctx context.Context, cfg Config, quick Solution) *hunter {
	return &hunter{
		Config: cfg, ctx: ctx, quick: quick, started: time.Now(), deep: cfg.Plan.deepest(),
		known: map[room.Room]int{}, cleared: map[room.Room]trial{},
		floor: 100*time.Millisecond + 4*quick.Cost(),
	}
}

var errStuck = errors.New("a call never returned")

// stuck reports whether the solution must not be run again.
func (h *hunter) stuck() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.Unkillable && h.overran
}

// deadline is how long a run may take before it is suspected of being endless.
func (h *hunter) deadline() time.Duration {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.Unkillable {
		return h.Limit
	}
	return min(max(h.floor, 3*h.slowest), h.Limit)
}

func (h *hunter) run(s Solution, r room.Room, limit time.Duration) (trial, error) {
	if h.stuck() {
		return trial{}, errStuck
	}
	o, err := s.Run(h.ctx, r, limit)
	h.mu.Lock()
	h.overran = h.overran || o.Failure == TimeLimit
	h.mu.Unlock()
	return newTrial(r, oracle.Count(r), o), err
}

// try runs a room the quick way, under the short deadline. A pass in a warm
// host does not count for a deep walk until a fresh process has passed too.
func (h *hunter) try(r room.Room) (trial, error) {
	if t, ok := h.cleared[r]; ok {
		return t, nil
	}
	t, err := h.run(h.quick, r, h.deadline())
	if t.ended() {
		h.mu.Lock()
		h.slowest = max(h.slowest, t.Time)
		h.mu.Unlock()
	}
	if err != nil || h.Warm == nil || !t.passed() || !slices.Contains(h.deep, r) {
		return t, err
	}
	return h.confirm(t)
}

// clear notes that a room which missed its deadline has passed at the full
// limit. Every other missed deadline is then in doubt as well.
func (h *hunter) clear(t trial) {
	h.cleared[t.room] = t
	h.floor = min(max(2*h.floor, 3*t.Time), h.Limit)
	evidence := h.evidence
	h.evidence, h.known = nil, map[room.Room]int{}
	for _, t := range evidence {
		if t.Failure != TimeLimit {
			h.record(t)
		}
	}
}

// record keeps a trial as evidence, and notices if it contradicts an earlier one.
func (h *hunter) record(t trial) {
	if i, ok := h.known[t.room]; ok {
		old := h.evidence[i]
		h.wavered = h.wavered || !old.same(t) && old.Failure != TimeLimit && t.Failure != TimeLimit
		return
	}
	h.known[t.room] = len(h.evidence)
	h.evidence = append(h.evidence, t)
}

// trials tries rooms in parallel but yields them in order, so that nothing
// that follows depends on the number of jobs. It ends after an error.
func (h *hunter) trials(rooms iter.Seq[room.Room]) iter.Seq2[trial, error] {
	type pending struct {
		trial
		err  error
		done chan struct{}
	}
	return func(yield func(trial, error) bool) {
		// Workers take rooms from a queue that runs ahead of them, or one slow
		// room would idle the rest.
		ahead := 8*(h.Jobs-1) + 1
		queue, stop := make(chan *pending, ahead), make(chan struct{})
		var workers sync.WaitGroup
		defer workers.Wait()
		defer close(queue)
		defer close(stop)
		for range h.Jobs {
			workers.Go(func() {
				for p := range queue {
					select {
					case <-stop:
						return
					default:
					}
					p.trial, p.err = h.try(p.room)
					close(p.done)
				}
			})
		}

		var line []*pending
		next := func() bool {
			p := line[0]
			line = line[1:]
			<-p.done
			return yield(p.trial, p.err) && p.err == nil
		}
		for r := range rooms {
			p := &pending{trial: trial{room: r}, done: make(chan struct{})}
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

// search tries the plan from the given room on. It returns how many rooms have
// passed in all, and the first failure if there is one.
func (h *hunter) search(from int) (passed int, failed *trial, err error) {
	rest := func(yield func(room.Room) bool) {
		skip := from
		for r := range h.Plan.rooms(h.started) {
			if skip--; skip < 0 && !yield(r) {
				return
			}
		}
	}
	passed = from
	for t, err := range h.trials(rest) {
		if err != nil {
			return passed, nil, err
		}
		if passed < DefaultCases || !t.passed() { // so that a long hunt takes no more memory
			h.record(t)
		}
		if !t.passed() {
			return passed, &t, nil
		}
		if passed++; h.Passed != nil {
			h.Passed()
		}
	}
	return passed, nil, nil
}
