package diagnose

import (
	"slices"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/search/answer"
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

// lineUp starts from the robots that explain the evidence so far, and runs rooms that may rule them out.
func (g *gatherer) lineUp() {
	g.lineup, g.probed = nil, false
	trials := g.runner.Evidence()
	g.linedUp = enoughHaveEnded(trials)
	if !g.linedUp {
		return
	}

	place := answer.Find(trials)
	scenes := firstTwo(g.watcher.Scenes(place))
	g.lineup = newLineup(trials, place)
	if len(g.lineup.walkingLike(scenes)) == 0 {
		g.lineup = nil
	}
	g.retryMisses(place)

	roomsAreDear := g.Failure.Exceeded != ""
	walkSaysMore := notLarge(g.Failure.Room) && departs(scenes)
	if len(g.lineup) == 0 && (roomsAreDear || walkSaysMore) {
		g.probed = g.runner.Finished(g.sampling)
		return
	}
	g.probeAll(place)
	g.splitRivals(place)
}

// probeAll runs the corpus, which is built to tell faults apart, and new rooms, which test the name that it suggests.
func (g *gatherer) probeAll(place answer.Place) {
	const newLarge = 12 // beside the corpus, which has many
	newSmall := min(max(100, int(300*time.Millisecond/g.runner.Cost())), 600)
	rooms := slices.Concat(g.Corpus, g.generated(newSmall, smallProbes, notLarge), g.generated(newLarge, largeProbes, trial.IsLarge))
	if g.Failure.Failure() == judge.RuntimeError && !g.Failure.Overflow {
		rooms = slices.AppendSeq(rooms, shrink.Tiniest()) // where a robot that crashes nearly everywhere does not
	}
	rooms = filter(rooms, g.runner.MaxSize.Allows)
	slices.SortStableFunc(rooms, trial.ByArea)
	small, large := filter(rooms, notLarge), filter(rooms, trial.IsLarge)

	// Waiting for a loop is dear, so the rooms in which the likeliest robot loops are only sampled.
	g.probe(trial.NewMeter(trial.Sample), small, whereItLoops, place)
	g.probe(g.probing, small, whereItEnds, place)
	if !answer.IsNoisy(g.Failure) { // or else its debug prints would run to megabytes
		g.probe(g.probing, large, whereItEnds, place)
	}
	g.probed = g.runner.Finished(g.probing)
}

// A where chooses rooms by what the likeliest robot does in them.
type where bool

const whereItLoops, whereItEnds where = true, false

// probe narrows the lineup by rooms that have not been run. After a run that has
// to be stopped it chooses again, since another robot may then be the likeliest.
func (g *gatherer) probe(m *trial.Meter, rooms []room.Room, wanted where, place answer.Place) {
	for g.runner.Finished(m) {
		likeliest := g.lineup.loopingIn(g.runner.Evidence())
		loopsIn := func(r room.Room) where { return where(len(likeliest) > 0 && likeliest[0].Predict(r).Endless) }
		due := filter(rooms, func(r room.Room) bool { return !g.hasRun(r) && loopsIn(r) == wanted })
		if len(due) == 0 {
			return
		}
		for t := range g.runner.Try(m, g.quickly(due...)) {
			g.narrow(t, place)
			if t.Exceeded != "" {
				break
			}
		}
		g.retryMisses(place)
	}
}

// splitRivals looks through many rooms, and runs only those in which two robots of the lineup differ.
func (g *gatherer) splitRivals(place answer.Place) {
	const lookedAt = 250
	m := trial.NewMeter(trial.Sample)
	for _, r := range g.generated(lookedAt, splitters, notLarge) {
		if !g.lineup.splits(r) {
			continue
		}
		for t := range g.runner.Try(m, g.quickly(r)) {
			g.narrow(t, place)
		}
	}
}

// retryMisses gives the program longer where it has missed a deadline and no robot
// loops, as it may only be slow. If it misses that too, it is like no robot.
func (g *gatherer) retryMisses(place answer.Place) {
	for _, t := range g.runner.Evidence() {
		if !t.Unknown || len(g.lineup) == 0 || g.explainsMissIn(t.Room) {
			continue
		}
		if g.Failure.Exceeded == "" {
			t.Wait = trial.Long
			t, _ = g.runner.Once(t.Attempt)
		}
		g.narrow(t, place)
		if t.Unknown {
			g.lineup = nil
		}
	}
}

// explainsMissIn reports whether some robot loops wherever a deadline was missed, or the first does in this room.
func (g *gatherer) explainsMissIn(r room.Room) bool {
	return len(g.lineup.loopingIn(g.runner.Evidence())) > 0 || g.lineup[0].Predict(r).Endless
}

// narrow drops the robots that do not explain t. If the last single fault goes,
// the pairs that it stood for are looked at again.
func (g *gatherer) narrow(t trial.Trial, place answer.Place) {
	hadSingle := g.lineup.hasSingle()
	g.lineup = g.lineup.explaining(t, place)
	if hadSingle && !g.lineup.hasSingle() {
		g.lineup = newLineup(g.runner.Evidence(), place)
	}
}
