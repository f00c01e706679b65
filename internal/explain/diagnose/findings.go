package diagnose

import (
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
)

// The IDs of the findings that are not a wrong robot with a name.
const (
	Flaky           = "flaky"
	AbsolutePath    = "absolute-path"
	SeveralFit      = "several-faults-fit"
	StepCap         = "step-cap"
	SizeCap         = "size-cap"
	RecursionDepth  = "recursion-depth"
	TooSlow         = "too-slow"
	DiesReading     = "dies-reading"
	WaitsForInput   = "waits-for-input"
	ExtraOutput     = "extra-output"
	NoOutput        = "no-output"
	NotReturned     = "result-not-returned"
	NotAnInteger    = "not-an-integer"
	PrintsCharacter = "prints-a-character"
	IgnoresInput    = "ignores-input"
	MissingReturn   = "missing-return"
	Undefined       = "undefined-behaviour"
	Uninitialised   = "uninitialised"
	NotCalled       = "function-not-called"
	OnlyCompares    = "compares-not-assigns"
)

// Symptoms lists them all, for the manual.
var Symptoms = []string{
	Flaky, AbsolutePath, SeveralFit, StepCap, SizeCap, RecursionDepth, TooSlow, DiesReading, WaitsForInput, ExtraOutput, NoOutput,
	NotReturned, NotAnInteger, PrintsCharacter, IgnoresInput, MissingReturn, Undefined, Uninitialised, NotCalled, OnlyCompares,
}

// Found returns a list of one finding.
func Found(id string, text message.Text, lines ...int) []judge.Finding {
	return []judge.Finding{{ID: id, Text: text, Lines: lines}}
}
