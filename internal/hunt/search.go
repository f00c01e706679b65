package hunt

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// search tries the plan from the given room on, until one does not pass or the
// warm host is given up. It returns how many have passed in all.
func (h *hunt) search(from int) (passed int, suspect *trial.Trial, err error) {
	deepest, warm := h.Plan.deepest(), h.runner.IsWarm()
	attempts := func(yield func(trial.Attempt) bool) {
		i := 0
		for r := range h.Plan.Rooms(h.started, h.Fresh.Cost()) {
			if i >= from && !yield(h.attempt(i, r, !warm || slices.Contains(deepest, r))) {
				return
			}
			i++
		}
	}
	passed = from
	for t, err := range h.runner.InOrder(attempts) {
		if err != nil {
			return passed, nil, err
		}
		if passed < DefaultCases || t.Failed() { // so that a long hunt takes no more memory
			h.runner.Record(t)
		}
		if t.Failed() {
			return passed, &t, nil
		} else if warm && !h.runner.IsWarm() {
			break
		}
		passed++
		h.progress(Searching, passed)
	}
	return passed, nil, nil
}

// attempt says how to run the room at an index of the plan. No pass rests on a
// warm host alone: the first rooms run fresh, and so do as many again in every 500.
func (h *hunt) attempt(i int, r room.Room, fresh bool) trial.Attempt {
	a := trial.Attempt{Room: r, Seed: h.Plan.Seed + uint64(i)}
	distrust := max(h.Distrust, 1)
	if a.Fresh = fresh || h.Plan.Only || i < distrust || i%(DefaultCases/distrust) == 0; !a.Fresh {
		const roomsPerSeed = 170 // since a host has to start again to take another
		a.Seed = h.Plan.Seed + uint64(i/roomsPerSeed)
	} else if h.Plan.Only || h.alarms > 0 {
		a.Wait = trial.Full // so that the next run to hang is not excused as well
	}
	return a
}
