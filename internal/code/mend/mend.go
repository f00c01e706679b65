// Package mend searches for the fewest named edits with which a failing program passes the whole check.
//
// Drafts of many sets of edits are screened in a few rooms, which can only reject them. The
// harmless edits go into every set, so that no debug print or crash in reading hides what a guess
// does. They are tried alone, then with each guess, and then with two or three. Of a set
// that is left, each part is given the whole check, the smallest first.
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
	// Prove gives the file, after some changes, the whole check. It returns how many rooms
	// passed, or 0 and any that did not. Its runs are to be metered.
	Prove    func(changes []source.Edit, meter *trial.Meter) (passed int, failing *room.Room, err error)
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
	broke         error          // a panic of ours in the screen
	rejected      map[string]int // each text that has been, with how many rooms of the screen it passed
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
		rejected: map[string]int{cfg.Source.Text: 0},
	}

	if proof, err := s.try([]Set{nil}); proof != nil || err != nil {
		return proof, err
	}
	// The second round has a guess for each broken rule, and each round builds on the best of the last.
	sets, byRule := extended([]Set{nil}, guesses, mostSingles), oneForEachRule(guesses)
	for s.guessesLeft = mostFaults(cfg.Failure) - 1; s.guessesLeft >= 0 && len(sets) > 0; s.guessesLeft-- {
		if proof, err := s.try(sets); proof != nil || err != nil {
			return proof, err
		}
		sets, byRule = append(byRule, extended(s.standingOut(sets), guesses, mostCombined)...), nil
	}
	return nil, nil
}

// standingOut returns the sets that got further than most, the furthest first. Each may have mended one fault of several.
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
	return min(mostEdits, len(slices.DeleteFunc(slices.Clone(failure.Rules), func(r judge.Rule) bool { return r.Status == judge.Kept })))
}

// reach returns how many rooms of the screen some guesses passed before they were rejected.
func (s *search) reach(guesses Set) int { return s.rejected[s.text(guesses.withHarmless(s.harmless))] }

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

// proveLeastOf returns the first part of a set that passes. Each smaller one has failed by then, so it has no needless edit.
func (s *search) proveLeastOf(set Set) (*Proof, error) {
	for part := range s.screened(set.parts()) {
		s.proofs++
		if s.proofs > mostProofs {
			return nil, trial.ErrSpent
		}
		s.Progress(message.ProvingEdit)
		passed, failing, err := s.Prove(part.Changes(), s.prove)
		if err != nil {
			return nil, err
		}
		if passed > 0 {
			return &Proof{part, passed}, nil
		}
		s.rejected[s.text(part)] = len(s.rooms)
		if failing != nil && !slices.Contains(s.rooms, *failing) {
			s.rooms = append(s.rooms, *failing)
		}
	}
	return nil, s.err()
}

func (s *search) text(set Set) string { return s.Source.Edited(set.Changes()...) }
