package diagnose

import (
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/shape"
	"github.com/cleanroom-oracle/cleanroom/internal/search/answer"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// tryRules runs the rooms by which each rule is judged.
func (g *gatherer) tryRules() {
	g.watcher.WatchAlso(shape.Watched(), g.ask)
	place := answer.Find(g.runner.Evidence())
	found, _ := rules.Check(rules.Evidence{Failure: g.Failure, Scenes: g.watcher.Scenes(place), Ask: g.ask, Answer: place.Read})
	for _, f := range found {
		if f.Status == judge.Broken && f.Scene.Walk == nil {
			g.lookCloserAt(f.Scene.Room)
		}
	}
}

// lookCloserAt is for a room in which a rule seems broken by the count alone.
func (g *gatherer) lookCloserAt(r room.Room) {
	// No rule is called broken for a short deadline, unless the program is known not to end.
	if t, _ := g.runner.Known(r); t.Unknown && g.Failure.Exceeded == "" {
		t.Wait = trial.Long
		g.runner.Once(t.Attempt)
	}
	if notLarge(r) {
		g.watcher.WatchAlso([]room.Room{r}, g.ask)
	}
}

// watchWitnesses is for a program with two faults. The failing room may show only one, and the other's rule may seem kept.
func (g *gatherer) watchWitnesses() {
	if len(g.lineup) == 0 || g.lineup.hasSingle() {
		return
	}
	g.Trials = g.runner.Evidence()
	place := answer.Find(g.Trials)
	for _, f := range g.name(firstTwo(g.watcher.Scenes(place)), place).faults {
		if f.Witness.Room != g.Failure.Room && f.Witness.Area() <= trial.Small {
			g.watcher.WatchAlso([]room.Room{f.Witness.Room}, g.ask)
		}
	}
}

// ask returns the trial of a room, and runs it if need be.
func (g *gatherer) ask(r room.Room) (trial.Trial, bool) {
	if !g.hasRun(r) {
		g.runner.TryAll(g.isolating, g.quickly(r))
	}
	return g.runner.Known(r)
}

func (g *gatherer) hasRun(r room.Room) bool {
	_, known := g.runner.Known(r)
	return known
}
