package diagnose

import (
	"iter"
	"slices"
	"time"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/must"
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
	Evidence
	Scope
	runner  *trial.Runner
	watcher Watcher

	sampling, isolating, probing *trial.Meter
}

// Gather runs a failing program in the rooms that could explain its failure. The watcher is nil
// if there is no source. If the runner is stopped, the evidence holds what was seen until then.
func Gather(r *trial.Runner, failure trial.Trial, scope Scope, watcher Watcher) Evidence {
	if r.Err() != nil && !r.IsStuck() {
		return Evidence{Failure: failure, Flaky: r.IsFlaky()}
	}
	if watcher == nil {
		watcher = unwatched{failure}
	}
	g := &gatherer{
		Evidence:  Evidence{Failure: failure},
		Scope:     scope,
		runner:    r,
		watcher:   watcher,
		sampling:  trial.NewMeter(trial.Sample),
		isolating: trial.NewMeter(trial.Isolate),
		probing:   trial.NewMeter(trial.Prove),
	}
	g.repeat()
	if !failure.IsProperty { // which has no counts to go by
		g.explore()
	}
	g.Trials, g.Flaky = r.Evidence(), r.IsFlaky()
	return g.Evidence
}

// explore runs the program in other rooms than the failing one.
func (g *gatherer) explore() {
	g.compared = !g.OneRoom && !g.runner.IsFlaky()
	if g.compared && g.runner.IsFunction() {
		g.putOffLoops()
	}
	if g.compared {
		g.takeSample()
	}
	watched := g.watcher.Watch()
	if !g.runner.IsFlaky() && (g.compared || watched) { // to be watched, it has run in other rooms anyway
		g.tryRules()
	}
	if g.compared && !g.runner.IsSlow(g.Failure) {
		g.compareWithRobots()
		g.watchWitnesses()
	}
	if g.compared && g.runner.IsStuck() && !g.probed {
		g.makeDo()
	}
}

// quickly returns attempts for some rooms, with the seed of the failure.
func (g *gatherer) quickly(rooms ...room.Room) iter.Seq[trial.Attempt] {
	return trial.Quick(slices.Values(rooms), g.Failure.Seed)
}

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
	const firstSeed = 1 // that of a check with --input
	attempts := trial.Fresh(slices.Repeat([]room.Room{g.Failure.Room}, times), firstSeed, trial.Long)
	for range g.runner.Try(trial.NewMeter(trial.Confirm), attempts) {
		if g.runner.IsFlaky() {
			return
		}
	}
}

// takeSample takes a first look at the program, in rooms unlike the tiny ones seen so far.
func (g *gatherer) takeSample() {
	// A program that hardly ever ends well is most likely to where it cannot move.
	const boxedIn, ordinary = 3, 40
	var rooms []room.Room
	for r := range must.Get(gen.Spec{Shape: "boxed", Rows: 5, Cols: 6}.Rooms(g.Seed)) {
		rooms = append(rooms, r)
		if len(rooms) == boxedIn {
			break
		}
	}
	isOrdinary := func(r room.Room) bool { return trial.Area(r) > trial.Tiny && notLarge(r) }
	rooms = append(rooms, g.generated(ordinary, sampleRooms, isOrdinary)...)
	g.runner.TryAll(g.sampling, g.quickly(rooms...))
}

// A series is one of the separate streams of generated rooms.
type series uint64

const (
	sampleRooms series = 0
	smallProbes series = 1
	safeProbes  series = 2
	splitters   series = 5
	largeProbes series = 6
)

// generated returns up to n rooms that the search has not tried and that meet a condition, the smallest first.
func (g *gatherer) generated(n int, from series, keep func(room.Room) bool) (rooms []room.Room) {
	drawsLeft := 20 * n
	for r := range g.runner.MaxSize.Rooms(^g.Seed + uint64(from)) {
		if drawsLeft == 0 || len(rooms) == n {
			break
		}
		drawsLeft--
		if keep(r) {
			rooms = append(rooms, r)
		}
	}
	slices.SortStableFunc(rooms, trial.ByArea)
	return rooms
}
