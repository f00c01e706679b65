package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/docker/go-units"
	"github.com/spf13/cobra"

	"github.com/cleanroom-oracle/cleanroom"
	"github.com/cleanroom-oracle/cleanroom/internal/check"
	"github.com/cleanroom-oracle/cleanroom/internal/hunt"
	"github.com/cleanroom-oracle/cleanroom/internal/report"
	"github.com/cleanroom-oracle/cleanroom/internal/toolchain"
	"github.com/cleanroom-oracle/cleanroom/room"
)

type checkFlags struct {
	cases, jobs                 int
	seed                        uint64
	time, timeLimit             time.Duration
	memory, language, sandbox   string
	input, save                 string
	corpora                     []string
	json, strict, cold          bool
	junitFile, csvFile, webPage string
}

func (f *checkFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.IntVar(&f.cases, "cases", 0, fmt.Sprintf("try `N` rooms (default %d)", hunt.DefaultCases))
	flags.DurationVar(&f.time, "time", 0, "keep trying rooms for this `DURATION`, such as 30s")
	flags.Uint64Var(&f.seed, "seed", 1, "generate rooms from seed `S`")
	flags.StringVar(&f.input, "input", "", "try only the room in `FILE`, or - for standard input")
	flags.StringArrayVar(&f.corpora, "corpus", nil, "first replay the .in/.out pairs in `DIR`")
	flags.StringVar(&f.save, "save", "", "add each failing room to `DIR` as an .in/.out pair")
	flags.StringVar(&f.language, "lang", "", "read files as this `LANGUAGE`, such as pypy")
	flags.BoolVar(&f.strict, "strict", false, "fail whatever the judge would have refused")
	flags.DurationVar(&f.timeLimit, "time-limit", 0, "allow this `DURATION` a room (default the judge's)")
	flags.StringVar(&f.memory, "memory-limit", "", "allow this `SIZE`, such as 256MB (default the judge's)")
	flags.StringVar(&f.sandbox, "sandbox", "auto", "confine solutions: `MODE` is auto, require or off")
	flags.BoolVar(&f.cold, "cold", false, "start a new process for every room")
	flags.IntVar(&f.jobs, "jobs", runtime.GOMAXPROCS(0), "run `N` programs at a time")
	flags.BoolVar(&f.json, "json", false, "print JSON instead of text")
	flags.StringVar(&f.junitFile, "junit", "", "write JUnit XML to `FILE`")
	flags.StringVar(&f.csvFile, "csv", "", "write a grade sheet to `FILE`")
	flags.StringVar(&f.webPage, "html", "", "write a page that plays the walks to `FILE`")
	for _, name := range []string{"cases", "time", "corpus"} {
		cmd.MarkFlagsMutuallyExclusive("input", name)
	}
}

// A reportFile is a flag that names a file, and what goes in it.
type reportFile struct {
	flag, path string
	write      func(report.Report, io.Writer) error
}

func (f *checkFlags) reports() []reportFile {
	return []reportFile{{"junit", f.junitFile, report.Report.JUnit}, {"csv", f.csvFile, report.Report.CSV}, {"html", f.webPage, report.Report.HTML}}
}

// request turns the command line into a request, or says what is wrong with it.
func (f *checkFlags) request(cmd *cobra.Command, args []string) (req check.Request, err error) {
	req = check.Request{
		Paths: args, Jobs: f.jobs, Language: toolchain.ByName(f.language),
		Plan:    hunt.Plan{Seed: f.seed, Cases: f.cases, Time: f.time},
		Options: toolchain.Options{Confine: f.sandbox != "off", Strict: f.strict, Cold: f.cold, Time: f.timeLimit},
	}
	// No command starts with a dash, so there "--" has its usual meaning.
	if dash := cmd.ArgsLenAtDash(); dash >= 0 && dash < len(args) && !strings.HasPrefix(args[dash], "-") {
		req.Paths, req.Command = args[:dash], args[dash:]
	}
	if f.memory != "" {
		req.Options.Memory, _ = units.RAMInBytes(f.memory) // an error gives -1
	}
	for _, rule := range []struct {
		flag string
		ok   bool
		want string
	}{
		{"cases", f.cases > 0, "a number above zero"},
		{"jobs", f.jobs > 0 && f.jobs <= 1024, "a number from 1 to 1024"},
		{"time", f.time > 0, "a duration above zero"},
		{"time-limit", f.timeLimit > 0 && f.timeLimit <= 24*time.Hour, "a duration above zero, and at most 24h"},
		{"memory-limit", req.Options.Memory >= units.MiB, "a size of 1MB or more, such as 256MB"},
		{"sandbox", slices.Contains([]string{"auto", "require", "off"}, f.sandbox), "auto, require or off"},
		{"lang", req.Language != nil, "one of " + languageNames()},
		{"lang", req.Command == nil, "no language with a command"},
	} {
		if flag := cmd.Flags().Lookup(rule.flag); flag.Changed && !rule.ok {
			return req, fmt.Errorf("--%s %s: want %s", flag.Name, flag.Value, rule.want)
		}
	}
	for _, file := range f.reports() {
		if err := checkTarget(file.flag, file.path); err != nil {
			return req, err
		}
	}
	if f.save != "" { // before the corpora, of which it may be one
		if err := os.MkdirAll(f.save, 0o777); err != nil {
			return req, fmt.Errorf("--save: %w", err)
		}
	}
	for _, dir := range f.corpora {
		if info, err := os.Stat(dir); err != nil || !info.IsDir() {
			return req, fmt.Errorf("--corpus %s: there is no such folder", dir)
		}
	}
	switch {
	case len(args) == 0:
		return req, errors.New("check needs a file, a folder, or a command after --")
	case len(req.Paths) > 0 && req.Command != nil:
		return req, errors.New("check takes files or a command after --, not both")
	case f.input != "":
		r, err := readRoom(f.input)
		req.Plan.Own, req.Plan.Only = []room.Room{r}, true
		return req, err
	}
	for _, r := range cleanroom.Corpus() {
		req.Plan.Corpus = append(req.Plan.Corpus, r)
	}
	return req, nil
}

func languageNames() string {
	var names []string
	for _, l := range toolchain.Languages {
		names = append(names, l.Name)
	}
	return strings.Join(names, ", ")
}
