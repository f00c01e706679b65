package inspect

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/diagnose"
	"github.com/cleanroom-oracle/cleanroom/internal/search/fake"
	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func TestWhatOtherBuildsShow(t *testing.T) {
	type builds = map[source.Build]fake.Program
	undefinedAt := func(line int) fake.Program {
		return fake.Always(judge.Outcome{Status: 1, Line: line, Undefined: "index -1"})
	}
	path := func(s *source.Compiled) { s.AbsolutePaths = []source.Token{s.At(2)} }
	writes := func(s *source.Compiled) { s.WrittenPaths = []source.Token{s.At(2)} }
	noReturn := func(s *source.Compiled) { s.NoReturn = []source.Mention{{Line: 4}, {Line: 8}} }
	uninitialised := func(s *source.Compiled) { s.Uninitialised = []source.Mention{{Name: "n", Line: 2}} }
	var calls atomic.Int64
	for why, c := range map[string]struct {
		program fake.Program
		has     func(*source.Compiled)
		builds  builds
		want    string // the findings, and the line to look at
	}{
		"a path":                        {fake.Always(fake.Crash), path, builds{asJudged: fake.Right}, "absolute-path 1"},
		"a path that is not used":       {fake.Always(fake.Prints("x")), path, builds{asJudged: fake.Always(fake.Prints("x"))}, " 0"},
		"only the end of a path":        {fake.Always(fake.Prints("x")), path, builds{asJudged: fake.Always(fake.Crash)}, " 0"},
		"a path, and prints that vary":  {func(room.Room) judge.Outcome { return fake.Prints(strings.Repeat("x", int(calls.Add(1)))) }, path, builds{asJudged: fake.Right}, " 0"},
		"a path, with no build":         {fake.Always(fake.Crash), path, nil, " 0"},
		"an answer in a file":           {fake.Always(fake.Prints("")), writes, builds{asJudged: fake.Right}, "no-output 1"},
		"a log in a file":               {fake.Always(fake.Prints("")), writes, builds{asJudged: fake.Always(fake.Prints("x 1"))}, "no-output 0"},
		"a file beside the output":      {fake.Always(fake.Prints("x")), writes, builds{asJudged: fake.Right}, " 0"},
		"a missing return":              {fake.Always(fake.Crash), noReturn, builds{unoptimised: fake.Right}, "missing-return 4"},
		"the second of two":             {fake.Always(fake.Crash), noReturn, builds{unoptimised: fake.Right, sanitized: undefinedAt(6)}, "missing-return 8"},
		"a warning, and another crash":  {fake.Always(fake.Crash), noReturn, builds{unoptimised: fake.Always(fake.Crash)}, " 0"},
		"a warning, and a wrong answer": {fake.Always(fake.Prints("x")), noReturn, builds{unoptimised: fake.Right}, " 0"},
		"undefined behaviour":           {fake.Always(fake.Crash), nil, builds{sanitized: undefinedAt(6)}, "undefined-behaviour 6"},
		"the same, outside the source":  {fake.Always(fake.Crash), nil, builds{sanitized: undefinedAt(0)}, " 0"},
		"only the line of a crash":      {fake.Always(fake.Crash), nil, builds{sanitized: fake.Always(judge.Outcome{Status: 1, Line: 5})}, " 5"},
		"a crash of that build alone":   {fake.Always(fake.Prints("x")), nil, builds{sanitized: fake.Always(judge.Outcome{Status: 1, Line: 5})}, " 0"},
		"a variable that matters":       {fake.Always(fake.Prints("x")), uninitialised, builds{sanitized: fake.Always(fake.Prints("y")), zeroFilled: fake.Right}, "uninitialised 2"},
		"a variable as a subscript":     {fake.Always(fake.Crash), uninitialised, builds{sanitized: undefinedAt(6), zeroFilled: undefinedAt(7)}, "undefined-behaviour uninitialised 6"},
		"a variable, and another cause": {fake.Always(fake.Prints("x")), uninitialised, builds{sanitized: undefinedAt(6), zeroFilled: undefinedAt(6)}, "undefined-behaviour 6"},
		"a variable, with no control":   {fake.Always(fake.Prints("x")), uninitialised, builds{sanitized: fake.Always(fake.Prints("y"))}, " 0"},
		"no variable that is doubted":   {fake.Always(fake.Prints("x")), nil, builds{sanitized: fake.Always(fake.Prints("y")), zeroFilled: fake.Right}, " 0"},
		"a variable that does not":      {fake.Always(fake.Prints("x")), uninitialised, builds{sanitized: fake.Always(fake.Prints("y")), zeroFilled: fake.Always(fake.Prints("y"))}, " 0"},
	} {
		src := python(`open("/in.txt")`, c.builds)
		if c.has != nil {
			c.has(src)
		}
		result, e := inspected(c.program, src, diagnose.Scope{OneRoom: true})
		if got := fmt.Sprint(ids(result.Findings), " ", result.Line()); got != c.want {
			t.Errorf("%s: got %q, want %q", why, got, c.want)
		}
		if len(e.Trials) > 1 || result.Observations != nil {
			t.Errorf("%s: it ran in %d rooms and observes %v, want no other room and nothing", why, len(e.Trials), result.Observations)
		}
	}
}

func TestIdleStatementsArePointedOut(t *testing.T) {
	got := idleStatements(python("def turn():\n  d == 3\nturn\n", nil))
	if ids(got) != diagnose.NotCalled+" "+diagnose.OnlyCompares || got[0].Lines[0] != 3 || got[1].Lines[0] != 2 {
		t.Errorf("got %v", got)
	}
}

func TestAPassByLuckIsWarnedOf(t *testing.T) {
	for want, patterned := range map[string]fake.Program{
		"[]":                   fake.Right,
		"do not start at zero": fake.OneTooMany,
		"at zero":              fake.Always(fake.Late),
		"start at zero":        fake.Always(judge.Outcome{Status: 1, Line: 3}),
		"On line 3":            fake.Always(judge.Outcome{Status: 1, Line: 3, Undefined: "index"}),
	} {
		src := python("", map[source.Build]fake.Program{sanitized: patterned, zeroFilled: fake.Right})
		without := Luck(t.Context(), src, builtIn, time.Second)
		src.Uninitialised = []source.Mention{{Name: "n", Line: 2}}
		if got := fmt.Sprint(Luck(t.Context(), src, builtIn, time.Second)); !strings.Contains(got, want) || without != nil {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if got := passesByLuck(source.Mention{}, fake.Always(fake.Crash).On(corridor)[0]); got != nil {
		t.Errorf("where the sanitizers do not work, got %v", got)
	}
}

func TestAVariableIsNotBlamedForOtherLuck(t *testing.T) {
	outOfBounds := fake.Always(judge.Outcome{Status: 1, Line: 3, Undefined: "index"})
	src := python("", map[source.Build]fake.Program{sanitized: outOfBounds, zeroFilled: outOfBounds})
	src.Uninitialised = []source.Mention{{Name: "n", Line: 2}}
	if got := Luck(t.Context(), src, builtIn, time.Second); got != nil {
		t.Errorf("got %v", got)
	}
}

func TestSanitizersThatCannotBeHadAreMentioned(t *testing.T) {
	for err, want := range map[error]bool{errors.New("cannot find -lasan"): true, errors.ErrUnsupported: false} {
		src := python("", nil)
		src.Rebuild = func(context.Context, string, source.Build) (judge.Solution, error) { return nil, err }
		got, _ := inspected(fake.Always(fake.Crash), src, diagnose.Scope{OneRoom: true})
		if slices.Contains(got.Observations, message.NoSanitizers) != want {
			t.Errorf("%v: got %v, want a word on the sanitizers: %t", err, got.Observations, want)
		}
	}
}

// watchedSource is of a program that looks on line 1 and marks on line 2. Its
// copy logs the right walk, and then ends as the program does.
func watchedSource(b fake.Program) *source.Compiled {
	return python("g[y][x]\ng[y][x] = 2", map[source.Build]fake.Program{logging: func(r room.Room) judge.Outcome {
		o := b(r)
		oracle.Trace(r, func(s oracle.Step) {
			if ahead := s.Pose.Ahead(); s.Action == oracle.Turn {
				o.Log += fmt.Sprintf("0 %d\n1 %d\n", ahead.Row, ahead.Col)
			} else if s.Action == oracle.Clean {
				o.Log += fmt.Sprintf("2 %d\n3 %d\n", s.Pose.Row, s.Pose.Col)
			}
		})
		return o
	}})
}

func TestTheWalkIsGatheredOrTheReasonGiven(t *testing.T) {
	got, _ := inspected(fake.OneTooMany, watchedSource(fake.OneTooMany), diagnose.Scope{Corpus: builtIn, Seed: 1})
	if c := got.Counterexample; c.Walk == nil || c.Walk.Modelled || c.Walk.Departure != judge.Miscounts || c.Larger == nil || got.Line() != 2 {
		t.Errorf("got %+v", c)
	}
	spins := fake.Unless(func(r room.Room) bool { return r == corridor }, fake.Always(fake.Late))
	slow := func(r room.Room) judge.Outcome { return judge.Outcome{Output: "0", Time: 1900 * time.Millisecond} }
	for why, c := range map[string]struct {
		fake.Program
		src       *source.Compiled
		departure judge.Departure
		unseen    message.Text
	}{
		"right":              {fake.Right, watchedSource(fake.Right), "", message.Text{}},
		"it loops blindly":   {spins, watchedSource(spins), judge.Stuck, message.Text{}},
		"no subscripts":      {fake.Right, python("print(3)", nil), "", message.NothingToWatch},
		"no build of a copy": {fake.Right, python("g[y][x] = 2", nil), "", message.NothingToWatch},
		"too slow":           {slow, watchedSource(fake.Always(judge.Outcome{Output: "0", Time: 6 * time.Second})), "", message.TooSlowToWatch},
	} {
		s, err := Walk(t.Context(), c.Runner().Config, c.src, corridor)
		if err != nil || s.Unseen != c.unseen || s.Walk != nil && s.Walk.Departure != c.departure || (s.Walk == nil) == (c.unseen == message.Text{}) {
			t.Errorf("%s: got %+v (%v) and %v", why, s.Walk, s.Unseen, err)
		}
	}
}

func TestADeathInReadingIsToBeMendedFirst(t *testing.T) {
	for line, want := range map[int]message.Text{1: message.MendFirst, 2: message.NothingToWatch} {
		dies := fake.Always(judge.Outcome{Status: 1, Line: line})
		got, _ := inspected(dies, python("n = int(input())\nwalk(n)", nil), diagnose.Scope{OneRoom: true})
		if got := got.Counterexample.Unseen; got != want {
			t.Errorf("dying on line %d, its walk is unseen for %q, want %q", line, got, want)
		}
	}
}
