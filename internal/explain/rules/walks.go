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
	return !slices.ContainsFunc(slices.Concat(shapes...), func(r room.Room) bool {
		return len(all.in([]room.Room{r})) == 0
	})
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

// clearest returns the first of some slips that the program makes while it is
// still on the right walk, or else the first.
func (all legs) clearest() leg {
	for _, l := range all {
		if l.onTrack {
			return l
		}
	}
	return all[0]
}

// A survey is the legs of a program's walks in the rooms that isolate the rules.
type survey struct {
	scenes []*judge.Scene
	all    legs
}

// whyUnseen says why some shapes have a room with none of a rule's legs.
func (v survey) whyUnseen(found legs, shapes ...[]room.Room) message.Text {
	rooms := slices.Concat(shapes...)
	isWatched := func(r room.Room) bool {
		return slices.ContainsFunc(v.scenes, func(s *judge.Scene) bool { return s.Room == r && s.Ending() != judge.Unknown })
	}
	ends := v.all.where(func(l leg) bool { return l.ending == judge.Stops || l.ending == judge.Dies })
	switch {
	case slices.ContainsFunc(rooms, func(r room.Room) bool { return !isWatched(r) }):
		return message.NotExplored
	case len(found) == 0 && ends.cover(shapes...):
		return message.NotReached
	}
	return message.Hidden
}

// settle judges a rule by its legs. It is kept only if they cover the shapes that isolate it.
func (f findings) settle(v survey, id judge.RuleID, found legs, shapes ...[]room.Room) {
	switch slips := found.where(leg.broken); {
	case len(slips) > 0:
		f[id] = explain(id, slips.clearest(), found)
	case found.cover(shapes...):
		f.keep(id)
	default:
		f.doubt(id, v.whyUnseen(found, shapes...))
	}
}

// excuse is for a rule whose slips may come from another fault.
func (f findings) excuse(id judge.RuleID) {
	if f.isBroken(id) {
		f.doubt(id, message.Hidden)
	}
}

func (f findings) judgeWalks(e Evidence, scenes []*judge.Scene) {
	v := survey{scenes: scenes}
	for _, s := range scenes {
		v.all = append(v.all, e.legsOf(s)...)
	}
	turns := turnLegs(v.all)
	f.settle(v, judge.Turn, turns, shape.Fork, shape.StraightFork, shape.RightFork)
	f.judgeHeading(v, turns)
	f.judgeFirstCell(e, scenes)
	f.judgeReverse(v, e.skipsStart)
	if !turns.haveOneOrder() {
		f.excuse(judge.Reverse)
	}
	f.judgeStop(v, turns)
}

func (f findings) judgeReverse(v survey, skipsStart bool) {
	// Which dirt it takes after backing up is the turn's business, unless that is kept.
	reverses := v.all.of(judge.Reverse).in(shape.Corridor, shape.Cross, shape.LongCorridor)
	if !f.isKept(judge.Turn) {
		reverses = reverses.in(shape.Corridor, shape.LongCorridor)
	}
	if skipsStart { // which leads it back along the short corridor with no need to reverse
		f.settle(v, judge.Reverse, reverses, shape.LongCorridor)
	} else {
		f.settle(v, judge.Reverse, reverses, shape.Corridor, shape.LongCorridor)
	}
}

// judgeStop goes by the robot that starts boxed in, unless it backs up rightly.
// No other is sure to be where it should stop.
func (f findings) judgeStop(v survey, turns legs) {
	stops, mayBeLost := v.all.of(judge.Stop).in(shape.Boxed), slices.ContainsFunc(turns, leg.walksIntoWall)
	if f.isKept(judge.Reverse) {
		stops, mayBeLost = v.all.of(judge.Stop).in(shape.Boxed, shape.Zigzag, shape.CutOff, shape.Corridor), !turns.haveOneOrder()
	}
	f.settle(v, judge.Stop, stops, shape.Boxed, shape.Zigzag)
	if mayBeLost {
		f.excuse(judge.Stop)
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

// judgeHeading judges that from which the program sets out.
func (f findings) judgeHeading(v survey, turns legs) {
	firsts := v.all.of(judge.Start)
	if !f.isBroken(judge.Turn) {
		f.settle(v, judge.Start, slices.Concat(firsts.in(shape.Cross), firsts), shape.Cross)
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
