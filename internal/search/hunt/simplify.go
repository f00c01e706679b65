package hunt

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/search/answer"
	"github.com/cleanroom-oracle/cleanroom/internal/search/shrink"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// simplify looks for a smaller room than that of the conviction.
func (h *Hunt) simplify() {
	// A program that is merely slow would fail a smaller room only by a hair, and cost the limit to try.
	if h.cfg.Plan.Only || h.runner.IsSlow(*h.failure) {
		return
	}
	const rounds = 3 // each of which may end in a false alarm
	shrinker := shrink.New(h.runner, h.failsAlike)
	for range rounds {
		if h.runner.IsFlaky() {
			h.tryTiniestOften()
			return
		}
		if falseAlarm := h.shrinkAndConfirm(*h.failure, shrinker); !falseAlarm {
			return
		}
	}
}

// Reconsider is for a hunt whose runner has since been given other rooms. If one that is smaller
// than the failure's has failed alike, it shrinks from there, and reports that the failure has moved.
func (h *Hunt) Reconsider() (hasMoved bool) {
	for _, t := range h.runner.Evidence() {
		if t.IsConfirmedFailure() && h.failsAlike(t) && t.Area() < h.failure.Area() {
			h.convict(t)
			hasMoved = true
		}
	}
	if hasMoved {
		h.simplify()
	}
	return hasMoved
}

// shrinkAndConfirm convicts the solution in the simplest room that it finds to fail, unless
// that room passes when it is run as the judge would.
func (h *Hunt) shrinkAndConfirm(from trial.Trial, shrinker *shrink.Shrinker) (falseAlarm bool) {
	h.progress(message.Shrinking)
	simplest := shrinker.Room(from)
	if simplest.IsConfirmedFailure() {
		h.convict(simplest)
		return false
	}

	final, ran := h.runAsTheJudge(simplest)
	if !ran {
		return false
	}
	if !shrinker.Fails(final) {
		h.dismiss(simplest, final)
		return true
	}
	h.convict(final)
	return false
}

// tryTiniestOften takes the place of shrinking for a flaky program, of which one pass says nothing.
func (h *Hunt) tryTiniestOften() {
	h.progress(message.Shrinking)
	var smaller []room.Room
	for r := range shrink.Tiniest() {
		if trial.Area(r) < h.failure.Area() {
			smaller = append(smaller, r)
		}
	}
	const chances = 4
	attempts := trial.Fresh(slices.Repeat(smaller, chances), h.cfg.Plan.Seed+1, trial.Full)
	for t := range h.runner.Try(trial.NewMeter(trial.Shrink), attempts) {
		if h.failsAlike(t) {
			h.convict(t)
			return
		}
	}
}

// lookPastPrints is for a program with debug prints, which fails in every room. If it
// has another bug too, the conviction moves to a room in which that bug shows.
func (h *Hunt) lookPastPrints() {
	hasPrints := h.failure.Ended() && answer.IsNoisy(*h.failure)
	if !hasPrints || h.cfg.Plan.Only || h.runner.IsFlaky() {
		return
	}
	rooms := slices.DeleteFunc(slices.Clone(h.cfg.Plan.Corpus), trial.IsLarge)
	h.runner.TryAll(trial.NewMeter(trial.Confirm), trial.Quick(slices.Values(rooms), h.failure.Seed))

	evidence := h.runner.Evidence()
	place := answer.Find(evidence)
	showsAnotherBug := func(t trial.Trial) bool { return failsApartFromPrints(t, place) }
	showing := slices.DeleteFunc(evidence, func(t trial.Trial) bool { return !showsAnotherBug(t) })
	if len(showing) == 0 || showsAnotherBug(*h.failure) {
		return
	}
	smallest := slices.MinFunc(showing, func(a, b trial.Trial) int { return a.Area() - b.Area() })
	h.shrinkAndConfirm(smallest, shrink.New(h.runner, showsAnotherBug))
}

func failsApartFromPrints(t trial.Trial, place answer.Place) bool {
	if t.Ended() {
		return place != answer.WholeOutput && !place.IsRight(t)
	}
	// In a large room, the prints alone can take a program past a limit.
	return t.Exceeded == "" || t.Area() <= trial.Small
}
