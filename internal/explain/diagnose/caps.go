package diagnose

import (
	"slices"
	"sort"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/fault"
	"github.com/cleanroom-oracle/cleanroom/internal/search/answer"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// matchCap names a program that is right up to some bound, if one bound accounts for all the trials.
func matchCap(failure trial.Trial, trials []trial.Trial, place answer.Place) match {
	trials = filter(trials, isKnown)
	failed := filter(trials, func(t trial.Trial) bool { return !place.IsRight(t) })
	if limit, ok := sizeCap(trials, failed); ok {
		return match{findings: Found(SizeCap, message.SizeCap(limit))}
	}
	const leastWalk = 10 // since a cap of a step or two is some other bug
	if cap, ok := stepCap(trials, failed, place); ok && failure.Want >= leastWalk {
		return match{findings: Found(StepCap, message.StepCap(cap.Limit, message.Units[string(cap.Unit)])), robot: new(fault.Capped(cap))}
	}
	return match{}
}

// sizeCap returns the side beyond which the program always crashes, and up to which it is right.
func sizeCap(trials, failed []trial.Trial) (limit int, ok bool) {
	side := func(t trial.Trial) int { return max(t.Room.Rows(), t.Room.Cols()) }
	limit = room.MaxSize
	for _, t := range failed {
		limit = min(limit, side(t)-1)
	}
	// An array that is too small fails a room that is only too tall, and one that is only too wide.
	onlyTall := slices.ContainsFunc(failed, func(t trial.Trial) bool { return t.Room.Cols() <= limit })
	onlyWide := slices.ContainsFunc(failed, func(t trial.Trial) bool { return t.Room.Rows() <= limit })
	crashesBeyond := every(trials, func(t trial.Trial) bool { return side(t) <= limit || t.Failure() == judge.RuntimeError && !t.Overflow })
	return limit, limit > room.MinSize && onlyTall && onlyWide && crashesBeyond
}

// stepCap returns the cap under which the right robot would print what the program does.
func stepCap(trials, failed []trial.Trial, place answer.Place) (_ fault.Cap, ok bool) {
	// Any one answer that is too low fits some cap. Several, by different amounts, do not by chance.
	shortfalls := map[int]bool{}
	for _, t := range failed {
		got, ok := place.Read(t.Outcome)
		if !ok || got >= t.Want {
			return fault.Cap{}, false
		}
		shortfalls[t.Want-got] = true
	}
	if len(shortfalls) < 3 {
		return fault.Cap{}, false
	}
	// excess is how much more a capped robot counts than the program printed.
	excess := func(cap fault.Cap, t trial.Trial) int {
		got, _ := place.Read(t.Outcome)
		return new(fault.Capped(cap)).Predict(t.Room).Count - got
	}
	for _, unit := range fault.Units {
		// Counts rise with the limit, so only the least at which none falls short can fit.
		const beyondAnyWalk = 1 << 16
		limit := 0
		for _, t := range trials {
			if suffices := func(limit int) bool { return excess(fault.Cap{Unit: unit, Limit: limit}, t) >= 0 }; !suffices(limit) {
				limit = sort.Search(beyondAnyWalk, suffices)
			}
		}
		// A few limits above it may fit as well, and people choose round ones.
		for _, round := range []int{1000, 100, 1} {
			cap := fault.Cap{Unit: unit, Limit: (limit + round - 1) / round * round}
			if every(trials, func(t trial.Trial) bool { return excess(cap, t) == 0 }) {
				return cap, true
			}
		}
	}
	return fault.Cap{}, false
}

// deepWalk returns a trial in which the stack overflows on a walk that would have ended: the
// failure, or else the shortest. It returns nil if there is none. robot may be nil.
func deepWalk(failure trial.Trial, trials []trial.Trial, scenes []judge.Scene, robot *fault.Robot) *trial.Trial {
	wouldEnd := func(t trial.Trial) bool {
		if i := slices.IndexFunc(scenes, func(s judge.Scene) bool { return s.Room == t.Room && s.Walk != nil }); i >= 0 {
			return len(scenes[i].Walk.Round) == 0 && len(scenes[i].Walk.Cleaned()) >= deepEnough/10
		} else if robot != nil {
			return !robot.Predict(t.Room).Endless
		} else if t.Room != failure.Room {
			return false
		}
		// An endless recursion would not spare every one of many short walks.
		shallow := filter(trials, func(t trial.Trial) bool { return new(fault.Right()).Predict(t.Room).Depth < deepEnough })
		return len(shallow) > 100 && every(shallow, func(t trial.Trial) bool { return !t.Overflow })
	}
	tooDeep := filter(trials, func(t trial.Trial) bool { return t.Overflow && t.Failed() && wouldEnd(t) })
	switch {
	case len(tooDeep) == 0:
		return nil
	case failure.Overflow && wouldEnd(failure):
		return &failure
	}
	return new(slices.MinFunc(tooDeep, func(a, b trial.Trial) int { return a.Moves() - b.Moves() }))
}

// deepRecursion names the overflow on a deep walk, if there is one.
func deepRecursion(failure trial.Trial, deep *trial.Trial) []judge.Finding {
	switch {
	case deep == nil:
		return nil
	case deep.Room == failure.Room:
		return Found(RecursionDepth, message.RecursionDepth(failure.Moves()))
	}
	return Found(RecursionDepth, message.RecursionDepthElsewhere(deep.Moves()))
}

// slowness names a program that is right, but too slow.
func slowness(failure trial.Trial, trials []trial.Trial) []judge.Finding {
	slowdown, found := trial.FindSlowdown(failure, trials)
	if !found {
		return nil
	}
	takes := func(t trial.Trial) message.Text { return message.Takes(message.Duration(t.Time), t.Moves()) }
	return Found(TooSlow, message.TooSlow(takes(slowdown.Half), takes(slowdown.Slowest)))
}
