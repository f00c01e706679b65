package diagnose

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Scope says which rooms may be used as evidence.
type Scope struct {
	Corpus  []room.Room
	Seed    uint64
	OneRoom bool // the program is to be judged on the failing room alone
}

type gatherer struct {
	*Evidence
	Scope
	ctx    context.Context
	runner *trial.Runner
}

// Gather completes evidence of which the failure and the source are set. If the
// runner is stopped, the evidence holds what was seen until then.
func Gather(ctx context.Context, r *trial.Runner, e *Evidence, scope Scope) {
	g := &gatherer{e, scope, ctx, r}
	defer g.update()
	if e.Failure.IsProperty { // which has no counts to go by
		g.repeat()
		return
	}
	g.tryWithoutPaths()
	g.tryWithoutOutputFiles()
	g.tryUnoptimised()
	if e.overridingCause() != nil {
		return
	}

	// The two builds that nearly every case needs are made while rooms are run.
	var building sync.WaitGroup
	defer building.Wait()
	copied, sanitized := sync.OnceValue(g.buildCopy), sync.OnceValues(g.buildSanitized)
	if r.FreeJobs() > 1 { // a panic comes again to whoever asks for the build
		building.Go(func() { _ = judge.Guard(func() error { copied(); return nil }) })
		building.Go(func() { _ = judge.Guard(func() error { _, err := sanitized(); return err }) })
	}

	g.repeat()
	e.compared = !scope.OneRoom && !r.IsFlaky()
	if e.compared {
		g.takeSample()
	}
	g.watch(copied())
	if !r.IsFlaky() && (e.compared || e.watched != nil) { // to be watched, it has run in other rooms anyway
		g.tryRules(copied())
	}
	if e.compared && !IsSlow(e.Failure, g.trials()) {
		g.compareWithRobots()
	}
	g.trySanitized(sanitized())
}

// trials returns all that the runner has seen. For the failing room it takes the
// caller's word, since the run that is to confirm a missed deadline may still be going on.
func (g *gatherer) trials() []trial.Trial {
	all := g.runner.Evidence()
	if i := slices.IndexFunc(all, func(t trial.Trial) bool { return t.Room == g.Failure.Room && t.Unknown }); i >= 0 {
		all[i] = g.Failure
	}
	return all
}

func (g *gatherer) update() { g.Trials, g.Flaky = g.trials(), g.runner.IsFlaky() }

func (g *gatherer) answerPlace() answerPlace { return findAnswerPlace(g.trials()) }

// repeat gives a program that fails only now and then the chance to show it.
// A run that has to be stopped takes too long for that.
func (g *gatherer) repeat() {
	if g.Failure.Exceeded != "" || g.OneRoom {
		return
	}
	times := 8
	if g.runner.Fresh.Cost() > 30*time.Millisecond {
		times = 4
	}
	// The first has the seed of a check with --input.
	for range g.runner.TryFresh(trial.Repeat, slices.Repeat([]room.Room{g.Failure.Room}, times), 0, trial.Long) {
		if g.runner.IsFlaky() {
			return
		}
	}
}

// generated returns rooms that the search has not tried and that meet a condition, the smallest first.
func (g *gatherer) generated(n int, salt uint64, keep func(room.Room) bool) (rooms []room.Room) {
	draws := 20 * n
	for r := range gen.Rooms(^g.Seed + salt) {
		if draws--; draws < 0 || len(rooms) == n {
			break
		} else if keep(r) {
			rooms = append(rooms, r)
		}
	}
	return slices.SortedStableFunc(slices.Values(rooms), byArea)
}

func byArea(a, b room.Room) int { return trial.Area(a) - trial.Area(b) }

// takeSample takes a first look at the program, on rooms unlike the tiny ones seen so far.
func (g *gatherer) takeSample() {
	// A program that hardly ever ends well is most likely to where it cannot move.
	var rooms []room.Room
	boxed, _ := gen.Spec{Shape: "boxed", Rows: 5, Cols: 6}.Rooms(g.Seed) // which is a sound spec
	for r := range boxed {
		if rooms = append(rooms, r); len(rooms) == 3 {
			break
		}
	}
	rooms = append(rooms, g.generated(40, 0, func(r room.Room) bool { return trial.Area(r) > trial.Tiny && notLarge(r) })...)
	for range g.runner.Try(trial.Sample, slices.Values(rooms)) {
	}
}

// PastPrints is for a program that fails in a room only by its debug prints. It
// returns the smallest trial, if any, in which the program is wrong even apart
// from them, and the test for such a trial.
func PastPrints(r *trial.Runner, failure trial.Trial, corpus []room.Room) (_ trial.Trial, wrongAnyway func(trial.Trial) bool) {
	if !noisy(failure) || !failure.Ended() {
		return failure, nil
	}
	for range r.Try(trial.LookPastPrints, slices.Values(filter(corpus, notLarge))) {
	}
	place := findAnswerPlace(r.Evidence())
	wrongAnyway = func(t trial.Trial) bool {
		if !t.Ended() { // in a large room, the prints alone can take it past a limit
			return t.Exceeded == "" || t.Area() <= trial.Small
		}
		return place != wholeOutput && !place.isRight(t)
	}
	wrong := filter(r.Evidence(), wrongAnyway)
	if len(wrong) == 0 || wrongAnyway(failure) {
		return failure, nil
	}
	return slices.MinFunc(wrong, func(a, b trial.Trial) int { return a.Area() - b.Area() }), wrongAnyway
}
