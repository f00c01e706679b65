package diagnose

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/code/watch"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// rebuild returns another build of the source, or nil if it cannot be had.
func (g *gatherer) rebuild(how source.Build, edits ...source.Edit) judge.Solution {
	if g.Source == nil {
		return nil
	}
	s, _ := g.Source.Rebuild(g.ctx, g.Source.Edited(edits...), how)
	return s
}

// rerun gives the failing room to another build. It returns nil if that cannot be done.
func (g *gatherer) rerun(s judge.Solution) *trial.Trial {
	deadline := 500 * time.Millisecond
	if g.Failure.Failure() != judge.TimeLimit {
		deadline += 500*time.Millisecond + 3*g.Failure.Time
	}
	return runOn(g.ctx, s, g.Failure.Attempt, min(deadline, g.runner.Limit))
}

func runOn(ctx context.Context, s judge.Solution, a trial.Attempt, deadline time.Duration) *trial.Trial {
	if s == nil {
		return nil
	}
	o, err := s.Run(ctx, judge.Run{Room: a.Room, Deadline: deadline, Seed: a.Seed})
	if err != nil {
		return nil
	}
	return new(trial.New(a, o))
}

// mostPaths is how many of a source's paths are tried, each with a build.
const mostPaths = 3

// tryWithoutPaths puts standard input in the place of each absolute path, until that changes something.
func (g *gatherer) tryWithoutPaths() {
	if g.Source == nil {
		return
	}
	for _, path := range g.Source.AbsolutePaths[:min(len(g.Source.AbsolutePaths), mostPaths)] {
		edited := g.rerun(g.rebuild(source.Build{}, source.Edit{Start: path.Start, End: path.End, Text: "/dev/stdin"}))
		if g.withoutPath = (&pathTrial{path, edited, g.rerun(g.runner.Fresh)}); absolutePath(g.Failure, g.withoutPath) != nil {
			return
		}
	}
}

// tryWithoutOutputFiles puts standard output in the place of each file that a silent program writes, until it prints.
func (g *gatherer) tryWithoutOutputFiles() {
	if g.Source == nil || !g.Failure.Ended() || g.Failure.Output != "" {
		return
	}
	for _, path := range g.Source.WrittenPaths[:min(len(g.Source.WrittenPaths), mostPaths)] {
		edited := g.rerun(g.rebuild(source.Build{}, source.Edit{Start: path.Start, End: path.End, Text: "/dev/stdout"}))
		if g.withoutOutputFile = (&pathTrial{path: path, edited: edited}); outputToFile(g.withoutOutputFile) != nil {
			return
		}
	}
}

// tryUnoptimised is for a program that does not end well, and has a function that may lack a return.
func (g *gatherer) tryUnoptimised() {
	if g.Source == nil || len(g.Source.NoReturn) == 0 || g.Failure.Ended() {
		return
	}
	g.unoptimised = g.rerun(g.rebuild(source.Build{Unoptimised: true}))
	if len(g.Source.NoReturn) > 1 && missingReturn(g.Source, g.unoptimised, nil) != nil {
		g.sanitized = g.rerun(g.rebuild(source.Build{Sanitized: true})) // which knows the one that does
	}
}

func (g *gatherer) buildSanitized() (judge.Solution, error) {
	if g.Source == nil {
		return nil, errors.ErrUnsupported
	}
	return g.Source.Rebuild(g.ctx, g.Source.Text, source.Build{Sanitized: true})
}

// trySanitized runs that build and, if the compiler doubts a variable, its control.
func (g *gatherer) trySanitized(s judge.Solution, err error) {
	g.noSanitizers = err != nil && !errors.Is(err, errors.ErrUnsupported) && g.ctx.Err() == nil
	if g.sanitized = g.rerun(s); g.sanitized != nil && len(g.Source.Uninitialised) > 0 {
		g.zeroed = g.rerun(g.rebuild(source.Build{Sanitized: true, ZeroFilled: true}))
	}
}

// A watchedCopy is a copy of the source that logs its walk, ready to run.
type watchedCopy struct {
	watch.Copy
	solution judge.Solution
}

// buildCopy returns nil if no copy can be built.
func (g *gatherer) buildCopy() *watchedCopy {
	if g.Source == nil {
		return nil
	}
	if c, ok := watch.NewCopy(g.Source); ok {
		if s, err := g.Source.Rebuild(g.ctx, c.Text, source.Build{Logs: true}); err == nil {
			return &watchedCopy{c, s}
		}
	}
	return nil
}

// watch runs the copy in the failing room, and in those that show how it keeps its grid.
func (g *gatherer) watch(c *watchedCopy) {
	if c == nil {
		g.unwatched = message.NothingToWatch
		return
	}
	g.watched, g.unwatched = nil, message.TooSlowToWatch
	a := trial.Attempt{Room: watch.Room, Seed: g.Failure.Seed}
	if g.Failure.Exceeded == "" {
		a.Wait = trial.Long
	}
	inRoom, ran := g.runner.Once(a)
	record := watch.Record{Copy: c.Copy, Runs: map[room.Room]judge.Outcome{}}
	run := func(r room.Room, original trial.Trial, times time.Duration) judge.Outcome {
		asked := g.runOfCopy(c, r, original)
		asked.Deadline *= times
		o, ok := g.runner.TryOther(trial.Watch, c.solution, asked)
		ran = ran && ok
		return o
	}
	for r, more := record.Next(); more && ran; r, more = record.Next() {
		record.Runs[r] = run(r, inRoom, 1)
	}
	o := run(g.Failure.Room, g.Failure, 1)
	if record.Runs[g.Failure.Room] = o; !ran {
		return
	}
	if mayLoopBlindly := o.Exceeded == judge.Time && g.Failure.Area() <= inRoom.Area(); mayLoopBlindly {
		record.Longer = run(g.Failure.Room, g.Failure, 3)
	}
	g.watched, g.inWatchRoom = &record, inRoom
}

// runOfCopy gives the copy the original's time, and more for starting and for logging.
func (g *gatherer) runOfCopy(c *watchedCopy, r room.Room, original trial.Trial) judge.Run {
	deadline := 300*time.Millisecond + 8*c.solution.Cost() + time.Duration(trial.Area(r))*time.Millisecond
	if original.Failure() != judge.TimeLimit {
		deadline += time.Second + 3*original.Time + time.Duration(watch.LogLines(r))*20*time.Microsecond
	}
	return judge.Run{Room: r, Deadline: deadline, Seed: g.Failure.Seed, LogLines: watch.LogLines(r)}
}

// Walk runs a program on any room, and returns the scene with its walk if that can be seen.
func Walk(ctx context.Context, cfg trial.Config, src *source.Compiled, r room.Room) (scene judge.Scene, err error) {
	g := &gatherer{Evidence: &Evidence{Source: src}, ctx: ctx, runner: trial.NewRunner(ctx, cfg)}
	copied := g.buildCopy()
	// A loop that is seen to repeat need not be waited for.
	for _, wait := range []trial.Wait{trial.Long, trial.Full} {
		g.Failure, _ = g.runner.Once(trial.Attempt{Room: r, Seed: 1, Fresh: true, Wait: wait})
		g.watch(copied)
		if scene = g.scenes(g.answerPlace())[0]; scene.Walk != nil || !g.Failure.Unknown {
			break
		}
	}
	return scene, cmp.Or(g.runner.Err(), ctx.Err())
}

// Warnings returns what is wrong with a program that passes by luck: the compiler doubts
// a variable, and a sanitized build fails unless that starts at zero. Any other pays nothing.
func Warnings(ctx context.Context, src *source.Compiled, rooms []room.Room, limit time.Duration) []message.Text {
	if src == nil || len(src.Uninitialised) == 0 {
		return nil
	}
	const most = 16
	sanitized, _ := src.Rebuild(ctx, src.Text, source.Build{Sanitized: true})
	for _, r := range rooms[:min(len(rooms), most)] {
		if t := runOn(ctx, sanitized, trial.Attempt{Room: r}, limit); t != nil && t.Failed() {
			zeroed, _ := src.Rebuild(ctx, src.Text, source.Build{Sanitized: true, ZeroFilled: true})
			if !fillMatters(*t, runOn(ctx, zeroed, t.Attempt, limit)) {
				return nil
			}
			return passesByLuck(src.Uninitialised[0], *t)
		}
	}
	return nil
}
