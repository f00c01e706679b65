// Package diagnose says what is wrong with a program that is known to fail, from its counts and its walks.
//
// [Gather] runs the program in more rooms, and returns plain data. [Explain] runs nothing: it is a
// function of that data. Neither reads a source, and neither can change a verdict.
package diagnose

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
	"github.com/cleanroom-oracle/cleanroom/internal/search/answer"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
)

// An Explanation is all that can be said of a failure.
type Explanation struct {
	judge.Diagnosis
	Clues  []rules.Finding // for each of the Rules, if they were judged: how it is broken
	Scene  judge.Scene     // of the failing room
	Larger *judge.Scene    // a room that shows more of the walk
	Flaky  bool
}

// AddTo puts the explanation in the result of a hunt that has found the failure.
func (x Explanation) AddTo(result *judge.Result) {
	result.Diagnosis = x.Diagnosis
	c := result.Counterexample
	c.Scene, c.Larger = x.Scene, x.Larger
	if x.Flaky {
		c.Flaky, c.Minimal = true, false // since a pass proves nothing of a flaky program
	}
}

// Unexplained returns an explanation that judges no rule, for the reason given. It says only whether the program is flaky.
func Unexplained(e Evidence, why message.Text) Explanation {
	x := Explanation{Scene: judge.NewScene(e.Failure.Room, e.Failure.Outcome), Flaky: e.Flaky}
	x.Rules = judge.UnseenRules(why)
	if e.Flaky {
		x.Findings = Found(Flaky, message.Flaky)
	}
	return x
}

// Explain returns all that the evidence shows. The inspection is nil for a program that has no source.
func Explain(e Evidence, source *Inspection) Explanation {
	x := Unexplained(e, message.NotExplored)
	if e.Failure.IsProperty { // which has no counts to go by
		return x
	}
	seen := source
	if source == nil {
		seen = &Inspection{Scenes: UnseenScenes(e.Failure, message.NothingToWatch)}
	}
	place, scenes := answer.Find(e.Trials), firstTwo(seen.Scenes)

	named := e.name(scenes, place)
	tooDeep := deepWalk(e.Failure, e.Trials, scenes, named.robot)
	mayBeUnshrunk := e.stuck && e.Failure.Area() > trial.Small // and so its size would be blamed for any fault
	if !e.Flaky && !mayBeUnshrunk {
		named = x.judgeRules(named, rules.Evidence{
			Failure: e.Failure,
			TooDeep: tooDeep,
			Scenes:  seen.Scenes,
			Ask:     lookUpIn(slices.Concat(e.Trials, seen.Watched)),
			Answer:  place.Read,
		})
	}

	fromRuns := slices.Concat(
		named.findings,
		deepRecursion(e.Failure, tooDeep),
		slowness(e.Failure, e.Trials),
		seen.Misread,
		oddOutput(e.Failure, e.Trials, place, source != nil),
	)
	isExplained := slices.ContainsFunc(fromRuns, func(f judge.Finding) bool { return f.ID != ExtraOutput })
	ignored := ignoredInput(e.Failure, e.Trials)
	if ignored != nil && !seen.MayRead && !isExplained {
		fromRuns = ignored
	}
	x.Findings, x.Ties = slices.Concat(x.Findings, fromRuns, seen.Flaws), named.ties
	x.Scene, x.Larger = chooseScenes(scenes, named.robot)
	x.setUnderRules()

	if x.Findings == nil && e.compared {
		if x.BrokenRules() == nil {
			x.Observations = []message.Text{e.whyUnnamed()}
		}
		x.Observations = append(x.Observations, observe(e.Trials)...)
	}
	return x
}

// name returns the wrong robot that the program behaves like or, failing that, a bound up to which it is right.
func (e Evidence) name(scenes []judge.Scene, place answer.Place) match {
	hasHadEveryChance := e.probed || e.stuck // to differ from the robots
	if !hasHadEveryChance || e.Flaky {
		return match{}
	}
	if robot := e.matchRobot(scenes, place); robot.findings != nil {
		return robot
	}
	return matchCap(e.Failure, e.Trials, place)
}
