package diagnose

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/fault"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// Evidence is what the runs of a failing program have shown, as plain data.
type Evidence struct {
	Failure trial.Trial   // in the room to show
	Flaky   bool          // some room has given two results
	Trials  []trial.Trial // one for each room that has been run

	// The rest is zero unless the program has been compared across many rooms.
	compared bool
	linedUp  bool   // enough runs have ended for it to be set beside the robots
	probed   bool   // it has been run in all the rooms on which a name must hold
	stuck    bool   // it is a function, and a call that never returned came before those
	lineup   lineup // the robots that no trial has ruled out
}

// Confirm is for evidence that was gathered while a failure was only expected. It puts the true run in that one's place.
func (e *Evidence) Confirm(failure trial.Trial) {
	e.Failure = failure
	for i, t := range e.Trials {
		if t.Room == failure.Room {
			e.Trials[i] = failure
		}
	}
}

// ruledOutTheRest reports whether no known fault is left untested.
func (e Evidence) ruledOutTheRest() bool {
	return e.linedUp && (e.probed || e.stuck || len(e.lineup) == 0)
}

// enoughHaveEnded reports whether a program can be set beside the robots.
// One that all but never ends is like many of them, and like much else.
func enoughHaveEnded(trials []trial.Trial) bool { return len(filter(trials, trial.Trial.Ended)) >= 5 }

// An Inspection is what a program's source has shown, as plain data.
type Inspection struct {
	// Scenes has that of the failing room. If the program was watched, a larger one
	// follows, and then those of Watched. Each has the walk, or says why that is unseen.
	Scenes  []judge.Scene
	Watched []trial.Trial // the program in the further rooms in which it was watched

	MayRead bool            // the source has something that could read a room
	Misread []judge.Finding // a death in reading the input
	Flaws   []judge.Finding // any others that are plain from the source, or from other builds of it
}

func filter[T trial.Trial | room.Room | fault.Suspect](all []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(one T) bool { return !keep(one) })
}

func every(trials []trial.Trial, holds func(trial.Trial) bool) bool {
	return !slices.ContainsFunc(trials, func(t trial.Trial) bool { return !holds(t) })
}

func isKnown(t trial.Trial) bool { return !t.Unknown }

func notLarge(r room.Room) bool { return !trial.IsLarge(r) }
