// Package trial runs a solution in rooms, and judges each run by the oracle.
//
// To save time, most runs are made in a warm host and are stopped long before the time
// limit. A failure of such a run is only a suspicion. [Trial.IsConfirmedFailure] tells
// those on which a verdict may rest.
package trial

import (
	"iter"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// An Attempt says how a room is to be run.
type Attempt struct {
	Room  room.Room
	Seed  uint64
	Fresh bool // in a process of its own, and not in the warm host
	Wait  Wait
}

// Quick yields an attempt for each room in the quickest way: in the warm host if there is one, and with a short wait.
func Quick(rooms iter.Seq[room.Room], seed uint64) iter.Seq[Attempt] {
	return func(yield func(Attempt) bool) {
		for r := range rooms {
			if !yield(Attempt{Room: r, Seed: seed}) {
				return
			}
		}
	}
}

// Fresh yields an attempt in a fresh process for each room, with seeds that count up.
func Fresh(rooms []room.Room, firstSeed uint64, wait Wait) iter.Seq[Attempt] {
	return func(yield func(Attempt) bool) {
		for i, r := range rooms {
			if !yield(Attempt{Room: r, Seed: firstSeed + uint64(i), Fresh: true, Wait: wait}) {
				return
			}
		}
	}
}

// A Trial is an outcome beside what was due.
type Trial struct {
	Attempt
	judge.Outcome
	Want int // the oracle's answer, unless the outcome is a property's
	// Unknown says that it was stopped before the full limit, or in a warm host:
	// it may be endless, or only slow.
	Unknown bool
}

// New judges an outcome.
func New(a Attempt, o judge.Outcome) Trial {
	if o.IsProperty {
		return Trial{Attempt: a, Outcome: o}
	}
	o.Output = shortOutput(o)
	return Trial{Attempt: a, Outcome: o, Want: oracle.Count(a.Room)}
}

// shortOutput returns only the two ends of a long output. They are one number only if the whole is.
func shortOutput(o judge.Outcome) string {
	const keep = 512
	if len(o.Output) <= 2*keep {
		return o.Output
	}
	head, tail := o.Output[:keep], o.Output[len(o.Output)-keep:]
	if _, isNumber := o.Number(); isNumber {
		return head // the rest is white space
	}
	return strings.ToValidUTF8(head+"\n…\n"+tail, "\ufffd")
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

// ByArea orders rooms, the smallest first.
func ByArea(a, b room.Room) int { return Area(a) - Area(b) }

// IsLarge reports whether a room has more than [Large] cells.
func IsLarge(r room.Room) bool { return Area(r) > Large }
