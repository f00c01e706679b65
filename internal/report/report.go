// Package report presents results and walks as text, JSON, JUnit XML, CSV and
// HTML. It decides nothing.
//
// File names and what programs print are not to be trusted, and reach every
// format as text only.
package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cleanroom-oracle/cleanroom/internal/check"
	"github.com/cleanroom-oracle/cleanroom/internal/hunt"
)

// A Report is all that one check found.
type Report struct {
	Seed    uint64
	Results []check.Result
	// Reproduce returns a shell command that shows a result's failure again.
	Reproduce func(check.Result) string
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

// printableLines is [Printable] for text that is meant to have lines and tabs.
func printableLines(text string) (lines []string) {
	for line := range strings.Lines(text) {
		lines = append(lines, Printable(strings.ReplaceAll(strings.TrimRight(line, "\r\n"), "\t", "    ")))
	}
	return lines
}

// headline says in a few words what goes with a result's verdict.
func headline(r check.Result) string {
	c := r.Counterexample
	switch {
	case r.Verdict == hunt.Accepted:
		return "on " + count(r.Cases, "room")
	case c == nil:
		return ""
	case c.Minimal:
		return fmt.Sprintf("on this %d×%d room; no smaller room fails", c.Room.Rows(), c.Room.Cols())
	}
	return fmt.Sprintf("on this %d×%d room", c.Room.Rows(), c.Room.Cols())
}

// answers sets what was due beside what came back, and returns apart the lines
// that are the program's own.
func answers(c *hunt.Counterexample) (sentence string, quoted []string) {
	due, output := fmt.Sprintf("The answer is %d, but ", c.Want), strings.TrimRight(c.Outcome.Output, " \t\r\n")
	if c.Outcome.Failure != "" {
		lines := printableLines(c.Outcome.Detail)
		return due + "your program fails: " + lines[0] + ".", lines[1:]
	}
	if n, ok := c.Outcome.Number(); ok {
		return fmt.Sprintf("%syour program prints %d.", due, n), nil
	}
	if output == "" {
		return due + "your program prints nothing.", nil
	}
	const keep = 4 // lines at each end
	if quoted = printableLines(output); len(quoted) > 2*keep {
		quoted = slices.Replace(quoted, keep, len(quoted)-keep, "…")
	}
	return due + "your program prints:", quoted
}

func diagnosisIDs(r check.Result) string {
	var ids []string
	for _, f := range r.Diagnosis {
		ids = append(ids, f.ID)
	}
	return strings.Join(ids, " + ")
}

// A tally is the results that have something in common, as indexes.
type tally struct {
	Name    string
	Results []int
}

// tallies groups results under each of their keys, the commonest first.
func (rep Report) tallies(keys func(check.Result) []string) (all []tally) {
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

// totals reads "3 solutions: 2 accepted, 1 wrong-answer".
func (rep Report) totals() string {
	var parts []string
	for _, t := range rep.tallies(func(r check.Result) []string { return []string{string(r.Verdict)} }) {
		parts = append(parts, fmt.Sprint(len(t.Results), " ", t.Name))
	}
	return count(len(rep.Results), "solution") + ": " + strings.Join(parts, ", ")
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
