package diagnose

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/explain/fault"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/shape"
	"github.com/cleanroom-oracle/cleanroom/internal/search/answer"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// This file is for a function, whose first endless call is its last.

// putOffLoops learns what it can before that call. It gives the function small rooms
// in which none of the robots that it is like would loop, and others only once those are used up.
func (g *gatherer) putOffLoops() {
	const generated = 200
	isSmall := func(r room.Room) bool { return trial.Area(r) <= trial.Small && g.runner.MaxSize.Allows(r) }
	rooms := filter(slices.Concat(shape.All(), g.Corpus), isSmall)
	rooms = append(rooms, g.generated(generated, safeProbes, isSmall)...)
	slices.SortStableFunc(rooms, trial.ByArea)

	place := answer.Find(g.runner.Evidence())
	suspects := singlesExplaining(g.runner.Evidence(), place)
	m := trial.NewMeter(trial.Sample)
	for len(suspects) > 0 && g.runner.Finished(m) {
		rooms = slices.DeleteFunc(rooms, g.hasRun)
		if len(rooms) == 0 {
			return
		}
		next, allLoop := suspects.safest(rooms)
		for t := range g.runner.Try(m, g.quickly(next)) {
			suspects = suspects.explaining(t, place)
		}
		if allLoop { // so there is nothing left to put off
			return
		}
	}
}

// safest returns the first of some rooms in which no suspect loops or, failing that, in which not all do.
// If all loop in every one, it returns the first of all.
func (l lineup) safest(rooms []room.Room) (_ room.Room, allLoop bool) {
	someLoops := func(r room.Room) bool {
		return slices.ContainsFunc(l, func(s fault.Suspect) bool { return s.Predict(r).Endless })
	}
	someEnds := func(r room.Room) bool {
		return slices.ContainsFunc(l, func(s fault.Suspect) bool { return !s.Predict(r).Endless })
	}
	if i := slices.IndexFunc(rooms, func(r room.Room) bool { return !someLoops(r) }); i >= 0 {
		return rooms[i], false
	}
	if i := slices.IndexFunc(rooms, someEnds); i >= 0 {
		return rooms[i], false
	}
	return rooms[0], true
}

// makeDo sets the robots beside what was seen of a function before it was stuck.
// That is too little for a pair of faults.
func (g *gatherer) makeDo() {
	trials := g.runner.Evidence()
	isStuckAtOnce := g.Failure.Area() <= trial.Tiny // so that few runs could have ended
	if enoughHaveEnded(trials) || isStuckAtOnce {
		g.lineup = singlesExplaining(trials, answer.Find(trials))
		g.linedUp, g.stuck = true, true
	}
}

// singlesExplaining returns the robots with one fault that could have given all the trials.
func singlesExplaining(trials []trial.Trial, place answer.Place) (l lineup) {
	evidence := newClues(trials, place)
	for i := range fault.All {
		l = append(l, evidence.fitting(&fault.All[i])...)
	}
	return l
}
