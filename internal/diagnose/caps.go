package diagnose

import (
	"slices"
	"sort"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/internal/fault"
	"github.com/cleanroom-oracle/cleanroom/internal/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/message"
	"github.com/cleanroom-oracle/cleanroom/internal/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// fitCaps names a program that is right up to some bound, if one bound accounts for all the evidence.
func (c *Case) fitCaps() error {
	evidence := filter(c.runner.Evidence(), func(t trial.Trial) bool { return !t.Unknown })
	if failed := filter(evidence, c.fails); len(failed) > 0 && len(c.Findings) == 0 {
		c.fitSize(evidence, failed)
		c.fitSteps(evidence, failed)
	}
	return nil
}

func (c *Case) fitSize(evidence, failed []trial.Trial) {
	side := func(t trial.Trial) int { return max(t.Room.Rows(), t.Room.Cols()) }
	limit := side(slices.MinFunc(failed, func(a, b trial.Trial) int { return side(a) - side(b) })) - 1
	// An array that is too small fails a room that is only too tall, and one that is only too wide.
	if limit > room.MinSize &&
		slices.ContainsFunc(failed, func(t trial.Trial) bool { return t.Room.Rows() <= limit }) &&
		slices.ContainsFunc(failed, func(t trial.Trial) bool { return t.Room.Cols() <= limit }) &&
		every(evidence, func(t trial.Trial) bool { return side(t) <= limit || t.Failure() == judge.RuntimeError && !t.Overflow }) {
		c.add(SizeCap, message.SizeCap(limit))
	}
}

var capMessages = map[fault.Unit]func(int) message.Text{
	fault.Moves: message.CapOnMoves, fault.Cells: message.CapOnCells, fault.Turns: message.CapOnTurns,
	fault.Passes: message.CapOnPasses, fault.Passes2023: message.CapOnPasses,
}

func (c *Case) fitSteps(evidence, failed []trial.Trial) {
	// Any one answer that is too low fits some cap. Several, by different amounts, do not by chance.
	shortfalls := map[int]bool{}
	for _, t := range failed {
		got, ok := c.reading.answer(t.Outcome)
		if !ok || got >= t.Want {
			return
		}
		shortfalls[t.Want-got] = true
	}
	// A cap of a step or two is some other bug.
	if len(shortfalls) < 3 || c.failure.Want < 10 {
		return
	}
	// excess is how much more a capped robot counts than the program printed.
	excess := func(cap fault.Cap, t trial.Trial) int {
		robot := fault.Capped(cap)
		got, _ := c.reading.answer(t.Outcome)
		return robot.Predict(t.Room).Count - got
	}
	for _, unit := range fault.Units {
		// Counts rise with the limit, so only the least at which none falls short can fit.
		const beyondAnyWalk = 1 << 16
		limit := sort.Search(beyondAnyWalk, func(limit int) bool {
			return !slices.ContainsFunc(evidence, func(t trial.Trial) bool { return excess(fault.Cap{Unit: unit, Limit: limit}, t) < 0 })
		})
		// A few limits above it may fit as well, and people choose round ones.
		for _, round := range []int{1000, 100, 1} {
			cap := fault.Cap{Unit: unit, Limit: (limit + round - 1) / round * round}
			if !slices.ContainsFunc(evidence, func(t trial.Trial) bool { return excess(cap, t) != 0 }) {
				c.named = &suspect{fault.Suspect{Robot: fault.Capped(cap)}}
				c.add(StepCap, capMessages[unit](cap.Limit))
				return
			}
		}
	}
}

// findDeepRecursion names a stack overflow on a walk that would have ended.
func (c *Case) findDeepRecursion() error {
	evidence, right := c.runner.Evidence(), fault.Right()
	overflowed := filter(evidence, func(t trial.Trial) bool { return t.Overflow && t.Failed() })
	shallow := filter(evidence, func(t trial.Trial) bool { return right.Predict(t.Room).Depth < deepEnough })
	finite := filter(overflowed, func(t trial.Trial) bool {
		switch walk := c.walkIn(t.Room); {
		case walk != nil:
			return len(walk.Loop) == 0 && len(walk.Cleaned()) >= deepEnough/10
		case c.named != nil:
			return !c.named.Predict(t.Room).Endless
		}
		// An endless recursion would not spare every one of many short walks.
		return t.Room == c.failure.Room && len(shallow) > 100 && every(shallow, func(t trial.Trial) bool { return !t.Overflow })
	})
	if len(finite) > 0 {
		moves := func(t trial.Trial) int { return fast.Run(t.Room).Moves() }
		least := slices.MinFunc(finite, func(a, b trial.Trial) int { return moves(a) - moves(b) })
		c.add(RecursionDepth, message.RecursionDepth(moves(least)))
	}
	return nil
}
