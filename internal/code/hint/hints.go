package hint

import "github.com/cleanroom-oracle/cleanroom/internal/base/judge"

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

// hints is in the order in which to make their edits.
var hints = []hint{
	{id: "input-file", run: inputFile, rules: ofEverything, harmless: true},
	{id: "test-count", run: testCount, rules: ofEverything, harmless: true},
	{id: "line-ends", run: lineEnds, rules: ofEverything, harmless: true},
	{id: "rows-by-character", run: rowsByCharacter, rules: ofEverything, harmless: true},
	{id: "one-digit", run: oneDigit, rules: ofTheSize},
	{id: "text-for-numbers", run: textForNumbers, rules: ofAnyRoom},

	{id: "n-for-m", run: nForM, rules: ofTheSize},
	{id: "start-as-x-y", run: startAsXY, rules: ofEverything},
	{id: "start-from-zero", run: startFromZero, rules: ofAnyRoom},
	{id: "start-from-one", run: startFromOne, rules: ofAnyRoom},
	{id: "row-for-column", run: rowForColumn, rules: ofEverything},
	{id: "half-step", run: halfStep, rules: ofEverything},
	{id: "other-grid", run: otherGrid, rules: ofAnyRoom},
	{id: "shared-rows", run: sharedRows, rules: ofEverything, harmless: true},
	{id: "array-size", run: arraySize, rules: ofTheSize, harmless: true},

	{id: "direction-table", run: directionTable, rules: ofTheWalk},
	{id: "turn-direction", run: turnDirection, rules: ofTurning},
	{id: "turn-order", run: turnOrder, rules: ofTheWalk},
	{id: "four-sides", run: fourSides, rules: ofTheWalk},
	{id: "given-heading", run: givenHeading, rules: ofTheStart},
	{id: "heading-converted", run: headingConverted, rules: ofTheStart},
	{id: "other-heading", run: otherHeading, rules: ofTheWalk},
	{id: "heading-after-move", run: headingAfterMove, rules: ofTheWalk},
	{id: "reverse-heading", run: reverseHeading, rules: ofBackingUp},
	{id: "keep-heading", run: keepHeading, rules: ofTheWalk},
	{id: "step-sign", run: stepSign, rules: ofTheWalk},
	{id: "store-step", run: storeStep, rules: ofTheWalk},
	{id: "feed-queue", run: feedQueue, rules: ofTheWalk},
	{id: "negative-modulo", run: negativeModulo, rules: ofEverything, harmless: true},
	{id: "heading-wraps", run: headingWraps, rules: ofEverything},

	{id: "cell-test", run: cellTest, rules: ofAnyRoom},
	{id: "wall-behind", run: wallBehind, rules: ofBackingUp},
	{id: "clean-mark", run: cleanMark, rules: ofAnyRoom},
	{id: "start-mark", run: startMark, rules: ofAnyRoom},
	{id: "start-count", run: startCount, rules: []judge.RuleID{judge.Count, judge.Start}},
	{id: "count-once", run: countOnce, rules: ofTheCount},
	{id: "idle-statement", run: idleStatement, rules: ofEverything, harmless: true},
	{id: "flag-reset", run: flagReset, rules: ofTheWalk},
	{id: "flag-kept", run: flagKept, rules: ofTheWalk},
	{id: "leave-after-move", run: leaveAfterMove, rules: ofEverything},
	{id: "leave-after-answer", run: leaveAfterAnswer, rules: ofAnyRoom},
	{id: "return-result", run: returnResult, rules: ofTheCount},
	{id: "keep-result", run: keepResult, rules: ofTheWalk},
	{id: "missing-return", run: missingReturn, rules: ofEverything, harmless: true},
	{id: "recursion-limit", run: recursionLimit, rules: ofTheSize, harmless: true},

	{id: "debug-prints", run: debugPrints, rules: ofTheCount, harmless: true},
	{id: "answer-alone", run: answerAlone, rules: ofTheCount, harmless: true},
	{id: "exit-status", run: exitStatus, rules: ofEverything, harmless: true},
}

// IDs returns those of all the hints.
func IDs() (ids []string) {
	for _, h := range hints {
		ids = append(ids, h.id)
	}
	return ids
}
