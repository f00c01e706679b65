package diagnose

import (
	"slices"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/fault"
	"github.com/cleanroom-oracle/cleanroom/internal/search/shrink"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// compareWithRobots runs the rooms on which the name of a wrong robot must hold.
func (g *gatherer) compareWithRobots() {
	wasWarm := g.runner.IsWarm()
	g.lineUp()
	if wasWarm && g.Failure.Exceeded == "" { // a host that has drifted shows it here
		g.runner.Once(trial.Attempt{Room: g.Failure.Room, Seed: g.Failure.Seed, Wait: trial.Long})
	}
	if wasWarm && !g.runner.IsWarm() { // and all that was seen in it is gone
		g.takeSample()
		g.lineUp()
	}
}

// lineUp starts from the robots that explain the evidence so far. The corpus is
// built to tell faults apart, and fresh rooms test the name that it suggests.
func (g *gatherer) lineUp() {
	// A program that all but never ends is like many a wrong robot, and like much else.
	const enoughEnded = 5
	g.linedUp = len(filter(g.trials(), trial.Trial.Ended)) >= enoughEnded
	if g.lineup, g.probed = nil, false; !g.linedUp {
		return
	}
	place := g.answerPlace()
	scenes := g.scenes(place)
	if g.lineup = newLineup(g.trials(), place); len(g.lineup.walkingLike(scenes)) == 0 {
		g.lineup = nil
	}
	g.retryMisses(place)
	if walkSaysMore := notLarge(g.Failure.Room) && departs(scenes); len(g.lineup) == 0 && (g.Failure.Exceeded != "" || walkSaysMore) {
		g.probed = g.runner.Finished(trial.Sample)
		return // further rooms would cost too much, or say less than the walk
	}

	const freshLarge = 12 // beside the corpus, which has many
	freshSmall := min(max(100, int(300*time.Millisecond/g.runner.Cost())), 600)
	rooms := slices.Concat(g.Corpus, g.generated(freshSmall, 1, notLarge), g.generated(freshLarge, 6, isLarge))
	if g.Failure.Failure() == judge.RuntimeError && !g.Failure.Overflow {
		rooms = slices.AppendSeq(rooms, shrink.Tiniest()) // where a robot that crashes nearly everywhere does not
	}
	slices.SortStableFunc(rooms, byArea)
	small := filter(rooms, notLarge)
	g.probe(trial.ProbeLoops, small, place)
	g.probe(trial.ProbeSmall, small, place)
	if !noisy(g.Failure) { // or else its debug prints would run to megabytes
		g.probe(trial.ProbeLarge, rooms[len(small):], place)
	}
	// The rooms where it loops are only ever sampled.
	g.probed = g.runner.Finished(trial.ProbeSmall) && g.runner.Finished(trial.ProbeLarge)

	const searched = 250 // without running anything, for rooms that part two robots
	for _, r := range g.generated(searched, 5, notLarge) {
		if g.lineup.splits(r) {
			for t := range g.runner.Try(trial.Split, slices.Values([]room.Room{r})) {
				g.narrow(t, place)
			}
		}
	}
}

// probe narrows the lineup by rooms that have not been run. Waiting for a loop
// is dear, so the rooms in which the likeliest robot loops have a phase of their own.
func (g *gatherer) probe(phase trial.Phase, rooms []room.Room, place answerPlace) {
	for g.runner.Finished(phase) {
		likeliest := g.lineup.loopingIn(g.trials())
		due := filter(rooms, func(r room.Room) bool {
			_, known := g.runner.Known(r)
			return !known && (len(likeliest) > 0 && likeliest[0].Predict(r).Endless) == (phase == trial.ProbeLoops)
		})
		if len(due) == 0 {
			return
		}
		for t := range g.runner.Try(phase, slices.Values(due)) {
			if g.narrow(t, place); t.Exceeded != "" {
				break
			}
		}
		g.retryMisses(place)
	}
}

// retryMisses gives the program longer where it has missed a deadline and no robot
// loops, as it may only be slow. If it misses that too, it is like no robot.
func (g *gatherer) retryMisses(place answerPlace) {
	for _, t := range g.trials() {
		if !t.Unknown || len(g.lineup) == 0 || len(g.lineup.loopingIn(g.trials())) > 0 || g.lineup[0].Predict(t.Room).Endless {
			continue
		}
		if t.Wait = trial.Long; g.Failure.Exceeded == "" {
			t, _ = g.runner.Once(t.Attempt)
		}
		if g.narrow(t, place); t.Unknown {
			g.lineup = nil
		}
	}
}

// narrow drops the robots that do not explain t. If the last single fault goes,
// the pairs that it stood for are looked at again.
func (g *gatherer) narrow(t trial.Trial, place answerPlace) {
	hadSingle, c := g.lineup.hasSingle(), newClue(t, place)
	if g.lineup = slices.DeleteFunc(g.lineup, func(s fault.Suspect) bool { return !c.fits(s.Predict(t.Room)) }); hadSingle && !g.lineup.hasSingle() {
		g.lineup = newLineup(g.trials(), place)
	}
}
