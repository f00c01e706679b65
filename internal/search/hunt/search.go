package hunt

import (
	"iter"
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// nextSuspect returns a trial that did not pass. Unless the runner has been
// stopped, nil means that every room of the plan has passed and nothing has failed.
func (h *Hunt) nextSuspect() *trial.Trial {
	// On its way to a false alarm, shrinking may have passed a true failure by.
	for _, t := range h.runner.Evidence() {
		if t.Failed() {
			return &t
		}
	}
	if suspect := h.search(); suspect != nil {
		return suspect
	}
	// A run that was started ahead of its turn may have failed, and then have passed in its turn.
	return h.runner.FirstFailure()
}

// search goes on with the plan until a room does not pass. If the
// warm host is given up, what passed in it counts for nothing.
func (h *Hunt) search() *trial.Trial {
	for {
		if h.hostIsDiscredited() {
			h.passed, h.reliesOnHost = 0, false
		}
		suspect := h.tryTheRest()
		if suspect != nil || !h.hostIsDiscredited() {
			return suspect
		}
	}
}

func (h *Hunt) hostIsDiscredited() bool { return h.reliesOnHost && !h.runner.IsWarm() }

// tryTheRest runs the rooms that have yet to pass, until one does not or the host is discredited.
func (h *Hunt) tryTheRest() (suspect *trial.Trial) {
	for t := range h.runner.UntilFailure(h.attemptsFrom(h.passed)) {
		h.measure(t)
		if h.cfg.Tried != nil {
			h.cfg.Tried(t.Room)
		}
		if t.Failed() {
			return new(t)
		}
		if h.passed < DefaultCases { // so that a long hunt takes no more memory
			h.runner.Record(t)
		}
		if h.hostIsDiscredited() {
			return nil
		}
		h.passed++
		if h.cfg.Progress != nil { // or the sentence would be made for nothing, millions of times
			h.progress(message.RoomsPassed(h.passed))
		}
	}
	return nil
}

// attemptsFrom yields an attempt for each room of the plan from an index on.
func (h *Hunt) attemptsFrom(first int) iter.Seq[trial.Attempt] {
	var deepest []room.Room
	if h.reliesOnHost {
		deepest = h.cfg.Plan.deepest()
	}
	return func(yield func(trial.Attempt) bool) {
		index := -1
		for r := range h.cfg.Plan.Rooms(h.started, h.cfg.Fresh.Cost()) {
			index++
			if index < first {
				continue
			}
			attempt := h.freshAttempt(index, r)
			if h.mayUseHost(index) && !slices.Contains(deepest, r) { // since a host has a stack of another depth
				attempt = h.warmAttempt(index, r)
			}
			if !yield(attempt) {
				return
			}
		}
	}
}

// mayUseHost reports whether the room at an index may be left to the warm host. No pass
// rests on a host alone: the first rooms run fresh, and so do as many again in every 500.
func (h *Hunt) mayUseHost(index int) bool {
	freshRooms := max(h.cfg.FreshRooms, 1)
	isSpotCheck := index < freshRooms || index%(DefaultCases/freshRooms) == 0
	return h.reliesOnHost && !isSpotCheck && !h.cfg.Plan.Only
}

func (h *Hunt) warmAttempt(index int, r room.Room) trial.Attempt {
	const roomsPerSeed = 170 // since a host has to start again to take another seed
	return trial.Attempt{Room: r, Seed: h.cfg.Plan.Seed + uint64(index/roomsPerSeed)}
}

func (h *Hunt) freshAttempt(index int, r room.Room) trial.Attempt {
	a := trial.Attempt{Room: r, Seed: h.cfg.Plan.Seed + uint64(index), Fresh: true}
	// After one false alarm, a program that hangs only now and then is not let off a second time.
	if h.cfg.Plan.Only || h.falseAlarms > 0 {
		a.Wait = trial.Full
	}
	return a
}
