package diagnose

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/fault"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
	"github.com/cleanroom-oracle/cleanroom/internal/search/answer"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A match is what a comparison with wrong robots finds.
type match struct {
	findings []judge.Finding
	ties     [][]string
	faults   []rules.Fault // one for each finding, if those are a robot's faults
	robot    *fault.Robot  // that the program behaves like, if there is one
}

// matchRobot names the robot of the lineup that the program behaves like, if it is safe to.
func (e Evidence) matchRobot(scenes []judge.Scene, place answer.Place) match {
	trials := e.Trials
	l := e.lineup.loopingIn(trials)
	alike := l.walkingLike(scenes)
	// A program that gives only one or two answers is like too many pairs of faults.
	answers := map[int]bool{}
	for _, t := range trials {
		if n, ok := place.Read(t.Outcome); ok {
			answers[n] = true
		}
	}
	if len(alike) == 0 || !alike.hasSingle() && len(answers) <= 2 {
		return match{}
	}
	// One that dies in every room where the robot can move is told from others that do by its walk alone.
	dies := func(t trial.Trial) bool { return t.Failure() == judge.RuntimeError && !t.Overflow && !t.GaveUp }
	isWatched := func(s judge.Scene) bool { return s.Walk != nil }
	if len(answers) <= 1 && slices.ContainsFunc(trials, dies) && !slices.ContainsFunc(scenes, isWatched) {
		return match{}
	}

	var rivals []message.Text
	for _, set := range alike.faults() {
		if len(set) == 1 {
			rivals = append(rivals, message.OneThat(message.Faults[set[0]]))
		}
	}
	const enoughForAName = 100 // rooms
	if len(rivals) > 1 || len(rivals) == 1 && e.stuck && len(trials) < enoughForAName {
		return match{findings: Found(SeveralFit, message.SeveralFit(rivals)), ties: l.faults()}
	}
	m := match{robot: &alike[0].Robot}
	for _, ids := range alike[:1].faults() { // of which the right robot has none
		m.ties = slices.DeleteFunc(l.faults(), func(set []string) bool { return slices.Equal(set, ids) })
		for _, f := range alike[0].Faults {
			m.findings = append(m.findings, judge.Finding{ID: f.ID, Text: message.BehavesLike(message.Faults[f.ID])})
			m.faults = append(m.faults, rules.Fault{CanBreak: f.CanBreak(), Witness: e.witness(alike[0], f, place)})
		}
	}
	return m
}

// witness returns the failing room or else the smallest in which the program goes
// wrong, and no robot that has only a suspect's other fault would do as it does.
func (e Evidence) witness(s fault.Suspect, f *fault.Fault, place answer.Place) trial.Trial {
	without := fault.Forms(slices.DeleteFunc(slices.Clone(s.Faults), func(other *fault.Fault) bool { return other == f })...)
	wrong := filter(e.Trials, func(t trial.Trial) bool { return isKnown(t) && !place.IsRight(t) })
	slices.SortStableFunc(wrong, func(a, b trial.Trial) int { return a.Area() - b.Area() })
	for _, t := range slices.Insert(wrong, 0, e.Failure) {
		c := newClue(t, place)
		if !slices.ContainsFunc(without, func(other fault.Suspect) bool { return c.fits(other.Predict(t.Room)) }) {
			return t
		}
	}
	return e.Failure
}

// walkingLike returns the suspects that walk as the program was seen to.
func (l lineup) walkingLike(scenes []judge.Scene) lineup {
	return filter(l, func(s fault.Suspect) bool {
		return !slices.ContainsFunc(scenes, func(scene judge.Scene) bool {
			return scene.Walk != nil && (scene.Walk.Cut || !walksLike(s.Trace(scene.Room), scene.Room, scene.Walk))
		})
	})
}

// walksLike reports whether a robot cleans the floor as the program was seen to
// and, if it loops, does so in the same way.
func walksLike(trace fault.Trace, r room.Room, w *judge.Walk) bool {
	floor := func(cells []judge.Cell) []judge.Cell {
		return slices.DeleteFunc(cells, func(c judge.Cell) bool { return r.IsWall(c.Row, c.Col) })
	}
	seen, modelled := floor(w.Cleaned()), floor(trace.Cleaned())
	if !trace.Ordered { // it stands for any way of cleaning as many cells
		return len(seen) == len(modelled) || len(modelled) <= 1
	}
	if unmarkedStart := w.Touches[0].Line == 0; unmarkedStart && len(modelled) < len(seen) {
		seen = seen[1:]
	}
	return slices.Equal(seen, modelled) && (len(w.Round) == 0 || loopsLike(trace, w, floor(trace.Loop())))
}

// loopsLike compares two loops, given the floor that the robot looks at in its own.
func loopsLike(robot fault.Trace, w *judge.Walk, needed []judge.Cell) bool {
	looks := func(round []judge.Touch) map[judge.Cell]int {
		times := map[judge.Cell]int{}
		for _, t := range round {
			times[t.Cell]++
		}
		return times
	}
	ours, theirs := looks(robot.Round), looks(w.Round)
	// A program may look at more than the robot needs to, but only from where that stands.
	for c := range theirs {
		if ours[c] == 0 && !slices.ContainsFunc(robot.Stands, func(at judge.Cell) bool { return at.Distance(c) <= 1 }) {
			return false
		}
	}
	// A robot that stays in one cell and tests the one behind it looks there more
	// often than elsewhere. A program that only spins does not.
	staysPut := len(slices.Compact(robot.Stands)) == 1
	for _, c := range needed {
		for other := range ours {
			if theirs[c] == 0 || staysPut && ours[c] > ours[other] && theirs[c] <= theirs[other] {
				return false
			}
		}
	}
	return true
}
