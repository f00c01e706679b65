package diagnose

import (
	"context"
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/trial"
	"github.com/cleanroom-oracle/cleanroom/internal/watch"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// watched is a trial with the program's own walk, which is nil if it could not be seen.
type watched struct {
	trial.Trial
	walk *judge.Walk
}

// watch looks at the program's walk in the failing room, and in a larger one.
func (c *Case) watch() error {
	if c.Source == nil || c.has(AbsolutePath) || c.builds.watched() == nil {
		return nil
	}
	// It takes three more runs, which a program that needs seconds for each cannot have.
	if c.failure.Exceeded == "" && c.failure.Time > trial.Budget/10 {
		return nil
	}
	a := trial.Attempt{Room: watch.Room, Seed: c.failure.Seed}
	if c.failure.Exceeded == "" {
		a.Wait = trial.Long
	}
	larger, err := c.runner.Once(a)
	if err != nil {
		return err
	}
	copied := c.builds.watched()
	there, err := copied.Learn(c.ctx, larger, c.reading.answer)
	if err != nil {
		return err
	}
	here, err := copied.Walk(c.ctx, c.failure, c.reading.answer)
	c.walks = []watched{{c.failure, here}, {larger, there}}
	return err
}

func (c *Case) walkIn(r room.Room) *judge.Walk {
	if i := slices.IndexFunc(c.walks, func(w watched) bool { return w.Room == r }); i >= 0 {
		return c.walks[i].walk
	}
	return nil
}

// departs reports whether the program has been seen to leave the rules.
func (c *Case) departs() bool {
	return slices.ContainsFunc(c.walks, func(w watched) bool { return w.walk != nil && w.walk.Departure != "" })
}

// showWalks gives a counterexample the program's walk or, failing that, the named robot's.
func (c *Case) showWalks(found *judge.Counterexample) {
	if found.Walk = c.walkIn(found.Room); found.Walk == nil && c.named != nil {
		if trace := c.named.Trace(found.Room); len(trace.Cleaned()) > 1 || trace.Ordered && len(trace.Touches) > 0 {
			watch.Depart(&trace.Walk, found.Due(), watch.Ending{Endless: trace.Endless, Printed: trace.Count, HasAnswer: true})
			if trace.Departure != "" {
				found.Walk = &trace.Walk
			}
		}
	}
	there := c.walkIn(watch.Room)
	if there == nil || found.Room == watch.Room {
		return
	}
	// The larger room is worth showing if the failing one shows no turn taken wrongly, and it shows more.
	here := found.Walk
	silent := here == nil || here.Modelled || here.Departure == ""
	astray := func(w *judge.Walk) bool {
		return w.Departure == judge.WrongCell || w.Departure == judge.GoesOn || w.Departure == judge.StopsEarly
	}
	if there.Departure != "" && (silent || !astray(here) && astray(there) || found.Want == 1 && there.Agreed > 1) {
		larger := judge.NewScene(watch.Room, c.walks[1].Outcome)
		larger.Walk, found.Larger = there, &larger
	}
}

// Walk runs a program on any room, and returns the scene with its walk if that can be seen.
func Walk(ctx context.Context, cfg trial.Config, src *judge.Source, r room.Room) (judge.Scene, error) {
	runner, copied := trial.NewRunner(ctx, cfg), watch.Build(ctx, src)
	var scene judge.Scene
	// A loop that is seen to repeat need not be waited for.
	for _, wait := range []trial.Wait{trial.Long, trial.Full} {
		t, err := runner.Once(trial.Attempt{Room: r, Seed: 1, Fresh: true, Wait: wait})
		if err != nil {
			return scene, err
		}
		c := New(runner, t, false)
		c.ctx, c.Source, c.reading = ctx, src, readingThatVaries(filter([]trial.Trial{t}, noisy))
		c.builds.watched = func() *watch.Copy { return copied }
		if err := c.watch(); err != nil {
			return scene, err
		}
		scene = judge.NewScene(r, t.Outcome)
		if scene.Walk = c.walkIn(r); scene.Walk != nil || !t.Unknown {
			break
		}
	}
	return scene, nil
}
