package trial

import (
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// evidence is one trial for each room.
type evidence struct {
	trials map[room.Room]Trial
	order  []room.Room // which does not depend on the number of jobs
	flaky  bool
}

// Record keeps a trial. If it contradicts an earlier one, then either the
// solution is flaky or the warm host is not to be believed.
func (r *Runner) Record(t Trial) {
	old, known := r.Known(t.Room)
	if known && old.contradicts(t) && old.Fresh && t.Fresh {
		r.flaky = true
	} else if known && old.contradicts(t) && old.Seed == t.Seed {
		r.GoCold(message.DiffersWarm)
	}
	if _, listed := r.trials[t.Room]; !listed {
		r.order = append(r.order, t.Room)
	}
	if saysMore := old.Unknown || t.Fresh && !old.Fresh && !t.Unknown; !known || saysMore {
		r.trials[t.Room] = t
	}
}

// Known returns the trial of a room, unless there is none or it was in a host that has been given up.
func (r *Runner) Known(in room.Room) (Trial, bool) {
	t, ok := r.trials[in]
	return t, ok && (t.Fresh || r.IsWarm())
}

// Evidence returns all that is known.
func (r *Runner) Evidence() (all []Trial) {
	for _, in := range r.order {
		if t, ok := r.Known(in); ok {
			all = append(all, t)
		}
	}
	return all
}

// IsFlaky reports whether fresh processes have given two results for one room.
func (r *Runner) IsFlaky() bool { return r.flaky }
