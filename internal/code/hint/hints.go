package hint

import (
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
)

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

func shows(symptoms ...rules.Symptom) []rules.Symptom { return symptoms }

var (
	inChoosing = shows(rules.WrongHeading, rules.WrongSide, rules.Overlooks, rules.Ignores)
	inAnyMove  = shows(rules.WrongHeading, rules.WrongSide, rules.Overlooks, rules.Ignores, rules.Trespasses,
		rules.Halts, rules.LooksAway, rules.Spins, rules.Drifts, rules.Veers, rules.GoesOn)
)

// hints is in the order in which to make their edits, which is also that in which to show their suspects.
var hints = []hint{
	{id: "input-file", run: inputFile, rules: ofEverything, harmless: true},
	{id: "test-count", run: testCount, rules: ofEverything, harmless: true},
	{id: "line-ends", run: lineEnds, rules: ofEverything, harmless: true},
	{id: "rows-by-character", run: rowsByCharacter, rules: ofEverything, harmless: true},
	{id: "one-digit", run: oneDigit, rules: ofTheSize, symptoms: shows(rules.Misreads)},
	{id: "text-for-numbers", run: textForNumbers, rules: ofAnyRoom, symptoms: shows(rules.NeverMarks, rules.Ignores, rules.GoesOn)},

	{id: "n-for-m", run: nForM, rules: ofTheSize, symptoms: shows(rules.MixesSizes)},
	{id: "start-as-x-y", run: startAsXY, rules: ofEverything},
	{id: "start-from-zero", run: startFromZero, rules: ofAnyRoom},
	{id: "start-from-one", run: startFromOne, rules: ofAnyRoom},
	{id: "row-for-column", run: rowForColumn, rules: ofEverything, symptoms: inAnyMove},
	{id: "half-step", run: halfStep, rules: ofEverything},
	{id: "other-grid", run: otherGrid, rules: ofAnyRoom},
	{id: "shared-rows", run: sharedRows, rules: ofEverything, symptoms: inChoosing, harmless: true},
	{id: "array-size", run: arraySize, rules: ofTheSize, symptoms: shows(rules.Outgrown), harmless: true},

	{id: "direction-table", run: directionTable, rules: ofTheWalk, symptoms: inChoosing},
	{id: "turn-direction", run: turnDirection, rules: ofTurning, symptoms: shows(rules.WrongSide)},
	{id: "turn-order", run: turnOrder, rules: ofTheWalk},
	{id: "four-sides", run: fourSides, rules: ofTheWalk},
	{id: "given-heading", run: givenHeading, rules: ofTheStart, symptoms: shows(rules.WrongHeading)},
	{id: "heading-converted", run: headingConverted, rules: ofTheStart},
	{id: "other-heading", run: otherHeading, rules: ofTheWalk},
	{id: "heading-after-move", run: headingAfterMove, rules: ofTheWalk},
	{id: "reverse-heading", run: reverseHeading, rules: ofBackingUp},
	{id: "keep-heading", run: keepHeading, rules: ofTheWalk},
	{id: "step-sign", run: stepSign, rules: ofTheWalk, symptoms: inAnyMove},
	{id: "negative-modulo", run: negativeModulo, rules: ofEverything, harmless: true},
	{id: "heading-wraps", run: headingWraps, rules: ofEverything},

	{id: "cell-test", run: cellTest, rules: ofAnyRoom},
	{id: "wall-behind", run: wallBehind, rules: ofBackingUp, symptoms: shows(rules.GoesOn)},
	{id: "clean-mark", run: cleanMark, rules: ofAnyRoom, symptoms: shows(rules.NeverMarks, rules.Halts, rules.Drifts, rules.GoesOn)},
	{id: "start-mark", run: startMark, rules: ofAnyRoom},
	{id: "start-count", run: startCount, rules: ofTheCount},
	{id: "count-once", run: countOnce, rules: ofTheCount},
	{id: "idle-statement", run: idleStatement, rules: ofEverything, harmless: true},
	{id: "flag-reset", run: flagReset, rules: ofTheWalk},
	{id: "flag-kept", run: flagKept, rules: ofTheWalk},
	{id: "leave-after-move", run: leaveAfterMove, rules: ofEverything, symptoms: inAnyMove},
	{id: "leave-after-answer", run: leaveAfterAnswer, rules: ofAnyRoom},
	{id: "return-result", run: returnResult, rules: ofTheCount, symptoms: shows(rules.Miscounts)},
	{id: "keep-result", run: keepResult, rules: ofTheWalk},
	{id: "missing-return", run: missingReturn, rules: ofEverything, harmless: true},
	{id: "recursion-limit", run: recursionLimit, rules: ofTheSize, symptoms: shows(rules.Recurses), harmless: true},

	{id: "debug-prints", run: debugPrints, rules: ofTheCount, symptoms: shows(rules.PrintsMore), harmless: true},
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
