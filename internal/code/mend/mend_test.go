package mend_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/mend"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/code/watch"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/search/hunt"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// text offers two harmless edits and some dozens of guesses. It is never run:
// a bench says which of its edits matter.
const text = `n, m = map(int, input().split())
r, c, d = map(int, input().split())
seen = [[0] * m] * n
dr, dc = [-1, 1, 0, 0], [0, 0, -1, 1]
total = 0
while True:
    print(r, c)
    for _ in range(4):
        d = (d + 1) % 4
        y, x = r + dr[d], c + dc[d]
        if y < n and x < n and seen[y][x] == 0:
            seen[y][x] = 1
            total += 1
            r, c = y, x
print(total)
`

// What some edits leave in the text.
const (
	rows   = "for _ in range(n)"
	quiet  = "while True:\n    for"
	table  = "[-1, 0, 1, 0], [0, 1, 0, -1]"
	turn   = "(d + 3) % 4"
	bound  = "y < n and x < m"
	leaves = "r, c = y, x\n            break"
)

// A bench stands in for the toolchain. A text fails in a share of the rooms for each need that it lacks.
type bench struct {
	needs    []string
	together string // a further need, without which it fails everywhere
	hidden   string // a further need, which only the whole check finds, in a room of its own
	broken   []judge.RuleID
	runTime  time.Duration

	// The clock lies about any text that lacks this: it is late in an impatient proof, and in some runs of its draft.
	lateWithout string
	lateAsDraft func(judge.Run) bool

	drafts []int    // how many in each build
	proofs []string // the texts
}

func (b *bench) passes(text string, r room.Room) bool {
	for i, need := range b.needs {
		if !strings.Contains(text, need) && fast.Count(r)%len(b.needs) == i {
			return false
		}
	}
	return strings.Contains(text, b.together) && (r != watch.Room || strings.Contains(text, b.hidden))
}

func (b *bench) isLate(text string) bool { return !strings.Contains(text, b.lateWithout) }

func (b *bench) config() mend.Config {
	src := &source.Compiled{File: source.Python.Read(text)}
	cfg := mend.Config{Source: src, Corpus: corpus.Rooms(corpus.BuiltIn()), Jobs: 2, Progress: func(message.Text) {}}
	cfg.Failure.Counterexample = &judge.Counterexample{}
	for _, id := range judge.RuleIDs {
		rule := judge.Rule{ID: id, Status: judge.Kept}
		if slices.Contains(b.broken, id) {
			rule.Status, rule.Scene = judge.Broken, &judge.Scene{}
		}
		cfg.Failure.Rules = append(cfg.Failure.Rules, rule)
	}
	cfg.Drafts = func(texts []string, _ func(time.Duration)) (all []judge.Solution) {
		b.drafts = append(b.drafts, len(texts))
		for _, text := range texts {
			all = append(all, judge.Func(func(run judge.Run) (judge.Outcome, error) {
				if b.isLate(text) && b.lateAsDraft != nil && b.lateAsDraft(run) {
					return judge.Outcome{Exceeded: judge.Time}, nil
				}
				if b.passes(text, run.Room) {
					return judge.Outcome{Output: fmt.Sprint(fast.Count(run.Room)), Time: b.runTime}, nil
				}
				return judge.Outcome{Time: b.runTime}, nil
			}))
		}
		return all
	}
	cfg.Prove = func(changes []source.Edit, _ *trial.Meter, patient bool) (hunt.Passing, error) {
		b.proofs = append(b.proofs, src.Edited(changes...))
		for _, r := range append(cfg.Corpus, watch.Room) {
			if !b.passes(src.Edited(changes...), r) {
				return hunt.Passing{Stopped: &r}, nil
			}
		}
		if b.isLate(src.Edited(changes...)) && !patient {
			return hunt.Passing{Stopped: &watch.Room, Late: true}, nil
		}
		return hunt.Passing{Rooms: 500}, nil
	}
	return cfg
}

func ids(proof *mend.Proof) (all []string) {
	if proof != nil {
		for _, e := range proof.Edits {
			all = append(all, e.ID)
		}
	}
	return all
}

func TestTheFewestEditsThatPassAreFound(t *testing.T) {
	one, two := []judge.RuleID{judge.Turn}, []judge.RuleID{judge.Turn, judge.Size}
	three := []judge.RuleID{judge.Turn, judge.Stop, judge.Size}
	for why, c := range map[string]struct {
		bench
		want string
	}{
		"a harmless edit, without the other":    {bench{needs: []string{quiet}, broken: one}, "[debug-prints]"},
		"a guess, without the harmless edits":   {bench{needs: []string{table}, broken: one}, "[direction-table]"},
		"a guess, and both of them":             {bench{needs: []string{table, rows, quiet}, broken: one}, "[shared-rows direction-table debug-prints]"},
		"two guesses for two rules":             {bench{needs: []string{leaves, bound}, broken: two}, "[n-for-m leave-after-move]"},
		"three for three":                       {bench{needs: []string{table, bound, leaves}, broken: three}, "[n-for-m direction-table leave-after-move]"},
		"but not two for one rule":              {bench{needs: []string{table, turn}, broken: one}, "[]"},
		"nor four edits":                        {bench{needs: []string{table, bound, rows, quiet}, broken: three}, "[]"},
		"nor one for a rule that is kept":       {bench{needs: []string{bound}, broken: one}, "[]"},
		"what only the whole check shows":       {bench{needs: []string{turn}, hidden: rows, broken: one}, "[shared-rows turn-direction]"},
		"nothing that passes the screen alone":  {bench{needs: []string{turn}, hidden: "no edit gives this", broken: one}, "[]"},
		"nothing that only does better than it": {bench{needs: []string{turn, "no edit gives this"}, broken: three}, "[]"},
	} {
		proof, err := mend.Search(t.Context(), c.config())
		if got := fmt.Sprint(ids(proof)); got != c.want || err != nil {
			t.Errorf("%s: got %s and %v, want %s", why, got, err, c.want)
		}
		if proof != nil && (source.Edited(text, proof.Edits.Changes()...) != c.proofs[len(c.proofs)-1] || proof.Rooms != 500) {
			t.Errorf("%s: the edit is not the one that was proven", why)
		}
		if len(slices.Compact(slices.Sorted(slices.Values(c.proofs)))) != len(c.proofs) || len(c.proofs) > 2 || slices.Max(c.drafts) > 120 {
			t.Errorf("%s: %d proofs, and builds of %v drafts", why, len(c.proofs), c.drafts)
		}
	}
}

func TestAGuessForEachBrokenRuleIsTriedThoughNeitherHelpsAlone(t *testing.T) {
	b := bench{needs: []string{table}, together: bound, broken: []judge.RuleID{judge.Turn, judge.Size}}
	cfg := b.config()
	cfg.Failure.Suspects = []judge.Suspect{{Place: judge.Place{Line: 4}, Rule: judge.Turn}, {Place: judge.Place{Line: 11}, Rule: judge.Size}}
	if proof, err := mend.Search(t.Context(), cfg); fmt.Sprint(ids(proof)) != "[n-for-m direction-table]" || err != nil {
		t.Errorf("got %v and %v", ids(proof), err)
	}
}

func TestForOneBrokenRuleNoSecondGuessIsTriedUnlessAFirstStandsOut(t *testing.T) {
	b := bench{needs: []string{"no edit gives this"}, broken: judge.RuleIDs}
	cfg := b.config()
	for i := range cfg.Failure.Rules[1:] {
		cfg.Failure.Rules[i].Status = judge.Unseen
	}
	if proof, err := mend.Search(t.Context(), cfg); proof != nil || err != nil || len(b.drafts) != 2 {
		t.Errorf("got %v and %v, after builds of %v", proof, err, b.drafts)
	}
}

func TestADraftMayMissOnceForEachGuessToComeUnlessItExceedsALimit(t *testing.T) {
	for why, c := range map[string]struct {
		broken  []judge.RuleID
		outcome judge.Outcome
		want    int64
	}{
		"wrong, with one rule broken": {[]judge.RuleID{judge.Turn}, judge.Outcome{}, 1},
		"wrong, with all broken":      {judge.RuleIDs, judge.Outcome{}, 3},
		"too slow, with all broken":   {judge.RuleIDs, judge.Outcome{Exceeded: judge.Time}, 1},
	} {
		var builds [][]atomic.Int64 // the runs of each draft
		cfg := (&bench{broken: c.broken}).config()
		cfg.Drafts = func(texts []string, _ func(time.Duration)) (all []judge.Solution) {
			runs := make([]atomic.Int64, len(texts))
			builds = append(builds, runs)
			for i := range texts {
				all = append(all, judge.Func(func(judge.Run) (judge.Outcome, error) { runs[i].Add(1); return c.outcome, nil }))
			}
			return all
		}
		cfg.Prove = func([]source.Edit, *trial.Meter, bool) (hunt.Passing, error) { return hunt.Passing{}, nil }
		_, err := mend.Search(t.Context(), cfg)
		if got := builds[1][0].Load(); err != nil || got != c.want { // the first build is of the harmless edits
			t.Errorf("%s: got %v, and %d runs of the first guess", why, err, got)
		}
	}
}

func TestASearchSaysWhatCutItShort(t *testing.T) {
	b := bench{needs: []string{leaves}, broken: judge.RuleIDs, runTime: time.Second}
	if proof, err := mend.Search(t.Context(), b.config()); proof != nil || !errors.Is(err, trial.ErrSpent) {
		t.Errorf("slow drafts: got %v and %v", proof, err)
	}

	b.runTime = 0
	ctx, cancel := context.WithCancel(t.Context())
	cfg := b.config()
	cfg.Progress = func(message.Text) { cancel() }
	if proof, err := mend.Search(ctx, cfg); proof != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("an interrupt: got %v and %v", proof, err)
	}

	broke := errors.New("broke")
	cfg = b.config()
	cfg.Prove = func([]source.Edit, *trial.Meter, bool) (hunt.Passing, error) { return hunt.Passing{}, broke }
	if proof, err := mend.Search(t.Context(), cfg); proof != nil || err != broke {
		t.Errorf("a proof that could not be run: got %v and %v", proof, err)
	}

	proofs := 0
	cfg = (&bench{broken: judge.RuleIDs}).config()
	cfg.Prove = func([]source.Edit, *trial.Meter, bool) (hunt.Passing, error) { proofs++; return hunt.Passing{}, nil }
	if proof, err := mend.Search(t.Context(), cfg); proof != nil || !errors.Is(err, trial.ErrSpent) || proofs != 8 {
		t.Errorf("drafts that all pass: got %v and %v after %d proofs", proof, err, proofs)
	}
}

func TestAPanicOfOursRejectsNoEdit(t *testing.T) {
	cfg := (&bench{broken: judge.RuleIDs}).config()
	cfg.Drafts = func(texts []string, _ func(time.Duration)) []judge.Solution {
		panics := judge.Func(func(judge.Run) (judge.Outcome, error) { panic("ours") })
		return slices.Repeat([]judge.Solution{panics}, len(texts))
	}
	if proof, err := mend.Search(t.Context(), cfg); proof != nil || !strings.Contains(fmt.Sprint(err), "ours") {
		t.Errorf("got %v and %v, want the search to be cut short by the panic", proof, err)
	}
}

func TestAClockThatLiesAddsNoNeedlessEdit(t *testing.T) {
	always := func(judge.Run) bool { return true }
	const bothHarmless = rows + "]\ndr, dc = " + table + "\ntotal = 0\n" + quiet
	for why, c := range map[string]struct {
		bench
		want string
	}{
		"the draft of the one edit is late": {bench{needs: []string{table}, lateWithout: quiet, lateAsDraft: always}, "[direction-table]"},
		"its proof is late":                 {bench{needs: []string{table}, lateWithout: quiet}, "[direction-table]"},
		"a late part is truly wrong":        {bench{needs: []string{table, quiet}, lateWithout: quiet, lateAsDraft: always}, "[direction-table debug-prints]"},
		"two of three edits are needless":   {bench{needs: []string{table}, lateWithout: bothHarmless, lateAsDraft: always}, "[direction-table]"},
	} {
		c.broken = []judge.RuleID{judge.Turn}
		proof, err := mend.Search(t.Context(), c.config())
		if got := fmt.Sprint(ids(proof)); got != c.want || err != nil {
			t.Errorf("%s: got %s and %v, want %s", why, got, err, c.want)
		}
	}
}

// Neither edit alone passes any room, so neither stands out.
func TestWhatAHintHasFoundIsTriedWithOtherGuesses(t *testing.T) {
	for hintID, want := range map[string]string{"direction-table": "[direction-table turn-direction debug-prints]", "": "[]"} {
		both := table + "\ntotal = 0\n" + quiet + " _ in range(4):\n        d = " + turn
		b := bench{needs: []string{""}, together: both, broken: []judge.RuleID{judge.Turn}}
		cfg := b.config()
		cfg.Failure.Rules[len(cfg.Failure.Rules)-1].Status = judge.Unseen
		cfg.Failure.Suspects = []judge.Suspect{{Place: judge.Place{Line: 4}, Rule: judge.Turn, Hint: hintID}}
		proof, err := mend.Search(t.Context(), cfg)
		if got := fmt.Sprint(ids(proof)); got != want || err != nil {
			t.Errorf("with a suspect of %q, got %s and %v, want %s", hintID, got, err, want)
		}
	}
}

func TestALatePartWhoseDraftFailsIsNotWaitedFor(t *testing.T) {
	b := bench{needs: []string{table, quiet}, broken: []judge.RuleID{judge.Turn}, lateWithout: table}
	cfg := b.config()
	prove := cfg.Prove
	cfg.Prove = func(changes []source.Edit, m *trial.Meter, patient bool) (hunt.Passing, error) {
		if patient {
			t.Error("a part was given the full time limit")
		}
		return prove(changes, m, patient)
	}
	proof, err := mend.Search(t.Context(), cfg)
	if got, want := fmt.Sprint(ids(proof)), "[direction-table debug-prints]"; got != want || err != nil {
		t.Errorf("got %s and %v, want %s", got, err, want)
	}
}

func TestADraftThatIsLateOnlyOnceIsStillFound(t *testing.T) {
	var firstDeadlines sync.Map
	b := bench{needs: []string{table}, broken: []judge.RuleID{judge.Turn}, lateWithout: "no edit gives this"}
	b.lateAsDraft = func(run judge.Run) bool {
		first, _ := firstDeadlines.LoadOrStore(run.Room, run.Deadline)
		return trial.IsLarge(run.Room) && first == run.Deadline
	}
	cfg := b.config()
	prove := cfg.Prove
	cfg.Prove = func(changes []source.Edit, m *trial.Meter, _ bool) (hunt.Passing, error) {
		return prove(changes, m, true)
	}
	proof, err := mend.Search(t.Context(), cfg)
	if got, want := fmt.Sprint(ids(proof)), "[direction-table]"; got != want || err != nil {
		t.Errorf("got %s and %v, want %s", got, err, want)
	}
}
