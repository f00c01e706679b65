// Package report presents results and walks as text, JSON, JUnit XML, CSV and
// HTML. It is given data, and decides and simulates nothing.
//
// File names and what programs print are not to be trusted, and reach every
// format as text only.
package report

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
)

// A Report is all that one check found.
type Report struct {
	Seed    uint64
	Results []judge.Result
	Skipped []judge.Skipped
	Locale  message.Locale // of the text and the page; the formats that programs read are in English
	// AwaitsEdits says that they are sought after the text has been written.
	AwaitsEdits bool
	// Reproduce returns a shell command that shows a result's failure again.
	Reproduce func(judge.Result) string
	// Fetch returns one that saves its room as a file, or nothing if the user has that already.
	Fetch func(judge.Result) string
	// Apply returns the shell commands that make a result's edit in its file.
	Apply func(judge.Result) []string
}

// Printable spells out whatever a terminal would act on or hide, line ends included.
func Printable(text string) string {
	var b strings.Builder
	for len(text) > 0 {
		c, size := utf8.DecodeRuneInString(text)
		if one := text[:size]; unicode.IsGraphic(c) && utf8.ValidString(one) {
			b.WriteString(one)
		} else {
			b.WriteString(strings.Trim(strconv.QuoteToASCII(one), `"`))
		}
		text = text[size:]
	}
	return b.String()
}

// shown returns a path for people to read, and not to open. A Mac takes each syllable of a name apart.
func shown(path string) string { return Printable(norm.NFC.String(path)) }

// printableLines is [Printable] for text that is meant to have lines and tabs.
func printableLines(text string) (lines []string) {
	for line := range strings.Lines(text) {
		lines = append(lines, Printable(strings.ReplaceAll(strings.TrimRight(line, "\r\n"), "\t", "    ")))
	}
	return lines
}

func verdictText(v judge.Verdict) message.Text { return message.Verdicts[string(v)] }

func findingIDs(r judge.Result) (ids []string) {
	for _, f := range r.Findings {
		ids = append(ids, f.ID)
	}
	return ids
}

func diagnosisIDs(r judge.Result) string { return strings.Join(findingIDs(r), " + ") }

// diagnosisNames is [diagnosisIDs] for people. In English the two are the same.
func diagnosisNames(r judge.Result, l message.Locale) string {
	var names []string
	for _, f := range r.Findings {
		names = append(names, message.Name(f.ID).In(l))
	}
	return strings.Join(names, " + ")
}

// gist reads "wrong-answer turns-right (breaks turn)".
func gist(r judge.Result, l message.Locale) string {
	text := strings.TrimSpace(verdictText(r.Verdict).In(l) + " " + diagnosisIDs(r))
	if broken := brokenNames(r, l); broken != "" {
		text += " " + message.Breaks(broken).In(l)
	}
	return text
}

// all returns the results, and then what was skipped as if it were more of them.
func (rep Report) all() []judge.Result {
	all := slices.Clone(rep.Results)
	for _, s := range rep.Skipped {
		all = append(all, judge.Result{Solution: s.Path, Owner: s.Owner, Verdict: judge.PassedOver, Reason: s.Reason})
	}
	return all
}

// A tally is the results that have something in common, as indexes.
type tally struct {
	Name    string
	Results []int
}

// tallies groups results under each of their keys, the commonest first.
func (rep Report) tallies(keys func(judge.Result) []string) (all []tally) {
	groups := map[string][]int{}
	for i, r := range rep.Results {
		for _, key := range keys(r) {
			groups[key] = append(groups[key], i)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(groups)) {
		all = append(all, tally{name, groups[name]})
	}
	slices.SortStableFunc(all, func(a, b tally) int { return cmp.Compare(len(b.Results), len(a.Results)) })
	return all
}

// totals reads "3 solutions: 2 accepted, 1 wrong-answer; 1 skipped".
func (rep Report) totals() string {
	var parts []string
	for _, t := range rep.tallies(func(r judge.Result) []string { return []string{string(r.Verdict)} }) {
		parts = append(parts, message.Tally(len(t.Results), verdictText(judge.Verdict(t.Name))).In(rep.Locale))
	}
	text := message.Solutions(len(rep.Results)).In(rep.Locale) + ": " + strings.Join(parts, ", ")
	if len(rep.Skipped) > 0 {
		text += "; " + message.Tally(len(rep.Skipped), verdictText(judge.PassedOver)).In(rep.Locale)
	}
	return text
}

// notes returns a line for the reason and for each warning.
func notes(r judge.Result, l message.Locale) (lines []string) {
	if r.Compiler != nil && r.Compiler.Gist != "" {
		lines = append(lines, r.Compiler.Gist)
	}
	if reason, _, _ := strings.Cut(r.Reason.In(l), "\n"); reason != "" {
		lines = append(lines, reason)
	}
	for _, warning := range r.Warnings {
		lines = append(lines, message.WarningNote(warning).In(l))
	}
	return lines
}
