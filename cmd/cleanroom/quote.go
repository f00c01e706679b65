package main

import (
	"fmt"
	"regexp"
	"runtime"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/report"
)

// commandLine returns words as they are to be pasted into this system's shell.
func commandLine(words ...string) string {
	quote := shellQuote
	if runtime.GOOS == "windows" {
		quote = powerShellQuote
	}
	var quoted []string
	for _, word := range words {
		quoted = append(quoted, quote(word))
	}
	return strings.Join(quoted, " ")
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
