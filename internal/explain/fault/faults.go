package fault

import "github.com/cleanroom-oracle/cleanroom/internal/base/judge"

// A Fault is a mistake that people make. Package message describes each.
type Fault struct {
	ID   string
	Rule judge.RuleID // that it breaks first of all

	touches aspect
	forms   []func(*Robot) // the ways of making it
}

// alsoBreaks holds, for a few faults, the rule that they may be seen to break in the place of their own.
var alsoBreaks = map[string]judge.RuleID{
	"never-marks-clean":         judge.Start,   // if the start is not marked either
	"wall-floor-inverted":       judge.Start,   // if it cleans only what it takes for dirt
	"turn-counter-kept":         judge.Reverse, // if only a reverse does not reset it
	"turns-pile-up":             judge.Reverse, // since it then faces the wrong way
	"start-not-marked":          judge.Count,   // since it counts the start twice
	"turn-counter-always-reset": judge.Stop,    // and these three never stop where the robot cannot move
	"direction-order":           judge.Stop,
	"offset-typo":               judge.Stop,
}

// CanBreak returns the rules under which the fault may be named, its own first.
func (f *Fault) CanBreak() []judge.RuleID {
	if other, ok := alsoBreaks[f.ID]; ok {
		return []judge.RuleID{f.Rule, other}
	}
	return []judge.RuleID{f.Rule}
}

// An aspect is a part of a program.
type aspect uint

const (
	theHeading aspect = 1 << iota
	theStart
	theSize
	theOffsets
	theTurn
	theLooks
	theCounter
	theDirt
	theMarks
	theBackTest
	theBackMove
	theCount
	theStop
)

// All lists the named faults, the commonest first. Of two that explain a
// program equally well, the earlier is named.
var All = []Fault{
	{"east-west-swapped", judge.Turn, theOffsets, forms(table(0, 3, 2, 1))},
	{"turns-right", judge.Turn, theTurn, forms(func(b *Robot) { b.clockwise = true })},
	{"looks-ahead-first", judge.Turn, theLooks, forms(looks(true, 0, 3, 2, 1))},
	{"fixed-order", judge.Turn, theLooks | theTurn | theCounter, forms(fixed(0, 1, 2, 3), fixed(3, 2, 1, 0), fixed(0, 3, 2, 1))},
	{"never-reverses", judge.Reverse, theBackTest | theBackMove, forms(func(b *Robot) { b.backing = backNever })},
	{"flood-fill", judge.Stop, ^(theStart | theSize | theCount | theBackTest | theBackMove), floods()},
	{"never-marks-clean", judge.Turn, theMarks, forms(func(b *Robot) { b.unmarked = everyCell }, func(b *Robot) { b.unmarked = allButStart })},
	{"never-moves", judge.Turn, ^(theStart | theSize | theCount), forms(func(b *Robot) { b.rooted = true })},
	{"counts-clean-again", judge.Count, theCount, recounts()},
	{"turn-counter-kept", judge.Turn, theCounter, forms(func(b *Robot) { b.keepsOnMove = true }, func(b *Robot) { b.keepsOnBack = true })},
	{"turn-counter-always-reset", judge.Reverse, theCounter | theBackTest | theBackMove, forms(func(b *Robot) { b.neverGivesUp = true })},
	{"heading-not-updated", judge.Turn, theLooks, forms(func(b *Robot) { b.frozen = true })},
	{"turns-pile-up", judge.Turn, theLooks | theCounter, piledTurns()},
	{"one-turn-only", judge.Turn, theLooks | theCounter, eitherWay(3)},
	{"three-turns-only", judge.Turn, theLooks | theCounter, eitherWay(3, 2, 1)},
	{"left-then-clockwise", judge.Turn, theLooks | theCounter, eitherWay(3, 0, 1, 2)},
	{"reverse-tests-front", judge.Reverse, theBackTest | theBackMove, forms(back(0, 2), back(0, 0), func(b *Robot) { b.backTest, b.countsWalls = 0, true })},
	{"turns-round-to-reverse", judge.Reverse, theBackMove, forms(func(b *Robot) { b.backTurn = 2 })},
	{"reverses-on-the-spot", judge.Reverse, theBackMove, forms(func(b *Robot) { b.backing = backOnTheSpot })},
	{"reverses-sideways", judge.Reverse, theBackTest | theBackMove, forms(back(1, 1), back(3, 3))},
	{"extra-turn-before-reverse", judge.Reverse, theLooks | theCounter, forms(looks(false, 0, 3, 2, 1), func(b *Robot) { b.spareTurns = 3 })},
	{"reverses-once", judge.Reverse, theBackMove, forms(func(b *Robot) { b.backing = backOnceInARow })},
	{"reverses-to-wall", judge.Reverse, theBackMove, forms(func(b *Robot) { b.backing = backToWall })},
	{"reverses-through-walls", judge.Stop, theBackTest, forms(func(b *Robot) { b.stopsAt = 0 })},
	{"stops-too-soon", judge.Turn, theStop, forms(func(b *Robot) { b.stop = stopWallFirst })},
	{"ignores-walls", judge.Turn, theDirt, forms(func(b *Robot) { b.seeks = dirty | wall })},
	{"wall-floor-inverted", judge.Turn, theDirt | theBackTest, forms(inverted(wall), inverted(dirty), inverted(dirty|clean))},
	{"start-not-marked", judge.Start, theMarks, forms(func(b *Robot) { b.unmarked = startCell })},
	{"start-not-counted", judge.Count, theCount, forms(func(b *Robot) { b.countFrom = -1 })},
	{"start-counted-twice", judge.Count, theCount, forms(func(b *Robot) { b.countFrom = 1 })},
	{"start-not-cleaned", judge.Start, theMarks | theCount, forms(func(b *Robot) { b.unmarked, b.countFrom = startCell, -1 })},
	{"counts-all-floor", judge.Count, ^aspect(0), forms(func(b *Robot) { b.stop = stopCountingFloor })},
	{"north-south-swapped", judge.Turn, theOffsets, forms(table(2, 1, 0, 3))},
	{"offsets-transposed", judge.Turn, theOffsets, forms(table(3, 2, 1, 0))},
	{"row-column-swapped", judge.Start, theOffsets | theStart, forms(func(b *Robot) { table(3, 2, 1, 0)(b); b.startSwap = true })},
	{"start-swapped", judge.Start, theStart, forms(func(b *Robot) { b.startSwap = true })},
	{"one-based-start", judge.Start, theStart, forms(func(b *Robot) { b.startShift = -1 }, func(b *Robot) { b.startShift = 1 })},
	{"n-m-mixed-up", judge.Size, theSize, sizes(boundsSwapped, boundsNByN, boundsMByM, sizeReshaped, sizeMLines)},
	{"bounds-too-tight", judge.Turn, theSize, sizes(boundsTight)},
	{"heading-east-west-misread", judge.Start, theHeading, forms(reads(0, 3, 2, 1))},
	{"heading-north-south-misread", judge.Start, theHeading, forms(reads(2, 1, 0, 3))},
	{"heading-shifted", judge.Start, theHeading, forms(reads(1, 2, 3, 0), reads(2, 3, 0, 1), reads(3, 0, 1, 2))},
	{"heading-ignored", judge.Start, theHeading, forms(reads(0, 0, 0, 0))},
	{"direction-order", judge.Turn, theOffsets, alsoApart(shuffledTables())},
	{"offset-typo", judge.Turn, theOffsets, alsoApart(mistypedTables())},
	{"reverses-two-cells", judge.Reverse, theBackTest | theBackMove, forms(leap(1), leap(2))},
	{"reverse-table-typo", judge.Reverse, theOffsets | theBackTest | theBackMove, mistypedReverses()},
	{"heading-below-zero", judge.Turn, theLooks | theTurn | theCounter, alsoApart(forms(sinks(-5), sinks(-1)))},
	{"aliased-rows", judge.Turn, theMarks, forms(func(b *Robot) { b.marksColumn = true })},
}
