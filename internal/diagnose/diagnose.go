// Package diagnose says what is wrong with a program that is known to fail. It
// is a list of stages, each of which adds findings to a case.
package diagnose

import (
	"context"
	"slices"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/message"
	"github.com/cleanroom-oracle/cleanroom/internal/trial"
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
	Flaky, AbsolutePath, SeveralFit, StepCap, SizeCap, RecursionDepth, ExtraOutput, NoOutput,
	NotReturned, NotAnInteger, PrintsCharacter, IgnoresInput, MissingReturn, Undefined, Uninitialised, NotCalled, OnlyCompares,
}

// Means are what a diagnosis may use.
type Means struct {
	Source  *judge.Source // nil if there is none
	Corpus  []room.Room
	Seed    uint64
	OneRoom bool // it may judge the program on no other room
}

// A Case is a failure, and what has been learnt of it so far.
type Case struct {
	Means
	judge.Diagnosis
	ctx     context.Context
	runner  *trial.Runner
	builds  builds
	failure trial.Trial
	minimal bool

	probes  []trial.Trial // unlike the shrinker's tries, a fair sample of rooms
	reading reading       // where the answer is in its output
	walks   []watched     // in the failing room, and in a larger one
	named   *suspect      // the robot that it behaves like
}

// New opens a case.
func New(r *trial.Runner, failure trial.Trial, minimal bool) *Case {
	return &Case{runner: r, failure: failure, minimal: minimal, reading: wholeOutput}
}

// A stage adds findings to a case, or what later stages need for theirs.
type stage struct {
	run func(*Case) error
	// compares says that it sets many rooms side by side, which takes a program
	// that reads its input and gives one result for each.
	compares bool
}

var stages = []stage{
	{run: (*Case).repeat},
	{run: (*Case).findAbsolutePath},
	{run: (*Case).sample, compares: true},
	{run: (*Case).lookPastPrints, compares: true},
	{run: (*Case).watch},
	{run: (*Case).matchRobots, compares: true},
	{run: (*Case).fitCaps, compares: true},
	{run: (*Case).findDeepRecursion},
	{run: (*Case).readOutput},
	{run: (*Case).findMissingReturn},
	{run: (*Case).sanitize},
	{run: (*Case).findIdleStatements},
	{run: (*Case).observe, compares: true},
}

// Examine runs the stages. After an error the case holds what was found before it.
func (c *Case) Examine(ctx context.Context, means Means) error {
	c.Means, c.ctx = means, ctx
	defer c.startBuilds()()
	for _, s := range stages {
		if s.compares && (c.OneRoom || c.runner.Wavered() || c.has(AbsolutePath)) {
			continue
		}
		if err := s.run(c); err != nil {
			return err
		}
	}
	return nil
}

func (c *Case) add(id string, text message.Text, lines ...int) {
	c.Findings = append(c.Findings, judge.Finding{ID: id, Text: text, Lines: lines})
}

func (c *Case) has(id string) bool {
	return slices.ContainsFunc(c.Findings, func(f judge.Finding) bool { return f.ID == id })
}

// Result returns the verdict, with all that has been found.
func (c *Case) Result() judge.Result {
	flaky, diagnosis := c.runner.Wavered(), c.Diagnosis
	found := &judge.Counterexample{
		Scene: judge.NewScene(c.failure.Room, c.failure.Outcome), Seed: c.failure.Seed,
		Minimal: c.minimal && !flaky, Flaky: flaky, // a pass proves nothing of a flaky program
	}
	c.showWalks(found)
	if flaky {
		diagnosis.Findings = append([]judge.Finding{{ID: Flaky, Text: message.Flaky}}, diagnosis.Findings...)
	}
	return judge.Result{Verdict: c.failure.Verdict(), Counterexample: found, Diagnosis: diagnosis}
}

// repeat gives a program that fails only now and then the chance to show it.
// A run that has to be stopped takes too long for that.
func (c *Case) repeat() error {
	if c.failure.Exceeded != "" || c.OneRoom {
		return nil
	}
	const share = 0.65
	times := 8
	if c.runner.Fresh.Cost() > 30*time.Millisecond {
		times = 4
	}
	again := c.failure.Attempt
	again.Wait, again.Seed = trial.Long, 0 // so the first has the seed of a check with --input
	for _, err := range c.runner.TryEach(trial.Repeat(again, times), share) {
		if err != nil || c.runner.Wavered() {
			return err
		}
	}
	return nil
}

func filter(trials []trial.Trial, keep func(trial.Trial) bool) []trial.Trial {
	return slices.DeleteFunc(slices.Clone(trials), func(t trial.Trial) bool { return !keep(t) })
}

func every(trials []trial.Trial, holds func(trial.Trial) bool) bool {
	return len(filter(trials, holds)) == len(trials)
}
