package hunt

import (
	"slices"
	"sort"
	"strconv"

	"github.com/cleanroom-oracle/cleanroom/internal/fault"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// fitCap names a program that is right up to some bound, if one bound accounts
// for all the evidence.
func fitCap(result *Result, evidence []trial) bool {
	failed := filter(evidence, func(t trial) bool { return !t.passed() })
	return fitSize(result, evidence, failed) || fitSteps(result, evidence, failed)
}

func fitSize(result *Result, evidence, failed []trial) bool {
	side := func(t trial) int { return max(t.room.Rows(), t.room.Cols()) }
	limit := side(slices.MinFunc(failed, func(a, b trial) int { return side(a) - side(b) })) - 1
	// Arrays that are too small are so both ways, and never for the least room.
	fits := limit > room.MinSize &&
		slices.ContainsFunc(failed, func(t trial) bool { return t.room.Rows() <= limit }) &&
		slices.ContainsFunc(failed, func(t trial) bool { return t.room.Cols() <= limit }) &&
		!slices.ContainsFunc(evidence, func(t trial) bool {
			return side(t) > limit && (t.Failure != RuntimeError || t.overflowed())
		})
	if fits {
		result.Diagnosis = []Finding{SizeCap.Says(strconv.Itoa(limit))}
	}
	return fits
}

func fitSteps(result *Result, evidence, failed []trial) bool {
	// Any one answer that is too low fits some cap. Several, by different amounts, do not by chance.
	shortfalls := map[int]bool{}
	for _, t := range failed {
		got, ok := wholeOutput(t.Output)
		if !t.ended() || !ok || got >= t.want {
			return false
		}
		shortfalls[t.want-got] = true
	}
	if len(shortfalls) < 3 {
		return false
	}
	for _, unit := range fault.Units {
		// Counts rise with the limit, so only the least at which none falls short can fit.
		const beyondAnyWalk = 1 << 16
		limit := sort.Search(beyondAnyWalk, func(limit int) bool {
			return !slices.ContainsFunc(evidence, func(t trial) bool { return excess(fault.Cap{Unit: unit, Limit: limit}, t) < 0 })
		})
		// A few limits above it may fit as well, and people choose round ones.
		for _, round := range []int{1000, 100, 1} {
			c := fault.Cap{Unit: unit, Limit: (limit + round - 1) / round * round}
			if !slices.ContainsFunc(evidence, func(t trial) bool { return excess(c, t) != 0 }) {
				robot := fault.Capped(c)
				result.Diagnosis, result.Robot = []Finding{StepCap.Says(strconv.Itoa(c.Limit), string(unit))}, &robot
				return true
			}
		}
	}
	return false
}

// excess is how much more a capped robot counts than the program printed.
func excess(c fault.Cap, t trial) int {
	robot := fault.Capped(c)
	got, _ := wholeOutput(t.Output)
	return robot.Predict(t.room).Count - got
}
