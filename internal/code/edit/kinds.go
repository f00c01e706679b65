package edit

import "github.com/cleanroom-oracle/cleanroom/internal/base/judge"

// A kind is a sort of edit that a teacher would know by name. Its sentence is in package message.
type kind struct {
	id    string
	find  func(*program) []change // its candidates
	mends []judge.RuleID          // in which the fault can show
	// harmless says that its first candidate leaves a right program right, so it is tried whatever the rules say.
	harmless bool
}

// A fault in the way that a robot moves can show in any rule that its first slip comes under.
var (
	ofTheStart   = []judge.RuleID{judge.Start}
	ofTurning    = []judge.RuleID{judge.Start, judge.Turn}
	ofBackingUp  = []judge.RuleID{judge.Reverse, judge.Stop}
	ofTheWalk    = []judge.RuleID{judge.Start, judge.Turn, judge.Reverse, judge.Stop}
	ofTheCount   = []judge.RuleID{judge.Count}
	ofTheSize    = []judge.RuleID{judge.Size}
	ofAnyRoom    = []judge.RuleID{judge.Start, judge.Turn, judge.Reverse, judge.Stop, judge.Count}
	ofEverything = judge.RuleIDs
)

var kinds = []kind{
	{"input-file", inputFile, ofEverything, true},
	{"test-count", testCount, ofEverything, true},
	{"line-ends", lineEnds, ofEverything, true},
	{"rows-by-character", rowsByCharacter, ofEverything, true},
	{"one-digit", oneDigit, ofTheSize, false},
	{"text-for-numbers", textForNumbers, ofAnyRoom, false},

	{"n-for-m", nForM, ofTheSize, false},
	{"start-as-x-y", startAsXY, ofEverything, false},
	{"start-from-zero", startFromZero, ofAnyRoom, false},
	{"start-from-one", startFromOne, ofAnyRoom, false},
	{"row-for-column", rowForColumn, ofEverything, false},
	{"half-step", halfStep, ofEverything, false},
	{"other-grid", otherGrid, ofAnyRoom, false},
	{"shared-rows", sharedRows, ofEverything, true},
	{"array-size", arraySize, ofTheSize, true},

	{"direction-table", directionTable, ofTheWalk, false},
	{"turn-direction", turnDirection, ofTurning, false},
	{"turn-order", turnOrder, ofTheWalk, false},
	{"four-sides", fourSides, ofTheWalk, false},
	{"given-heading", givenHeading, ofTheStart, false},
	{"heading-converted", headingConverted, ofTheStart, false},
	{"other-heading", otherHeading, ofTheWalk, false},
	{"heading-after-move", headingAfterMove, ofTheWalk, false},
	{"reverse-heading", reverseHeading, ofBackingUp, false},
	{"keep-heading", keepHeading, ofTheWalk, false},
	{"step-sign", stepSign, ofTheWalk, false},
	{"negative-modulo", negativeModulo, ofEverything, true},
	{"heading-wraps", headingWraps, ofEverything, false},

	{"cell-test", cellTest, ofAnyRoom, false},
	{"wall-behind", wallBehind, ofBackingUp, false},
	{"clean-mark", cleanMark, ofAnyRoom, false},
	{"start-mark", startMark, ofAnyRoom, false},
	{"start-count", startCount, ofTheCount, false},
	{"count-once", countOnce, ofTheCount, false},
	{"idle-statement", idleStatement, ofEverything, true},
	{"flag-reset", flagReset, ofTheWalk, false},
	{"flag-kept", flagKept, ofTheWalk, false},
	{"leave-after-move", leaveAfterMove, ofEverything, false},
	{"leave-after-answer", leaveAfterAnswer, ofAnyRoom, false},
	{"return-result", returnResult, ofTheCount, false},
	{"keep-result", keepResult, ofTheWalk, false},
	{"missing-return", missingReturn, ofEverything, true},
	{"recursion-limit", recursionLimit, ofTheSize, true},

	{"debug-prints", debugPrints, ofTheCount, true},
	{"answer-alone", answerAlone, ofTheCount, true},
	{"exit-status", exitStatus, ofEverything, true},
}

// IDs returns those of all kinds.
func IDs() (ids []string) {
	for _, k := range kinds {
		ids = append(ids, k.id)
	}
	return ids
}
