package main

import (
	"fmt"
	"regexp"
	"runtime"
	"strings"

	"github.com/spf13/pflag"

	"github.com/cleanroom-oracle/cleanroom/internal/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/report"
	"github.com/cleanroom-oracle/cleanroom/internal/toolchain"
)

// flakyRuns is how often the room of a flaky program is tried in order to see it fail again.
const flakyRuns = 2000

// reproducer returns what writes the command that shows a failure again. The
// room is spelt out in it, so that it depends on no search.
func reproducer(flags *pflag.FlagSet, command []string) func(judge.Result) string {
	quote := shellQuote
	if runtime.GOOS == "windows" {
		quote = powerShellQuote
	}
	return func(r judge.Result) string {
		words, c := []string{"cleanroom", "check"}, r.Counterexample
		for _, name := range []string{"strict", "time-limit", "memory-limit", "sandbox"} {
			if f := flags.Lookup(name); f.Changed {
				words = append(words, "--"+name+"="+f.Value.String())
			}
		}
		if flags.Changed("lang") {
			words = append(words, "--lang="+r.Language)
		}
		// Any other failure has been seen again with the default seed.
		unrepeated := c.Flaky || c.Outcome.Exceeded != "" || flags.Changed("input")
		if unrepeated && c.Seed != 1 && (command != nil || toolchain.ByName(r.Language).TakesSeed()) {
			words = append(words, fmt.Sprint("--seed=", c.Seed))
		}
		if c.Flaky {
			words = append(words, fmt.Sprint("--repeat=", flakyRuns))
		}
		switch words = append(words, "--input", "-"); {
		case command != nil:
			words = append(append(words, "--"), command...)
		case strings.HasPrefix(r.Solution, "-"):
			words = append(words, "./"+r.Solution)
		default:
			words = append(words, r.Solution)
		}
		for i := range words {
			words[i] = quote(words[i])
		}
		return fmt.Sprintf(`echo "%#v" | %s`, c.Room, strings.Join(words, " "))
	}
}

var plainWord = regexp.MustCompile(`^[\pL\pN_./:=+,@-]+$`)

// shellQuote makes a word safe both to print and to paste into bash or zsh.
func shellQuote(word string) string {
	switch {
	case plainWord.MatchString(word):
		return word
	case report.Inert(report.Printable(word)) == word:
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	var escaped strings.Builder
	for _, b := range []byte(word) {
		if plainWord.Match([]byte{b}) {
			escaped.WriteByte(b)
		} else {
			fmt.Fprintf(&escaped, `\%03o`, b)
		}
	}
	return "$'" + escaped.String() + "'"
}

var (
	plainInPowerShell = regexp.MustCompile(`^(--?|--[\w=+.-]+|[\pL_.][\pL\pN_./\\:+-]*)$`)
	powerShellQuotes  = regexp.MustCompile(`['‘’‚‛]`) // it takes the typographic ones too
)

// powerShellQuote is [shellQuote] for PowerShell.
func powerShellQuote(word string) string {
	switch {
	case plainInPowerShell.MatchString(word):
		return word
	case report.Inert(report.Printable(word)) == word:
		return "'" + powerShellQuotes.ReplaceAllString(word, "$0$0") + "'"
	}
	var escaped strings.Builder
	for _, c := range word {
		if plainWord.MatchString(string(c)) {
			escaped.WriteRune(c)
		} else {
			fmt.Fprintf(&escaped, "$([char]::ConvertFromUtf32(%d))", c)
		}
	}
	return `"` + escaped.String() + `"`
}
