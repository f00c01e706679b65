package rules

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/shape"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// This file judges start, turn, reverse and stop, by the legs of the program's walks.

var ofTheWalk = []judge.RuleID{judge.Start, judge.Turn, judge.Reverse, judge.Stop}

type legs []leg

func (all legs) where(holds func(leg) bool) legs {
	return slices.DeleteFunc(slices.Clone(all), func(l leg) bool { return !holds(l) })
}

func (all legs) of(id judge.RuleID) legs {
	return all.where(func(l leg) bool { return l.rule() == id })
}

func (all legs) in(shapes ...[]room.Room) legs {
	rooms := slices.Concat(shapes...)
	return all.where(func(l leg) bool { return slices.Contains(rooms, l.scene.Room) })
}

// cover reports whether there is a leg in every room of some shapes.
func (all legs) cover(shapes ...[]room.Room) bool {
	return !slices.ContainsFunc(slices.Concat(shapes...), func(r room.Room) bool { return len(all.in([]room.Room{r})) == 0 })
}

// sideTaken returns the one side that the program takes in all the legs, or nowhere.
func (all legs) sideTaken() side {
	if len(all) == 0 || slices.ContainsFunc(all, func(l leg) bool { return l.taken() != all[0].taken() }) {
		return nowhere
	}
	return all[0].taken()
}

// haveOneOrder reports whether the program always takes some dirt, and never ranks two sides both ways.
// Then it knows where it faces, whatever the order.
func (all legs) haveOneOrder() bool {
	var beats [nowhere][nowhere]bool
	for _, l := range all {
		if !l.takesDirt() {
			return false
		}
		for _, other := range l.dirt {
			beats[l.taken()][other] = true
			if other != l.taken() && beats[other][l.taken()] {
				return false
			}
		}
	}
	return true
}

// clearest returns the first of some slips that the program makes while it is still on the right walk, or else the first.
func (all legs) clearest() leg {
	for _, l := range all {
		if l.onTrack {
			return l
		}
	}
	return all[0]
}

// settle judges a rule by its legs. It is kept only if they cover the shapes that isolate it.
func (f findings) settle(id judge.RuleID, all legs, shapes ...[]room.Room) {
	switch slips := all.where(leg.broken); {
	case len(slips) > 0:
		f[id] = explain(id, slips.clearest(), all)
	case all.cover(shapes...):
		f.keep(id)
	default:
		f.doubt(id, message.NotReached)
	}
}

// settleOrDoubt is for a rule whose slips may come from another fault.
func (f findings) settleOrDoubt(doubted bool, id judge.RuleID, all legs, shapes ...[]room.Room) {
	f.settle(id, all, shapes...)
	if doubted && f.isBroken(id) {
		f.doubt(id, message.Hidden)
	}
}

func (f findings) judgeWalks(scenes []*judge.Scene) {
	var all legs
	for _, s := range scenes {
		all = append(all, legsOf(s)...)
	}
	turns := turnLegs(all)
	f.settle(judge.Turn, turns, shape.Fork, shape.StraightFork, shape.RightFork)
	f.judgeStart(all, turns)
	for _, s := range scenes {
		if startsWrongly(s) && saysMoreOfTheStart(s, f[judge.Start].Symptom) {
			f[judge.Start] = explainStart(s)
		}
	}

	// Which dirt it takes after backing up is the turn's business, unless that is kept.
	reverses := all.of(judge.Reverse).in(shape.Corridor, shape.Cross, shape.LongCorridor)
	if !f.isKept(judge.Turn) {
		reverses = reverses.in(shape.Corridor, shape.LongCorridor)
	}
	lost := !turns.haveOneOrder()
	f.settleOrDoubt(lost, judge.Reverse, reverses, shape.Corridor, shape.LongCorridor)

	// Unless it backs up rightly, only a robot that starts boxed in is sure to be where it should stop.
	if stops := all.of(judge.Stop); f.isKept(judge.Reverse) {
		f.settleOrDoubt(lost, judge.Stop, stops.in(shape.Boxed, shape.Zigzag, shape.CutOff, shape.Corridor), shape.Boxed, shape.Zigzag)
	} else {
		f.settleOrDoubt(slices.ContainsFunc(turns, leg.walksIntoWall), judge.Stop, stops.in(shape.Boxed), shape.Boxed, shape.Zigzag)
	}
}

// turnLegs returns the legs that show how the program chooses its way.
func turnLegs(all legs) legs {
	// A robot that takes no dirt at all is wrong whichever way it thinks that it faces.
	// That is the fault of its start only if all its later choices are seen, and right.
	turns := all.of(judge.Turn)
	if !turns.cover(shape.Fork, shape.StraightFork, shape.RightFork) || slices.ContainsFunc(turns, leg.broken) {
		turns = append(turns, all.of(judge.Start).where(func(l leg) bool { return !l.takesDirt() })...)
	}
	// The cell behind is dirty only at the start or after a reverse. If other rooms show
	// the heading to be right at those times, passing that cell over is the turn's fault.
	showHeading := slices.Concat(all.of(judge.Reverse).in(shape.Corridor, shape.LongCorridor), all.in(shape.Cross))
	if !slices.ContainsFunc(showHeading, func(l leg) bool { return l.dirt != nil && l.broken() }) {
		turns = append(turns, all.where(func(l leg) bool { return l.takesDirt() && l.dirt[0] == behind })...)
	}
	return turns
}

// judgeStart judges the heading from which the program sets out.
func (f findings) judgeStart(all, turns legs) {
	firsts := all.of(judge.Start)
	if !f.isBroken(judge.Turn) {
		f.settle(judge.Start, slices.Concat(firsts.in(shape.Cross), firsts), shape.Cross)
		return
	}
	// A wrong order of turns spoils the first move too. Set that beside a later move with as many choices.
	firsts = firsts.in(shape.Cross)
	usual := turns.in(shape.Fork).where(func(l leg) bool { return l.index == 1 }).sideTaken()
	odd := firsts.where(func(l leg) bool { return l.takesDirt() && l.broken() && l.taken() != usual })
	switch {
	case firsts.cover(shape.Cross) && (firsts.sideTaken() == left || firsts.sideTaken() == usual && usual != nowhere):
		f.keep(judge.Start)
	case usual != nowhere && firsts.sideTaken() == nowhere && len(odd) > 0:
		f[judge.Start] = explain(judge.Start, odd[0], firsts)
	default:
		f.doubt(judge.Start, message.Hidden)
	}
}

// saysMoreOfTheStart reports whether a wrong start is better evidence than that of the symptom found so far.
// A room in which the program cleans some other cell says more than one in which it cleans none.
func saysMoreOfTheStart(s *judge.Scene, soFar Symptom) bool {
	switch soFar {
	case WrongStart:
		return false
	case NeverMarks:
		return s.Walk.Cleaned() != nil
	}
	return true
}

func startsWrongly(s *judge.Scene) bool {
	cleaned := s.Walk.Cleaned()
	return len(cleaned) == 0 || cleaned[0] != judge.CellOf(s.Room.Start())
}

// weighFirstSlip takes the first slip of a walk in a room that isolates nothing. It breaks a rule if no other
// is broken. Otherwise the other may be the cause, and it only keeps its own from being called kept.
func (f findings) weighFirstSlip(s *judge.Scene) {
	switch id, found := f.firstSlip(s); {
	case id == "", f.isBroken(id), f.isBroken(judge.Size):
	case !slices.ContainsFunc(ofTheWalk, f.isBroken):
		f[id] = found
	case id == judge.Turn && f.isKept(id):
		f.doubt(id, message.Hidden)
	}
}

// firstSlip returns the rule that a walk first breaks, or no ID.
func (f findings) firstSlip(s *judge.Scene) (judge.RuleID, Finding) {
	if startsWrongly(s) {
		return judge.Start, explainStart(s)
	}
	all := legs(legsOf(s))
	slips := all.where(leg.broken)
	if len(slips) == 0 {
		return "", Finding{}
	}
	slip := slips[0]
	if f.givesOut(slip) {
		return judge.Size, broken(s, Clue{Symptom: Outgrown, Crashes: true}, message.DiesLate(message.Cells(slip.index+1)))
	}
	// A robot that cleans no more and never leaves its cell has not got as far as the stop.
	id := slip.rule()
	if _, strays := slip.inPlace(); id == judge.Stop && slip.reverses() && !slip.cleans() && !strays {
		id = judge.Reverse
	}
	return id, explain(id, slip, all.of(id))
}

// givesOut reports whether a slip is a crash under a rule that was seen kept, later in the walk than any isolating room reaches.
func (f findings) givesOut(slip leg) bool {
	return slip.ending == judge.Dies && f.isKept(slip.rule()) && slip.index >= shape.MostFloor
}
