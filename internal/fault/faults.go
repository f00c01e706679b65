package fault

// A Fault is a mistake that people make. Package message describes each.
type Fault struct {
	ID   string
	Rule string // what it breaks: a rule of the first wording, or "input"

	touches aspect
	forms   []func(*Robot) // the ways of making it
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
	{"east-west-swapped", "input", theOffsets, forms(table(0, 3, 2, 1))},
	{"turns-right", "2", theTurn, forms(func(b *Robot) { b.clockwise = true })},
	{"looks-ahead-first", "2", theLooks, forms(looks(true, 0, 3, 2, 1))},
	{"fixed-order", "2", theLooks | theTurn | theCounter, forms(fixed(0, 1, 2, 3), fixed(3, 2, 1, 0), fixed(0, 3, 2, 1))},
	{"never-reverses", "2.3", theBackTest | theBackMove, forms(func(b *Robot) { b.backing = backNever })},
	{"flood-fill", "2.4", ^(theStart | theSize | theCount | theBackTest | theBackMove), floods()},
	{"never-marks-clean", "1", theMarks, forms(func(b *Robot) { b.unmarked = everyCell }, func(b *Robot) { b.unmarked = allButStart })},
	{"never-moves", "2.1", ^(theStart | theSize | theCount), forms(func(b *Robot) { b.rooted = true })},
	{"counts-clean-again", "1", theCount, recounts()},
	{"turn-counter-kept", "2.3", theCounter, forms(func(b *Robot) { b.keepsOnMove = true }, func(b *Robot) { b.keepsOnBack = true })},
	{"turn-counter-always-reset", "2.3", theCounter | theBackTest | theBackMove, forms(func(b *Robot) { b.neverGivesUp = true })},
	{"heading-not-updated", "2.1", theLooks, forms(func(b *Robot) { b.frozen = true })},
	{"turns-pile-up", "2.2", theLooks | theCounter, piledTurns()},
	{"one-turn-only", "2.2", theLooks | theCounter, eitherWay(3)},
	{"three-turns-only", "2.3", theLooks | theCounter, eitherWay(3, 2, 1)},
	{"left-then-clockwise", "2.2", theLooks | theCounter, eitherWay(3, 0, 1, 2)},
	{"reverse-tests-front", "2.4", theBackTest | theBackMove, forms(back(0, 2), back(0, 0), func(b *Robot) { b.backTest, b.countsWalls = 0, true })},
	{"turns-round-to-reverse", "2.3", theBackMove, forms(func(b *Robot) { b.backTurn = 2 })},
	{"reverses-on-the-spot", "2.3", theBackMove, forms(func(b *Robot) { b.backing = backOnTheSpot })},
	{"reverses-sideways", "2.3", theBackTest | theBackMove, forms(back(1, 1), back(3, 3))},
	{"extra-turn-before-reverse", "2.3", theLooks | theCounter, forms(looks(false, 0, 3, 2, 1), func(b *Robot) { b.spareTurns = 3 })},
	{"reverses-once", "2.3", theBackMove, forms(func(b *Robot) { b.backing = backOnceInARow })},
	{"reverses-to-wall", "2.3", theBackMove, forms(func(b *Robot) { b.backing = backToWall })},
	{"reverses-through-walls", "2.4", theBackTest, forms(func(b *Robot) { b.stopsAt = 0 })},
	{"stops-too-soon", "2.4", theStop, forms(func(b *Robot) { b.stop = stopWallFirst })},
	{"ignores-walls", "2.1", theDirt, forms(func(b *Robot) { b.seeks = dirty | wall })},
	{"wall-floor-inverted", "input", theDirt | theBackTest, forms(inverted(wall), inverted(dirty), inverted(dirty|clean))},
	{"start-not-marked", "1", theMarks, forms(func(b *Robot) { b.unmarked = startCell })},
	{"start-not-counted", "1", theCount, forms(func(b *Robot) { b.countFrom = -1 })},
	{"start-counted-twice", "1", theCount, forms(func(b *Robot) { b.countFrom = 1 })},
	{"start-not-cleaned", "1", theMarks | theCount, forms(func(b *Robot) { b.unmarked, b.countFrom = startCell, -1 })},
	{"counts-all-floor", "1", ^aspect(0), forms(func(b *Robot) { b.stop = stopCountingFloor })},
	{"north-south-swapped", "input", theOffsets, forms(table(2, 1, 0, 3))},
	{"offsets-transposed", "input", theOffsets, forms(table(3, 2, 1, 0))},
	{"row-column-swapped", "input", theOffsets | theStart, forms(func(b *Robot) { table(3, 2, 1, 0)(b); b.startSwap = true })},
	{"start-swapped", "input", theStart, forms(func(b *Robot) { b.startSwap = true })},
	{"one-based-start", "input", theStart, forms(func(b *Robot) { b.startShift = -1 }, func(b *Robot) { b.startShift = 1 })},
	{"n-m-mixed-up", "input", theSize, sizes(boundsSwapped, boundsNByN, boundsMByM, sizeReshaped, sizeMLines)},
	{"bounds-too-tight", "2.1", theSize, sizes(boundsTight)},
	{"heading-east-west-misread", "input", theHeading, forms(reads(0, 3, 2, 1))},
	{"heading-north-south-misread", "input", theHeading, forms(reads(2, 1, 0, 3))},
	{"heading-shifted", "input", theHeading, forms(reads(1, 2, 3, 0), reads(2, 3, 0, 1), reads(3, 0, 1, 2))},
	{"heading-ignored", "input", theHeading, forms(reads(0, 0, 0, 0))},
	{"direction-order", "input", theOffsets, alsoApart(shuffledTables())},
	{"offset-typo", "input", theOffsets, alsoApart(mistypedTables())},
	{"reverses-two-cells", "2.3", theBackTest | theBackMove, forms(leap(1), leap(2))},
	{"reverse-table-typo", "2.3", theOffsets | theBackTest | theBackMove, mistypedReverses()},
	{"heading-below-zero", "2.2", theLooks | theTurn | theCounter, alsoApart(forms(sinks(-5), sinks(-1)))},
	{"aliased-rows", "1", theMarks, forms(func(b *Robot) { b.marksColumn = true })},
}
