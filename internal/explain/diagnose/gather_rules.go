package diagnose

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// tryRules runs the rooms by which each rule is judged. The copy may be nil.
func (g *gatherer) tryRules(c *watchedCopy) {
	watching := g.watched != nil && g.watched.KnowsLayout()
	if watching {
		g.watchAlso(c, rules.Rooms())
	}
	place := g.answerPlace()
	found, _ := rules.Check(rules.Evidence{Failure: g.Failure, Scenes: g.scenes(place, g.alsoWatched...), Ask: g.ask, Answer: place.answer})
	for _, f := range found {
		if f.Status != judge.Broken || f.Scene.Walk != nil {
			continue
		}
		// No rule is called broken for a short deadline, unless the program is known not to end.
		if t, _ := g.runner.Known(f.Scene.Room); t.Unknown && g.Failure.Exceeded == "" {
			t.Wait = trial.Long
			g.runner.Once(t.Attempt)
		}
		if watching && notLarge(f.Scene.Room) {
			g.watchAlso(c, []room.Room{f.Scene.Room})
		}
	}
}

// ask returns the trial of a room, and runs it if need be.
func (g *gatherer) ask(r room.Room) (trial.Trial, bool) {
	if _, known := g.runner.Known(r); !known {
		for range g.runner.Try(trial.Isolate, slices.Values([]room.Room{r})) {
		}
	}
	return g.runner.Known(r)
}

// watchAlso runs the copy in more rooms, and the program too, to see that the two do the same.
// To wait out every loop would take seconds. So once the program has twice failed
// to end where the copy loops, it is taken to loop wherever the copy does.
func (g *gatherer) watchAlso(c *watchedCopy, rooms []room.Room) {
	const readingLines = 10 // for each cell
	var runs []judge.Run
	shortLog := g.watched.ShortLog()
	for _, r := range rooms {
		if _, ran := g.watched.Runs[r]; !ran {
			run := g.runOfCopy(c, r, g.inWatchRoom)
			run.LogLines = shortLog + readingLines*trial.Area(r)
			runs = append(runs, run)
		} else if t, known := g.runner.Known(r); known && r != g.Failure.Room {
			g.alsoWatched = append(g.alsoWatched, t)
		}
	}
	const enoughLoops = 2
	var looped []trial.Trial
	for i, o := range g.runner.TryOthers(trial.WatchRules, c.solution, runs) {
		r := runs[i].Room
		g.watched.Runs[r] = o
		t, known := g.runner.Known(r)
		switch loops := o.LogFull; {
		case !known && loops && len(looped) >= enoughLoops:
			t = trial.New(trial.Attempt{Room: r}, looped[0].Outcome)
		default:
			if t, known = g.ask(r); !known {
				return
			} else if loops && !t.Ended() {
				t.Unknown, looped = false, append(looped, t)
			}
		}
		g.alsoWatched = append(g.alsoWatched, t)
	}
}
