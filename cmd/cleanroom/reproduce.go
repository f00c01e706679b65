package main

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/spf13/pflag"

	"github.com/cleanroom-oracle/cleanroom/internal/check"
	"github.com/cleanroom-oracle/cleanroom/internal/hunt"
	"github.com/cleanroom-oracle/cleanroom/internal/report"
)

// reproducer returns what writes the command that shows a failure again. A
// small room is spelt out in it. For a large one, it repeats the hunt and saves the room.
func reproducer(flags *pflag.FlagSet, req check.Request) func(check.Result) string {
	given := func(names ...string) (words []string) {
		for _, name := range names {
			switch f := flags.Lookup(name); {
			case !f.Changed:
			case f.Value.Type() == "stringArray":
				for _, value := range f.Value.(pflag.SliceValue).GetSlice() {
					words = append(words, "--"+name+"="+value)
				}
			default:
				words = append(words, "--"+name+"="+f.Value.String())
			}
		}
		return words
	}
	return func(r check.Result) string {
		words := append([]string{"cleanroom", "check"}, given("strict", "time-limit", "memory-limit", "sandbox")...)
		if req.Language != nil {
			words = append(words, "--lang="+r.Language)
		}
		pipe, in := "", r.Counterexample.Room
		switch input := flags.Lookup("input").Value.String(); {
		case req.Plan.Only && input != "-":
			words = append(words, "--input", input)
		case req.Plan.Only || in.Rows()*in.Cols() <= 100:
			lines := strings.SplitN(strings.TrimSpace(in.String()), "\n", 3)
			cells := strings.NewReplacer(" ", "", "\n", " ").Replace(lines[2])
			pipe, words = fmt.Sprintf(`echo "%s %s %s" | `, lines[0], lines[1], cells), append(words, "--input", "-")
		default:
			if words = append(words, given("seed", "corpus", "cold")...); r.Cases > hunt.DefaultCases {
				words = append(words, fmt.Sprint("--cases=", r.Cases))
			}
			words = append(words, "--save", "failing")
		}
		switch {
		case req.Command != nil:
			words = append(append(words, "--"), req.Command...)
		case strings.HasPrefix(r.Solution, "-"):
			words = append(words, "./"+r.Solution)
		default:
			words = append(words, r.Solution)
		}
		for i := range words {
			words[i] = shellQuote(words[i])
		}
		return pipe + strings.Join(words, " ")
	}
}

var plainWord = regexp.MustCompile(`^[\pL\pN_./:=+,@-]+$`)

// shellQuote makes a word safe both to print and to paste into a shell.
func shellQuote(word string) string {
	switch {
	case plainWord.MatchString(word):
		return word
	case report.Printable(word) == word:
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
