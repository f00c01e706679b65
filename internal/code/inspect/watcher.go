package inspect

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/code/watch"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/diagnose"
	"github.com/cleanroom-oracle/cleanroom/internal/search/answer"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A sighting is what the copy of a source that logs its walk has done, as plain data.
type sighting struct {
	record *watch.Record // nil if the copy was not run
	unseen message.Text  // why it was not

	// What the program itself did where the copy ran, beside the failing room.
	inWatchRoom trial.Trial
	further     []trial.Trial
}

// scenes returns those of a [diagnose.Inspection].
func (s sighting) scenes(failure trial.Trial, place answer.Place) []judge.Scene {
	if s.record == nil {
		return diagnose.UnseenScenes(failure, s.unseen)
	}
	scenes := s.record.Scenes(place.Read, slices.Concat([]trial.Trial{s.inWatchRoom, failure}, s.further)...)
	scenes[0], scenes[1] = scenes[1], scenes[0]
	return scenes
}

// A watchedCopy is a copy of the source that logs its walk, ready to run.
type watchedCopy struct {
	watch.Copy
	judge.Solution
}

// A watcher is a [diagnose.Watcher] that runs such a copy beside the program.
type watcher struct {
	sighting
	ctx     context.Context
	runner  *trial.Runner
	failure trial.Trial
	copied  func() *watchedCopy // builds it once, and gives nil if none can be built
}

func newWatcher(ctx context.Context, r *trial.Runner, src *source.Compiled) *watcher {
	buildCopy := func() *watchedCopy {
		c, hasSubscripts := watch.NewCopy(src)
		if !hasSubscripts {
			return nil
		}
		s, err := newRebuilder(ctx, src).buildText(c.Text, logging)
		if err != nil {
			return nil
		}
		return &watchedCopy{c, s}
	}
	return &watcher{ctx: ctx, runner: r, copied: sync.OnceValue(buildCopy)}
}

func (w *watcher) Scenes(place answer.Place) []judge.Scene { return w.scenes(w.failure, place) }

// Watch runs the copy in the rooms that show how it keeps its grid, and then in the failing room.
func (w *watcher) Watch() bool {
	if w.copied() == nil {
		w.sighting = sighting{unseen: message.NothingToWatch}
		return false
	}
	w.sighting = sighting{unseen: message.TooSlowToWatch}

	attempt := trial.Attempt{Room: watch.Room, Seed: w.failure.Seed}
	if w.failure.Exceeded == "" {
		attempt.Wait = trial.Long
	}
	inWatchRoom, ran := w.runner.Once(attempt)
	if !ran {
		return false
	}
	if inWatchRoom.Failure() == judge.RuntimeError && !inWatchRoom.Overflow {
		attempt.Room = watch.SquareRoom
		if inSquare, ran := w.runner.Once(attempt); ran && inSquare.Ended() {
			inWatchRoom = inSquare
		}
	}
	record, err := w.recordCopy(inWatchRoom)
	if err != nil {
		return false
	}
	w.sighting = sighting{record: record, inWatchRoom: inWatchRoom}
	return true
}

// recordCopy is given what the program itself does in the room from which the experiments start.
func (w *watcher) recordCopy(inWatchRoom trial.Trial) (*watch.Record, error) {
	record := &watch.Record{Copy: w.copied().Copy, Runs: map[room.Room]judge.Outcome{}}
	record.IsSquare = inWatchRoom.Room == watch.SquareRoom
	for r, more := record.Next(); more; r, more = record.Next() {
		o, err := w.runCopy(w.runLike(inWatchRoom, r))
		if err != nil {
			return nil, err
		}
		record.Runs[r] = o
	}

	run := w.runLike(w.failure, w.failure.Room)
	o, err := w.runCopy(run)
	if err != nil {
		return nil, err
	}
	record.Runs[run.Room] = o
	if mayLoopBlindly := o.Exceeded == judge.Time && w.failure.Area() <= inWatchRoom.Area(); mayLoopBlindly {
		run.Deadline *= 3
		record.Longer, _ = w.runCopy(run) // without which no such loop is claimed
	}
	return record, nil
}

func (w *watcher) runCopy(run judge.Run) (judge.Outcome, error) { return w.copied().Run(w.ctx, run) }

// runLike returns a run of the copy that has the time of a trial of the program, and more for starting and for logging.
func (w *watcher) runLike(original trial.Trial, r room.Room) judge.Run {
	const timeForACell, timeForALine = time.Millisecond, 20 * time.Microsecond
	lines := watch.LogLines(r)
	deadline := 300*time.Millisecond + 8*w.copied().Cost() + time.Duration(trial.Area(r))*timeForACell
	if original.Failure() != judge.TimeLimit {
		deadline += time.Second + 3*original.Time + time.Duration(lines)*timeForALine
	}
	return judge.Run{Room: r, Deadline: deadline, Seed: w.failure.Seed, LogLines: lines}
}

// WatchAlso runs the copy in more rooms, and the program too, to see that the two do the same.
func (w *watcher) WatchAlso(rooms []room.Room, ask diagnose.Ask) {
	if w.record == nil || !w.record.KnowsLayout() {
		return
	}
	const linesToReadACell = 10
	shortLog := w.record.ShortLog()
	var runs []judge.Run
	for _, r := range rooms {
		if _, ran := w.record.Runs[r]; !ran {
			run := w.runLike(w.inWatchRoom, r)
			run.LogLines = shortLog + linesToReadACell*trial.Area(r)
			runs = append(runs, run)
		} else if t, known := w.runner.Known(r); known && r != w.failure.Room {
			w.further = append(w.further, t)
		}
	}

	// To wait out every loop would take seconds. So once the program has twice failed
	// to end where the copy loops, it is taken to loop wherever the copy does.
	const enoughLoops = 2
	var looped []trial.Trial
	for i, copied := range w.runUntilStopped(runs) {
		r, copyLoops := runs[i].Room, copied.LogFull
		w.record.Runs[r] = copied
		if _, known := w.runner.Known(r); !known && copyLoops && len(looped) >= enoughLoops {
			w.further = append(w.further, trial.New(trial.Attempt{Room: r}, looped[0].Outcome))
			continue
		}
		t, known := ask(r)
		if !known {
			return
		}
		if copyLoops && !t.Ended() {
			t.Unknown = false
			looped = append(looped, t)
		}
		w.further = append(w.further, t)
	}
}

// runUntilStopped returns the outcomes of the runs of the copy that it gets to.
// It gives up after one that has to be stopped.
func (w *watcher) runUntilStopped(runs []judge.Run) (all []judge.Outcome) {
	const atOnce = 4 // whatever the number of jobs, so that the result does not depend on it
	wasStopped := func(o judge.Outcome) bool { return o.Exceeded != "" }
	for batch := range slices.Chunk(runs, atOnce) {
		outcomes, err := trial.InParallel(w.runner.Jobs, batch, w.runCopy)
		all = append(all, outcomes...)
		if err != nil || slices.ContainsFunc(outcomes, wasStopped) {
			break
		}
	}
	return all
}
