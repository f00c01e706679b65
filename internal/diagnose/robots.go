package diagnose

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/fault"
	"github.com/cleanroom-oracle/cleanroom/internal/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/message"
	"github.com/cleanroom-oracle/cleanroom/internal/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A match is what a comparison with wrong robots finds.
type match struct {
	findings []judge.Finding
	ties     [][]string
	robot    *fault.Robot // that the program behaves like, if there is one
}

// matchRobot names the robot of the lineup that the program behaves like, if it is safe to.
func matchRobot(l lineup, failure trial.Trial, trials []trial.Trial, scenes []judge.Scene, place answerPlace) match {
	// Where a robot ends and the program was not seen to, the program may only be
	// slow. That is believed of one that has borne the robot out in many other rooms.
	const many = 100
	if failure.Exceeded != "" || len(filter(trials, trial.Trial.Ended)) < many {
		l = l.loopingIn(trials)
	}
	alike := lineup(filter(l, func(s suspect) bool {
		return !slices.ContainsFunc(scenes, func(scene judge.Scene) bool { return scene.Walk != nil && !s.walksLike(scene.Room, scene.Walk) })
	}))
	// A program that gives only one or two answers is like too many robots.
	answers := map[int]bool{}
	for _, t := range trials {
		if n, ok := place.answer(t.Outcome); ok {
			answers[n] = true
		}
	}
	telling := len(answers) > 2
	if len(alike) == 0 && telling {
		alike = l
	}
	if len(alike) == 0 || !alike.hasSingle() && !telling {
		return match{}
	}

	var rivals []message.Text
	for _, set := range alike.faults() {
		if len(set) == 1 {
			rivals = append(rivals, message.Faults[set[0]])
		}
	}
	if len(rivals) > 1 {
		return match{findings: finding(SeveralFit, message.SeveralFit(rivals)), ties: l.faults()}
	}
	m := match{robot: &alike[0].Robot}
	for _, ids := range alike[:1].faults() { // of which the right robot has none
		m.ties = slices.DeleteFunc(l.faults(), func(set []string) bool { return slices.Equal(set, ids) })
		for _, id := range ids {
			m.findings = append(m.findings, finding(id, message.Faults[id])...)
		}
	}
	return m
}

// walksLike reports whether a robot cleans the floor in the order that was
// watched and, if it loops, does so in the same place.
func (s *suspect) walksLike(r room.Room, w *judge.Walk) bool {
	trace := s.Trace(r)
	if !trace.Ordered {
		return true
	}
	floor := func(cells []judge.Cell) []judge.Cell {
		return slices.DeleteFunc(slices.Clone(cells), func(c judge.Cell) bool { return r.IsWall(c.Row, c.Col) })
	}
	seen, modelled := floor(w.Cleaned()), floor(trace.Cleaned())
	if unmarkedStart := w.Touches[0].Line == 0; unmarkedStart && len(modelled) < len(seen) {
		seen = seen[1:]
	}
	if !slices.Equal(seen, modelled) {
		return false
	}
	// A program may look at more than the robot needs to, but only from where that stands.
	unseen := func(c judge.Cell) bool { return !slices.Contains(w.Loop, c) }
	outOfReach := func(c judge.Cell) bool {
		return !slices.Contains(trace.Loop, c) && !slices.ContainsFunc(trace.Stands, func(at judge.Cell) bool { return at.Distance(c) <= 1 })
	}
	return len(w.Loop) == 0 || !slices.ContainsFunc(floor(trace.Loop), unseen) && !slices.ContainsFunc(w.Loop, outOfReach)
}
