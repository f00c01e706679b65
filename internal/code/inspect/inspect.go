// Package inspect adds to a diagnosis what only a program's source can show: its own
// walk, what other builds of it do, and the lines to look at.
//
// As in package diagnose, which it calls, [Gather] runs programs and returns plain data, and [Explain] runs nothing.
package inspect

import (
	"context"
	"slices"
	"sync"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/hint"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/diagnose"
	"github.com/cleanroom-oracle/cleanroom/internal/search/answer"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
)

// Evidence is all that is known of a failure, as plain data.
type Evidence struct {
	diagnose.Evidence
	source *source.Compiled // nil if there is none, and then the rest is zero
	otherBuilds
	sighting sighting
}

// Gather is [diagnose.Gather] for a program whose source is src, which may be nil.
func Gather(ctx context.Context, r *trial.Runner, failure trial.Trial, scope diagnose.Scope, src *source.Compiled) Evidence {
	if src == nil || r.Err() != nil {
		return Evidence{Evidence: diagnose.Gather(r, failure, scope, nil), source: src}
	}

	others := &rerunner{rebuilder: newRebuilder(ctx, src), program: r.Config, failure: failure}
	others.tryWithoutPaths()
	others.tryWithoutOutputFiles()
	others.tryUnoptimised()
	e := Evidence{
		Evidence: diagnose.Evidence{Failure: failure, Flaky: r.IsFlaky()}, source: src,
		otherBuilds: others.otherBuilds,
	}
	if e.overridingCause() != nil {
		return e
	}

	// The two builds that nearly every case needs are made while rooms are run.
	w := newWatcher(ctx, r, src)
	w.failure = failure
	buildSanitized := sync.OnceValues(func() (judge.Solution, error) { return others.build(sanitized) })
	if r.Jobs > 1 {
		wait := startAll(func() { w.copied() }, func() { _, _ = buildSanitized() })
		defer wait()
	}

	e.Evidence = diagnose.Gather(r, failure, scope, w)
	others.trySanitized(buildSanitized())
	if s, err := buildSanitized(); err == nil && !scope.OneRoom {
		others.tryFurther(s, w.inWatchRoom)
	}
	e.otherBuilds, e.sighting = others.otherBuilds, w.sighting
	return e
}

// startAll starts builds in the background. Each is made only once, and its
// panic comes again to whoever asks for its result, so none is lost here.
func startAll(builds ...func()) (wait func()) {
	var building sync.WaitGroup
	for _, build := range builds {
		building.Go(func() {
			_ = judge.Guard(func() error {
				build()
				return nil
			})
		})
	}
	return building.Wait
}

// Explain returns all that the evidence shows.
func Explain(e Evidence) diagnose.Explanation {
	if e.source == nil {
		return diagnose.Explain(e.Evidence, nil)
	}
	if cause := e.overridingCause(); cause != nil {
		x := diagnose.Unexplained(e.Evidence, message.Hidden)
		x.Findings = slices.Concat(x.Findings, cause, idleStatements(e.source))
		x.Scene.Unseen, x.Suspects = message.MendFirst, judge.SuspectsOf(x.Findings)
		return x
	}

	seen := e.inspection()
	x := diagnose.Explain(e.Evidence, &seen)
	x.Scene.Outcome.Line = crashLine(e.Failure, e.sanitized)
	x.Suspects = hint.Suspects(e.source, x)
	for i, f := range x.Findings {
		if f.ID == diagnose.ExtraOutput {
			x.Findings[i].Lines = hint.DebugPrints(e.source)
		}
	}
	if seen.Misread != nil && x.Scene.Walk == nil {
		x.Scene.Unseen = message.MendFirst
	}
	if x.Findings == nil && e.noSanitizers {
		x.Observations = append(x.Observations, message.NoSanitizers)
	}
	return x
}

// overridingCause returns any findings that account for all else that the program is seen to do.
func (e Evidence) overridingCause() []judge.Finding {
	return slices.Concat(
		absolutePath(e.Failure, e.withoutPath),
		outputToFile(e.withoutOutputFile),
		missingReturn(e.source, e.unoptimised, e.sanitized),
	)
}

func (e Evidence) inspection() diagnose.Inspection {
	return diagnose.Inspection{
		Scenes:  cutAtPauses(e.sighting.scenes(e.Failure, answer.Find(e.Trials)), e.source),
		Watched: e.sighting.further,
		MayRead: mayRead(e.source),
		Misread: deathInReading(e.Failure, e.source),
		Flaws: slices.Concat(
			sanitizerReports(e.source, e.sanitized, e.zeroed),
			fallsOffTheEnd(e.source, e.sanitizedFurther),
			idleStatements(e.source),
		),
	}
}
