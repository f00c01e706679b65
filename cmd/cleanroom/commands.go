package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/cleanroom-oracle/cleanroom/internal/base/file"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/class/submissions"
	"github.com/cleanroom-oracle/cleanroom/internal/report"
	"github.com/cleanroom-oracle/cleanroom/internal/run/toolchain"
)

// flakyRuns is how often the room of a flaky program is tried in order to see it fail again.
const flakyRuns = 2000

// commands writes those that a report offers.
type commands struct {
	*checkFlags
	flags     *pflag.FlagSet
	solutions []submissions.Solution
}

// given returns those of some flags that the user gave.
func (c commands) given(names ...string) (words []string) {
	for _, name := range names {
		if f := c.flags.Lookup(name); f.Changed {
			words = append(words, "--"+name+"="+f.Value.String())
		}
	}
	return words
}

// checkLine returns a command that checks one solution with further flags, and runs it as it has been run.
func (c commands) checkLine(r judge.Result, flags ...string) string {
	words := append([]string{"cleanroom", "check"}, c.given("strict", "time-limit", "memory-limit", "sandbox")...)
	if c.flags.Changed("lang") {
		words = append(words, "--lang="+r.Language)
	}
	if command := c.solutions[0].Command; command != nil {
		return commandLine(slices.Concat(words, flags, []string{"--"}, command)...)
	}
	if c.isPasted() {
		return commandLine(slices.Concat(words, flags, []string{judge.StandardInput})...)
	}
	return commandLine(slices.Concat(words, flags, []string{asPath(r.Solution)})...)
}

// isPasted reports whether standard input has the source, and so cannot have a room.
func (c commands) isPasted() bool { return c.solutions[0].IsPasted() }

// inFailingRoom is checkLine for that room alone. It is spelt out, so that the command depends on no search.
func (c commands) inFailingRoom(r judge.Result, flags ...string) string {
	return fmt.Sprintf(`echo "%#v" | %s`, r.Counterexample.Room, c.checkLine(r, append(flags, "--input", "-")...))
}

// asPath keeps a name from being read as a flag.
func asPath(name string) string {
	if strings.HasPrefix(name, "-") {
		return "./" + name
	}
	return name
}

// reproduce returns the command that shows a failure again.
func (c commands) reproduce(r judge.Result) string {
	if c.isPasted() {
		return c.sameSearch(r, c.given("repeat")...)
	}
	var flags []string
	// Any other failure has been seen again with the default seed.
	failure := r.Counterexample
	unrepeated := failure.Flaky || failure.Outcome.Exceeded != "" || c.input != ""
	if unrepeated && failure.Seed != 1 && (r.Language == judge.Command || toolchain.ByName(r.Language).TakesSeed()) {
		flags = append(flags, fmt.Sprint("--seed=", failure.Seed))
	}
	if failure.Flaky {
		flags = append(flags, fmt.Sprint("--repeat=", flakyRuns))
	}
	return c.inFailingRoom(r, flags...)
}

// fetch returns the command that saves a failing room, or nothing if the user gave that room.
func (c commands) fetch(r judge.Result) string {
	if c.input != "" {
		return ""
	}
	return c.sameSearch(r, "--save", cmp.Or(c.save, "rooms"))
}

// sameSearch returns a command that comes to the same failure as this run has, with further flags.
func (c commands) sameSearch(r judge.Result, further ...string) string {
	flags := c.given("cases", "time", "seed", "cold")
	for _, dir := range c.corpora {
		flags = append(flags, "--corpus="+dir)
	}
	flags = append(flags, further...)
	switch {
	case c.input == "":
		return c.checkLine(r, flags...)
	case report.IsPrintable(r.Counterexample.Room) && !c.isPasted():
		return c.inFailingRoom(r, flags...)
	}
	return c.checkLine(r, append(flags, "--input", c.input)...)
}

// apply returns the commands that write a result's patch, unless this run has, and apply it.
// It goes by way of a file, since a terminal or a pipe may change its bytes.
func (c commands) apply(r judge.Result) (lines []string) {
	patch := c.patchFile
	if patch == "" || len(c.solutions) > 1 || file.IsStream(patch) {
		patch = "fix.patch"
		lines = append(lines, c.sameSearch(r, "--patch", patch))
	}
	return append(lines, gitApply(r.Fix.Patch, patch))
}

// gitApply returns the command that applies a patch from a file.
func gitApply(p judge.Patch, path string) string {
	words := []string{"git"}
	if p.ConvertsEnds {
		words = append(words, "-c", "core.autocrlf=false")
	}
	words = append(words, "apply")
	if p.Outside {
		words = append(words, "--unsafe-paths")
	}
	return commandLine(append(words, asPath(path))...)
}
