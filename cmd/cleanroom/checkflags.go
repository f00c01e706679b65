package main

import (
	"errors"
	"math"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/check"
	"github.com/cleanroom-oracle/cleanroom/internal/class/submissions"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/search/hunt"
	"github.com/cleanroom-oracle/cleanroom/room"
)

type checkFlags struct {
	runFlags
	cases, repeat, jobs                   int
	seed                                  uint64
	time                                  time.Duration
	input, save, patchFile, rosterFile    string
	student                               *regexp.Regexp
	corpora                               []string
	json, cold, score, fix, late          bool
	junitFile, csvFile, webPage, feedback string
}

func (f *checkFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.IntVar(&f.cases, "cases", hunt.DefaultCases, "try `N` rooms, beside those of --corpus")
	flags.DurationVar(&f.time, "time", 0, "keep trying rooms, or waiting for those of a score, for this `DURATION`, such as 30s")
	flags.Uint64Var(&f.seed, "seed", 1, "generate rooms from seed `S`")
	flags.StringVar(&f.input, "input", "", "try only the room in `FILE`, or - for standard input")
	flags.IntVar(&f.repeat, "repeat", 1, "try the room of --input up to `N` times, for a flaky program")
	flags.StringArrayVar(&f.corpora, "corpus", nil, "first replay the cases in `DIR`; with --cases 0, only those")
	flags.StringVar(&f.save, "save", "", "add each failing room to `DIR` as an .in/.out pair")
	flags.BoolVar(&f.score, "score", false, "count the rooms of the corpus that each solution passes (default true with --roster)")
	flags.BoolVar(&f.fix, "fix", false, "look for an edit that passes (default true for one solution)")
	flags.StringVar(&f.patchFile, "patch", "", "write that edit to `FILE`, for git apply")
	f.runFlags.register(flags)
	flags.BoolVar(&f.cold, "cold", false, "start a new process for every room")
	flags.IntVar(&f.jobs, "jobs", runtime.GOMAXPROCS(0), "run `N` programs at a time")
	flags.BoolVar(&f.json, "json", false, "print JSON instead of text")
	flags.StringVar(&f.junitFile, "junit", "", "write JUnit XML to `FILE`")
	flags.StringVar(&f.csvFile, "csv", "", "write a grade sheet to `FILE`")
	flags.StringVar(&f.rosterFile, "roster", "", "write each student's best verdict and score to `FILE`")
	flags.Func("student", "take each student's name from the first group that `REGEXP` matches in a path", f.setStudent)
	flags.BoolVar(&f.late, "late", false, "take each path as one student's, and add to the earlier sheets")
	flags.StringVar(&f.webPage, "html", "", "write a page that plays the walks to `FILE`")
	flags.StringVar(&f.feedback, "feedback", "", "write one such page for each solution into `DIR`")
	for _, name := range []string{"cases", "time", "corpus", "score"} {
		cmd.MarkFlagsMutuallyExclusive("input", name)
	}
}

// request turns the command line into a request, or says what is wrong with it.
func (f *checkFlags) request(cmd *cobra.Command, args []string) (req check.Request, class submissions.Class, err error) {
	paths, command := args, []string(nil)
	// No command starts with a dash, so there "--" has its usual meaning.
	if dash := cmd.ArgsLenAtDash(); dash >= 0 && dash < len(args) && !strings.HasPrefix(args[dash], "-") {
		paths, command = args[:dash], args[dash:]
	}
	options, language, err := f.options(cmd.Flags())
	if err == nil {
		err = enforce(cmd.Flags(), []rule{
			{"cases", f.cases > 0 || f.cases == 0 && f.corpora != nil, "a number above zero, or 0 with --corpus"},
			{"repeat", f.repeat > 0 && f.repeat <= 1_000_000 && f.input != "", "a number from 1 to 1000000, with --input"},
			{"jobs", f.jobs > 0 && f.jobs <= 1024, "a number from 1 to 1024"},
			{"time", f.time > 0, "a duration above zero"},
			{"lang", command == nil, "no language with a command"},
			{"patch", command == nil, "source files to patch, and not a command"},
			{"late", !f.late || command == nil && f.csvFile+f.rosterFile != "", "students' files, and a --csv or a --roster to add them to"},
			{"late", !f.late || f.webPage+f.junitFile == "", "no --html or --junit, which would lose the rest of the class"},
			{"fix", f.fix || f.patchFile == "", "true with --patch"},
		})
	}
	switch {
	case err != nil:
		return req, class, err
	case len(args) == 0:
		return req, class, message.NeedsASolution
	case len(paths) > 0 && command != nil:
		return req, class, message.FilesOrCommand
	case f.student != nil && command != nil:
		return req, class, errors.New("--student: want paths to find the students in, and not a command")
	}

	if !cmd.Flags().Changed("score") {
		f.score = f.rosterFile != "" && f.input == ""
	}
	options.Cold = f.cold || f.input != ""
	req = check.Request{Options: options, Jobs: f.jobs, Plan: hunt.Plan{Corpus: corpus.Rooms(corpus.BuiltIn()), Seed: f.seed, Cases: f.cases, Time: f.time}}
	if f.time > 0 && !cmd.Flags().Changed("cases") {
		req.Plan.Cases = math.MaxInt
	} else if f.score && f.cases > 0 {
		req.Plan.Cases = max(f.cases, len(req.Plan.Corpus))
	}
	switch {
	case command != nil:
		class.Solutions = []submissions.Solution{submissions.Command(command)}
	case slices.Contains(paths, judge.StandardInput):
		class, err = f.readPasted(cmd.Flags(), paths, language)
	default:
		class, err = f.findClass(paths, language)
	}
	if err != nil {
		return req, class, err
	}
	req.Solutions = class.Solutions
	if !cmd.Flags().Changed("fix") {
		f.fix = len(req.Solutions) == 1 && !f.late || f.patchFile != ""
	}
	if f.input != "" {
		r, err := f.readRoom(f.input)
		if err != nil {
			return req, class, err
		}
		req.Plan = hunt.Plan{Own: slices.Repeat([]room.Room{r}, f.repeat), Only: true, Seed: f.seed}
	}
	return req, class, nil
}

// loadCorpora adds the user's cases to a request, and the names of all that a score counts.
// A broken one is complained of, and stops nothing.
func (f *checkFlags) loadCorpora(req *check.Request) error {
	var names []string
	for _, dir := range f.corpora {
		if err := isFolder(dir); err != nil {
			return message.Then(message.Verbatim("--corpus"), message.Of(err))
		}
		cases, err := loadCases(dir)
		f.complain(err)
		f.warn(message.At(dir, message.CasesLoaded(len(cases))))
		req.Plan.Own, names = append(req.Plan.Own, corpus.Rooms(cases)...), append(names, corpus.Names(dir, cases)...)
	}
	if f.score {
		req.Score = append(names, corpus.Names("", corpus.BuiltIn())...)
	}
	if req.Plan.Cases == 0 && len(req.Plan.Own) == 0 {
		return errors.New("--cases 0: --corpus holds no case, so there is no room to try")
	}
	return nil
}
