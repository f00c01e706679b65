package mend

import (
	"iter"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// screenRooms returns the rooms that the program is known to fail in, the corpus's quick ones, and its longest walk.
func screenRooms(failure judge.Result, corpus []room.Room) []room.Room {
	rooms := append(failure.FailingRooms(), slices.DeleteFunc(slices.Clone(corpus), func(r room.Room) bool { return trial.Area(r) > trial.Large })...)
	// A small room rejects most drafts as surely as a large one, and much sooner.
	slices.SortStableFunc(rooms, func(a, b room.Room) int { return max(trial.Area(a), trial.Small) - max(trial.Area(b), trial.Small) })
	return append(rooms, slices.MaxFunc(corpus, func(a, b room.Room) int { return fast.Run(a).Moves() - fast.Run(b).Moves() }))
}

// screened yields, in order, the sets that no room of the screen rejects. One
// that is alone is not worth a draft, since the whole check rejects as soon.
func (s *search) screened(all []Set) iter.Seq[Set] {
	var sets []Set
	var texts []string
	for _, set := range all {
		text := s.text(set)
		if _, tried := s.rejected[text]; !tried && !slices.Contains(texts, text) {
			sets, texts = append(sets, set), append(texts, text)
		}
	}
	if len(sets) <= 1 {
		return slices.Values(sets)
	}
	drafts := s.Drafts(texts, s.screen.Charge)
	return func(yield func(Set) bool) {
		const atOnce = 8 // whatever the number of jobs, so that the result does not depend on it
		for from := 0; from < len(sets); from += atOnce {
			s.Progress(message.TryingEdits(from, len(sets)))
			rooms := len(s.rooms)
			for i, passed := range s.runAll(drafts[from:min(from+atOnce, len(sets))]) {
				if passed == rooms && rooms < len(s.rooms) { // a proof has failed since, and its room has been added
					passed = s.run(drafts[from+i])
				}
				if s.err() != nil {
					return
				} else if passed < len(s.rooms) {
					s.rejected[texts[from+i]] = passed
				} else if !yield(sets[from+i]) {
					return
				}
			}
		}
	}
}

// runAll returns how many rooms each draft passes. A panic of ours rejects only that one.
func (s *search) runAll(drafts []judge.Solution) []int {
	passed := make([]int, len(drafts))
	var group errgroup.Group
	group.SetLimit(s.Jobs)
	for i, draft := range drafts {
		group.Go(func() error {
			return judge.Guard(func() error { passed[i] = s.run(draft); return nil })
		})
	}
	_ = group.Wait()
	return passed
}

// run returns how many rooms a draft passes. It is allowed a miss for each
// guess that may yet be added, so that one which mends a fault stands out from the rest.
func (s *search) run(draft judge.Solution) (passed int) {
	missesLeft := s.guessesLeft
	for _, r := range s.rooms {
		deadline := 200*time.Millisecond + 8*draft.Cost() + time.Duration(trial.Area(r))*time.Millisecond/2
		o, err := s.screen.Metered(draft).Run(s.ctx, judge.Run{Room: r, Deadline: deadline, Seed: s.Failure.Counterexample.Seed})
		if err == nil && o.Answers(oracle.Count(r)) {
			passed++
		} else if missesLeft--; err != nil || missesLeft < 0 || o.Exceeded != "" {
			break
		}
	}
	return passed
}
