// Package mend searches for the fewest named edits with which a failing program passes the whole check.
//
// Drafts of many sets of edits are screened in a few rooms, which can only reject them. The
// harmless edits go into every set, so that no debug print or crash in reading hides what a guess
// does. They are tried alone, then with each guess, and then with two or three. Of a set
// that is left, each part is given the whole check, the smallest first.
//
// A draft that misses a deadline has not failed, since a busy machine does that too. It is only
// set aside. If it is part of a set that passes, it has to be seen to fail, at the
// full time limit if need be, before that is shown.
package mend

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/hint"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/search/hunt"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Config says what to mend, and how to try it.
type Config struct {
	Source  *source.Compiled
	Failure judge.Result
	Corpus  []room.Room // from which the screen takes its rooms
	Jobs    int

	// Drafts builds texts in a way that is quick, and tells charge what that takes.
	Drafts func(texts []string, charge func(time.Duration)) []judge.Solution
	// Prove gives the file, after some changes, to [hunt.Pass]. Its runs are to be metered.
	Prove    func(changes []source.Edit, meter *trial.Meter, patient bool) (hunt.Passing, error)
	Progress func(message.Text)
}

// A Proof is some edits, and how many rooms the program passed with them.
type Proof struct {
	Edits Set
	Rooms int
}

// mostProofs bounds their builds, which are not metered.
const mostProofs = 8

type search struct {
	Config
	ctx           context.Context
	harmless      []hint.Edit
	rooms         []room.Room // of the screen
	screen, prove *trial.Meter
	guessesLeft   int // that later rounds may add
	proofs        int
	broke         error              // a panic of ours in the screen
	tried         map[string]outcome // each text that has not passed
}

// An outcome is how far a text has got.
type outcome struct {
	passed int  // rooms of the screen
	late   bool // it has missed a deadline, and has not been seen to fail
}

// Search returns nil if no edit passes. An error says that it was cut short.
func Search(ctx context.Context, cfg Config) (*Proof, error) {
	harmless, guesses := hint.Propose(cfg.Source, cfg.Failure.Diagnosis)
	s := &search{
		Config:   cfg,
		ctx:      ctx,
		harmless: harmless,
		rooms:    screenRooms(cfg.Failure, cfg.Corpus),
		screen:   trial.NewMeter(trial.Rebuild),
		prove:    trial.NewMeter(trial.Prove),
		tried:    map[string]outcome{cfg.Source.Text: {}},
	}

	if proof, err := s.try([]Set{nil}); proof != nil || err != nil {
		return proof, err
	}
	var found []Set
	if set := whatWasFound(guesses); set != nil {
		found = []Set{set}
	}
	singles := extended([]Set{nil}, guesses, mostSingles)
	sets := slices.Concat(singles, usualPairs(guesses), found)

	// Each round builds on the best of the last. The second also builds on
	// what the hints have found, and has a guess for each broken rule.
	byRule := oneForEachRule(guesses)
	for s.guessesLeft = mostFaults(cfg.Failure) - 1; s.guessesLeft >= 0 && len(sets) > 0; s.guessesLeft-- {
		if proof, err := s.try(sets); proof != nil || err != nil {
			return proof, err
		}
		best := slices.Concat(found, s.standingOut(sets))
		sets = slices.Concat(byRule, extended(best, guesses, mostCombined))
		found, byRule = nil, nil
	}
	return nil, nil
}

// standingOut returns the sets that got further than most, the furthest first.
// Each may have mended one fault of several.
func (s *search) standingOut(sets []Set) []Set {
	slices.SortStableFunc(sets, func(a, b Set) int { return s.reach(b) - s.reach(a) })
	usual := s.reach(sets[len(sets)/2])
	return slices.DeleteFunc(sets, func(set Set) bool { return s.reach(set) <= usual })
}

// mostFaults returns how many the rules leave room for. One that is broken may hide others.
func mostFaults(failure judge.Result) int {
	if failure.BrokenRules() == nil {
		return 1
	}
	return min(mostEdits, len(slices.DeleteFunc(slices.Clone(failure.Rules), func(r judge.Rule) bool {
		return r.Status == judge.Kept
	})))
}

// reach returns how many rooms of the screen some guesses passed before they were given up.
func (s *search) reach(guesses Set) int {
	return s.tried[s.text(guesses.withHarmless(s.harmless))].passed
}

// try returns the first proof that any of some sets of guesses leads to.
func (s *search) try(guesses []Set) (*Proof, error) {
	var sets []Set
	for _, set := range guesses {
		sets = append(sets, set.withHarmless(s.harmless))
	}
	for set := range s.screened(sets) {
		if proof, err := s.proveLeastOf(set); proof != nil || err != nil {
			return proof, err
		}
	}
	return nil, s.err()
}

func (s *search) err() error { return cmp.Or(s.ctx.Err(), s.broke, s.screen.Err(), s.prove.Err()) }

// proveLeastOf returns the first part of a set that passes.
func (s *search) proveLeastOf(set Set) (*Proof, error) {
	for part := range s.screened(set.parts()) {
		proof, err := s.wholeCheck(part, false)
		if err != nil {
			return nil, err
		}
		if proof != nil {
			return s.withNoNeedlessPart(proof)
		}
	}
	return nil, s.err()
}

// withNoNeedlessPart settles each part of a proof that has only been late. Every other has failed by now.
func (s *search) withNoNeedlessPart(whole *Proof) (*Proof, error) {
	for _, part := range whole.Edits.parts() {
		if len(part) == len(whole.Edits) || !s.tried[s.text(part)].late || s.failsAsADraft(part) {
			continue
		}
		if smaller, err := s.wholeCheck(part, true); smaller != nil || err != nil {
			return smaller, err
		}
	}
	return whole, nil
}

// wholeCheck returns nil if a set does not pass that.
func (s *search) wholeCheck(set Set, patient bool) (*Proof, error) {
	s.proofs++
	if s.proofs > mostProofs && !patient {
		return nil, trial.ErrSpent
	}
	s.Progress(message.ProvingEdit)
	found, err := s.Prove(set.Changes(), s.prove, patient)
	if err != nil {
		return nil, err
	}
	if found.Rooms > 0 {
		return &Proof{set, found.Rooms}, nil
	}
	s.tried[s.text(set)] = outcome{len(s.rooms), found.Late}
	if found.Stopped != nil && !slices.Contains(s.rooms, *found.Stopped) {
		s.rooms = append(s.rooms, *found.Stopped)
	}
	return nil, nil
}

func (s *search) text(set Set) string { return s.Source.Edited(set.Changes()...) }
