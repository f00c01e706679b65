package hint

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// This file makes edits of the hints' fixes.

// An Edit is one way to mend one fault.
type Edit struct {
	judge.Edit
	Changes []source.Edit // which do not overlap

	Found   bool // its own hint suspects its line
	Support Support
	Rank    int // among those of its kind with as much support, from 0 for the most usual
}

// Support is how well a rule speaks for an edit that could mend it.
type Support int

// The degrees of support.
const (
	None      Support = iota // the rule is kept
	Unseen                   // it may be broken
	Broken                   // it is
	OnItsLine                // the rule is broken, and the edit is on a line that is suspected of that
)

// Propose returns the edits that could harm no right program, at most one of a kind, and the guesses.
// Those are only of kinds that some rule supports. The best supported come first, and then the smallest.
func Propose(src *source.Compiled, d judge.Diagnosis) (harmless, guesses []Edit) {
	p, seen := read(src), map[string]bool{src.Text: true}
	for _, h := range hints {
		ranks := map[Support]int{}
		for i, c := range h.look(&run{program: p}).fixes {
			if overlap(c) || seen[src.Edited(c...)] {
				continue
			}
			seen[src.Edited(c...)] = true
			e := Edit{Edit: judge.Edit{ID: h.id, Places: p.placesOf(c), Harmless: h.harmless}, Changes: c}
			for _, rule := range d.Rules {
				isSuspected := e.isAtAny(d.Suspects, func(s judge.Suspect) bool { return s.Rule == rule.ID })
				if support := h.support(rule, isSuspected); support > e.Support {
					e.Rule, e.Support = rule.ID, support
				}
			}
			e.Found = e.isAtAny(d.Suspects, func(s judge.Suspect) bool { return s.Hint == h.id })
			e.Rank = ranks[e.Support]
			ranks[e.Support]++
			if h.harmless && i == 0 && !slices.ContainsFunc(harmless, e.Clashes) {
				harmless = append(harmless, e)
			} else if e.Support != None {
				guesses = append(guesses, e)
			}
		}
	}
	slices.SortStableFunc(guesses, func(a, b Edit) int {
		return cmp.Or(cmp.Compare(b.Support, a.Support), a.size()-b.size())
	})
	return harmless, guesses
}

func (h hint) support(rule judge.Rule, isSuspected bool) Support {
	switch {
	case !slices.Contains(h.rules, rule.ID), rule.Status == judge.Kept:
		return None
	case rule.Status == judge.Unseen:
		return Unseen
	case isSuspected:
		return OnItsLine
	}
	return Broken
}

// isAtAny reports whether the edit is on the line of any suspect of a kind.
func (e Edit) isAtAny(suspects []judge.Suspect, kind func(judge.Suspect) bool) bool {
	return slices.ContainsFunc(suspects, func(s judge.Suspect) bool {
		return kind(s) && slices.ContainsFunc(e.Places, func(place judge.Place) bool { return place.Line == s.Line })
	})
}

// placesOf returns the lines that a change touches, in order. One that only adds
// statements has their gaps instead, each after the last line that has code.
func (p *program) placesOf(c change) (places []judge.Place) {
	lineAt := func(offset int) int { return 1 + strings.Count(p.Text[:offset], "\n") }
	var gaps []judge.Place
	for _, e := range c {
		addsLine := e.Start == e.End && (strings.HasSuffix(e.Text, "\n") || strings.HasPrefix(e.Text, "\n"))
		if addsLine {
			gaps = append(gaps, p.gapAt(e.Start))
			continue
		}
		for line := lineAt(e.Start); line <= lineAt(max(e.Start, e.End-1)); line++ {
			places = append(places, judge.Place{Line: line})
		}
	}
	if places == nil {
		places = gaps
	}
	slices.SortStableFunc(places, func(a, b judge.Place) int { return a.Line - b.Line })
	return slices.Compact(places)
}

func (p *program) gapAt(offset int) judge.Place {
	next, _ := slices.BinarySearchFunc(p.Tokens, offset, func(t source.Token, offset int) int { return t.Start - offset })
	if next == 0 {
		return judge.Place{Line: p.At(0).Line, Side: judge.Before}
	}
	last := p.At(next - 1)
	return judge.Place{Line: last.Line + strings.Count(last.Text, "\n"), Side: judge.After}
}

// GoesWith reports whether another edit is often needed beside this one, though no rule shows that:
// a start that was not marked was not counted.
func (e Edit) GoesWith(other Edit) bool { return e.ID == "start-mark" && other.ID == "start-count" }

// size returns about how many characters it changes.
func (e Edit) size() (size int) {
	for _, c := range e.Changes {
		size += max(c.End-c.Start, len(strings.TrimSpace(c.Text)))
	}
	return size
}

// Clashes reports whether two edits cannot both be made, or should not. Two of a kind that add
// different statements, such as a break and a continue, pass only by making up for each other.
func (e Edit) Clashes(other Edit) bool {
	a, b := e.Changes[0], other.Changes[0]
	bothAdd := e.ID == other.ID && a.Start == a.End && b.Start == b.End
	addOtherwise := bothAdd && strings.TrimSpace(a.Text) != strings.TrimSpace(b.Text)
	return addOtherwise || overlap(slices.Concat(e.Changes, other.Changes))
}

func overlap(c change) bool {
	for i, a := range c {
		if slices.ContainsFunc(c[:i], func(b source.Edit) bool { return a.Start < b.End && b.Start < a.End || a == b }) {
			return true
		}
	}
	return false
}

// Compare puts edits in the order in which to make them.
// It decides which of two statements that are added in one place comes first.
func Compare(a, b Edit) int {
	place := func(e Edit) int { return slices.IndexFunc(hints, func(h hint) bool { return h.id == e.ID }) }
	first, second := a.Changes[0], b.Changes[0]
	return cmp.Or(place(a)-place(b), first.Start-second.Start, strings.Compare(first.Text, second.Text))
}
