package diagnose

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/message"
	"github.com/cleanroom-oracle/cleanroom/internal/source"
	"github.com/cleanroom-oracle/cleanroom/internal/trial"
	"github.com/cleanroom-oracle/cleanroom/internal/watch"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// This file holds the stages that read the source or build it again. One
// whose build cannot be had has nothing to say.

// builds are the two that nearly every case needs. Each gives nil if it fails.
type builds struct {
	watched   func() *watch.Copy
	sanitized func() judge.Solution
}

// startBuilds lets them be made while rooms are run, and returns what waits for them.
func (c *Case) startBuilds() (wait func()) {
	c.builds = builds{
		sync.OnceValue(func() *watch.Copy { return watch.Build(c.ctx, c.Source) }),
		sync.OnceValue(func() judge.Solution { return rebuild(c.ctx, c.Source, c.Source.Text, judge.Sanitized) }),
	}
	var building sync.WaitGroup
	if c.Source != nil && c.runner.Jobs > 1 {
		// A panic comes again to the stage that asks for the build.
		building.Go(func() { _ = judge.Guard(func() error { c.builds.watched(); return nil }) })
		building.Go(func() { _ = judge.Guard(func() error { c.builds.sanitized(); return nil }) })
	}
	return building.Wait
}

func rebuild(ctx context.Context, src *judge.Source, text string, how judge.Build) judge.Solution {
	s, _ := src.Rebuild(ctx, text, how)
	return s
}

// rerun gives the failing room to another build.
func (c *Case) rerun(s judge.Solution) (trial.Trial, bool) {
	deadline := 500 * time.Millisecond
	if c.failure.Failure() != judge.TimeLimit {
		deadline += 500*time.Millisecond + 3*c.failure.Time
	}
	return runOn(c.ctx, s, c.failure.Attempt, min(deadline, c.runner.Limit))
}

func runOn(ctx context.Context, s judge.Solution, a trial.Attempt, deadline time.Duration) (trial.Trial, bool) {
	if s == nil {
		return trial.Trial{}, false
	}
	o, err := s.Run(ctx, judge.Run{Room: a.Room, Deadline: deadline, Seed: a.Seed})
	return trial.New(a, o), err == nil
}

// differs reports whether two runs on one room ended or printed differently.
func differs(a, b trial.Trial) bool {
	return a.Failure() != b.Failure() || a.Ended() && a.Output != b.Output
}

// findAbsolutePath names a path if the program behaves differently when standard input is put in its place.
func (c *Case) findAbsolutePath() error {
	if c.Source == nil {
		return nil
	}
	const mostTries = 3
	paths := c.Source.AbsolutePaths
	for _, path := range paths[:min(len(paths), mostTries)] {
		// A crash may mean that the literal was only the end of a path.
		t, ok := c.rerun(rebuild(c.ctx, c.Source, c.Source.Edited(source.Edit{Start: path.Start, End: path.End, Text: "/dev/stdin"}), judge.AsJudged))
		if !ok || t.Failure() == judge.RuntimeError || !differs(t, c.failure) {
			continue
		}
		// What differs must not be a time or an address that it prints.
		if control, ok := c.rerun(c.runner.Fresh); ok && !differs(control, c.failure) {
			line := path.Line
			c.add(AbsolutePath, message.AbsolutePath(path.Text, line), line)
			break
		}
	}
	return nil
}

// findMissingReturn needs more than the compiler's warning, which most right programs draw too.
func (c *Case) findMissingReturn() error {
	if c.Source == nil || len(c.Source.NoReturn) == 0 || c.failure.Ended() {
		return nil
	}
	if t, ok := c.rerun(rebuild(c.ctx, c.Source, c.Source.Text, judge.Unoptimised)); ok && t.Passed() {
		// Of several such functions, the sanitizer knows which one does end so.
		line := c.Source.NoReturn[0].Line
		if t, ok := c.rerun(c.builds.sanitized()); ok && t.Undefined != "" {
			if i := slices.IndexFunc(c.Source.NoReturn, func(d source.Mention) bool { return d.Line >= t.Line }); i >= 0 {
				line = c.Source.NoReturn[i].Line
			}
		}
		c.add(MissingReturn, message.MissingReturn(line), line)
		c.walks = nil // which are the optimiser's, and not what the source says
	}
	return nil
}

// sanitize gives the first report of the sanitizers on the failing room.
func (c *Case) sanitize() error {
	if c.Source == nil || c.has(MissingReturn) || c.has(AbsolutePath) {
		return nil
	}
	t, ok := c.rerun(c.builds.sanitized())
	if !ok {
		return nil
	}
	if t.Undefined != "" && t.Line > 0 {
		c.add(Undefined, message.Undefined(t.Line, t.Undefined), t.Line)
	} else if t.Line > 0 && !c.failure.Ended() && !t.Ended() {
		c.failure.Line = t.Line // where it crashes, which a plain build does not say
	}
	// That build fills variables with a pattern, and so shows whether one of them matters.
	if doubts := c.Source.Uninitialised; len(doubts) > 0 && differs(t, c.failure) {
		c.add(Uninitialised, message.Uninitialised(doubts[0].Name, doubts[0].Line), doubts[0].Line)
	}
	return nil
}

// findIdleStatements points out the statements that look as if they did something.
func (c *Case) findIdleStatements() error {
	if c.Source == nil {
		return nil
	}
	if all := c.Source.Uncalled(); len(all) > 0 {
		c.add(NotCalled, message.NotCalled(all[0].Line, all[0].Name), all[0].Line)
	}
	if all := c.Source.Comparisons(); len(all) > 0 {
		c.add(OnlyCompares, message.OnlyCompares(all[0]), all[0])
	}
	return nil
}

// Warnings returns what is wrong with a program that passes by luck: the
// compiler doubts a variable, and a sanitized build fails. Any other pays nothing.
func Warnings(ctx context.Context, src *judge.Source, rooms []room.Room, limit time.Duration) []message.Text {
	if src == nil || len(src.Uninitialised) == 0 {
		return nil
	}
	const most = 16
	sanitized, doubt := rebuild(ctx, src, src.Text, judge.Sanitized), src.Uninitialised[0]
	for _, r := range rooms[:min(len(rooms), most)] {
		switch t, ok := runOn(ctx, sanitized, trial.Attempt{Room: r}, limit); {
		case !ok, t.Passed():
		case t.Undefined != "" && t.Line > 0:
			return []message.Text{message.PassesUndefined(message.Uninitialised(doubt.Name, doubt.Line), t.Line, t.Undefined)}
		case t.Ended() || t.Line > 0 || t.Exceeded == judge.Time:
			return []message.Text{message.PassesByLuck(doubt.Name, doubt.Line)}
		default: // the sanitizers do not work here
			return nil
		}
	}
	return nil
}
