// Package hunt decides the verdict on a solution. It takes these steps, each in a file of its own:
//
//  1. search: try the rooms of the plan in order, quickly, until one does not pass. That is a suspect.
//  2. confirm: run the suspect's room again, and dismiss a false alarm, to go on searching from that room.
//  3. simplify: find a smaller room that fails. One that is not yet a confirmed failure is run as the judge would.
//
// A right program never fails, because only [Hunt.convict] sets a failure, and it takes only a run
// that failed in a fresh process and was not stopped before the full time limit. A short deadline
// or a warm host can raise a suspicion, and nothing more.
//
// A failure is never excused, because a solution is accepted only when [Hunt.nextSuspect] has none
// left: every room of the plan has passed, in a fresh process or in a host that no fresh process has
// contradicted, and no run whatever was a confirmed failure. To dismiss a suspect is only to try its
// room again. A hunt that is cut short accepts nothing.
package hunt

import (
	"context"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/search/shrink"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Config says what to hunt in and how hard.
type Config struct {
	trial.Config
	Plan       Plan
	Known      []trial.Trial // of runs that were made before the hunt
	FreshRooms int           // how many of the first rooms must not be left to a warm host

	// Weighed is the solution in a form that shows even a small peak of memory. Without it, no usage is measured.
	Weighed judge.Solution
	// Tried, if set, is given each room of the plan that the search has run.
	Tried func(room.Room)
	// Progress, if set, is told what the hunt is doing.
	Progress func(message.Text)
	// Meanwhile, if set, may use the jobs that are idle while a run waits out the full time limit. It is
	// given a fork of the runner, and the failure that is expected. If the run ends otherwise, ctx ends.
	Meanwhile func(ctx context.Context, fork *trial.Runner, expected trial.Trial)
}

// A Hunt is the search for a room that breaks one solution.
type Hunt struct {
	cfg     Config
	ctx     context.Context
	runner  *trial.Runner
	started time.Time

	passed       int  // rooms of the plan, from its start
	reliesOnHost bool // some of those may have passed only in the warm host
	falseAlarms  int
	gauge        gauge

	failure    *trial.Trial           // the simplest confirmed one so far
	failsAlike func(trial.Trial) bool // which a simpler one must
	accepted   bool
}

func newHunt(ctx context.Context, cfg Config) *Hunt {
	cfg.MaxSize = cfg.Plan.MaxSize
	runner := trial.NewRunner(ctx, cfg.Config)
	for _, t := range cfg.Known {
		runner.Record(t)
	}
	return &Hunt{
		cfg:          cfg,
		ctx:          ctx,
		runner:       runner,
		started:      time.Now(),
		reliesOnHost: runner.IsWarm(),
		failsAlike:   trial.Trial.Failed,
	}
}

// Run carries out a hunt. An error says why it was cut short. A failure that was confirmed by then stands.
func Run(ctx context.Context, cfg Config) (*Hunt, error) {
	h := newHunt(ctx, cfg)
	err := judge.Guard(h.decide)
	if t := h.runner.FirstFailure(); t != nil && h.failure == nil {
		h.convict(*t)
	}
	return h, err
}

// decide pursues one suspect after another, until one is convicted or none is left.
func (h *Hunt) decide() error {
	for h.failure == nil {
		suspect := h.nextSuspect()
		if err := h.runner.Err(); err != nil {
			return err
		}
		if suspect == nil {
			h.accepted = true
			return nil
		}
		h.pursue(*suspect)
	}
	h.lookPastPrints()
	return h.runner.Err()
}

// pursue ends in a conviction, unless the suspect is a false alarm.
func (h *Hunt) pursue(suspect trial.Trial) {
	failing, failsAgain := h.retry(suspect)
	switch {
	case !failsAgain:
		return
	case failing.IsConfirmedFailure():
		h.convict(failing)
		h.simplify()
	default:
		// It has only missed deadlines. To confirm that takes the full limit, so it is done once, in the smallest room.
		h.shrinkAndConfirm(failing, shrink.New(h.runner, trial.Trial.Failed))
	}
}

// convict makes a trial the failure to report, if a verdict can rest on it.
func (h *Hunt) convict(t trial.Trial) {
	if t.IsConfirmedFailure() {
		h.failure = &t
	}
}

// A Passing is what [Pass] has found.
type Passing struct {
	Rooms   int        // that passed, if all did, and otherwise 0
	Stopped *room.Room // at which it gave up
	Late    bool       // the program only missed short deadlines there, and so has not failed
}

// Pass tries the rooms as [Run] does, but gives up at a room that goes wrong twice, and shrinks
// nothing. If it is patient, it gives the full time limit to a room in which the program is late.
func Pass(ctx context.Context, cfg Config, patient bool) (Passing, error) {
	h := newHunt(ctx, cfg)
	for {
		suspect := h.nextSuspect()
		if err := h.runner.Err(); err != nil {
			return Passing{}, err
		}
		if suspect == nil {
			return Passing{Rooms: h.passed}, nil
		}
		last, failsAgain := h.retry(*suspect)
		if failsAgain && patient && last.Unknown {
			last, failsAgain = h.waitOut(last)
		}
		if failsAgain {
			return Passing{Stopped: &last.Room, Late: last.Unknown}, nil
		}
	}
}

// waitOut runs the room of a missed deadline as the judge would, and dismisses it if it then passes.
func (h *Hunt) waitOut(late trial.Trial) (_ trial.Trial, fails bool) {
	final, ran := h.runAsTheJudge(late)
	if ran && final.Passed() {
		h.dismiss(late, final)
	}
	return final, ran && final.Failed()
}

// Failure returns the trial on which the verdict rests, if the solution has failed.
func (h *Hunt) Failure() (_ trial.Trial, failed bool) {
	if h.failure == nil {
		return trial.Trial{}, false
	}
	return *h.failure, true
}

// Runner returns the hunt's, with all that it has seen.
func (h *Hunt) Runner() *trial.Runner { return h.runner }

// Result returns the verdict and any failing room, with no explanation.
func (h *Hunt) Result() judge.Result {
	if h.accepted {
		return judge.Result{Verdict: judge.Accepted, Cases: h.passed}
	}
	if h.failure == nil {
		return judge.Result{Verdict: judge.NotChecked, Cases: h.passed}
	}
	flaky := h.runner.IsFlaky() // in which case no pass in a smaller room proves anything
	return judge.Result{
		Verdict: h.failure.Verdict(),
		Cases:   h.passed + 1,
		Counterexample: &judge.Counterexample{
			Scene:   judge.NewScene(h.failure.Room, h.failure.Outcome),
			Seed:    h.failure.Seed,
			Flaky:   flaky,
			Minimal: !flaky && !h.cfg.Plan.Only && shrink.IsLeast(h.runner, h.failure.Room),
		},
		Diagnosis: judge.Diagnosis{Rules: judge.UnseenRules(message.NotExplored)},
	}
}

func (h *Hunt) progress(doing message.Text) {
	if h.cfg.Progress != nil {
		h.cfg.Progress(doing)
	}
}
