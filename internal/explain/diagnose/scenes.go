package diagnose

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/fault"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
)

// firstTwo returns the scene of the failing room and, if the program was watched, that of a larger one.
func firstTwo(scenes []judge.Scene) []judge.Scene { return scenes[:min(len(scenes), 2)] }

// departs reports whether the program has been seen to leave the rules.
func departs(scenes []judge.Scene) bool {
	return slices.ContainsFunc(scenes, func(s judge.Scene) bool { return s.Walk != nil && s.Walk.Departure != "" })
}

// chooseScenes returns what to draw. Where the program's own walk is unseen, that
// of the robot which it behaves like stands in. The larger room is added if it shows more.
func chooseScenes(scenes []judge.Scene, robot *fault.Robot) (failing judge.Scene, larger *judge.Scene) {
	failing = scenes[0]
	if failing.Walk == nil && robot != nil {
		failing.Walk = modelledWalk(robot, failing)
	}
	if !departs(scenes[1:]) || scenes[1].Room == failing.Room {
		return failing, nil
	}
	here, there := scenes[0].Walk, scenes[1].Walk
	goesAstray := func(w *judge.Walk) bool {
		return w.Departure == judge.WrongCell || w.Departure == judge.GoesOn || w.Departure == judge.StopsEarly
	}
	movesOnlyThere := failing.Want == 1 && there.Agreed > 1
	marksOnlyThere := here != nil && here.Cleaned() == nil && there.Cleaned() != nil
	astrayOnlyThere := here != nil && goesAstray(there) && !goesAstray(here)
	if !departs(scenes[:1]) || astrayOnlyThere || movesOnlyThere || marksOnlyThere {
		return failing, &scenes[1]
	}
	return failing, nil
}

// modelledWalk returns a robot's walk, if it shows how the robot leaves the rules.
func modelledWalk(robot *fault.Robot, s judge.Scene) *judge.Walk {
	trace := robot.Trace(s.Room)
	rules.Depart(&trace.Walk, s.Due(), rules.Ending{Endless: trace.Endless, Printed: trace.Count, HasAnswer: true})
	if hasPath := len(trace.Cleaned()) > 1 || trace.Ordered && len(trace.Touches) > 0; !hasPath || trace.Departure == "" {
		return nil
	}
	return &trace.Walk
}
