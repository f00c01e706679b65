package mend

import (
	"cmp"
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/code/hint"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

const (
	mostEdits    = 3   // in a patch
	mostSingles  = 120 // guesses that are tried alone
	mostCombined = 60  // sets that each way of combining them gives
)

// A Set is some edits that can all be made, in the order in which they are.
type Set []hint.Edit

// Changes returns those of all its edits.
func (set Set) Changes() (all []source.Edit) {
	for _, e := range set {
		all = append(all, e.Changes...)
	}
	return all
}

func (set Set) admits(e hint.Edit) bool {
	return len(set) < mostEdits && !slices.ContainsFunc(set, e.Clashes)
}

func (set Set) with(more ...hint.Edit) Set {
	return slices.SortedFunc(slices.Values(slices.Concat(set, more)), hint.Compare)
}

// withHarmless adds those of the harmless edits for which a set has neither another way, nor taken the place.
func (set Set) withHarmless(harmless []hint.Edit) Set {
	return set.with(slices.DeleteFunc(slices.Clone(harmless), func(h hint.Edit) bool {
		return slices.ContainsFunc(set, func(e hint.Edit) bool { return e.ID == h.ID || e.Clashes(h) })
	})...)
}

// parts returns those that could be a patch, the fewest edits first.
func (set Set) parts() []Set {
	all := []Set{nil}
	for _, e := range set {
		for _, part := range all {
			if len(part) < mostEdits {
				all = append(all, part.with(e))
			}
		}
	}
	slices.SortStableFunc(all, func(a, b Set) int { return len(a) - len(b) })
	return all[1:]
}

// usualPairs returns the guesses that mend one fault together.
func usualPairs(guesses []hint.Edit) (all []Set) {
	for _, e := range guesses {
		for _, other := range guesses {
			if e.GoesWith(other) && !e.Clashes(other) {
				all = append(all, Set{e}.with(other))
			}
		}
	}
	return all
}

// oneForEachRule returns sets of two or three guesses, each for another of the broken rules. The most usual come first.
func oneForEachRule(guesses []hint.Edit) []Set {
	const likeliest = 8
	type costed struct {
		Set
		cost int // two for each guess, and one for each that is likelier for its rule
	}
	all := []costed{{}}
	for _, rule := range judge.RuleIDs {
		own := slices.DeleteFunc(slices.Clone(guesses), func(e hint.Edit) bool {
			return e.Rule != rule || e.Support < hint.Broken
		})
		slices.SortStableFunc(own, func(a, b hint.Edit) int {
			return cmp.Or(cmp.Compare(b.Support, a.Support), a.Rank-b.Rank)
		})
		for _, c := range all {
			for i, e := range own[:min(len(own), likeliest)] {
				if c.admits(e) {
					all = append(all, costed{c.with(e), c.cost + 2 + i})
				}
			}
		}
	}
	slices.SortStableFunc(all, func(a, b costed) int { return a.cost - b.cost })
	var sets []Set
	for _, c := range all {
		if len(c.Set) > 1 && len(sets) < mostCombined {
			sets = append(sets, c.Set)
		}
	}
	return sets
}

// extended returns some sets with one more guess. Both lists have the likeliest first, and the product of
// the two ranks is what counts: so the best set is tried with many guesses, and the best guess with many sets.
func extended(sets []Set, guesses []hint.Edit, most int) (all []Set) {
	type pair struct {
		set   Set
		guess hint.Edit
		rank  int
	}
	var pairs []pair
	for i, set := range sets {
		for j, guess := range guesses {
			if set.admits(guess) {
				pairs = append(pairs, pair{set, guess, (i + 1) * (j + 1)})
			}
		}
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return a.rank - b.rank })

	for _, p := range pairs[:min(len(pairs), most)] {
		all = append(all, p.set.with(p.guess))
	}
	return all
}

// whatWasFound returns the most usual guess of each hint that has found its fault, as one set, or nothing.
func whatWasFound(guesses []hint.Edit) (set Set) {
	byRank := func(a, b hint.Edit) int { return a.Rank - b.Rank }
	for _, e := range slices.SortedStableFunc(slices.Values(guesses), byRank) {
		isOfANewKind := !slices.ContainsFunc(set, func(other hint.Edit) bool { return other.ID == e.ID })
		if e.Found && isOfANewKind && set.admits(e) {
			set = set.with(e)
		}
	}
	return set
}
