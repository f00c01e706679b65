// Package diagnose says what is wrong with a program that is known to fail.
//
// [Gather] runs the program, and other builds of it, and fills in the evidence.
// [Explain] runs nothing. It calls the analyses, each of which is a function of
// the parts of the evidence that it needs and returns what it finds.
package diagnose

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/code/watch"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/fault"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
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
	Flaky, AbsolutePath, SeveralFit, StepCap, SizeCap, RecursionDepth, TooSlow, DiesReading, ExtraOutput, NoOutput,
	NotReturned, NotAnInteger, PrintsCharacter, IgnoresInput, MissingReturn, Undefined, Uninitialised, NotCalled, OnlyCompares,
}

// Evidence is all that is known of a failure, as plain data.
type Evidence struct {
	Failure trial.Trial      // in the room to show
	Minimal bool             // every room of less area has passed
	Flaky   bool             // some room has given two results
	Source  *source.Compiled // nil if there is none
	Trials  []trial.Trial    // one for each room that has been run

	// What other builds did in the failing room. Each is nil if it was not run.
	withoutPath, withoutOutputFile *pathTrial
	unoptimised, sanitized, zeroed *trial.Trial
	noSanitizers                   bool // the language has them, and this machine could not build with them

	// The watched copy, if there is one, and the program itself in [watch.Room].
	watched     *watch.Record
	inWatchRoom trial.Trial
	alsoWatched []trial.Trial // the program in the copy's other rooms
	unwatched   message.Text  // why there is none

	// The rest is zero unless the program has been compared across many rooms.
	compared bool
	linedUp  bool   // enough runs have ended for it to be set beside the robots
	probed   bool   // it has been run in all the rooms on which a name must hold
	lineup   lineup // the robots that no trial has ruled out
}

// Result returns the verdict and the room, with no diagnosis.
func (e Evidence) Result() judge.Result {
	return judge.Result{Verdict: e.Failure.Verdict(), Diagnosis: judge.Diagnosis{Rules: unseenRules(message.NotExplored)}, Counterexample: &judge.Counterexample{
		Scene: judge.NewScene(e.Failure.Room, e.Failure.Outcome), Seed: e.Failure.Seed,
		Minimal: e.Minimal && !e.Flaky, Flaky: e.Flaky, // a pass proves nothing of a flaky program
	}}
}

// Explain returns the verdict with all that the evidence shows.
func Explain(e Evidence) judge.Result {
	result, place := e.Result(), findAnswerPlace(e.Trials)
	found := result.Counterexample
	if e.Flaky {
		result.Findings = finding(Flaky, message.Flaky)
	}
	if e.Failure.IsProperty {
		return result
	}

	if cause := e.overridingCause(); cause != nil {
		result.Findings = slices.Concat(result.Findings, cause, idleStatements(e.Source))
		found.Unseen, result.Rules = message.MendFirst, unseenRules(message.Hidden)
		return result
	}

	all := e.scenes(place, e.alsoWatched...)
	scenes := all[:min(len(all), 2)]
	var named match
	if e.probed && !e.Flaky {
		if named = matchRobot(e.lineup, e.Trials, scenes, place); named.findings == nil {
			named = matchCap(e.Failure, e.Trials, place)
		}
	}
	tooDeep := deepWalk(e.Failure, e.Trials, scenes, named.robot)
	misread := deathInReading(e.Failure, e.Source)
	fromRuns := slices.Concat(named.findings, deepRecursion(e.Failure, tooDeep), slowness(e.Failure, e.Trials),
		misread, oddOutput(e.Failure, e.Trials, place, e.Source))
	if fromRuns == nil {
		fromRuns = ignoredInput(e.Failure, e.Trials, e.Source)
	}
	for _, f := range fromRuns {
		result.Findings = append(result.Findings, advised(f, e.Source))
	}
	result.Findings = slices.Concat(result.Findings, sanitizerReports(e.Source, e.sanitized, e.zeroed), idleStatements(e.Source))
	result.Ties = named.ties
	found.Scene, found.Larger = chooseScenes(scenes, named.robot)
	found.Outcome.Line = crashLine(e.Failure, e.sanitized)
	if misread != nil && found.Walk == nil {
		found.Unseen = message.MendFirst
	}

	if !e.Flaky {
		evidence := rules.Evidence{Failure: e.Failure, TooDeep: tooDeep, Named: named.rules, Scenes: all, Answer: place.answer}
		result.Rules, result.CountsOnly = checkRules(evidence, slices.Concat(e.Trials, e.alsoWatched), e.Source)
	}
	result.Findings = underRules(result.Diagnosis)
	if result.Findings == nil && e.compared {
		result.Observations = observe(e.Trials)
		if result.BrokenRules() == nil {
			result.Observations = slices.Insert(result.Observations, 0, whyUnnamed(e.ruledOutTheRest()))
		}
	}
	if result.Findings == nil && e.noSanitizers {
		result.Observations = append(result.Observations, message.NoSanitizers)
	}
	return result
}

// overridingCause returns any findings that account for all else that the program is seen to do.
func (e Evidence) overridingCause() []judge.Finding {
	return slices.Concat(absolutePath(e.Failure, e.withoutPath), outputToFile(e.withoutOutputFile), missingReturn(e.Source, e.unoptimised, e.sanitized))
}

// ruledOutTheRest reports whether no known fault is left untested.
func (e Evidence) ruledOutTheRest() bool { return e.linedUp && (e.probed || len(e.lineup) == 0) }

func finding(id string, text message.Text, lines ...int) []judge.Finding {
	return []judge.Finding{{ID: id, Text: text, Lines: lines}}
}

func filter[T trial.Trial | room.Room | fault.Suspect](all []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(one T) bool { return !keep(one) })
}

func every(trials []trial.Trial, holds func(trial.Trial) bool) bool {
	return !slices.ContainsFunc(trials, func(t trial.Trial) bool { return !holds(t) })
}

func isKnown(t trial.Trial) bool { return !t.Unknown }

func isLarge(r room.Room) bool { return trial.Area(r) > trial.Large }

func notLarge(r room.Room) bool { return !isLarge(r) }
