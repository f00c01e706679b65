package mend

import (
	"iter"
	"slices"
	"time"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// screenRooms returns the rooms that the program is known to fail in, the corpus's quick ones, and its longest walk.
// The many rooms for the decisions are left to the proof, since they would make the screen four times as long.
func screenRooms(failure judge.Result, cases []room.Room) []room.Room {
	rooms, forDecisions := failure.FailingRooms(), corpus.ForDecisions()
	for _, r := range cases {
		if !trial.IsLarge(r) && !slices.Contains(forDecisions, r) {
			rooms = append(rooms, r)
		}
	}
	// A small room rejects most drafts as surely as a large one, and much sooner.
	size := func(r room.Room) int { return max(trial.Area(r), trial.Small) }
	slices.SortStableFunc(rooms, func(a, b room.Room) int { return size(a) - size(b) })

	longest := slices.MaxFunc(cases, func(a, b room.Room) int { return fast.Run(a).Moves() - fast.Run(b).Moves() })
	return append(rooms, longest)
}

// screened yields, in order, the sets that no room of the screen rejects. One
// that is alone is not worth a draft, since the whole check rejects as soon.
func (s *search) screened(all []Set) iter.Seq[Set] {
	sets, texts := s.untried(all)
	if len(sets) <= 1 {
		return slices.Values(sets)
	}
	drafts := s.Drafts(texts, s.screen.Charge)
	return func(yield func(Set) bool) {
		const atOnce = 8 // whatever the number of jobs, so that the result does not depend on it
		for first := 0; first < len(sets); first += atOnce {
			s.Progress(message.TryingEdits(first, len(sets)))
			roomsThen := len(s.rooms)
			some := drafts[first:min(first+atOnce, len(sets))]
			batch, err := trial.InParallel(s.Jobs, some, func(draft judge.Solution) (outcome, error) {
				return s.screenDraft(draft), nil
			})
			if err != nil {
				s.broke = err
				return
			}
			for i, got := range batch {
				n := first + i
				if got.passed == roomsThen && roomsThen < len(s.rooms) { // a proof has failed since, and its room has been added
					got = s.screenDraft(drafts[n])
				}
				if s.err() != nil {
					return
				}
				if got.passed < len(s.rooms) {
					s.tried[texts[n]] = got
				} else if !yield(sets[n]) {
					return
				}
			}
		}
	}
}

// untried returns the sets whose texts are new, each once, and those texts.
func (s *search) untried(all []Set) (sets []Set, texts []string) {
	for _, set := range all {
		text := s.text(set)
		if _, tried := s.tried[text]; !tried && !slices.Contains(texts, text) {
			sets, texts = append(sets, set), append(texts, text)
		}
	}
	return sets, texts
}

// screenDraft runs a draft in the rooms of the screen. It may go wrong once for each guess
// that may yet be added, so that one which mends a fault stands out from the rest.
func (s *search) screenDraft(draft judge.Solution) (got outcome) {
	draft = s.screen.Metered(draft)
	wrong := 0
	for _, r := range s.rooms {
		isPromising := got.passed > 0 && wrong == 0
		o, err := s.runDraft(draft, r, isPromising)
		switch {
		case err != nil: // as for a draft that does not compile
			return got
		case o.Answers(oracle.Count(r)):
			got.passed++
		case o.Failure() == judge.TimeLimit:
			got.late = wrong == 0
			return got
		case wrong == s.guessesLeft || o.Exceeded != "":
			return got
		default:
			wrong++
		}
	}
	return got
}

// runDraft gives a promising draft a second and longer chance. Most others that are late never end.
func (s *search) runDraft(draft judge.Solution, r room.Room, isPromising bool) (judge.Outcome, error) {
	const longer = 3
	deadline := 200*time.Millisecond + 8*draft.Cost() + time.Duration(trial.Area(r))*time.Millisecond/2
	run := judge.Run{Room: r, Deadline: deadline, Seed: s.Failure.Counterexample.Seed}
	o, err := draft.Run(s.ctx, run)
	if err != nil || o.Failure() != judge.TimeLimit || !isPromising {
		return o, err
	}
	run.Deadline *= longer
	return draft.Run(s.ctx, run)
}

// failsAsADraft reports whether a set is seen to fail by no clock. A draft counts the rounds
// of its loops, so this spares most sets that never end the wait for the full time limit.
func (s *search) failsAsADraft(set Set) bool {
	draft := s.Drafts([]string{s.text(set)}, s.screen.Charge)[0]
	for _, r := range s.rooms {
		o, err := s.runDraft(draft, r, false)
		if err != nil || o.Failure() == judge.TimeLimit {
			return false
		}
		if !o.Answers(oracle.Count(r)) {
			return true
		}
	}
	return false
}
