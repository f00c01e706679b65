package diagnose

import (
	"iter"
	"slices"
	"time"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/shrink"
	"github.com/cleanroom-oracle/cleanroom/internal/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// The shares of the budget that are gone by the end of a stage, counting shrinking's.
const (
	sampleShare = 0.7
	probeShare  = 0.85
	lastShare   = 1.0
)

func isLarge(r room.Room) bool { return trial.Area(r) > 400 }

func byArea(a, b room.Room) int { return trial.Area(a) - trial.Area(b) }

// generated returns rooms that the search has not tried, and that meet a condition.
func (c *Case) generated(n int, salt uint64, keep func(room.Room) bool) (rooms []room.Room) {
	for r := range take(20*n, gen.Rooms(^c.Seed+salt)) {
		if keep(r) {
			if rooms = append(rooms, r); len(rooms) == n {
				break
			}
		}
	}
	return rooms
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

// sample takes a first look at the program, on rooms unlike the tiny ones seen so far.
func (c *Case) sample() error {
	rooms := c.generated(40, 0, func(r room.Room) bool { return trial.Area(r) > 20 && !isLarge(r) })
	slices.SortStableFunc(rooms, byArea)
	if !c.failure.Ended() {
		// A program that hardly ever ends well is most likely to where it cannot move.
		boxed, err := gen.Spec{Shape: "boxed", Rows: 5, Cols: 6}.Rooms(c.Seed)
		if err != nil {
			return err
		}
		rooms = append(slices.Collect(take(3, boxed)), rooms...)
	}
	for t, err := range c.runner.Try(slices.Values(rooms), sampleShare) {
		if err != nil {
			return err
		}
		c.probes = append(c.probes, t)
		if t.Exceeded != "" && (c.failure.Exceeded == "" || c.runner.Waited() >= sampleShare) {
			break
		}
	}
	return nil
}

// probe runs the rooms on which a name must hold, and narrows the lineup by
// them. The corpus is built to tell faults apart, and fresh rooms test the name
// that it suggests.
func (c *Case) probe(l *lineup) error {
	fresh := min(max(100, int(400*time.Millisecond/c.runner.Cost())), 600)
	// The corpus has long walks enough.
	rooms := slices.Concat(c.Corpus, c.generated(fresh, 1, func(r room.Room) bool { return fast.Run(r).Moves() < 1000 }))
	if noisy(c.failure) {
		rooms = slices.DeleteFunc(rooms, isLarge) // where debug prints run to megabytes
	}
	if c.failure.Failure() == judge.RuntimeError && !c.failure.Overflow {
		rooms = slices.AppendSeq(rooms, shrink.Tiniest()) // where a robot that crashes nearly everywhere does not
	}
	// A program that is slow in large rooms has then been seen in all the others.
	slices.SortStableFunc(rooms, byArea)
	if err := c.probeEach(l, rooms); err != nil {
		return err
	}
	const searched = 1000 // without running anything, for rooms that part two suspects
	for r := range take(searched, gen.Rooms(c.Seed+1)) {
		if len(*l) > 1 && !isLarge(r) && l.splits(r) {
			if err := c.probeEach(l, []room.Room{r}); err != nil {
				return err
			}
		}
	}
	return nil
}

// probeEach passes over the rooms on which it expects an endless loop, once it cannot wait for many more.
func (c *Case) probeEach(l *lineup, rooms []room.Room) error {
	for stopped := true; stopped && c.runner.Waited() < lastShare; {
		if c.runner.Waited() >= probeShare {
			rooms = slices.DeleteFunc(rooms, l.mayHang)
		}
		stopped = false
		for t, err := range c.runner.Try(slices.Values(rooms), probeShare) {
			if err != nil {
				return err
			}
			rooms, c.probes = rooms[1:], append(c.probes, t)
			if c.narrow(l, t); t.Exceeded != "" {
				stopped = true
				break
			}
		}
	}
	return nil
}

// narrow drops the suspects that do not explain t. If a single fault goes, the
// pairs that it stood for are looked at again.
func (c *Case) narrow(l *lineup, t trial.Trial) {
	before, read := l.singles(), c.reading.clue(t)
	if *l = slices.DeleteFunc(*l, func(s suspect) bool { return !s.explains(read) }); before > 0 && l.singles() == 0 {
		*l = newLineup(c.runner.Evidence(), c.reading)
	}
}
