package hunt

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"time"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/room"
)

const (
	splitRooms = 1000 // searched, without running anything, for ones that part two suspects
	hopeless   = 40   // probes after which a program that has never ended well is let be
)

// freshRooms returns how many generated rooms a name must hold on, beside the corpus.
func (h *hunter) freshRooms() int {
	return min(max(100, int(600*time.Millisecond/h.quick.Cost())), 600)
}

// A detective runs the program on further rooms, and keeps the lineup in step.
type detective struct {
	*hunter
	final  trial
	lineup lineup
	lined  bool          // the lineup has been formed
	probes []trial       // unlike the shrinker's tries, a fair sample of rooms
	lost   time.Duration // to runs that were stopped
}

// diagnose adds to result what the program's behaviour says of its bug.
func (h *hunter) diagnose(result *Result, final trial) error {
	d := &detective{hunter: h, final: final}
	d.consider(final)

	// The corpus is built to tell faults apart, and the fresh rooms test the
	// name that it suggests. They go first for the sake of a program that misses
	// deadlines, whose few tries should be unlike the tiny rooms seen so far.
	rooms := append(slices.Collect(take(h.freshRooms(), gen.Rooms(^h.Plan.Seed))), h.Plan.Corpus...)
	if final.noisy() {
		rooms = slices.DeleteFunc(rooms, isLarge) // where debug prints run to megabytes
	}
	if err := d.probe(rooms); err != nil {
		return err
	}
	d.lineup.prune()
	for r := range take(splitRooms, gen.Rooms(h.Plan.Seed+1)) {
		if !isLarge(r) && d.lineup.splits(r) {
			if err := d.probe([]room.Room{r}); err != nil {
				return err
			}
		}
	}
	if final.ended() {
		// A program that is only now and then wrong must not be given a name.
		for t, err := range h.trials(slices.Values(slices.Repeat([]room.Room{final.room}, 8))) {
			if err != nil {
				return err
			}
			h.record(t)
		}
	}

	if finding, ok := outputSymptom(h.evidence); ok {
		result.Diagnosis = []Finding{finding}
	} else if !d.lineup.name(result, h.evidence) && !fitCap(result, h.evidence) {
		result.Unmatched, result.Observations = true, observe(d.probes, append(h.evidence, final))
	}
	return nil
}

// consider narrows the lineup. That is formed only once a run has ended well:
// until then, thousands of suspects would fit.
func (d *detective) consider(t trial) {
	if d.lined {
		d.lineup.keep(t)
	} else if d.lined = slices.ContainsFunc(d.evidence, trial.ended); d.lined {
		d.lineup = newLineup(append([]trial{d.final}, d.evidence...))
	}
}

func isLarge(r room.Room) bool { return area(r) > 400 }

// probe runs the rooms. Once patience is gone it passes over those on which it
// expects an endless loop, and if it is still kept waiting it names nobody.
func (d *detective) probe(rooms []room.Room) error {
	for len(rooms) > 0 {
		if d.lost >= patience*3/2 {
			d.lineup = nil
		}
		if d.lost >= patience {
			rooms = slices.DeleteFunc(rooms, d.lineup.mayHang)
		}
		for t, err := range d.trials(slices.Values(rooms)) {
			if err != nil {
				return err
			}
			rooms = rooms[1:]
			d.record(t)
			d.probes = append(d.probes, t)
			d.consider(t)
			if !d.lined && len(d.probes) >= hopeless {
				return nil
			}
			if t.Failure == TimeLimit || t.Failure == MemoryLimit {
				if d.lost += d.missedDeadline(); d.lost >= patience {
					break
				}
			}
		}
	}
	return nil
}

func take(n int, rooms iter.Seq[room.Room]) iter.Seq[room.Room] {
	return func(yield func(room.Room) bool) {
		left := n
		for r := range rooms {
			if left--; left < 0 || !yield(r) {
				return
			}
		}
	}
}

// outputSymptom recognises programs whose output is no attempt at the answer.
func outputSymptom(evidence []trial) (Finding, bool) {
	printed, answers, failed := map[string]bool{}, map[int]bool{}, map[string]bool{}
	for _, t := range evidence {
		if !t.ended() {
			continue
		}
		text := strings.TrimSpace(t.Output)
		printed[text], answers[t.want] = true, true
		if !t.right {
			failed[text] = true
		}
	}
	switch only := onlyKey(failed); {
	case len(failed) == 1 && only == "":
		return NoOutput.Says(), true
	case only == "None" || only == "undefined":
		return NotReturned.Says(only), true
	case len(printed) == 1 && len(answers) > 10 && len(failed) == 1:
		return IgnoresInput.Says(fmt.Sprintf("%.40q", only)), true
	}
	return Finding{}, false
}

func onlyKey(set map[string]bool) string {
	if len(set) == 1 {
		for key := range set {
			return key
		}
	}
	return ""
}
