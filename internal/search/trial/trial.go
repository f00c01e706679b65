// Package trial runs a solution on rooms: in order, warm or fresh, under
// deadlines and within the allowance of each phase. It keeps what it saw as evidence.
package trial

import (
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// An Attempt says how a room is to be run.
type Attempt struct {
	Room  room.Room
	Seed  uint64
	Fresh bool // not in the warm host
	Wait  Wait
}

// A Wait is how long a run may take.
type Wait int

// The waits. None is longer than the full limit.
const (
	Short Wait = iota // a few times what the solution has needed so far
	Long              // several times that
	Full
)

// A Trial is an outcome beside what was due.
type Trial struct {
	Attempt
	judge.Outcome
	Want int // the oracle's answer, unless the outcome is a property's
	// Unknown says that it was stopped before the full limit, or in a warm host:
	// it may be endless, or only slow.
	Unknown bool
}

// New judges an outcome, and keeps only the two ends of a long output.
func New(a Attempt, o judge.Outcome) Trial {
	if o.IsProperty {
		return Trial{Attempt: a, Outcome: o}
	}
	const keep = 512
	if _, ok := o.Number(); ok && len(o.Output) > 2*keep {
		o.Output = o.Output[:keep] // the rest is white space
	} else if len(o.Output) > 2*keep {
		o.Output = strings.ToValidUTF8(o.Output[:keep]+"\n…\n"+o.Output[len(o.Output)-keep:], "\ufffd")
	}
	return Trial{Attempt: a, Outcome: o, Want: oracle.Count(a.Room)}
}

// Verdict judges this one room.
func (t Trial) Verdict() judge.Verdict {
	switch {
	case !t.Ended():
		return t.Failure()
	case t.Failed():
		return judge.WrongAnswer
	}
	return judge.Accepted
}

// Passed reports whether the solution gave the answer, or the property held.
func (t Trial) Passed() bool {
	if t.IsProperty {
		return t.Ended() && t.Err == nil
	}
	return t.Answers(t.Want)
}

// Failed is the opposite of Passed, and so holds of an Unknown trial too.
func (t Trial) Failed() bool { return !t.Passed() }

// IsConfirmedFailure reports whether a verdict can rest on the trial: it failed
// in a fresh process, and not for want of more time.
func (t Trial) IsConfirmedFailure() bool { return t.Failed() && t.Fresh && !t.Unknown }

// Area returns the number of cells in the room.
func (t Trial) Area() int { return Area(t.Room) }

// Rooms are tiny, small or large by their area.
const (
	Tiny  = 20  // at most: there are 2,052 such rooms, so all can be tried
	Small = 100 // at most: no walk in one is long
	Large = 400 // more than: the rooms that take most of a program's time
)

// Area returns the number of cells in a room.
func Area(r room.Room) int { return r.Rows() * r.Cols() }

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
