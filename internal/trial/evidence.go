package trial

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/message"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// evidence is one trial for each room, in an order that does not depend on the number of jobs.
type evidence struct {
	trials []Trial
	known  map[room.Room]int // indexes into trials
	flaky  bool
	purged bool // of what a warm host saw, after it was given up
}

// Record keeps a trial. If it contradicts an earlier one, then either the
// solution is flaky or the warm host is not to be believed.
func (r *Runner) Record(t Trial) {
	old, ok := r.Known(t.Room)
	switch {
	case !t.Fresh && !r.IsWarm(): // from a host that has since been given up
	case !ok:
		r.add(t)
	case old.contradicts(t) && old.Fresh && t.Fresh:
		r.flaky = true
	case old.contradicts(t) && old.Seed == t.Seed:
		r.GoCold(message.DiffersWarm)
		if _, kept := r.Known(t.Room); !kept && t.Fresh {
			r.add(t)
		}
	case old.Unknown || t.Fresh && !old.Fresh && !t.Unknown: // it says more
		r.trials[r.known[t.Room]] = t
	}
}

// Evidence returns all that has been seen and can be believed.
func (r *Runner) Evidence() []Trial {
	r.purge()
	return slices.Clone(r.trials)
}

// Known returns the trial of a room, if there has been one.
func (r *Runner) Known(in room.Room) (Trial, bool) {
	r.purge()
	if i, ok := r.known[in]; ok {
		return r.trials[i], true
	}
	return Trial{}, false
}

// IsFlaky reports whether fresh processes have given two results for one room.
func (r *Runner) IsFlaky() bool { return r.flaky }

func (r *Runner) purge() {
	if !r.purged && !r.IsWarm() {
		r.purged = true
		r.forget(func(t Trial) bool { return !t.Fresh })
	}
}

func (e *evidence) add(t Trial) {
	if e.known == nil {
		e.known = map[room.Room]int{}
	}
	e.known[t.Room] = len(e.trials)
	e.trials = append(e.trials, t)
}

func (e *evidence) forget(doubtful func(Trial) bool) {
	kept := slices.DeleteFunc(e.trials, doubtful)
	e.trials, e.known = nil, nil
	for _, t := range kept {
		e.add(t)
	}
}
