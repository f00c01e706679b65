package trial

import (
	"maps"
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// evidence holds one trial for each room: the one that says most.
type evidence struct {
	trials map[room.Room]Trial
	order  []room.Room // in which they were first recorded
	flaky  bool
}

func newEvidence() evidence { return evidence{trials: map[room.Room]Trial{}} }

func (e evidence) clone() evidence {
	return evidence{trials: maps.Clone(e.trials), order: slices.Clone(e.order), flaky: e.flaky}
}

// Record keeps a trial, unless an earlier one of its room says as much.
func (r *Runner) Record(t Trial) {
	earlier, known := r.Known(t.Room)
	if known && earlier.contradicts(t) {
		r.blame(earlier, t)
	}
	if _, listed := r.trials[t.Room]; !listed {
		r.order = append(r.order, t.Room)
	}
	if !known || t.saysMoreThan(earlier) {
		r.trials[t.Room] = t
	}
}

// blame draws the conclusion from two results for one room. Either the solution
// is flaky or, if one result is the warm host's, that host is not to be believed.
func (r *Runner) blame(a, b Trial) {
	if a.Fresh && b.Fresh {
		r.flaky = true
	} else if a.Seed == b.Seed {
		r.GoCold(message.DiffersWarm)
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

// ExcuseMiss notes that a room which missed its deadline has since passed. The
// deadlines were too short, so later ones are longer and every other miss is forgotten.
func (r *Runner) ExcuseMiss(missed, passed Trial) {
	r.pace.relax(missed, passed)
	r.order = slices.DeleteFunc(r.order, func(in room.Room) bool { return r.trials[in].Unknown })
	maps.DeleteFunc(r.trials, func(_ room.Room, t Trial) bool { return t.Unknown })
}

// saysMoreThan reports whether t is better evidence than an earlier trial of its room.
func (t Trial) saysMoreThan(earlier Trial) bool {
	if earlier.Unknown {
		return true
	}
	return t.Fresh && !earlier.Fresh && !t.Unknown
}

// contradicts reports whether two runs on one room came to different things.
// Debug prints may hold times or addresses, so only a lone number has to repeat.
func (t Trial) contradicts(u Trial) bool {
	if t.Unknown || u.Unknown || t.straddlesLimit(u) || u.straddlesLimit(t) {
		return false
	}
	return t.Differs(u.Outcome, judge.InEnding|judge.InAnswer)
}

// straddlesLimit reports whether t ran out of time where u only just did not, as a slow program will.
func (t Trial) straddlesLimit(u Trial) bool {
	return t.Exceeded == judge.Time && u.Ended() && u.Time > t.Deadline/2
}
